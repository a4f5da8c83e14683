//! What the solver tells the page.

use serde::{Deserialize, Serialize};

use crate::model::grid::{Cell, Digit, Grid, HouseId};
use crate::model::rule::RuleId;

/// The outcome of solving from a position. Solutions keep the player's entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Unique(Grid),
    /// One of several solutions.
    Multiple(Grid),
    /// `puzzle_has_one` tells that the player's own entries or strikes are the cause.
    None {
        puzzle_has_one: bool,
    },
    Unknown,
}

/// The cells of one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Group {
    House(HouseId),
    /// By its index in `Geometry::cages`.
    Cage(u16),
    /// A listed one.
    Rule(RuleId),
}

/// A column of the exact cover matrix, which exactly one chosen row must meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Constraint {
    /// The cell holds a digit.
    Cell(Cell),
    /// The digit has a place in the house.
    House(HouseId, Digit),
    /// One of the columns that keep a cage's digits different and its sum right, with the digit if it is about one.
    Cage(u16, Option<Digit>),
    /// Of some candidates that a listed rule keeps apart, at most one is true.
    Rule(RuleId),
}
