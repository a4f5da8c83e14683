//! Which digits the cells of a cage can take and still make its sum.

use crate::model::grid::{Cage, Digit, DigitSet, Remainder};

/// Past this many part-filled ways, a cage is too open to say anything about.
const MOST_WAYS: usize = 4000;

pub struct Fillings {
    /// For each cell, the digits that it takes in some filling.
    pub by_cell: Vec<DigitSet>,
    /// The digits of each filling, without repeats.
    pub combinations: Vec<DigitSet>,
}

/// The ways to give each cell one of its digits, all different, that add up to `sum` and include `required`.
pub fn fillings(cells: &[DigitSet], sum: usize, required: DigitSet) -> Option<Fillings> {
    let lowest = |digits: &DigitSet| digits.first().map_or(0, Digit::value);
    let highest = |digits: &DigitSet| (u32::BITS - digits.bits().leading_zeros()) as usize;
    let mut layers = vec![vec![DigitSet::EMPTY]];
    for (at, &digits) in cells.iter().enumerate() {
        let rest = &cells[at + 1..];
        let (least, most): (usize, usize) = (rest.iter().map(lowest).sum(), rest.iter().map(highest).sum());
        let mut next = Vec::new();
        for &used in &layers[at] {
            let total = used.sum();
            let fits = |digit: &Digit| (total + digit.value() + least..=total + digit.value() + most).contains(&sum);
            next.extend((digits - used).iter().filter(fits).map(|digit| used | DigitSet::only(digit)));
        }
        // As numbers, which the download has a sort for already.
        let mut next: Vec<usize> = next.iter().map(|used| used.bits() as usize).collect();
        next.sort_unstable();
        next.dedup();
        layers.push((next.len() <= MOST_WAYS).then(|| next.iter().map(|&used| DigitSet::from(used as u32)).collect())?);
    }
    let mut combinations = layers.pop()?;
    combinations.retain(|used| used.sum() == sum && required.is_subset(*used));
    let (mut viable, mut by_cell) = (combinations.clone(), vec![DigitSet::EMPTY; cells.len()]);
    for (at, mut layer) in layers.into_iter().enumerate().rev() {
        layer.retain(|&used| {
            let leads_on = |&digit: &Digit| viable.binary_search(&(used | DigitSet::only(digit))).is_ok();
            let digits: DigitSet = (cells[at] - used).iter().filter(leads_on).collect();
            by_cell[at] |= digits;
            !digits.is_empty()
        });
        viable = layer;
    }
    Some(Fillings { by_cell, combinations })
}

/// What the cage's empty cells must add up to.
pub fn remainder(cage: &Cage, grid: &super::Candidates) -> Option<usize> {
    Some(Remainder::of(cage, grid.values(), DigitSet::EMPTY)?.sum)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn the_digits_kept_are_those_of_some_filling(masks: [u16; 3], sum in 6..25usize) {
            let cells = masks.map(|mask| DigitSet::from(u32::from(mask & 511)));
            let mut wanted = vec![DigitSet::EMPTY; 3];
            for triple in (0..729).map(|at| [at / 81, at / 9 % 9, at % 9].map(Digit::from_index)) {
                let all = DigitSet::from_iter(triple);
                if all.len() == 3 && all.sum() == sum && (0..3).all(|at| cells[at].contains(triple[at])) {
            for at in 0..3 {
                wanted[at].insert(triple[at]);
            }
                }
            }
            prop_assert_eq!(fillings(&cells, sum, DigitSet::EMPTY).unwrap().by_cell, wanted);
        }
    }
}
