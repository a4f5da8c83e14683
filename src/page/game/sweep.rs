//! Where on the board a pointer went down and came up.

use crate::model::grid::{Cell, Digit};
use crate::model::rule::mark::Point;

/// A finger that moves less than this, in hundredths of a cell, has tapped.
const LEAST_DRAG: i32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub point: Point,
    /// A spot in the margin has none.
    pub cell: Option<Cell>,
    /// The nearest of the cell's notes, or else of its candidates.
    pub digit: Option<Digit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sweep {
    pub from: Spot,
    pub to: Spot,
}

impl Sweep {
    pub fn is_tap(&self) -> bool {
        let (from, to) = (self.from.point, self.to.point);
        (to.0 - from.0).abs().max((to.1 - from.1).abs()) < LEAST_DRAG
    }
}
