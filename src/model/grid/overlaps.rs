//! Where houses meet, as bit masks.

use super::{Geometry, House, HouseId};

/// Where a house shares two cells or more with another.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub other: HouseId,
    /// A bit for each shared cell, by its index in this house.
    pub offsets: u32,
}

pub struct Overlaps {
    /// For each cell, a bit for each of its houses among the first 128. It serves only to pass over hopeless searches.
    pub houses_at: Vec<u128>,
    offsets: Vec<Vec<u32>>,
    crossings: Vec<Vec<Crossing>>,
}

impl Overlaps {
    pub(super) fn new(geometry: &Geometry) -> Self {
        let houses = geometry.houses();
        let (mut houses_at, mut offsets) = (Vec::new(), vec![vec![0u32; houses.len()]; houses.len()]);
        for cell in geometry.cells() {
            houses_at.push(geometry.houses_of(cell).map(|house| 1u128.unbounded_shl(house.id.index() as u32)).sum());
            for &(house, offset) in geometry.memberships(cell) {
                for other in geometry.houses_of(cell) {
                    offsets[house.index()][other.id.index()] |= 1 << offset;
                }
            }
        }
        let crossings_of = |house: &House| {
            let all = houses
                .iter()
                .zip(&offsets[house.id.index()])
                .map(|(other, &offsets)| Crossing { other: other.id, offsets });
            all.filter(|it| it.other != house.id && it.offsets.count_ones() > 1).collect()
        };
        Self { houses_at, crossings: houses.iter().map(crossings_of).collect(), offsets }
    }

    /// A bit for each cell of the house that lies in the other too.
    #[inline]
    pub fn shared(&self, house: HouseId, other: HouseId) -> u32 {
        self.offsets[house.index()][other.index()]
    }

    /// In the order of the other houses.
    #[inline]
    pub fn crossings(&self, house: HouseId) -> &[Crossing] {
        &self.crossings[house.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_crosses_three_boxes_and_only_touches_a_column() {
        let geometry = Geometry::standard();
        let (overlaps, houses) = (geometry.overlaps(), geometry.houses());
        let crossings = overlaps.crossings(houses[4].id).iter().map(|it| (it.other.index(), it.offsets));
        assert_eq!(crossings.collect::<Vec<_>>(), [(21, 0o7), (22, 0o70), (23, 0o700)]);
        assert_eq!(overlaps.shared(houses[4].id, houses[10].id), 0b10);
    }
}
