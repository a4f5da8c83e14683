//! The least and the most that cells can make, given that those which see each other differ.

use crate::model::grid::{CellSet, DigitSet, Geometry};

/// Different digits, one for each cell, whose sum no filling goes below. There are none if the cells have too few.
#[inline]
pub fn lowest(cells: impl Iterator<Item = DigitSet> + Clone) -> Option<DigitSet> {
    taken(cells, |pool, own| (pool - DigitSet::within(1..own.least())).least())
}

#[inline]
pub fn highest(cells: impl Iterator<Item = DigitSet> + Clone) -> Option<DigitSet> {
    taken(cells, |pool, own| (pool & DigitSet::within(1..own.most() + 1)).most())
}

/// Each cell takes the nearest free digit to its own extreme. The set comes out the same in any order.
#[inline]
fn taken(
    mut cells: impl Iterator<Item = DigitSet> + Clone,
    pick: impl Fn(DigitSet, DigitSet) -> usize,
) -> Option<DigitSet> {
    let pool = cells.clone().fold(DigitSet::EMPTY, |all, own| all | own);
    cells.try_fold(DigitSet::EMPTY, |taken, own| {
        let next = DigitSet::valued(pick(pool - taken, own)) & pool;
        (!next.is_empty() && !own.is_empty()).then_some(taken | next)
    })
}

/// Splits cells into groups that see each other, the largest first.
pub fn peer_groups(geometry: &Geometry, mut cells: CellSet) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let mut group = CellSet::only(first);
        for cell in cells.iter() {
            let cage = geometry.cage_of(cell).map(|at| geometry.cages()[at].cells.iter().copied().collect());
            for unit in geometry.houses_of(cell).map(|house| house.set).chain(cage) {
                group = if (unit & cells).len() > group.len() { unit & cells } else { group };
            }
        }
        for cell in cells.iter() {
            if group.is_subset(geometry.peers(cell)) {
                group.insert(cell);
            }
        }
        cells -= group;
        groups.push(group);
    }
    groups
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::grid::{Cell, Digit};

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn no_filling_goes_beyond_the_bounds(masks: [u16; 3]) {
            let cells = masks.map(|mask| DigitSet::from(u32::from(mask & mask >> 7 & 511)));
            for triple in (0..729).map(|at| [at / 81, at / 9 % 9, at % 9].map(Digit::from_index)) {
                let all = DigitSet::from_iter(triple);
                if all.len() == 3 && (0..3).all(|at| cells[at].contains(triple[at])) {
                    let (least, most) = (lowest(cells.into_iter()).unwrap(), highest(cells.into_iter()).unwrap());
                    prop_assert!((least.sum()..=most.sum()).contains(&all.sum()));
                }
            }
        }
    }

    #[test]
    fn a_diagonal_falls_into_its_boxes() {
        let cells = [1, 11, 21, 31, 41].map(Cell::new);
        let groups = peer_groups(&Geometry::standard(), cells.into_iter().collect());
        assert_eq!(groups.iter().map(CellSet::len).collect::<Vec<_>>(), [2, 2, 1]);
        assert_eq!(lowest([DigitSet::all(9); 3].into_iter()), Some(DigitSet::all(3)));
    }
}
