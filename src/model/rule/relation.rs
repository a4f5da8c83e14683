//! What one rule demands of pairs of cells.

use super::RuleId;
use crate::model::grid::{Cell, DigitSet};

#[derive(Debug)]
pub struct Relation {
    pub rule: RuleId,
    /// Each once.
    pub cells: Vec<Cell>,
    pub pairs: Vec<Pair>,
}

#[derive(Debug)]
pub struct Pair {
    /// Indices into the relation's cells.
    pub first: usize,
    pub second: usize,
    /// For each digit of the first cell, the digits that the second may hold.
    pub partners: Vec<DigitSet>,
}

impl Relation {
    pub(super) fn add(&mut self, first: Cell, second: Cell, partners: Vec<DigitSet>) {
        let (first, second) = (self.index_of(first), self.index_of(second));
        self.pairs.push(Pair { first, second, partners });
    }

    fn index_of(&mut self, cell: Cell) -> usize {
        self.cells.iter().position(|&own| own == cell).unwrap_or_else(|| {
            self.cells.push(cell);
            self.cells.len() - 1
        })
    }

    /// Starts from the digits that each cell may hold, and drops those that lack a partner until none does.
    /// It gives what is left for each of `cells`, or nothing if the rule cannot be met. On filled cells it is exact.
    pub fn narrow(&self, digits_of: &dyn Fn(Cell) -> DigitSet) -> Option<Vec<DigitSet>> {
        let mut left: Vec<DigitSet> = self.cells.iter().map(|&cell| digits_of(cell)).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for pair in &self.pairs {
                let (mut firsts, mut seconds) = (DigitSet::EMPTY, DigitSet::EMPTY);
                for digit in left[pair.first].iter() {
                    let partners = pair.partners[digit.index()] & left[pair.second];
                    if !partners.is_empty() {
                        firsts.insert(digit);
                        seconds |= partners;
                    }
                }
                firsts.first()?;
                has_changed |= firsts != left[pair.first] || seconds != left[pair.second];
                left[pair.first] = firsts;
                left[pair.second] = seconds;
            }
        }
        Some(left)
    }
}
