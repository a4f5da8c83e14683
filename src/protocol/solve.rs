//! What the solver tells the page.

use serde::{Deserialize, Serialize};

use crate::grid::Grid;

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
