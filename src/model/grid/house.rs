//! Cells that hold every digit once.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};
use crate::model::rule::RuleId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
    Row,
    Column,
    /// A box or a jigsaw region.
    Box,
    Diagonal,
    /// One that a listed rule adds.
    Extra,
    /// The cells at the same place in each box.
    Place,
}

impl HouseKind {
    /// What its label starts with.
    pub fn letter(self) -> char {
        ['r', 'c', 'b', 'd', 'x', 'p'][self as usize]
    }
}

/// A house's place in `Geometry::houses`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct HouseId(u16);

impl HouseId {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// It displays as its label: `r4`, `c7`, `b2`, `d1`, `x3` or `p5`.
#[derive(Debug)]
pub struct House {
    pub id: HouseId,
    pub kind: HouseKind,
    pub rule: RuleId,
    /// The number in its label.
    pub number: usize,
    /// In reading order. A cell's index here is its offset in the house.
    pub cells: Vec<Cell>,
    pub set: CellSet,
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.kind.letter(), self.number)
    }
}
