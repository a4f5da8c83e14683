//! The two pages. Their programs are built without the engine, so they cannot freeze.

mod game;
#[cfg(feature = "page")]
mod platform;
mod session;
mod store;
mod studio;
#[cfg(feature = "page")]
pub mod ui;
