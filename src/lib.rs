//! Sudoku from 4×4 to 25×25: the solver, explainer and generator behind the Ninefold app and the `ninefold` command.
//!
//! | to | use |
//! | --- | --- |
//! | get a puzzle | [`Puzzle`] from a line, [`read`] for any file or link, or [`Generator`] |
//! | check a grid | [`Position::check`] |
//! | solve | [`solve`], or [`Position::solve`] |
//! | take the next hint, or the whole path | [`Explainer`] |
//! | tell how hard it is | [`rate`] |
//! | export | [`write()`] |
//!
//! ```
//! let puzzle: ninefold::Puzzle = "1.3..4..2..3.3.1".parse()?;
//! if let ninefold::Verdict::Unique(solution) = ninefold::solve(&puzzle) {
//!     assert_eq!(solution.to_string(), "1234341221434321");
//! }
//! # Ok::<(), ninefold::ParseError>(())
//! ```
//!
//! A program that is written against one release works with every later one. The wording of messages, the choice of
//! steps and the puzzle that a seed makes may change.
//!
//! The [`cover`] module solves any exact cover problem. With `default-features = false` the crate builds without the
//! command, natively and for `wasm32-unknown-unknown`. There, `-C target-feature=+simd128` makes 9×9 much faster.

// Each feature uses its own share of the internals, so only a build with all of them can tell what is dead.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

#[cfg(has_engine)]
mod api;
#[cfg(has_engine)]
mod engine;
mod model;
#[cfg(any(feature = "page", test))]
mod page;

// The binaries' entry points, which are no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "scan")]
#[doc(hidden)]
pub mod scan;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use engine::service::{answer_for_engine, answer_for_files};
#[cfg(feature = "page")]
#[doc(hidden)]
pub use page::ui;

/// Much less code than the standard allocator. The benchmarks use it too, so that they time what is shipped.
#[cfg(all(any(feature = "page", feature = "worker", feature = "bench"), target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

#[cfg(test)]
mod testing;

#[cfg(has_engine)]
pub use api::*;
#[cfg(has_engine)]
pub use engine::cover;
#[cfg(has_engine)]
pub use engine::solve::{Verdict, solve};
pub use model::grid::{ParseError, Puzzle, Solution};
