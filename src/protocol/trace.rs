//! The general solver's work on one puzzle, event by event.

use serde::{Deserialize, Serialize};

use super::{Constraint, Group};
use crate::grid::{Candidate, Cell, DigitSet};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub narrowings: Vec<Narrowing>,
    /// Where reduction found that there is no solution.
    pub impossible: Option<Group>,
    /// The matrix's columns.
    pub constraints: Vec<Constraint>,
    /// Its rows, each with the columns that it meets. One that is no candidate keeps a cage's accounts.
    pub options: Vec<(Option<Candidate>, Vec<u32>)>,
    pub search: Vec<SearchEvent>,
    pub is_cut_short: bool,
}

/// What reduction took from the cells of one house or cage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narrowing {
    pub group: Group,
    pub removed: Vec<(Cell, DigitSet)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchEvent {
    /// With no options, it is a dead end.
    Choose {
        constraint: u32,
        options: u32,
    },
    /// Takes an option, and removes it and its rivals from the matrix.
    Cover {
        option: u32,
        removed: Vec<u32>,
    },
    /// Undoes everything since this option was taken, and rules it out.
    BackUp(u32),
    Solution,
}
