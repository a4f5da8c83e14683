//! Format version 4: version 3 with a further tail. Postcard goes by order and not by name, so nothing here may ever change.
//!
//! Earlier releases skip it, and drop it when they save. A move that only drew then changes nothing.

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Tail {
    /// The player's links and lines, in the order of their squares. Each has four numbers:
    /// - the place of its square, among the board's and then those of each move in turn;
    /// - its pen (0 for a strong link, 1 for a weak one, 2 for a line), plus 4 times its colour's place in the palette;
    /// - and for each end, 32 times the cell, plus the digit or 0.
    pub strokes: Vec<[u32; 4]>,
}
