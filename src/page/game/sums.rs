//! A killer's arithmetic: what the selection adds up to, and the ways to make a cage's sum.

use super::{Game, Selection};
use crate::model::grid::{Cell, DigitSet, combinations};
use crate::model::message::{Message, msg};

/// A large grid's cage can have thousands.
pub const MOST_COMBINATIONS: usize = 24;

impl Game {
    /// The index of the cell's cage, its sum, and the sets of digits that make it with those that it holds. It gives
    /// one more than the most that are shown, to tell that there are more.
    pub fn cage_combinations(&self, cell: Cell) -> Option<(usize, usize, Vec<DigitSet>)> {
        let (geometry, values) = (self.puzzle.geometry(), self.values());
        let at = geometry.cage_of(cell)?;
        let cage = &geometry.cages()[at];
        let held: DigitSet = cage.cells.iter().filter_map(|&cell| values[cell]).collect();
        let (sum, open) = (usize::from(cage.sum?), cage.cells.len() - held.len());
        let ways = combinations(geometry.digits() - held, open, sum.checked_sub(held.sum())?, MOST_COMBINATIONS + 1);
        Some((at, sum, ways.into_iter().map(|way| way | held).collect()))
    }

    pub fn toggle_crossed_off(&mut self, cage: usize, digits: DigitSet) {
        let crossed_off = &mut self.history.crossed_off;
        match crossed_off.iter().position(|&it| it == (cage, digits)) {
            Some(at) => _ = crossed_off.swap_remove(at),
            None => crossed_off.push((cage, digits)),
        }
    }

    /// The sum of the cages that are wholly selected and of the other selected digits, and how many cells that leaves.
    pub fn selection_sum(&self, selection: &Selection) -> Message {
        let (mut left, mut sum, values) = (selection.cells(), 0, self.values());
        for cage in self.puzzle.geometry().cages() {
            if let Some(own) = cage.sum.filter(|_| cage.cells.iter().all(|&cell| left.contains(cell))) {
                sum += usize::from(own);
                for &cell in &cage.cells {
                    left.remove(cell);
                }
            }
        }
        let mut unknown = 0usize;
        for cell in left.iter() {
            match values[cell] {
                Some(digit) => sum += digit.value(),
                None => unknown += 1,
            }
        }
        msg::sums_selection(sum, unknown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::link;
    use crate::page::game::Select;
    use crate::page::game::testing::{cells, digit};

    fn killer() -> Game {
        Game::from(&link::read("p=1...............&k=5-ABAC_6-ADAH").unwrap())
    }

    #[test]
    fn a_selection_adds_whole_cages_and_digits_and_counts_the_rest() {
        let (game, mut selection) = (killer(), Selection::default());
        let mut said = Vec::new();
        for cell in 0..4 {
            selection.change(game.puzzle.geometry(), Select::Drag(Cell::new(cell)));
            said.push(game.selection_sum(&selection).text());
        }
        assert_eq!(said[2..], ["Selection: 6", "Selection: 6 and one more cell"]);
    }

    #[test]
    fn a_digit_in_a_cage_narrows_its_combinations() {
        let mut game = killer();
        let ways = |game: &Game| game.cage_combinations(Cell::new(1)).unwrap().2;
        assert_eq!(ways(&game).len(), 2);
        game.place(cells([2]), digit(3));
        assert_eq!(ways(&game), [DigitSet::from(0b110)]);
    }
}
