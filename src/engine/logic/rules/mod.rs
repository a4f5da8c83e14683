//! Reasoning about listed rules: each kind's own first, and then what holds of any rule.

mod balance;
mod bounds;
pub mod chain;
mod clue;
mod filler;
pub mod fillings;
pub mod kinds;
pub mod pointing;
pub mod totals;

pub use clue::{Clue, Clues};

/// What nearly every finder here needs.
mod prelude {
    pub use std::rc::Rc;

    pub use super::Clue;
    pub use crate::engine::logic::techniques::prelude::*;

    /// The cell's candidates but for these.
    pub fn all_but(grid: &Candidates, cell: Cell, kept: DigitSet) -> Vec<Candidate> {
        grid.among(CellSet::only(cell), grid.of(cell) - kept)
    }

    /// The candidates of these cells that are not left, cell for cell.
    pub fn lost(grid: &Candidates, cells: &[Cell], left: &[DigitSet]) -> Vec<Candidate> {
        cells.iter().zip(left).flat_map(|(&cell, &left)| all_but(grid, cell, left)).collect()
    }

    pub fn set_of(cells: &[Cell]) -> CellSet {
        cells.iter().copied().collect()
    }
}
