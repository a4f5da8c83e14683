//! What the history tells of the player's notes: those that an entry cleared, and those that they took out.

use super::picture::Picture;
use super::{Game, Square};
use crate::model::grid::DigitSet;

fn notes(square: &Square) -> DigitSet {
    square.corner | square.centre
}

impl Game {
    /// Puts back the notes that an entry cleared, for each entry that `next` no longer has.
    pub(super) fn restore_cleared_notes(&self, next: &mut [Square]) {
        let (geometry, values) = (self.puzzle.geometry(), self.values_with(next));
        for (cell, square) in geometry.cells().zip(self.squares()) {
            let Some(digit) = square.entry.filter(|&digit| values[cell] != Some(digit)) else { continue };
            let mut is_found = false;
            self.history.look_back(&mut |changes| {
                if is_found || changes.iter().all(|(other, before, _)| *other != cell || before.entry == Some(digit)) {
                    return;
                }
                is_found = true;
                for &(peer, before, after) in changes.iter().filter(|change| geometry.sees(cell, change.0)) {
                    let square = &mut next[peer.index()];
                    let is_held = geometry.peers(peer).iter().any(|other| values[other] == Some(digit));
                    if !is_held && !square.struck.contains(digit) {
                        square.corner |= (before.corner - after.corner) & DigitSet::only(digit);
                        square.centre |= (before.centre - after.centre) & DigitSet::only(digit);
                    }
                }
            });
        }
    }

    /// The candidates, less what a cage or a listed rule plainly does not allow.
    pub fn plain_candidates(&self) -> Vec<DigitSet> {
        let mut picture = Picture::of(&self.position());
        picture.heed_rules();
        picture.show_candidates();
        picture.faces.iter().map(|face| face.corner).collect()
    }

    /// Notes every candidate of each empty cell that has no notes, as one move. The player's own notes stay as they are.
    pub fn fill_notes(&mut self) {
        let mut next = self.squares().to_vec();
        for (square, candidates) in next.iter_mut().zip(self.plain_candidates()) {
            if notes(square).is_empty() {
                square.corner = candidates;
            }
        }
        self.history.commit(next);
    }

    /// Strikes what the player's notes rule out, so that automatic candidates do not bring it back. That is whatever
    /// is missing from a cell whose notes are its candidates: because every cell has some, or because it once had all.
    pub fn strike_what_notes_lost(&mut self) {
        let (candidates, noted) = (self.position().candidates(), self.position_as_noted());
        let (mut next, mut most) = (self.squares().to_vec(), self.notes());
        self.history.look_back(&mut |changes| {
            for &(cell, before, _) in changes {
                if candidates[cell.index()].is_subset(notes(before)) {
                    most[cell.index()] = notes(before);
                }
            }
        });
        for (at, square) in next.iter_mut().enumerate() {
            square.struck = noted.struck[at];
            if !notes(square).is_empty() {
                square.struck |= (most[at] & candidates[at]) - notes(square);
            }
        }
        self.history.commit(next);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::advice::Mistake;
    use crate::model::grid::Cell;
    use crate::page::game::Mode;
    use crate::page::game::testing::{cells, digit, small_game};

    #[test]
    fn an_entry_that_goes_gives_back_the_notes_that_it_cleared() {
        let mistake = Mistake { wrong_entries: vec![Cell::new(1)], wrong_strikes: Vec::new(), stages: Box::default() };
        let ways: [&dyn Fn(&mut Game); 3] =
            [&|game| game.take_back(&mistake), &|game| game.erase(cells([1]), Mode::Digit), &|game| {
                game.place(cells([1]), digit(4))
            }];
        for way in ways {
            let mut game = small_game();
            game.toggle_note(cells([2]), digit(2), true);
            game.toggle_note(cells([4, 9]), digit(2), false);
            let noted = game.notes();
            game.place(cells([1]), digit(2));
            game.toggle_colour(cells([1]), Default::default());
            assert_ne!(game.notes(), noted);
            way(&mut game);
            assert_eq!(game.notes(), noted);
            assert!(game.square(Cell::new(2)).corner.is_empty());
        }
    }

    #[test]
    fn a_note_stays_out_while_another_digit_rules_it_out() {
        let mut game = small_game();
        game.toggle_note(cells([2]), digit(2), false);
        game.place(cells([1]), digit(2));
        game.place(cells([14]), digit(2));
        game.erase(cells([1]), Mode::Digit);
        assert!(game.notes()[2].is_empty());
    }

    #[test]
    fn only_notes_that_were_candidates_become_strikes() {
        let mut game = small_game();
        let candidates = game.position().candidates();
        let gone = candidates[1].first().unwrap();
        for digit in candidates[1].iter().chain([gone]) {
            game.toggle_note(cells([1]), digit, false);
        }
        game.toggle_note(cells([2]), candidates[2].first().unwrap(), false);
        game.strike_what_notes_lost();
        assert_eq!(game.position().candidates()[1..3], [candidates[1].without(gone), candidates[2]]);
    }
}
