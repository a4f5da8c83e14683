//! One go at a puzzle. Restart begins another.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub elapsed_ms: u64,
    pub hints: u32,
    /// The player has solved it, which stops the clock for good.
    pub is_won: bool,
    /// It began from a link or a file that had entries, so its time is not that of a whole game.
    pub has_head_start: bool,
}

impl Attempt {
    pub fn seconds(&self) -> u32 {
        (self.elapsed_ms / 1000) as u32
    }
}
