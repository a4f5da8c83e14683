//! One position as the finders see it.

use std::ops::Deref;

use super::Candidates;
use super::ladder::Reach;

/// The candidates, with the tables that several finders share, each made on first use.
pub struct Survey<'a> {
    grid: &'a Candidates<'a>,
    pub reach: Reach,
}

impl<'a> Survey<'a> {
    pub fn new(grid: &'a Candidates<'a>, reach: Reach) -> Self {
        Self { grid, reach }
    }
}

impl<'a> Deref for Survey<'a> {
    type Target = Candidates<'a>;

    fn deref(&self) -> &Self::Target {
        self.grid
    }
}
