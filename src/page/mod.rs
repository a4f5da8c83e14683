//! The two pages. Their programs are built without the engine, so they cannot freeze.

mod game;
#[cfg(feature = "page")]
mod platform;
mod session;
mod store;
mod studio;
#[cfg(feature = "page")]
pub mod ui;

/// The play screen is built twice. The lean program, which a first visit downloads, lacks all that this guards, and
/// hands over to the full one when any of it is wanted.
const IS_FULL: bool = crate::model::rule::kinds::ARE_BUILT_IN;
