//! Rules. Each kind says in one file how it is written, drawn and put in words, and lowers to a few primitives.
//! docs/extending.md tells how to add one.

pub mod clues;
mod field;
mod kind;
pub mod kinds;
pub mod mark;
mod primitive;
mod relation;
mod split;

pub use field::{Field, FieldType};
pub use kind::{CellCount, RuleKind};
pub use mark::{Figure, Layer, Mark, Paint};
pub use primitive::{Distinct, Lowering, Primitives};
pub use relation::{Filter, Part, Relation, Test};
use serde::{Deserialize, Serialize};

use super::grid::Cell;
use super::message::{Argument, Key, Message, msg};

/// One rule of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    pub kind: &'static RuleKind,
    /// In the setter's order.
    pub cells: Vec<Cell>,
    /// One for each of its kind's fields. A list comes last, and takes the rest.
    pub values: Vec<u16>,
}

impl Rule {
    /// That of its first field.
    pub fn value(&self) -> usize {
        self.values[0].into()
    }

    /// The pairs of its cells that are equally far from its two ends, outermost first.
    pub fn mirrored(&self) -> Vec<[Cell; 2]> {
        (0..self.cells.len() / 2).map(|at| [self.cells[at], self.cells[self.cells.len() - 1 - at]]).collect()
    }

    /// One of its cells, for a message.
    pub fn cell(&self, at: usize, size: usize) -> Argument {
        let cell = self.cells[at].index();
        Argument::Cell { row: (cell / size) as u8 + 1, column: (cell % size) as u8 + 1 }
    }

    /// Its values, in a list of this sort.
    pub fn listed_digits(&self, list: fn(Vec<Argument>) -> Message) -> Message {
        list(self.values.iter().map(|&value| value.into()).collect())
    }

    /// The row or column that it lists.
    pub fn line_name(&self, size: usize) -> Message {
        let [first, second] = [0, 1].map(|at| self.cells[at].index());
        let is_row = first / size == second / size;
        msg::rule_line(Key::from(is_row), if is_row { first / size } else { first % size } + 1)
    }

    pub fn last_cell(&self, size: usize) -> Argument {
        self.cell(self.cells.len() - 1, size)
    }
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

/// For each digit, its third of the range. The outer thirds are equal.
pub fn thirds(size: usize) -> Vec<u16> {
    let outer = (size + 1) / 3;
    (0..size).map(|at| u16::from(at >= outer) + u16::from(at >= size - outer)).collect()
}

/// For each digit, its group on a modular line.
pub fn remainders(size: usize) -> Vec<u16> {
    (0..size as u16).map(|at| at % 3).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thirds_are_as_even_as_the_size_allows() {
        assert_eq!([thirds(4), thirds(6), thirds(8)].concat(), [0, 1, 1, 2, 0, 0, 1, 1, 2, 2, 0, 0, 0, 1, 1, 2, 2, 2]);
    }
}
