//! The messages between the page and its worker. Both come from one build, so the shapes are free to change.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Difficulty, Inquiry};
use super::exchange::{ExchangeReply, ExchangeRequest};
use super::grid::Position;
use super::outcome::Outcome;
use super::recipe::{Made, Order};
use crate::model::message::Message;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Solve(Position),
    Advise(Position, Inquiry),
    /// Rates the position's puzzle, from its givens.
    Rate(Position),
    Generate(Order),
    /// The digits that each cell of the position's puzzle takes in some solution.
    TrueCandidates(Position),
    /// Diagnoses the position's puzzle. The answer is a bare `Diagnosis`.
    Diagnose(Position),
    /// Traces the general solver on the position's puzzle, with or without reduction. The answer is a bare `Trace`.
    Trace(Position, bool),
    Exchange(ExchangeRequest),
}

/// Each request has the reply of its own kind. The studio's own two stay out, so that the play screen need not decode them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Solved(Outcome),
    Advice(Advice),
    /// Only a puzzle with one solution has a difficulty.
    Rated(Option<Difficulty>),
    /// An error is a sentence that says why the order cannot be met.
    Generated(Result<Made, Message>),
    Exchanged(ExchangeReply),
    /// As bits, and whether they are exact.
    TrueCandidates(Vec<u32>, bool),
}
