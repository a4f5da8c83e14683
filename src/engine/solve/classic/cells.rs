//! The candidates of a classic 9×9 in nine SIMD vectors, laid out so that reduction needs no branches or tables.
//!
//! Vector `3 * row + column` holds the cell at that place within each of the nine boxes. A lane is a stack of boxes,
//! and has a ten-bit field for each band: nine candidates, and a spare bit that catches carries. So one operation
//! acts on every digit of every box. A *triad* is the three cells that a box shares with a line.

use std::array::from_fn;

use wide::u32x4;

use crate::model::grid::{Digit, Grid};

const FIELD: u32 = 10;
pub const DIGITS: u32 = 0x1FF;

/// `from_fn` for three or nine, written out. The worker is built for size, which unrolls no loop, and a loop here would
/// keep the vectors out of registers.
macro_rules! unrolled {
    (3, |$at:ident| $value:expr) => { unrolled!([0, 1, 2], $at, $value) };
    (9, |$at:ident| $value:expr) => { unrolled!([0, 1, 2, 3, 4, 5, 6, 7, 8], $at, $value) };
    ([$($index:literal),*], $at:ident, $value:expr) => { [$({ let $at: usize = $index; $value }),*] };
}

/// The same value in each box's field. The fourth lane is unused.
const fn every_box(value: u32) -> u32x4 {
    let lane = value | value << FIELD | value << (2 * FIELD);
    u32x4::from_array([lane, lane, lane, 0])
}

const NONE: u32x4 = every_box(0);
const ONE: u32x4 = every_box(1);
const ALL: u32x4 = every_box(DIGITS);
const SPARE: u32x4 = every_box(DIGITS + 1);

/// Where a cell's field is: the vector, the lane and the band, two bits each for the last two.
#[derive(Clone, Copy)]
pub struct Spot(u32);

impl Spot {
    #[inline]
    pub fn of(cell: usize) -> Self {
        Self::at(cell / 9, cell % 9)
    }

    #[inline]
    fn at(row: usize, column: usize) -> Self {
        Self::new(row % 3 * 3 + column % 3, column / 3, row / 3)
    }

    #[inline]
    fn new(vector: usize, stack: usize, band: usize) -> Self {
        Self((vector << 4 | stack << 2 | band) as u32)
    }

    #[inline]
    fn parts(self) -> (usize, usize, u32) {
        (self.0 as usize >> 4, self.0 as usize >> 2 & 3, (self.0 & 3) * FIELD)
    }
}

#[derive(Clone, Copy)]
pub struct Cells([u32x4; 9]);

impl Cells {
    /// `digits` gives each cell's candidates, by its place in reading order.
    #[inline]
    pub fn new(digits: impl Fn(usize) -> u32) -> Self {
        let lane = |first| digits(first) | digits(first + 27) << FIELD | digits(first + 54) << (2 * FIELD);
        let vector = |first| u32x4::from_array([lane(first), lane(first + 3), lane(first + 6), 0]);
        Self(from_fn(|place| vector(place / 3 * 9 + place % 3)))
    }

    #[inline]
    pub fn digits(&self, spot: Spot) -> u32 {
        let (vector, lane, shift) = spot.parts();
        self.0[vector].as_array()[lane] >> shift & DIGITS
    }

    #[inline]
    pub fn remove(&mut self, spot: Spot, digits: u32) {
        let (vector, lane, shift) = spot.parts();
        let in_lane = u32x4::from_array([0, 1, 2, 3]).simd_eq(u32x4::splat(lane as u32));
        self.0[vector] &= !(u32x4::splat(digits << shift) & in_lane);
    }

    /// The grid, once every cell has one candidate.
    pub fn grid(&self) -> Grid {
        let digit = |row, column| Digit::from_index(self.digits(Spot::at(row, column)).trailing_zeros() as usize);
        let rows: [[Option<Digit>; 9]; 9] = from_fn(|row| from_fn(|column| Some(digit(row, column))));
        rows.as_flattened().to_vec().into()
    }

    /// Applies locked candidates and both kinds of single until nothing changes. Gives false on a contradiction.
    #[inline(always)]
    pub fn reduce(&mut self) -> bool {
        let cells = &mut self.0;
        loop {
            let across =
                viable(unrolled!(3, |row| cells[3 * row] | cells[3 * row + 1] | cells[3 * row + 2]), other_stacks);
            let down =
                viable(unrolled!(3, |column| cells[column] | cells[column + 3] | cells[column + 6]), other_bands);
            let homeless = ((across[0] | across[1] | across[2]) & (down[0] | down[1] | down[2])) ^ ALL;
            let (only_across, only_down) = (unshared(across), unshared(down));

            let (mut narrowed, mut open) = ([NONE; 9], [NONE; 9]);
            let (mut settled, mut borrows) = (NONE, NONE);
            unrolled!(9, |place| {
                let hidden = only_across[place / 3] & only_down[place % 3];
                let digits = cells[place] & across[place / 3] & down[place % 3] & (!where_any(hidden) | hidden);
                borrows |= digits - ONE;
                narrowed[place] = digits;
                open[place] = where_any(digits & (digits - ONE));
                settled |= digits & !open[place];
            });
            // Only an empty cell borrows from its spare bit.
            if homeless | borrows & SPARE != NONE {
                return false;
            }

            // A settled digit leaves the rest of its box here, and its lines through the triads of the next round.
            let mut changes = NONE;
            unrolled!(9, |place| {
                let digits = narrowed[place] & !(settled & open[place]);
                changes |= digits ^ cells[place];
                cells[place] = digits;
            });
            if changes == NONE {
                return true;
            }
        }
    }

