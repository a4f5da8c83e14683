//! The vocabulary that page and engine share: digits, cells, houses, puzzles and positions.

mod bit_sets;
mod cell;
mod combinations;
mod digit;
mod geometry;
mod house;
mod layout;
mod line;
pub mod outlines;
mod overlaps;
mod position;
mod puzzle;
mod symbols;

pub(crate) use bit_sets::set_operators;
pub use bit_sets::{bits, word_bits};
pub use cell::{Candidate, Cell, CellSet, neighbours};
pub use combinations::{Remainder, combinations};
pub use digit::{Digit, DigitSet};
pub use geometry::Geometry;
pub use house::{House, HouseId, HouseKind};
pub use layout::{Cage, Layout, LayoutError, MAX_SIZE, MIN_SIZE, box_number, box_shape};
pub use line::ParseError;
pub use overlaps::Overlaps;
pub use position::Position;
pub use puzzle::{Grid, Puzzle, Solution, wire};
pub use symbols::{Symbols, numeral, western};
