//! The general solver's work on one puzzle, event by event.

use serde::{Deserialize, Serialize};

use super::outcome::{Constraint, Group, Outcome};
use crate::model::grid::{Candidate, Cell, Digit, DigitSet};
use crate::model::rule::RuleId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub narrowings: Vec<Narrowing>,
    /// Where reduction found that there is no solution.
    pub impossible: Option<Group>,
    /// The matrix's columns.
    pub constraints: Vec<Constraint>,
    /// Its rows, each with the columns that it meets.
    pub options: Vec<(Choice, Vec<u32>)>,
    pub search: Vec<SearchEvent>,
    /// If the events stop before the search did, what it went on to find.
    pub sequel: Option<Outcome>,
}

/// What a row of the matrix stands for. A cage goes by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Place(Candidate),
    /// The cage's open cells hold these digits.
    Combination(u16, DigitSet),
    /// The cage goes without the digit.
    Absence(u16, Digit),
    /// A step of the cage's running total, or all that a cage without a sum needs.
    Tally(u16),
    /// None of some candidates that a listed rule keeps apart is true.
    Slack(RuleId),
}

impl Choice {
    pub fn candidate(self) -> Option<Candidate> {
        if let Self::Place(candidate) = self { Some(candidate) } else { None }
    }

    pub fn cage(self) -> Option<u16> {
        match self {
            Self::Place(_) | Self::Slack(_) => None,
            Self::Combination(cage, _) | Self::Absence(cage, _) | Self::Tally(cage) => Some(cage),
        }
    }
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
