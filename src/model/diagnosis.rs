//! What is wrong with a puzzle that someone typed in, and what would mend it.

use serde::{Deserialize, Serialize};

use crate::model::grid::{Candidate, Cell};

/// Solutions are counted up to this many.
pub const COUNT_LIMIT: u32 = 1000;

/// A change to one given that makes the puzzle unique: another digit in its cell, or its digit in a neighbouring one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub typed: Candidate,
    pub meant: Candidate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    Unique,
    None {
        /// Givens that cannot all hold, none of which can be left out. Empty if the rules alone cannot be met.
        culprits: Vec<Cell>,
        corrections: Vec<Correction>,
    },
    Multiple {
        /// At least this many, and exactly so if `counted_all`.
        count: u32,
        counted_all: bool,
        /// The cells in which solutions differ.
        differing: Vec<Cell>,
        /// Clues that together leave one solution.
        clues: Vec<Candidate>,
        corrections: Vec<Correction>,
    },
    Unknown,
}
