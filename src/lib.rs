//! Sudoku from 4×4 to 25×25.

// Each feature uses its own share of the internals, so only a build with both can tell what is dead.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

// What page and engine share.
mod grid;
mod link;
mod protocol;
mod random;
mod rules;
mod step;

// The engine.
pub mod cover;
mod format;
mod generate;
mod logic;
mod service;
mod solve;

// The page.
#[cfg(any(feature = "web", test))]
mod game;
#[cfg(feature = "web")]
mod platform;
#[cfg(any(feature = "web", test))]
mod studio;

// The binaries' entry points, which are no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use service::answer_encoded;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod ui;

#[cfg(test)]
mod testing;

pub use grid::{ParseError, Puzzle, Solution};
pub use solve::{Verdict, solve};
