//! Yew components. They draw state and send actions, and decide nothing.

mod advice;
mod board;
mod element;
mod icons;
mod pad;
mod play;
mod scanner;
mod sheets;
mod start;
mod studio;
mod widgets;

pub use start::{play, scanner, studio};
