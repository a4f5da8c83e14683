//! A position's candidates and what needs one of them, by number, for a search that must be quick.

use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::Candidates;
use crate::logic::sums::remainder;
use crate::step::Premise;

/// A cell, a digit in a house, or a cage, with the candidates that could meet it.
pub struct Need {
    pub premise: Premise,
    pub options: Vec<u32>,
    /// For a cage, what its empty cells must add up to.
    pub sum: Option<usize>,
}

pub struct Needs {
    pub candidates: Vec<Candidate>,
    pub all: Vec<Need>,
    /// For each candidate, the needs that it is an option of.
    pub of: Vec<Vec<u32>>,
    /// For each candidate, those that are false if it is true.
    pub rivals: Vec<Vec<u32>>,
    /// For each candidate, a bit for each house that it lies in.
    pub houses: Vec<u128>,
    /// The most places of a digit in one house that can all lie in another too.
    pub widest_crossing: u16,
}

impl Needs {
    pub fn new(grid: &Candidates) -> Self {
        let (geometry, candidates) = (grid.geometry, grid.within(grid.empty()));
        let number = |candidate: Candidate| candidates.partition_point(|&other| other < candidate) as u32;
        let need = |premise, options: Vec<Candidate>, sum| Need {
            premise,
            options: options.into_iter().map(number).collect(),
            sum,
        };
        let cells = grid.empty().iter().map(|cell| need(Premise::Cell(cell), grid.within(CellSet::only(cell)), None));
        let places = geometry.houses().iter().flat_map(|house| {
            let open = grid.digits().filter(move |&digit| grid.seats(digit, house) != 0);
            open.map(move |digit| {
                need(Premise::InHouse(digit, house.id), grid.among(house.set, DigitSet::only(digit)), None)
            })
        });
        let cages = geometry.cages().iter().enumerate().filter_map(|(at, cage)| {
            Some(need(
                Premise::Cage(at),
                grid.within(cage.cells.iter().copied().collect()),
                Some(remainder(cage, grid)?),
            ))
        });
        let all: Vec<Need> = cells.chain(places).chain(cages).collect();
        let mut of = vec![Vec::new(); candidates.len()];
        for (at, need) in (0..).zip(&all) {
            need.options.iter().for_each(|&option| of[option as usize].push(at));
        }
        let rivals = candidates.iter().map(|&candidate| grid.rivals(candidate).map(number).collect()).collect();
        let houses =
            candidates.iter().map(|it| geometry.houses_of(it.cell).map(|house| 1 << house.id.index()).sum()).collect();
        let widest_crossing = geometry.size().isqrt().max(3) as u16;
        Self { candidates, all, of, rivals, houses, widest_crossing }
    }

    pub fn number(&self, candidate: Candidate) -> u32 {
        self.candidates.partition_point(|&other| other < candidate) as u32
    }
}
