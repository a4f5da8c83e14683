//! Building a step's drawing.
//!
//! Its functions stay out of line: every technique calls them, and copies would swell the download.

use crate::engine::logic::Words;
use crate::model::grid::{Candidate, Cell, CellSet, Digit, DigitSet, HouseId, HouseKind};
use crate::model::message::Message;
use crate::model::step::{Drawing, Link, Role, Shape};

pub fn draw() -> Drawing {
    Drawing::default()
}

impl Drawing {
    #[inline(never)]
    pub fn with(mut self, shape: Shape) -> Self {
        self.0.push(shape);
        self
    }

    #[inline(never)]
    fn with_each(self, cells: CellSet, shape: &dyn Fn(Cell) -> Shape) -> Self {
        cells.iter().fold(self, |drawing, cell| drawing.with(shape(cell)))
    }

    #[inline(never)]
    pub fn shading(self, houses: &[HouseId]) -> Self {
        houses.iter().fold(self, |drawing, &house| drawing.with(Shape::Shaded(house)))
    }

    #[inline(never)]
    pub fn framing(self, houses: &[HouseId]) -> Self {
        houses.iter().fold(self, |drawing, &house| drawing.with(Shape::Framed(house)))
    }

    #[inline(never)]
    pub fn cells(self, cells: CellSet) -> Self {
        self.with_each(cells, &Shape::Cell)
    }

    #[inline(never)]
    pub fn witnesses(self, cells: CellSet) -> Self {
        self.with_each(cells, &Shape::Witness)
    }

    #[inline(never)]
    pub fn labelling(self, cells: CellSet, label: Message) -> Self {
        self.with_each(cells, &|cell| Shape::Label(cell, label.clone()))
    }

    /// The set with this number, under its letter.
    #[inline(never)]
    pub fn set(self, number: usize, cells: CellSet) -> Self {
        self.with(Shape::Set(number as u8, cells.iter().collect())).labelling(cells, super::words::letter(number))
    }

    #[inline(never)]
    pub fn marking(self, role: Role, candidates: &[Candidate]) -> Self {
        candidates.iter().fold(self, |drawing, &candidate| drawing.with(Shape::Mark(candidate, role)))
    }

    #[inline(never)]
    fn link(self, from: &[Candidate], to: &[Candidate], strong: bool) -> Self {
        self.with(Shape::Link(Link { from: from.to_vec(), to: to.to_vec(), strong, number: 0 }))
    }

    pub fn strong(self, from: &[Candidate], to: &[Candidate]) -> Self {
        self.link(from, to, true)
    }

    pub fn weak(self, from: &[Candidate], to: &[Candidate]) -> Self {
        self.link(from, to, false)
    }

    /// A weak link to the first victim. More would hide the rest of the drawing.
    #[inline(never)]
    pub fn striking(self, from: &[Candidate], victims: &[Candidate]) -> Self {
        victims.iter().take(1).fold(self, |drawing, &victim| drawing.weak(from, &[victim]))
    }

    /// This drawing with another laid over it.
    #[inline(never)]
    pub fn under(mut self, other: &Self) -> Self {
        self.0.extend_from_slice(&other.0);
        self
    }
}

impl Words<'_> {
    /// The digit's candidates among these cells.
    #[inline(never)]
    pub fn places(self, digit: Digit, cells: CellSet) -> Vec<Candidate> {
        self.grid.among(cells, DigitSet::only(digit))
    }

    /// The evidence for “fits only in”: the houses shaded, with the digit absent from their other empty cells.
    #[inline(never)]
    pub fn absences(self, digit: Digit, houses: &[HouseId]) -> Drawing {
        let absent = |drawing: Drawing, &house: &HouseId| {
            let closed = self.closed_to(digit, house);
            // Where no value rules it out, an earlier step did, and the cell's notes are the evidence.
            drawing
                .with_each(self.blockers(digit, closed).1, &|cell| Shape::Left(cell, self.grid.of(cell)))
                .with_each(closed, &|cell| Shape::Absent(cell.holding(digit)))
        };
        self.staging(|| houses.iter().fold(draw().shading(houses), absent))
    }

    /// The same, with rings around the values that rule it out.
    #[inline(never)]
    pub fn blocked(self, digit: Digit, houses: &[HouseId]) -> Drawing {
        self.staging(|| {
            let closed = houses.iter().fold(CellSet::EMPTY, |all, &house| all | self.closed_to(digit, house));
            self.absences(digit, houses).with_each(self.blockers(digit, closed).0, &|cell| Shape::Ray(cell, cell))
        })
    }

    /// The same, with lines from those values, as people scan.
    #[inline(never)]
    pub fn scan(self, digit: Digit, house: HouseId) -> Drawing {
        self.staging(|| {
            let (mut drawing, closed) = (self.blocked(digit, &[house]), self.closed_to(digit, house));
            for witness in self.blockers(digit, closed).0.iter() {
                for line in self.grid.geometry.houses_of(witness).filter(|line| line.kind < HouseKind::Box) {
                    let reached = (closed & line.set).iter();
                    if let Some(end) = reached.max_by_key(|cell| cell.index().abs_diff(witness.index())) {
                        drawing = drawing.with(Shape::Ray(witness, end));
                    }
                }
            }
            drawing
        })
    }

    /// The empty cells of the house that cannot take the digit.
    pub fn closed_to(self, digit: Digit, house: HouseId) -> CellSet {
        (self.grid.empty() & self.grid.geometry.house(house).set) - self.grid.holders(digit)
    }

    /// A few cells that hold the digit and rule it out of these cells, and the cells that none of them reaches.
    pub fn blockers(self, digit: Digit, mut unreached: CellSet) -> (CellSet, CellSet) {
        let (geometry, mut blockers) = (self.grid.geometry, CellSet::EMPTY);
        let holders: Vec<Cell> = geometry.cells().filter(|&cell| self.grid.value(cell) == Some(digit)).collect();
        while !unreached.is_empty()
            && let Some((1.., best)) = holders.iter().map(|&it| ((geometry.peers(it) & unreached).len(), it)).max()
        {
            blockers.insert(best);
            unreached -= geometry.peers(best);
        }
        (blockers, unreached)
    }
}
