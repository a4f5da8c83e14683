//! A row's digits, split between some cells that make a sum and the rest.

use std::sync::OnceLock;

use crate::model::grid::{DigitSet, combinations};

/// Past this, as on a large grid, only the least and the most that the cells can make are tried.
const MOST_COMBINATIONS: usize = 400;

pub struct Split {
    pool: DigitSet,
    sum: usize,
    /// For each number of cells, the digits that make the sum.
    ways: Vec<OnceLock<Vec<DigitSet>>>,
}

/// What the cells on one side of a split may hold.
#[derive(Clone, Copy, Default)]
pub struct Side {
    count: usize,
    anywhere: DigitSet,
    settled: DigitSet,
    least: usize,
    most: usize,
}

impl Side {
    /// With one more cell, or nothing if it has no digit.
    pub fn with(self, digits: DigitSet) -> Option<Self> {
        digits.first()?;
        Some(Self {
            count: self.count + 1,
            anywhere: self.anywhere | digits,
            settled: if digits.len() == 1 { self.settled | digits } else { self.settled },
            least: self.least + digits.least(),
            most: self.most + digits.most(),
        })
    }

    pub fn of(cells: impl IntoIterator<Item = DigitSet>) -> Option<Self> {
        cells.into_iter().try_fold(Self::default(), Self::with)
    }

    fn can_hold(self, digits: DigitSet) -> bool {
        digits.is_subset(self.anywhere) && self.settled.is_subset(digits)
    }
}

impl Split {
    pub fn new(pool: DigitSet, sum: usize) -> Self {
        Self { pool, sum, ways: vec![OnceLock::new(); pool.len() + 1] }
    }

    fn ways(&self, count: usize) -> Option<&Vec<DigitSet>> {
        let list = || combinations(self.pool, count, self.sum, MOST_COMBINATIONS);
        Some(self.ways.get(count)?.get_or_init(list))
    }

    /// Whether so many cells can make the sum at all.
    pub fn suits(&self, count: usize) -> bool {
        self.ways(count).is_some_and(|ways| !ways.is_empty())
    }

    /// The digits that may go inside and outside, if any can.
    pub fn share(&self, inside: Side, outside: Side) -> Option<(DigitSet, DigitSet)> {
        let ways = self.ways(inside.count).filter(|_| (inside.least..=inside.most).contains(&self.sum))?;
        if ways.len() == MOST_COMBINATIONS {
            return Some((self.pool, self.pool));
        }
        let fitting = ways.iter().filter(|&&way| inside.can_hold(way) && outside.can_hold(self.pool - way));
        fitting.map(|&way| (way, self.pool - way)).reduce(|all, way| (all.0 | way.0, all.1 | way.1))
    }
}
