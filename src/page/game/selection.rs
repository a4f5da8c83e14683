//! The cells that the next key goes to.

use crate::model::grid::{Cell, CellSet, Geometry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub cells: CellSet,
    /// Where the arrows start from, and the cell that has the keyboard's focus.
    pub cursor: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Select {
    Tap(Cell),
    DoubleTap(Cell),
    /// A tap with Ctrl or Shift held.
    Toggle(Cell),
    Drag(Cell),
    /// The browser's focus has come to the cell.
    Focus(Cell),
    /// Down and right, stopping at the edge.
    Move {
        by: (isize, isize),
        extend: bool,
    },
    All,
}

impl Selection {
    pub fn only(cell: Cell) -> Self {
        Self { cells: CellSet::only(cell), cursor: cell }
    }

    /// The cell, if just one is selected.
    pub fn single(&self) -> Option<Cell> {
        self.cells.first().filter(|_| self.cells.len() == 1)
    }

    pub fn change(&mut self, geometry: &Geometry, select: Select) {
        match select {
            Select::Focus(cell) if cell == self.cursor && !self.cells.is_empty() => {}
            Select::Tap(cell) | Select::DoubleTap(cell) | Select::Focus(cell) => *self = Self::only(cell),
            Select::Toggle(cell) if self.cells.contains(cell) => {
                *self = Self { cells: self.cells.without(cell), cursor: cell }
            }
            Select::Toggle(cell) | Select::Drag(cell) => {
                *self = Self { cells: self.cells | CellSet::only(cell), cursor: cell }
            }
            Select::All => self.cells = geometry.cells().collect(),
            Select::Move { by: (down, right), extend } => {
                let moved = |from: usize, by| from.saturating_add_signed(by).min(geometry.size() - 1);
                let cell = geometry
                    .cell_at(moved(geometry.row(self.cursor), down), moved(geometry.column(self.cursor), right));
                self.change(geometry, if extend { Select::Drag(cell) } else { Select::Tap(cell) });
            }
        }
    }
}
