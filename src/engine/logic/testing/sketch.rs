//! Positions for tests, written as what is left of an empty 9×9.

use crate::engine::logic::ladder::{Ladder, Reach};
use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::{Cage, Candidate, Cell, Digit, DigitSet, Geometry, Layout, Position, Puzzle};
use crate::model::recipe::Recipe;
pub use crate::model::step::Technique::*;
use crate::model::step::{Step, Technique, TechniqueSet};

#[derive(Clone)]
pub struct Sketch {
    start: Position,
    /// Each is a subject and what it is limited to.
    terms: Vec<(String, String)>,
}

pub fn cell(name: &str) -> Cell {
    let (row, column) = name[1..].split_once('c').unwrap();
    Geometry::standard().cell_at(row.parse::<usize>().unwrap() - 1, column.parse::<usize>().unwrap() - 1)
}

fn digits(text: &str) -> DigitSet {
    text.chars().map(|symbol| Digit::new(symbol.to_digit(10).unwrap() as usize, 9).unwrap()).collect()
}

impl Sketch {
    /// `r1c1=12` limits a cell to digits, `7@r2=r2c1,r2c5` limits a digit to places in a house,
    /// and `r1c1!=4` is an entry.
    pub fn new(terms: &str) -> Self {
        Self::of("").and(terms)
    }

    /// Starts from givens: a puzzle line that may stop short.
    pub fn of(givens: &str) -> Self {
        Self { start: Position::start(format!("{givens:.<81}").parse().unwrap()), terms: Vec::new() }
    }

    pub fn at(start: Position) -> Self {
        Self { start, terms: Vec::new() }
    }

    /// A generated position at which the technique is the next step.
    pub fn needing(technique: Technique) -> Self {
        let recipe = Recipe { practice: Some(technique), ..Recipe::new(1) };
        Self::at(crate::engine::generate::make(&recipe).unwrap().position)
    }

    /// Starts from cages: `17=r1c1,r1c2`.
    pub fn caged(cages: &str) -> Self {
        let cage =
            |(sum, cells): (&str, &str)| Cage { sum: sum.parse().ok(), cells: cells.split(',').map(cell).collect() };
        let cages = cages.split(' ').map(|term| cage(term.split_once('=').unwrap())).collect();
        let geometry = Geometry::new(Layout { cages, ..Layout::classic(9) }).unwrap();
        Self { start: Position::start(Puzzle::blank(geometry)), terms: Vec::new() }
    }

    /// Starts from listed rules, each with its cells and its values: `ratio r1c1,r1c2 2; negative - 0,1`.
    pub fn ruled(rules: &str) -> Self {
        let rule = |text: &str| {
            let words: Vec<&str> = text.split_whitespace().collect();
            let list = |at: usize| words.get(at).into_iter().filter(|it| **it != "-").flat_map(|it| it.split(','));
            let cells: Vec<usize> = list(1).map(|name| cell(name).index()).collect();
            crate::testing::rule(words[0], &cells, &list(2).map(|it| it.parse().unwrap()).collect::<Vec<_>>())
        };
        let geometry = Geometry::new(Layout { rules: rules.split(';').map(rule).collect(), ..Layout::classic(9) });
        Self::at(Position::start(Puzzle::blank(geometry.unwrap())))
    }

    /// The lines of the first step that reaches the conclusion.
    #[track_caller]
    pub fn told(&self, technique: Technique, conclusion: &str) -> String {
        let finds = self.finds(technique);
        let at = finds.iter().position(|found| found.contains(conclusion)).unwrap_or_else(|| panic!("only {finds:?}"));
        self.steps(technique)[at].lines.iter().map(|line| line.scene.text.text()).collect::<Vec<_>>().join(" ")
    }

    /// A term replaces an earlier one on the same subject.
    pub fn and(mut self, terms: &str) -> Self {
        for (subject, limit) in terms.split_whitespace().map(|term| term.split_once('=').unwrap()) {
            self.terms.retain(|term| term.0 != subject);
            self.terms.push((subject.into(), limit.into()));
        }
        self
    }

    pub fn position(&self) -> Position {
        let mut position = self.start.clone();
        let geometry = Geometry::standard();
        for (subject, limit) in &self.terms {
            if let Some((digit, house)) = subject.split_once('@') {
                let kept: Vec<_> = limit.split(',').map(cell).collect();
                let house = geometry.houses().iter().find(|own| own.to_string() == house).unwrap();
                for other in house.cells.iter().filter(|other| !kept.contains(other)) {
                    position.struck[other.index()] |= digits(digit);
                }
            } else if let Some(entered) = subject.strip_suffix('!') {
                position.values[cell(entered)] = digits(limit).single();
            } else {
                position.struck[cell(subject).index()] |= geometry.digits() - digits(limit);
            }
        }
        position
    }

    fn with_findings<T>(&self, technique: Technique, read: impl Fn(&Finding, &Candidates) -> T) -> Vec<T> {
        let position = self.position();
        let grid = Candidates::new(&position);
        let findings = Ladder::new(TechniqueSet::NONE.with(technique)).all(&grid, Reach::Every);
        findings.iter().map(|finding| read(finding, &grid)).collect()
    }

    /// The conclusions of each finding, as `+5@r1c5` and `-4@r1c4`. Each finding is told too, and must be a proof.
    pub fn finds(&self, technique: Technique) -> Vec<String> {
        self.with_findings(technique, |finding, grid| {
            let step = finding.step(grid);
            assert_eq!(super::oracle::fault_in(&step, grid), None, "{}", step.text());
            let show =
                |sign, it: &Candidate| format!("{sign}{}@{}", it.digit.value(), grid.geometry.cell_name(it.cell));
            let placed = step.place.iter().map(|placed| show('+', placed));
            placed.chain(step.eliminate.iter().map(|gone| show('-', gone))).collect::<Vec<_>>().join(" ")
        })
    }

    pub fn step(&self, technique: Technique) -> Step {
        self.steps(technique).remove(0)
    }

    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        self.with_findings(technique, Finding::step)
    }

    pub fn concludes(&self, technique: Technique, conclusion: &str) -> bool {
        self.finds(technique).iter().any(|found| found.contains(conclusion))
    }

    /// The technique reaches the conclusion here, and not after the change that makes a near miss.
    #[track_caller]
    pub fn check(&self, technique: Technique, conclusion: &str, near_miss: &str) {
        assert!(self.concludes(technique, conclusion), "{technique:?} found only {:?}", self.finds(technique));
        assert!(!self.clone().and(near_miss).concludes(technique, conclusion), "{technique:?} took the near miss");
    }
}
