//! Almost locked sets: cells of one house with one more candidate digit than cells.

use crate::grid::{CellSet, DigitSet, HouseId};
use crate::logic::Candidates;
use crate::logic::candidates::seated;
use crate::logic::choose::{choices, masks};

#[derive(Clone, Copy)]
pub struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub size: usize,
    /// The first house that holds it.
    pub house: HouseId,
}

/// Every set of up to `largest` cells, smallest first. One with a locked set inside says no more than its other part.
pub fn almost_locked_sets(grid: &Candidates, largest: usize) -> Vec<AlmostLocked> {
    let mut by_size = vec![Vec::new(); largest + 1];
    for house in grid.geometry.houses() {
        let masks = masks(house.cells.iter().map(|&cell| grid.of(cell).bits()));
        let (mut locked, mut almost) = (Vec::new(), Vec::new());
        choices(&masks, 1..=largest, largest + 1, &mut |seats, digits| match digits
            .count_ones()
            .saturating_sub(seats.count_ones())
        {
            0 => locked.push(seats),
            1 => almost.push((seats, digits)),
            _ => {}
        });
        for (seats, digits) in almost.into_iter().filter(|&(seats, _)| locked.iter().all(|inner| inner & !seats != 0)) {
            let cells = seated(house, seats);
            let mut homes = grid.geometry.houses_of(house.cells[seats.trailing_zeros() as usize]);
            if homes.find(|home| cells.is_subset(home.set)).is_some_and(|home| home.id == house.id) {
                by_size[seats.count_ones() as usize].push(AlmostLocked {
                    cells,
                    digits: digits.into(),
                    size: seats.count_ones() as usize,
                    house: house.id,
                });
            }
        }
    }
    by_size.concat()
}
