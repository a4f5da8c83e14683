//! The browser. Nothing else in the crate calls it.

pub mod back;
pub mod dates;
pub mod engine;
pub mod events;
pub mod files;
pub mod focus;
pub mod full_program;
pub mod page;
pub mod pictures;
pub mod storage;
pub mod taps;

use gloo::utils::{document, window};
