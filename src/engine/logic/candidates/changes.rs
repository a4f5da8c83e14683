//! What has changed in a position and when, so that a finder need not search the same ground twice.

use std::cell::Cell;

use crate::engine::logic::ladder::RUNG_COUNT;
use crate::model::grid::{Digit, DigitSet, HouseId, MAX_SIZE};

/// Counts the candidates removed. Everything has changed since 0.
pub type Moment = u32;

#[derive(Clone)]
pub struct Changes {
    now: Moment,
    digits: [Moment; MAX_SIZE],
    houses: Vec<Moment>,
    /// When a cell last came down to two candidates.
    pub latest_pair: Moment,
    /// For each rung of the ladder, when it last found nothing.
    last_misses: [Cell<Moment>; RUNG_COUNT],
    /// The digits that have been tested since they last changed, and those of them that are doubtful.
    tested: Cell<DigitSet>,
    doubtful: Cell<DigitSet>,
}

impl Changes {
    pub fn new(house_count: usize) -> Self {
        let (last_misses, tested, doubtful) = ([const { Cell::new(0) }; RUNG_COUNT], Cell::default(), Cell::default());
        Self { now: 1, digits: [1; _], houses: vec![1; house_count], latest_pair: 1, last_misses, tested, doubtful }
    }

    /// Notes that the digit has lost a place in these houses.
    #[inline]
    pub fn record(&mut self, digit: Digit, houses: impl Iterator<Item = HouseId>) {
        self.now += 1;
        self.digits[digit.index()] = self.now;
        for house in houses {
            self.houses[house.index()] = self.now;
        }
        self.tested.get_mut().remove(digit);
    }

    pub fn record_pair(&mut self) {
        self.latest_pair = self.now;
    }

    pub fn digit_changed(&self, digit: Digit) -> Moment {
        self.digits[digit.index()]
    }

    pub fn house_changed(&self, house: HouseId) -> Moment {
        self.houses[house.index()]
    }

    pub fn last_miss(&self, rung: usize) -> Moment {
        self.last_misses[rung].get()
    }

    pub fn note_miss(&self, rung: usize) {
        self.last_misses[rung].set(self.now);
    }

    /// Remembers what `test` says until the digit changes.
    pub fn is_doubtful(&self, digit: Digit, test: impl FnOnce() -> bool) -> bool {
        if !self.tested.get().contains(digit) {
            let others = self.doubtful.get().without(digit);
            self.tested.set(self.tested.get() | DigitSet::only(digit));
            self.doubtful.set(if test() { others | DigitSet::only(digit) } else { others });
        }
        self.doubtful.get().contains(digit)
    }
}
