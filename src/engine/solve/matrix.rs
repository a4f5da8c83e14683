//! What reduction leaves open, as an exact cover problem.
//!
//! An option is a candidate. The constraints are that each open cell takes one digit, and that each digit missing
//! from a house takes one place in it. Other rules add more of both.

use super::cages::CageRule;
use super::exclusions::exclusions;
use super::reduce::Domains;
use crate::engine::cover::Problem;
use crate::model::grid::{Candidate, Cell, DigitSet, Grid};
use crate::model::outcome::Constraint;
use crate::model::random::Random;
use crate::model::rule::RuleId;

pub struct Matrix {
    pub problem: Problem,
    /// What the first options stand for. After them come the cages' accounts, and then `slack`.
    pub candidates: Vec<Candidate>,
    /// What the first constraints stand for. Those after them belong to cages.
    pub constraints: Vec<Constraint>,
    pub cages: Vec<CageRule>,
    /// The rule of each last option, which meets a constraint that no candidate has to.
    pub slack: Vec<RuleId>,
    settled: Grid,
}

impl Matrix {
    /// No open cell may have a candidate that a settled cell rules out. With `random`, the options come in a chance order.
    pub fn new(domains: &Domains, settled: Grid, random: Option<&mut Random>) -> Self {
        let (geometry, size) = (domains.geometry, domains.geometry.size());
        let held = |cells: &[Cell]| cells.iter().filter_map(|&cell| settled[cell]).collect::<DigitSet>();
        let mut constraints = Vec::new();
        let mut number = |constraint| {
            constraints.push(constraint);
            constraints.len() as u32 - 1
        };
        let mut candidates = Vec::new();
        let mut of_cell = vec![0; geometry.cell_count()];
        for cell in geometry.cells().filter(|&cell| settled[cell].is_none()) {
            of_cell[cell.index()] = number(Constraint::Cell(cell));
            candidates.extend(domains.candidates[cell.index()].iter().map(|digit| cell.holding(digit)));
        }
        let mut of_house = vec![0; geometry.houses().len() * size];
        for house in geometry.houses() {
            for digit in (geometry.digits() - held(&house.cells)).iter() {
                of_house[house.id.index() * size + digit.index()] = number(Constraint::House(house.id, digit));
            }
        }
        let open =
            |cell: Cell| if settled[cell].is_none() { domains.candidates[cell.index()] } else { DigitSet::EMPTY };
        let (mut slack, mut excluded_in) = (Vec::new(), Vec::<Vec<u32>>::new());
        for exclusion in exclusions(geometry, &open) {
            let constraint = number(Constraint::Rule(exclusion.rule));
            slack.push((exclusion.rule, constraint));
            excluded_in.resize(geometry.cell_count() * size, Vec::new());
            for Candidate { cell, digit } in exclusion.candidates {
                excluded_in[cell.index() * size + digit.index()].push(constraint);
            }
        }
        if let Some(random) = random {
            random.shuffle(&mut candidates);
        }

        let mut problem = Problem::new(constraints.len(), 0);
        let cages: Vec<_> =
            geometry.cages().iter().map(|cage| CageRule::new(domains, cage, held(&cage.cells), &mut problem)).collect();
        for &Candidate { cell, digit } in &candidates {
            let houses =
                geometry.memberships(cell).iter().map(|(house, _)| of_house[house.index() * size + digit.index()]);
            let cage = geometry.cage_of(cell).into_iter().flat_map(|cage| cages[cage].met_by(digit));
            let others = excluded_in.get(cell.index() * size + digit.index()).map_or(&[][..], Vec::as_slice);
            problem.push_option(
                [of_cell[cell.index()]].into_iter().chain(houses).chain(others.iter().copied()).chain(cage),
            );
        }
        for cage in &cages {
            cage.push_options(&mut problem);
        }
        for &(_, constraint) in &slack {
            problem.push_option([constraint]);
        }
        let slack = slack.into_iter().map(|(rule, _)| rule).collect();
        Self { problem, candidates, constraints, cages, slack, settled }
    }

    /// The full grid that a cover stands for.
    pub fn grid(&self, cover: &[usize]) -> Grid {
        let mut grid = self.settled.clone();
        for placed in cover.iter().filter_map(|&option| self.candidates.get(option)) {
            grid[placed.cell] = Some(placed.digit);
        }
        grid
    }
}
