//! Putting a finding into words and a drawing.

pub mod conclusion;
pub mod drawing;
pub mod story;
pub mod words;
