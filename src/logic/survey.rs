//! One position as the finders see it.

use std::cell::OnceCell;
use std::ops::Deref;

use super::Candidates;
use super::ladder::Reach;
use super::links::{AlmostLocked, Graph, almost_locked_sets};

/// The candidates, with the tables that several finders share, each made on first use.
pub struct Survey<'a> {
    grid: &'a Candidates<'a>,
    pub reach: Reach,
    sets: OnceCell<Vec<AlmostLocked>>,
    links: OnceCell<Graph>,
    links_with_sets: OnceCell<Graph>,
}

impl<'a> Survey<'a> {
    pub fn new(grid: &'a Candidates<'a>, reach: Reach) -> Self {
        Self { grid, reach, sets: OnceCell::new(), links: OnceCell::new(), links_with_sets: OnceCell::new() }
    }

    /// The almost locked sets. A large grid has too many of the large ones to list.
    pub fn sets(&self) -> &[AlmostLocked] {
        self.sets.get_or_init(|| almost_locked_sets(self.grid, if self.geometry.size() <= 9 { 8 } else { 4 }))
    }

    pub fn links(&self) -> &Graph {
        self.links.get_or_init(|| Graph::new(self.grid, &almost_locked_sets(self.grid, 1)))
    }

    pub fn links_with_sets(&self) -> &Graph {
        self.links_with_sets.get_or_init(|| Graph::new(self.grid, self.sets()))
    }
}

impl<'a> Deref for Survey<'a> {
    type Target = Candidates<'a>;

    fn deref(&self) -> &Self::Target {
        self.grid
    }
}
