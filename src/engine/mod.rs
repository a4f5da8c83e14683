//! Solving, explaining, generating and file formats: what the workers, the command and the library run.

pub mod cover;
mod equations;
pub mod format;
pub mod generate;
mod lists;
pub mod logic;
pub mod progress;
#[cfg(any(feature = "worker", test))]
pub mod service;
pub mod solve;
