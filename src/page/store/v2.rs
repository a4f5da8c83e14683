//! Format version 2: version 1 with a tail. Postcard goes by order and not by name, so nothing here may ever change.
//!
//! Release 1 skips what follows its own fields. A tab that still runs it can therefore read these records, and has no
//! cause to set them aside.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Tail {
    pub comment: String,
    pub partial: Option<String>,
    pub is_won: bool,
    pub has_head_start: bool,
    pub restarts: Vec<Restart>,
}

/// A move that was a restart, with the attempt that undoing or redoing it brings.
#[derive(Serialize, Deserialize)]
pub struct Restart {
    pub at: usize,
    pub elapsed_ms: u64,
    pub hints: u32,
    pub is_won: bool,
    pub has_head_start: bool,
}
