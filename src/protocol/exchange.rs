//! Puzzles on their way in from, and out to, files and links.

use serde::{Deserialize, Serialize};

use crate::grid::{DigitSet, Position};

/// A puzzle with whatever else its format keeps. Titles and comments are the user's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    pub position: Position,
    /// The player's notes for each cell, or empty if the format has none.
    pub notes: Vec<DigitSet>,
    pub title: String,
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExchangeRequest {
    Import(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExchangeReply {
    /// An error is a sentence that names the cause and the place.
    Imported(Result<Vec<Document>, String>),
}
