//! Whether every place of a digit is part of some way to put it once in each house.
//!
//! If so, no argument about that digit alone can remove one, and fish, colouring and their kin need not look.

use crate::engine::logic::Candidates;
use crate::engine::logic::sorting::sort_few;
use crate::model::grid::{Digit, HouseKind, MAX_SIZE, bits};

/// After trying this many places, the digit is left to the finders.
const PATIENCE: usize = 2000;

/// A row that lacks the digit.
#[derive(Clone, Copy, Default)]
struct RowPlaces {
    /// The index of its first cell.
    first: usize,
    columns: u32,
    /// The places that are in none of the layouts found so far.
    unproven: u32,
}

struct Layouts<'a> {
    houses_at: &'a [u128],
    /// The houses that lack the digit.
    open: u128,
    patience: usize,
}

#[inline(never)]
pub fn is_doubtful(grid: &Candidates, digit: Digit) -> bool {
    let geometry = grid.geometry;
    // Other units forbid more than the houses that have a bit do.
    if geometry.unit_count() > geometry.houses().len().min(u128::BITS as usize) {
        return true;
    }
    let (mut rows, mut count) = ([RowPlaces::default(); MAX_SIZE], 0);
    for row in geometry.houses_of_kind(HouseKind::Row) {
        let columns = grid.offsets(digit, row);
        rows[count] = RowPlaces { first: row.cells[0].index(), columns, unproven: columns };
        count += usize::from(columns != 0);
    }
    let rows = &mut rows[..count];
    let houses_at = &geometry.overlaps().houses_at;
    let open = grid.holders(digit).iter().fold(0, |open, cell| open | houses_at[cell.index()]);
    let mut layouts = Layouts { houses_at, open, patience: PATIENCE };
    // The tightest rows go first, so that a dead end shows early.
    sort_few(rows, |row| row.columns.count_ones());
    for at in 0..count {
        rows[..=at].rotate_right(1);
        for column in bits(std::mem::take(&mut rows[0].unproven)) {
            let taken = houses_at[rows[0].first + column];
            if !layouts.complete(&mut rows[1..], taken, 1 << column) {
                return true;
            }
        }
        rows[..=at].rotate_left(1);
    }
    false
}

impl Layouts<'_> {
    /// Puts the digit in each of these rows, in unproven places first, and marks those as proven if it can.
    fn complete(&mut self, rows: &mut [RowPlaces], taken: u128, taken_columns: u32) -> bool {
        let Some((row, rest)) = rows.split_first_mut() else { return taken == self.open };
        let free = row.columns & !taken_columns;
        for column in bits(free & row.unproven).chain(bits(free & !row.unproven)) {
            let houses = self.houses_at[row.first + column];
            self.patience = self.patience.saturating_sub(1);
            if houses & taken == 0
                && self.patience > 0
                && self.complete(rest, taken | houses, taken_columns | 1 << column)
            {
                row.unproven &= !(1 << column);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::logic::testing::sketch::Sketch;
    use crate::model::grid::CellSet;
    use crate::model::recipe::{Recipe, Variant, Variants};

    /// The cells of every layout that goes on from `placed`.
    fn used(grid: &Candidates, digit: Digit, placed: CellSet) -> CellSet {
        let mut open = grid.geometry.houses().iter().filter(|house| grid.offsets(digit, house) != 0);
        let Some(house) = open.find(|house| !house.set.intersects(placed)) else { return placed };
        let free = grid.places(digit, house).iter().filter(|&cell| !grid.geometry.peers(cell).intersects(placed));
        free.fold(CellSet::EMPTY, |all, cell| all | used(grid, digit, placed | CellSet::only(cell)))
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(24))]

        #[test]
        fn it_agrees_with_listing_every_layout(seed: u64, diagonal: bool, jigsaw: bool) {
            let variants = Variants::default().with(Variant::Diagonal, diagonal && !jigsaw).with(Variant::Jigsaw, jigsaw);
            let position = crate::engine::generate::make(&Recipe { size: 6, variants, ..Recipe::new(seed) }).unwrap().position;
            let grid = Candidates::new(&position);
            for digit in grid.digits() {
                prop_assert_eq!(is_doubtful(&grid, digit), used(&grid, digit, CellSet::EMPTY) != grid.holders(digit));
            }
        }
    }

    #[test]
    fn a_digit_is_doubtful_only_with_a_place_that_no_layout_uses() {
        let doubtful = |terms| {
            let position = Sketch::new(terms).position();
            let grid = Candidates::new(&position);
            grid.digits().filter(|&digit| is_doubtful(&grid, digit)).map(Digit::value).collect::<Vec<_>>()
        };
        assert_eq!(doubtful("7@r1=r1c1,r1c5 7@r5=r5c1,r5c5"), [7]);
        assert_eq!(doubtful("7@r1=r1c1,r1c5 7@r5=r5c2,r5c9"), [0; 0]);
    }
}
