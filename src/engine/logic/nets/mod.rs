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
pub use tell::tell;
pub use trial::Trial;

use crate::model::grid::Candidate;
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

    pub fn premises(&self) -> Vec<Premise> {
        let mut premises = Vec::new();
        self.add_premises(&mut premises);
        premises
    }

    fn add_premises(&self, premises: &mut Vec<Premise>) {
        for line in &self.lines {
            match &line.reason {
                Reason::Premise(premise) if !premises.contains(premise) => premises.push(premise.clone()),
                Reason::Refuted(inner) => inner.add_premises(premises),
                _ => {}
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
