//! Nets: suppose a candidate, follow the consequences to a contradiction, and keep only what the contradiction needs.

mod agenda;
mod depths;
mod needs;
mod scout;
mod tell;
mod trial;

use std::rc::Rc;

pub use depths::failing_depths;
pub use needs::Needs;
pub use scout::{Scout, Unrefuted};
pub use tell::{tell, tell_as_chain};
pub use trial::Trial;

use super::telling::conclusion::cells_of;
use crate::model::grid::{Candidate, CellSet, Geometry};
use crate::model::rule::kinds::ARE_BUILT_IN;
use crate::model::step::Premise;

/// Why a candidate is false. Its first line supposes it, and its last is left with nothing.
pub struct Refutation {
    pub lines: Vec<Line>,
    /// The candidates that it takes as false because of an outer supposition.
    pub borrowed: Vec<Candidate>,
    /// The number of lines, with those of inner refutations.
    pub size: usize,
}

pub struct Line {
    pub reason: Reason,
    /// The false candidates that it rests on.
    pub gone: Vec<Candidate>,
    /// What it leaves, one of which is true.
    pub left: Vec<Candidate>,
    /// What it makes false, as far as later lines use that.
    pub removes: Vec<Candidate>,
}

#[derive(Clone)]
pub enum Reason {
    Supposed,
    Premise(Premise),
    Refuted(Rc<Refutation>),
}

impl Refutation {
    pub fn supposed(&self) -> Candidate {
        self.lines[0].left[0]
    }

    pub fn premises(&self, geometry: &Geometry) -> Vec<Premise> {
        let mut premises = Vec::new();
        self.add_premises(geometry, &mut premises);
        premises
    }

    fn add_premises(&self, geometry: &Geometry, premises: &mut Vec<Premise>) {
        for line in &self.lines {
            match &line.reason {
                Reason::Premise(premise) => {
                    // A rule that holds everywhere does not say that its cells are filled.
                    let filled = match *premise {
                        Premise::Rule(id) if ARE_BUILT_IN && geometry.cells_of_rule(id).is_empty() => {
                            cells_of(&line.gone) | cells_of(&line.left)
                        }
                        _ => CellSet::EMPTY,
                    };
                    for premise in filled.iter().map(Premise::Cell).chain([premise.clone()]) {
                        if !premises.contains(&premise) {
                            premises.push(premise);
                        }
                    }
                }
                Reason::Refuted(inner) => inner.add_premises(geometry, premises),
                Reason::Supposed => {}
            }
        }
    }

    /// How many suppositions deep it goes beyond its own.
    pub fn depth(&self) -> usize {
        let inner = |line: &Line| if let Reason::Refuted(inner) = &line.reason { 1 + inner.depth() } else { 0 };
        self.lines.iter().map(inner).max().unwrap_or(0)
    }

    /// Whether each line before the last follows from just one other, so that only the last joins branches.
    pub fn is_chain(&self) -> bool {
        let sources =
            |line: &Line| self.lines.iter().filter(|it| it.removes.iter().any(|gone| line.gone.contains(gone))).count();
        self.depth() == 0 && self.lines.iter().rev().skip(1).all(|line| sources(line) <= 1)
    }
}
