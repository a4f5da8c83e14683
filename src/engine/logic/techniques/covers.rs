//! The fewest houses that hold some cells, and so the most times that a digit can appear in them.

use crate::model::grid::{CellSet, Geometry, House, HouseId};

/// There are none if it takes more than `most` of the houses that `allows` passes.
pub fn fewest_houses(
    geometry: &Geometry,
    cells: CellSet,
    most: usize,
    allows: &dyn Fn(&House) -> bool,
) -> Option<Vec<HouseId>> {
    (0..=most).find_map(|count| covering(geometry, cells, count, allows))
}

fn covering(geometry: &Geometry, cells: CellSet, most: usize, allows: &dyn Fn(&House) -> bool) -> Option<Vec<HouseId>> {
    let Some(first) = cells.first() else { return Some(Vec::new()) };
    let others = most.checked_sub(1)?;
    geometry.houses_of(first).filter(|house| allows(house)).find_map(|house| {
        let mut houses = covering(geometry, cells - house.set, others, allows)?;
        houses.insert(houses.partition_point(|&other| other < house.id), house.id);
        Some(houses)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::grid::{Cell, bits};

    proptest! {
        #![proptest_config(crate::testing::seeded(32))]

        #[test]
        fn no_choice_of_houses_is_smaller(chosen: u16) {
            let geometry = Geometry::classic(4).unwrap();
            let (cells, houses) = (bits(chosen.into()).map(Cell::new).collect::<CellSet>(), geometry.houses());
            let covers = |choice: &u32| bits(*choice).fold(cells, |left, at| left - houses[at].set).is_empty();
            let fewest = (0..1 << houses.len()).filter(covers).map(u32::count_ones).min().unwrap();
            let found = fewest_houses(&geometry, cells, 3, &|_| true);
            let found = found.map(|ids| ids.iter().map(|id| 1 << id.index()).sum::<u32>()).filter(covers);
            prop_assert_eq!(found.map(u32::count_ones), Some(fewest).filter(|&count| count <= 3));
        }
    }
}
