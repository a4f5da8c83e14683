//! The library's interface. Its types wrap the engine's, so that those stay free to change.

mod error;
mod files;
mod generator;
mod names;
mod position;
mod reasoning;
mod step;

pub use error::Error;
pub use files::{read, write};
pub use generator::Generator;
pub use names::{Format, Grade, Technique, Variant};
pub use position::{Candidate, Check, Position};
pub use reasoning::{Difficulty, Explainer, Hint, Path, rate};
pub use step::Step;
