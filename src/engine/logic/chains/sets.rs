//! Almost locked sets: cells of one house with one more candidate digit than cells.

use std::ops::RangeInclusive;

use crate::engine::logic::Candidates;
use crate::engine::logic::candidates::cells_at;
use crate::model::grid::{CellSet, DigitSet, House, HouseId, bits};

#[derive(Clone, Copy)]
pub struct AlmostLocked {
    pub house: HouseId,
    /// A bit for each of its cells, by their index in the house.
    pub offsets: u32,
    pub digits: DigitSet,
    pub size: u8,
}

impl AlmostLocked {
    pub fn cells(&self, grid: &Candidates) -> CellSet {
        cells_at(grid.geometry.house(self.house), self.offsets)
    }

    /// Drops the digits whose places in it no cell outside its house sees. Tells whether a link is left.
    pub fn keep_digits_seen_outside(&mut self, grid: &Candidates) -> bool {
        let (house, crossings) = (grid.geometry.house(self.house), grid.geometry.overlaps().crossings(self.house));
        let is_seen = |offsets: u32| {
            crossings.iter().fold(offsets.is_power_of_two(), |any, it| any | (offsets & !it.offsets == 0))
        };
        let linked = self.digits & grid.digits_at(house, !self.offsets);
        self.digits = linked.iter().filter(|&digit| is_seen(self.offsets & grid.offsets(digit, house))).collect();
        self.digits.len() > 1
    }

    /// Whether a set of several cells is listed under an earlier house too.
    pub fn is_repeat(&self, grid: &Candidates) -> bool {
        let mut earlier = grid.geometry.overlaps().crossings(self.house).iter().take_while(|it| it.other < self.house);
        earlier.any(|crossing| self.offsets & !crossing.offsets == 0)
    }
}

/// The sets of these sizes, house by house. One with a locked set inside says no more than its other part.
pub fn almost_locked_sets(
    grid: &Candidates,
    houses: &mut dyn Iterator<Item = &House>,
    sizes: RangeInclusive<u8>,
) -> Vec<AlmostLocked> {
    let (mut sets, mut room, mut locked) = (Vec::with_capacity(512), Vec::new(), Vec::new());
    for house in houses {
        let choices = narrow_choices(grid, house, (*sizes.end()).into(), &mut room);
        let (whole, mut count) = (grid.empty_offsets(house), 0);
        locked.clear();
        for at in 0..choices.len() {
            let choice = choices[at];
            let (size, width) = (choice.offsets().count_ones(), choice.digits().count_ones());
            // All of the house's empty cells are locked too, but lie inside no other set.
            if (width <= size) & (choice.offsets() != whole) {
                locked.push(choice.offsets());
            }
            choices[count] = choice;
            count += usize::from((width == size + 1) & (size >= u32::from(*sizes.start())));
        }
        for choice in choices[..count].iter().filter(|it| locked.iter().all(|inner| inner & !it.offsets() != 0)) {
            let (offsets, digits) = (choice.offsets(), choice.digits().into());
            sets.push(AlmostLocked { house: house.id, offsets, digits, size: offsets.count_ones() as u8 });
        }
    }
    sets
}

/// Some offsets of a house and their digits, in one word, so that joining two is one operation.
#[derive(Clone, Copy, Default)]
struct CellChoice(u64);

impl CellChoice {
    fn offsets(self) -> u32 {
        self.0 as u32
    }

    fn digits(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// The choices of up to `largest` empty cells with at most one digit more. `room` is only there to be used again.
fn narrow_choices<'a>(
    grid: &Candidates,
    house: &House,
    largest: u32,
    room: &'a mut Vec<CellChoice>,
) -> &'a mut [CellChoice] {
    let mut count = 1;
    for offset in bits(grid.empty_offsets(house)) {
        let own = u64::from(grid.of(house.cells[offset]).bits()) << 32 | 1 << offset;
        room.resize(room.len().max(2 * count), CellChoice::default());
        let (before, after) = room.split_at_mut(count);
        let mut added = 0;
        for choice in before.iter().map(|choice| CellChoice(choice.0 | own)) {
            after[added] = choice;
            added +=
                usize::from((choice.digits().count_ones() <= largest + 1) & (choice.offsets().count_ones() <= largest));
        }
        count += added;
    }
    room.get_mut(1..count).unwrap_or_default()
}
