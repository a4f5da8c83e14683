//! Format version 3: version 2 with a further tail. Postcard goes by order and not by name, so nothing here may ever change.
//!
//! Earlier releases skip it, and drop it when they save. The game itself loses nothing by that.

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Tail {
    /// The clock in seconds; 0 for a move of one cell, 1 for a cell among several, 2 for a hint; the cell; and the
    /// digit that it then held, or 0.
    pub journal: Vec<[u32; 4]>,
    /// A cage's index, and a set of digits.
    pub crossed_off: Vec<[u32; 2]>,
}
