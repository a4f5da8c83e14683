//! Where cells and notes lie in the overlay.

use super::SIDE;
use crate::model::grid::{Candidate, Cell, Geometry};

pub type Point = (i32, i32);

/// How many corner notes stand side by side.
pub fn notes_across(size: usize) -> usize {
    (size - 1).isqrt() + 1
}

/// Where notes lie within a cell. `board.css` lays them out the same way.
pub struct Slots<'a> {
    pub geometry: &'a Geometry,
    across: i32,
    origin: Point,
    pitch: Point,
    pub radius: i32,
}

impl<'a> Slots<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        let across = notes_across(geometry.size());
        let (origin, end) = if geometry.cages().is_empty() { ((4, 4), 96) } else { ((10, 24), 90) };
        let pitch = ((end - origin.0) / across as i32, (end - origin.1) / geometry.size().div_ceil(across) as i32);
        Self { geometry, across: across as i32, origin, pitch, radius: (pitch.0.min(pitch.1) * 3 / 5).min(19) }
    }

    pub fn corner(&self, cell: Cell) -> Point {
        (self.geometry.column(cell) as i32 * SIDE, self.geometry.row(cell) as i32 * SIDE)
    }

    pub fn middle(&self, cell: Cell) -> Point {
        let (x, y) = self.corner(cell);
        (x + SIDE / 2, y + SIDE / 2)
    }

    pub fn square(&self, cell: Cell, inset: i32) -> String {
        let ((x, y), side) = (self.corner(cell), SIDE - 2 * inset);
        format!("M{} {}h{side}v{side}h-{side}z", x + inset, y + inset)
    }

    pub fn centre(&self, Candidate { cell, digit }: Candidate) -> Point {
        let ((x, y), slot) = (self.corner(cell), digit.index() as i32);
        let along = |start: i32, pitch: i32, at: i32| start + pitch * at + pitch / 2 + 1;
        (
            along(x + self.origin.0, self.pitch.0, slot % self.across),
            along(y + self.origin.1, self.pitch.1, slot / self.across),
        )
    }
}

pub fn distance(from: Point, to: Point) -> i32 {
    ((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).isqrt()
}
