//! Rules. Each kind says in one file how it is written, drawn and put in words, and lowers to a few primitives.
//! docs/extending.md tells how to add one.

mod kind;
pub mod kinds;
mod primitive;
mod relation;
mod stroke;

pub use kind::{CellCount, Field, RuleKind};
pub use primitive::{Distinct, Lowering, Primitives};
pub use relation::{Pair, Relation};
use serde::{Deserialize, Serialize};
pub use stroke::Stroke;

use super::grid::Cell;

/// One rule of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    pub kind: &'static RuleKind,
    /// In the setter's order.
    pub cells: Vec<Cell>,
    /// One for each of its kind's fields.
    pub values: Vec<u16>,
}

/// A rule's place in `Geometry::rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RuleId(pub u16);

/// What programs call a rule, such as `r4`, `k2` or `x1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub letter: char,
    /// Counts from 1 among the rules with this letter.
    pub number: usize,
}

impl std::fmt::Display for Label {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.letter, self.number)
    }
}
