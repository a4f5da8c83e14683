//! Almost locked sets: cells of one house with one more candidate digit than cells.

use std::ops::RangeInclusive;

use crate::grid::{CellSet, DigitSet, House, HouseId};
use crate::logic::Candidates;
use crate::logic::candidates::seated;

#[derive(Clone, Copy)]
pub struct AlmostLocked {
    pub house: HouseId,
    /// A bit for each of its cells, by their index in the house.
    pub seats: u32,
    pub digits: DigitSet,
    pub size: u8,
}

impl AlmostLocked {
    pub fn cells(&self, grid: &Candidates) -> CellSet {
        seated(grid.geometry.house(self.house), self.seats)
    }

    /// Drops the digits whose places in it no cell outside its house sees. Tells whether a link is left.
    pub fn keep_digits_seen_outside(&mut self, grid: &Candidates) -> bool {
        let (house, crossings) = (grid.geometry.house(self.house), grid.geometry.overlaps().crossings(self.house));
        let is_seen =
            |seats: u32| crossings.iter().fold(seats.is_power_of_two(), |any, it| any | (seats & !it.seats == 0));
        let linked = self.digits & grid.digits_at(house, !self.seats);
        self.digits = linked.iter().filter(|&digit| is_seen(self.seats & grid.seats(digit, house))).collect();
        self.digits.len() > 1
    }

    /// Whether a set of several cells is listed under an earlier house too.
    pub fn is_repeat(&self, grid: &Candidates) -> bool {
        let mut earlier = grid.geometry.overlaps().crossings(self.house).iter().take_while(|it| it.other < self.house);
        earlier.any(|crossing| self.seats & !crossing.seats == 0)
    }
}

/// The sets of these sizes, house by house. One with a locked set inside says no more than its other part.
pub fn almost_locked_sets(grid: &Candidates, sizes: RangeInclusive<u8>) -> Vec<AlmostLocked> {
    let (mut sets, mut choices) = (Vec::with_capacity(512), Vec::new());
    let mut locked = Vec::new();
    for house in grid.geometry.houses() {
        let choices = narrow_choices(grid, house, *sizes.end(), &mut choices);
        // All of the house's empty cells are locked, and lie inside no other set.
        let whole = grid.open_seats(house);
        locked.clear();
        locked.extend(choices.iter().filter(|it| (it.width <= it.size) & (it.seats != whole)).map(|it| it.seats));
        let mut count = 0;
        for at in 0..choices.len() {
            choices[count] = choices[at];
            count += usize::from((choices[at].width == choices[at].size + 1) & (choices[at].size >= *sizes.start()));
        }
        let kept = choices[..count].iter().filter(|it| locked.iter().all(|inner| inner & !it.seats != 0));
        sets.extend(kept.map(|it| AlmostLocked {
            house: house.id,
            seats: it.seats,
            digits: it.digits.into(),
            size: it.size,
        }));
    }
    sets
}

#[derive(Clone, Copy, Default)]
struct Choice {
    seats: u32,
    digits: u32,
    size: u8,
    /// The number of digits.
    width: u8,
}

/// The choices of the house's empty cells with at most `largest` + 1 digits. `room` is only there to be used again.
fn narrow_choices<'a>(grid: &Candidates, house: &House, largest: u8, room: &'a mut Vec<Choice>) -> &'a mut [Choice] {
    let mut count = 1;
    for (seat, &cell) in house.cells.iter().enumerate() {
        let own = grid.of(cell);
        if own.is_empty() || own.len() > usize::from(largest) + 1 {
            continue;
        }
        room.resize(room.len().max(2 * count), Choice::default());
        let (before, after) = room.split_at_mut(count);
        let mut added = 0;
        for choice in before.iter() {
            let (digits, size) = (choice.digits | own.bits(), choice.size + 1);
            let width = digits.count_ones() as u8;
            after[added] = Choice { seats: choice.seats | 1 << seat, digits, size, width };
            added += usize::from((width <= largest + 1) & (size <= largest));
        }
        count += added;
    }
    room.get_mut(1..count).unwrap_or_default()
}
