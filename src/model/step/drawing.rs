//! What a step shows on the board.

use serde::{Deserialize, Serialize};

use crate::model::grid::{Candidate, Cell, DigitSet, HouseId};
use crate::model::message::Message;
use crate::model::rule::RuleId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing(pub Vec<Shape>);

/// Whatever a shape says of candidates shows whether or not the player keeps notes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// A house tinted along its length: where the argument starts.
    Shaded(HouseId),
    /// A house with a frame: where the argument lands, as a fish's cover line.
    Framed(HouseId),
    /// An outlined cell, with all of its candidates.
    Cell(Cell),
    /// A cell with only these digits: what remains in it.
    Left(Cell, DigitSet),
    /// The cells of a set, with their candidates. Sets of different numbers differ in their outline.
    Set(u8, Vec<Cell>),
    /// The cage with this index, and its sum.
    Cage(usize),
    /// A ring around a value that the argument cites.
    Witness(Cell),
    /// A ring around a value, and a line from it through the cells that it rules out, to the farthest.
    /// Within a box there is no line, and both ends are the value's cell.
    Ray(Cell, Cell),
    /// A digit that is no candidate here, where the argument rests on that.
    Absent(Candidate),
    /// Of two marks on one candidate, the later counts.
    Mark(Candidate, Role),
    Link(Link),
    /// What the words call a cell, such as “pivot”.
    Label(Cell, Message),
    /// The cell that the step heads for.
    Goal(Cell),
    /// A listed rule, lit as it is drawn.
    Rule(RuleId),
}

/// What a marked candidate is to the argument. Sentences never rely on the colour that a role is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Part of the pattern.
    Pattern,
    /// A part that stands against the rest: a fin, the other colour, a rectangle's way out.
    Contrast,
    /// True under the supposition.
    On,
    /// False under the supposition.
    Off,
    Placed,
    Eliminated,
}

/// An arrow between two candidates, or groups of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
    /// The number of the line that tells it, or 0.
    pub number: u8,
}

impl Drawing {
    pub fn marks(&self) -> impl Iterator<Item = (Candidate, Role)> {
        self.0.iter().filter_map(|shape| if let &Shape::Mark(it, role) = shape { Some((it, role)) } else { None })
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.0.iter().filter_map(|shape| if let Shape::Link(link) = shape { Some(link) } else { None })
    }
}
