//! Almost locked sets: cells of one house with one more candidate digit than cells.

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

    /// Whether a set of several cells is listed under an earlier house too.
    pub fn is_repeat(&self, grid: &Candidates) -> bool {
        let mut earlier = grid.geometry.overlaps().crossings(self.house).iter().take_while(|it| it.other < self.house);
        earlier.any(|crossing| self.seats & !crossing.seats == 0)
    }
}

/// The sets of up to `largest` cells, house by house. One with a locked set inside says no more than its other part.
pub fn almost_locked_sets(grid: &Candidates, largest: usize) -> Vec<AlmostLocked> {
    let (mut sets, mut choices) = (Vec::with_capacity(512), Vec::new());
    let mut locked = Vec::new();
    for house in grid.geometry.houses() {
        let choices = narrow_choices(grid, house, largest as u8, &mut choices);
        // All of the house's empty cells are locked, and lie inside no other set.
        let whole = grid.open_seats(house);
        locked.clear();
        locked.extend(choices.iter().filter(|it| (it.width <= it.size) & (it.seats != whole)).map(|it| it.seats));
        let mut count = 0;
        for at in 0..choices.len() {
            choices[count] = choices[at];
            count += usize::from(choices[at].width == choices[at].size + 1);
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
