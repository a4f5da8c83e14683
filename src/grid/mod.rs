//! The vocabulary that page and engine share: digits, cells, houses, puzzles and positions.

mod cell;
mod digit;
mod geometry;
mod layout;
mod line;
pub mod outlines;
mod position;
mod puzzle;
mod symbols;

pub use cell::{Candidate, Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use geometry::{Geometry, House, HouseId, HouseKind};
pub use layout::{Cage, Layout, LayoutError, MAX_SIZE, MIN_SIZE, box_shape};
pub use line::ParseError;
pub use position::Position;
pub use puzzle::{Grid, Puzzle, Solution, wire};
pub use symbols::Symbols;

/// The indices of the set bits, lowest first.
pub fn bits(mut word: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
