//! A game and what the board shows of it, in plain Rust with no DOM.

mod attempt;
pub mod cage_tints;
pub mod calendar;
pub mod clues;
pub mod consultation;
mod entry;
pub mod flourish;
pub mod history;
pub mod journal;
mod mode;
mod notes;
pub mod pairs;
pub mod picture;
mod play;
pub mod reading;
pub mod samples;
mod selection;
pub mod settings;
pub mod sketch;
pub mod speech;
mod square;
pub mod statistics;
pub mod stored_words;
mod style;
mod summary;
pub mod sums;
mod sweep;
#[cfg(test)]
pub mod testing;

pub use attempt::Attempt;
pub use mode::Mode;
pub use play::Game;
pub use selection::{Select, Selection};
pub use square::{Colour, Square, tint_of};
pub use style::Style;
pub use summary::{Finish, Kind, Summary};
pub use sweep::{Spot, Sweep};
