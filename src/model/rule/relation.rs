//! What one rule demands of its cells, in parts that must all hold.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::RuleId;
use crate::model::grid::{Cell, DigitSet};

pub struct Relation {
    pub rule: RuleId,
    /// Each once.
    pub cells: Vec<Cell>,
    pub parts: Vec<Part>,
}

pub struct Part {
    /// Indices into the relation's cells.
    pub places: Vec<usize>,
    pub test: Test,
    /// It follows from the other parts, at least where no digit repeats in a house. It helps a search, and judges no board.
    pub is_implied: bool,
}

/// Narrows the digits of some cells, none of which is empty. It gives digits that one of those cells must hold, or
/// nothing if the rule cannot be met. It may leave digits that fit no filling, but is exact on filled cells.
pub trait Filter: Fn(&mut [DigitSet]) -> Option<DigitSet> + Shared {}

impl<F: Fn(&mut [DigitSet]) -> Option<DigitSet> + Shared> Filter for F {}

/// What the public `Puzzle` promises of all that it holds.
pub trait Shared: Send + Sync + RefUnwindSafe + 'static {}

impl<T: Send + Sync + RefUnwindSafe + 'static> Shared for T {}

#[derive(Clone)]
pub enum Test {
    /// For each digit of the first of two cells, the digits that the second may hold.
    Pair(Arc<[DigitSet]>),
    /// Different cells' digits, each times its weight, add up to the total. No weight is 0.
    Sum {
        weights: Vec<i32>,
        total: i32,
    },
    Filter(Arc<dyn Filter>),
}

impl Test {
    /// As a `Filter` does.
    pub fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let needed = match self {
            Self::Pair(partners) => {
                let (mut firsts, mut seconds) = (DigitSet::EMPTY, DigitSet::EMPTY);
                for digit in digits[0].iter().filter(|digit| !(partners[digit.index()] & digits[1]).is_empty()) {
                    firsts.insert(digit);
                    seconds |= partners[digit.index()] & digits[1];
                }
                digits.copy_from_slice(&[firsts, seconds]);
                DigitSet::EMPTY
            }
            Self::Sum { weights, total } => narrow_by_bounds(digits, weights, *total)?,
            Self::Filter(filter) => filter(digits)?,
        };
        digits.iter().all(|left| !left.is_empty()).then_some(needed)
    }
}

fn narrow_by_bounds(digits: &mut [DigitSet], weights: &[i32], total: i32) -> Option<DigitSet> {
    let reach = |digits: DigitSet, weight: i32| {
        let (least, most) = (weight * digits.least() as i32, weight * digits.most() as i32);
        (least.min(most), least.max(most))
    };
    let reaches = digits.iter().zip(weights).map(|(&digits, &weight)| reach(digits, weight));
    let (least, most) = reaches.fold((0, 0), |sum, reach| (sum.0 + reach.0, sum.1 + reach.1));
    for (digits, &weight) in digits.iter_mut().zip(weights) {
        let own = reach(*digits, weight);
        let room = total - (most - own.1)..=total - (least - own.0);
        *digits = digits.iter().filter(|digit| room.contains(&(weight * digit.value() as i32))).collect();
    }
    (least..=most).contains(&total).then_some(DigitSet::EMPTY)
}

impl Relation {
    pub(super) fn add(&mut self, cells: &[Cell], test: Test, is_implied: bool) {
        let places = cells.iter().map(|&cell| self.index_of(cell)).collect();
        self.parts.push(Part { places, test, is_implied });
    }

    fn index_of(&mut self, cell: Cell) -> usize {
        self.cells.iter().position(|&own| own == cell).unwrap_or_else(|| {
            self.cells.push(cell);
            self.cells.len() - 1
        })
    }

    pub fn cells_of(&self, part: &Part) -> Vec<Cell> {
        part.places.iter().map(|&place| self.cells[place]).collect()
    }

    /// Starts from the digits that each cell may hold, and drops those that some part rules out until none does.
    /// It gives what is left for each of `cells`, or nothing if the rule cannot be met.
    pub fn narrow(&self, digits_of: &dyn Fn(Cell) -> DigitSet) -> Option<Vec<DigitSet>> {
        self.narrow_by(digits_of, true)
    }

    /// Whether the rule may yet be met, whatever becomes of the houses. On filled cells it is exact.
    pub fn has_room(&self, digits_of: &dyn Fn(Cell) -> DigitSet) -> bool {
        self.narrow_by(digits_of, false).is_some()
    }

    fn narrow_by(&self, digits_of: &dyn Fn(Cell) -> DigitSet, trusts_houses: bool) -> Option<Vec<DigitSet>> {
        let mut left: Vec<DigitSet> = self.cells.iter().map(|&cell| digits_of(cell)).collect();
        let (mut has_changed, mut own) = (true, Vec::new());
        while std::mem::take(&mut has_changed) {
            for part in self.parts.iter().filter(|part| trusts_houses || !part.is_implied) {
                own.clear();
                for &place in &part.places {
                    own.push(Some(left[place]).filter(|digits| !digits.is_empty())?);
                }
                part.test.narrow(&mut own)?;
                for (&place, &digits) in part.places.iter().zip(&own) {
                    has_changed |= !left[place].is_subset(digits);
                    left[place] &= digits;
                }
            }
        }
        Some(left)
    }
}
