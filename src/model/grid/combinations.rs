//! What a cage's sum plainly allows: what the digits on the board leave of it, before any candidate is removed.

use super::{Cage, CellSet, Digit, DigitSet, Geometry, Grid};

/// The first `most` sets of so many of these digits that add up to the sum, in rising order.
pub fn combinations(available: DigitSet, count: usize, sum: usize, most: usize) -> Vec<DigitSet> {
    let mut found = Vec::new();
    extend(DigitSet::EMPTY, available, count, sum, most, &mut found);
    found
}

fn extend(chosen: DigitSet, mut later: DigitSet, count: usize, sum: usize, most: usize, found: &mut Vec<DigitSet>) {
    if count == 0 {
        return found.extend((sum == 0).then_some(chosen));
    }
    while let Some(digit) = later.first().filter(|_| found.len() < most && later.len() >= count) {
        let total = |skipped: usize| later.iter().skip(skipped).take(count).map(Digit::value).sum::<usize>();
        if !(total(0)..=total(later.len() - count)).contains(&sum) {
            return;
        }
        later.remove(digit);
        extend(chosen | DigitSet::only(digit), later, count - 1, sum - digit.value(), most, found);
    }
}

/// What is still open of a cage with a sum.
#[derive(Clone, Copy)]
pub struct Remainder {
    /// At least one.
    pub cells: CellSet,
    pub sum: usize,
    /// The digits that the cage does not hold yet.
    pub available: DigitSet,
}

impl Remainder {
    /// There is none if the cage is full, has no sum or is past it.
    pub fn of(cage: &Cage, values: &Grid, digits: DigitSet) -> Option<Self> {
        let mut rest = Self { cells: CellSet::EMPTY, sum: cage.sum?.into(), available: digits };
        for &cell in &cage.cells {
            match values[cell] {
                Some(value) => {
                    (rest.sum, rest.available) = (rest.sum.checked_sub(value.value())?, rest.available.without(value))
                }
                None => rest.cells.insert(cell),
            }
        }
        rest.cells.first().map(|_| rest)
    }

    /// Less the digits that every one of its cells sees.
    pub fn unblocked(self, geometry: &Geometry, values: &Grid) -> Self {
        let seen = |cell| geometry.peers(cell).iter().filter_map(|peer| values[peer]).collect::<DigitSet>();
        let blocked = self.cells.iter().fold(self.available, |blocked, cell| blocked & seen(cell));
        Self { available: self.available - blocked, ..self }
    }

    /// The digits of all its combinations.
    pub fn digits(&self) -> DigitSet {
        let mut used = DigitSet::EMPTY;
        for digit in self.available.iter().filter(|digit| digit.value() <= self.sum) {
            if !used.contains(digit) {
                let others =
                    combinations(self.available.without(digit), self.cells.len() - 1, self.sum - digit.value(), 1);
                used |= others.first().map_or(DigitSet::EMPTY, |&others| others | DigitSet::only(digit));
            }
        }
        used
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::grid::Cell;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn the_combinations_are_the_subsets_of_that_size_and_sum(mask in 0..512u32, count in 1..6usize, sum in 1..36usize) {
            let available = DigitSet::from(mask);
            let fits = |it: &DigitSet| it.is_subset(available) && it.len() == count && it.sum() == sum;
            let wanted: Vec<DigitSet> = (0..512u32).map(DigitSet::from).filter(fits).collect();
            let mut found = combinations(available, count, sum, usize::MAX);
            found.sort_by_key(|it| it.bits());
            prop_assert_eq!(&found, &wanted);
            let remainder = Remainder { cells: (0..count).map(Cell::new).collect(), sum, available };
            prop_assert_eq!(remainder.digits(), wanted.iter().fold(DigitSet::EMPTY, |all, &it| all | it));
        }
    }
}
