//! The cells that the next key goes to.

use crate::model::grid::{Cell, CellSet, Geometry};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Each cell once, in the order in which they were selected.
    order: Vec<Cell>,
    cursor: Cell,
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
        Self { order: vec![cell], cursor: cell }
    }

    pub fn cells(&self) -> CellSet {
        self.order.iter().copied().collect()
    }

    /// The cells in the order in which they were selected, so that a drag can draw a line.
    pub fn in_order(&self) -> &[Cell] {
        &self.order
    }

    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    /// Where the arrows start from, and the cell that has the keyboard's focus.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The cell, if just one is selected.
    pub fn single(&self) -> Option<Cell> {
        if let [cell] = self.order[..] { Some(cell) } else { None }
    }

    /// The cursor stays where it is.
    pub fn clear(&mut self) {
        self.order.clear();
    }

    fn add(&mut self, cell: Cell) {
        if !self.order.contains(&cell) {
            self.order.push(cell);
        }
    }

    pub fn change(&mut self, geometry: &Geometry, select: Select) {
        match select {
            Select::Focus(cell) if cell == self.cursor && !self.is_empty() => {}
            Select::Tap(cell) | Select::DoubleTap(cell) | Select::Focus(cell) => *self = Self::only(cell),
            Select::Toggle(cell) if self.order.contains(&cell) => {
                self.order.retain(|&other| other != cell);
                self.cursor = cell;
            }
            Select::Toggle(cell) | Select::Drag(cell) => {
                self.add(cell);
                self.cursor = cell;
            }
            Select::All => {
                for cell in geometry.cells() {
                    self.add(cell);
                }
            }
            Select::Move { by: (down, right), extend } => {
                let moved = |from: usize, by| from.saturating_add_signed(by).min(geometry.size() - 1);
                let cell = geometry
                    .cell_at(moved(geometry.row(self.cursor), down), moved(geometry.column(self.cursor), right));
                self.change(geometry, if extend { Select::Drag(cell) } else { Select::Tap(cell) });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_keep_the_order_in_which_they_were_selected() {
        let (geometry, mut selection) = (Geometry::standard(), Selection::only(Cell::new(20)));
        let mut order_after = |select| {
            selection.change(&geometry, select);
            selection.in_order().iter().map(|cell| cell.index()).collect::<Vec<_>>()
        };
        assert_eq!(order_after(Select::Drag(Cell::new(11))), [20, 11]);
        assert_eq!(order_after(Select::Move { by: (0, 1), extend: true }), [20, 11, 12]);
        assert_eq!(order_after(Select::Drag(Cell::new(11))), [20, 11, 12]);
        assert_eq!(order_after(Select::Toggle(Cell::new(20))), [11, 12]);
        assert_eq!(order_after(Select::Toggle(Cell::new(20))), [11, 12, 20]);
        assert_eq!(order_after(Select::All)[..5], [11, 12, 20, 0, 1]);
        assert_eq!(order_after(Select::Tap(Cell::new(3))), [3]);
    }
}