    /// Of the open cells with the fewest candidates, the one that sees most open cells. The cells must be reduced.
    #[inline(always)]
    pub fn tightest(&self) -> Option<Spot> {
        let mut rest = unrolled!(9, |place| without_lowest(self.0[place]));
        let open = unrolled!(9, |place| one_where_any(rest[place]));
        if is_empty(&open) {
            return None;
        }
        let tight = loop {
            rest = unrolled!(9, |place| without_lowest(rest[place]));
            let tight: [u32x4; 9] = unrolled!(9, |place| open[place] ^ one_where_any(rest[place]));
            if !is_empty(&tight) {
                break tight;
            }
        };

        // A tight neighbour counts double, since a guess is likely to settle it.
        let weights: [u32x4; 9] = unrolled!(9, |place| open[place] + tight[place]);
        let across: [u32x4; 3] = unrolled!(3, |row| weights[3 * row] + weights[3 * row + 1] + weights[3 * row + 2]);
        let down: [u32x4; 3] = unrolled!(3, |column| weights[column] + weights[column + 3] + weights[column + 6]);
        let in_box = across[0] + across[1] + across[2];
        let sum = |[one, other]: [u32x4; 2]| one + other;
        let in_row = unrolled!(3, |row| sum(other_stacks(across[row])));
        let in_column = unrolled!(3, |column| sum(other_bands(down[column])) & ALL);

        let mut best = NONE;
        unrolled!(9, |place| {
            let scores = (in_box + in_row[place / 3] + in_column[place % 3]) & ((tight[place] << 9) - tight[place]);
            unrolled!(3, |band| {
                let score = (scores >> (band as u32 * FIELD)) & u32x4::splat(DIGITS);
                let spot = |stack| Spot::new(place, stack, band).0;
                best = best.max(score << 8 | u32x4::from_array([spot(0), spot(1), spot(2), spot(3)]));
            });
        });
        best.to_array().into_iter().max().map(|best| Spot(best & 0xFF))
    }
}

/// Locked candidates. A digit takes one triad in each of three parallel lines, all in different boxes, so it stays
/// in a triad only if the other two lines can have it in the other two boxes.
#[inline(always)]
fn viable(triads: [u32x4; 3], other_boxes: impl Fn(u32x4) -> [u32x4; 2]) -> [u32x4; 3] {
    let others = unrolled!(3, |line| other_boxes(triads[line]));
    unrolled!(3, |line| {
        let (one, other) = (others[(line + 1) % 3], others[(line + 2) % 3]);
        triads[line] & (one[0] & other[1] | one[1] & other[0])
    })
}

/// Each triad's digits that the two beside it in the box lack.
#[inline(always)]
fn unshared(triads: [u32x4; 3]) -> [u32x4; 3] {
    unrolled!(3, |line| triads[line] & !(triads[(line + 1) % 3] | triads[(line + 2) % 3]))
}

/// Moves into each box's field those of the other two boxes in its band.
#[inline(always)]
fn other_stacks(fields: u32x4) -> [u32x4; 2] {
    let [left, middle, right, unused] = fields.to_array();
    [u32x4::from_array([middle, right, left, unused]), u32x4::from_array([right, left, middle, unused])]
}

/// Moves into each box's field those of the other two boxes in its stack. The top two bits of a lane are left dirty.
#[inline(always)]
fn other_bands(fields: u32x4) -> [u32x4; 2] {
    [fields >> FIELD | fields << (2 * FIELD), fields >> (2 * FIELD) | fields << FIELD]
}

#[inline(always)]
fn one_where_any(fields: u32x4) -> u32x4 {
    ((fields + ALL) & SPARE) >> 9
}

/// Every digit in each field that has any.
#[inline(always)]
fn where_any(fields: u32x4) -> u32x4 {
    let carries = (fields + ALL) & SPARE;
    carries - (carries >> 9)
}

#[inline(always)]
fn without_lowest(fields: u32x4) -> u32x4 {
    fields & (fields + ALL)
}

#[inline(always)]
fn is_empty(vectors: &[u32x4; 9]) -> bool {
    let mut any = NONE;
    unrolled!(9, |place| any |= vectors[place]);
    any == NONE
}
