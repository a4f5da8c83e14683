//! Exact cover: choose options so that each primary constraint is met exactly once, and each secondary one at most
//! once. The module knows no Sudoku.
//!
//! The search is Knuth's Algorithm X, which branches on the constraint with the fewest options left. Where that stops
//! making headway, a search that learns from its dead ends takes over.
//!
//! ```
//! use ninefold::cover::Problem;
//!
//! // Three shifts to staff, and at most one volunteer may have the van, which is constraint 3.
//! let mut problem = Problem::new(3, 1);
//! let ann = problem.add_option([0, 1, 3])?;
//! let _bob = problem.add_option([2, 3])?;
//! let cat = problem.add_option([2])?;
//!
//! let covers = problem.solve(usize::MAX, 1_000_000);
//! assert_eq!(covers.solutions, [[ann, cat]]);
//! assert!(covers.complete);
//! # Ok::<(), ninefold::cover::OptionError>(())
//! ```

mod algorithm_x;
mod budget;
mod learning;
#[cfg(test)]
mod tests;

use std::fmt;

use algorithm_x::AlgorithmX;
pub(crate) use algorithm_x::{SearchMove, Watcher};
pub(crate) use budget::Budget;

use crate::engine::lists::Lists;

/// The dead ends in a row after which Algorithm X hands over to the learning search.
const PATIENCE: u64 = 300;

/// An exact cover problem. Constraints are numbered from 0, the primary ones first, and options as they are added.
#[derive(Clone, Debug)]
pub struct Problem {
    primary: usize,
    constraints: usize,
    /// For each option, the constraints that it meets.
    options: Lists,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Covers {
    /// Each solution's options, in ascending order.
    pub solutions: Vec<Vec<usize>>,
    /// Whether these are all that there are. It is false if the search stopped at its limit or ran out of budget.
    pub complete: bool,
}

/// Why an option was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionError {
    /// The problem has no constraint with this number.
    Unknown(usize),
    /// The option names this constraint twice.
    Repeated(usize),
    /// The option meets no primary constraint, so nothing would ever call for it.
    NoPrimary,
}

impl Problem {
    /// A problem with this many constraints of each kind, and no options yet.
    pub fn new(primary: usize, secondary: usize) -> Self {
        Self { primary, constraints: primary + secondary, options: Lists::with_room(0, 0) }
    }

    /// Adds an option that meets these constraints, and gives its number.
    ///
    /// # Errors
    /// If a constraint is unknown or repeated, or none is primary. The problem is then unchanged.
    pub fn add_option(&mut self, constraints: impl IntoIterator<Item = usize>) -> Result<usize, OptionError> {
        let mut constraints: Vec<usize> = constraints.into_iter().collect();
        constraints.sort_unstable();
        if let Some(&unknown) = constraints.last().filter(|&&last| last >= self.constraints) {
            return Err(OptionError::Unknown(unknown));
        }
        if let Some(pair) = constraints.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(OptionError::Repeated(pair[0]));
        }
        if constraints.first().is_none_or(|&first| first >= self.primary) {
            return Err(OptionError::NoPrimary);
        }
        self.push_option(constraints.into_iter().map(|constraint| constraint as u32));
        Ok(self.options.len() - 1)
    }

    /// Finds up to `limit` solutions.
    ///
    /// The budget counts steps of work, of which a desktop computer does about a hundred million in a second. It is
    /// not a time, so the result is the same on every run and every target.
    pub fn solve(&self, limit: usize, budget: u64) -> Covers {
        self.search(limit, &mut Budget::new(budget), &mut ())
    }

    /// Adds a primary constraint to a problem that has no secondary ones, and gives its number.
    pub(crate) fn push_constraint(&mut self) -> u32 {
        debug_assert_eq!(self.primary, self.constraints);
        self.primary += 1;
        self.constraints += 1;
        self.primary as u32 - 1
    }

    /// `add_option` for callers that are right by construction.
    pub(crate) fn push_option(&mut self, constraints: impl IntoIterator<Item = u32>) {
        self.options.push(constraints);
    }

    /// For each option, the constraints that it meets.
    pub(crate) fn options(&self) -> impl Iterator<Item = &[u32]> {
        self.options.iter()
    }

    pub(crate) fn search(&self, limit: usize, budget: &mut Budget, watcher: &mut impl Watcher) -> Covers {
        self.search_with_patience(PATIENCE, limit, budget, watcher)
    }

    fn search_with_patience(
        &self,
        patience: u64,
        limit: usize,
        budget: &mut Budget,
        watcher: &mut impl Watcher,
    ) -> Covers {
        let mut covers = Covers::default();
        budget.spend(self.options.total());
        let takers = self.options.transposed(self.constraints);
        AlgorithmX::new(self, &takers, watcher).run(limit, patience, budget, &mut covers);
        if !covers.complete && covers.solutions.len() < limit && !budget.is_spent() && !watcher.has_seen_enough() {
            learning::run(self, &takers, limit, budget, &mut covers);
        }
        covers
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown(constraint) => write!(f, "the problem has no constraint {constraint}"),
            Self::Repeated(constraint) => write!(f, "the option names constraint {constraint} twice"),
            Self::NoPrimary => f.write_str("the option meets no primary constraint"),
        }
    }
}

impl std::error::Error for OptionError {}
