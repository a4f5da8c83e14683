//! Playing, in plain Rust with no DOM. A `Session` takes an `Action`, changes, and asks for `Effect`s.

mod attempt;
pub mod calendar;
pub mod consultation;
mod entry;
mod history;
pub mod keys;
mod mode;
pub mod picture;
mod play;
pub mod reading;
mod selection;
pub mod session;
pub mod settings;
pub mod speech;
mod square;
pub mod statistics;
pub mod store;
mod summary;
#[cfg(test)]
mod testing;

pub use attempt::Attempt;
pub use mode::Mode;
pub use play::Game;
pub use selection::{Select, Selection};
pub use square::{Colour, Square, tint_of};
pub use summary::{Finish, Kind, Summary};
