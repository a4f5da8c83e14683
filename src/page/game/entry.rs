//! The moves that a player, a hint or the solver can make. Each is one step of the history.

use super::{Colour, Game, Mode, Square, tint_of};
use crate::model::advice::Mistake;
use crate::model::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use crate::model::link::Linked;
use crate::model::step::Step;

impl Game {
    fn commit(&mut self, mut next: Vec<Square>) {
        self.restore_cleared_notes(&mut next);
        self.history.commit(next);
    }

    fn edit(&mut self, cells: CellSet, change: &dyn Fn(&mut Square)) {
        let mut next = self.squares().to_vec();
        for cell in cells.iter() {
            change(&mut next[cell.index()]);
        }
        self.commit(next);
    }

    fn all(&self, cells: CellSet, holds: &dyn Fn(&Square) -> bool) -> bool {
        cells.iter().all(|cell| holds(self.square(cell)))
    }

    fn empty_among(&self, cells: CellSet) -> CellSet {
        cells - self.values().filled().map(|placed| placed.cell).collect()
    }

    /// Writes the entries, and takes each from its peers' notes unless it clashes: a slip must not cost notes.
    fn place_in(&self, next: &mut [Square], entries: &[Candidate]) {
        let entries = entries.iter().filter(|entry| !self.is_given(entry.cell));
        for entry in entries.clone() {
            next[entry.cell.index()].entry = Some(entry.digit);
        }
        let values = self.values_with(next);
        for &Candidate { cell, digit } in entries {
            let peers = self.puzzle.geometry().peers(cell);
            if peers.iter().all(|peer| values[peer] != Some(digit)) {
                for peer in peers.iter() {
                    next[peer.index()].drop_note(digit);
                }
            }
        }
    }

    fn place_all(&mut self, entries: &[Candidate]) {
        let mut next = self.squares().to_vec();
        self.place_in(&mut next, entries);
        self.commit(next);
    }

    pub fn place(&mut self, cells: CellSet, digit: Digit) {
        self.place_all(&cells.iter().map(|cell| cell.holding(digit)).collect::<Vec<_>>());
    }

    pub fn fill(&mut self, solution: &Grid) {
        self.place_all(&solution.filled().collect::<Vec<_>>());
    }

    /// Notes the digit in every empty cell, or takes it out if all have it. Noting a digit withdraws its strike.
    pub fn toggle_note(&mut self, cells: CellSet, digit: Digit, centre: bool) {
        let cells = self.empty_among(cells);
        let everywhere = self.all(cells, &|square| if centre { square.centre } else { square.corner }.contains(digit));
        self.edit(cells, &|square| {
            let notes = if centre { &mut square.centre } else { &mut square.corner };
            if everywhere {
                notes.remove(digit);
            } else {
                notes.insert(digit);
                square.struck.remove(digit);
            }
        });
    }

    /// Strikes the digit out wherever it is a candidate, or brings it back if it is one nowhere.
    pub fn toggle_strike(&mut self, cells: CellSet, digit: Digit) {
        let candidates = self.position().candidates();
        let open: CellSet = cells.iter().filter(|cell| candidates[cell.index()].contains(digit)).collect();
        if open.is_empty() {
            self.edit(self.empty_among(cells), &|square| square.struck.remove(digit));
        } else {
            self.edit(open, &|square| strike(square, digit));
        }
    }

    pub fn toggle_colour(&mut self, cells: CellSet, colour: Colour) {
        let everywhere = self.all(cells, &|square| square.colour == Some(colour));
        self.edit(cells, &|square| square.colour = (!everywhere).then_some(colour));
    }

    /// Colours the digit's note, and writes that note where there is none.
    pub fn toggle_tint(&mut self, cells: CellSet, digit: Digit, colour: Colour) {
        let cells = self.empty_among(cells);
        let everywhere = self.all(cells, &|square| tint_of(&square.tints, digit) == Some(colour));
        self.edit(cells, &|square| {
            square.set_tint(digit, (!everywhere).then_some(colour));
            if !everywhere && !square.centre.contains(digit) {
                square.corner.insert(digit);
            }
        });
    }

    /// Takes off the top layer: entries, or else notes and strikes, or else colours. A colour mode starts with colours.
    pub fn erase(&mut self, cells: CellSet, mode: Mode) {
        let plain = self.all(cells, &|square| square.colour.is_none() && square.tints.is_empty());
        let colours_first = matches!(mode, Mode::Colour | Mode::Tint) && !plain;
        if !colours_first && !self.all(cells, &|square| square.entry.is_none()) {
            self.edit(cells, &|square| square.entry = None);
        } else if !colours_first && !self.all(cells, &|it| (it.corner | it.centre | it.struck).is_empty()) {
            self.edit(cells, &|square| {
                let strokes = std::mem::take(&mut square.strokes);
                *square = Square { colour: square.colour, strokes, ..Square::default() }
            });
        } else {
            self.edit(cells, &|square| {
                square.colour = None;
                square.tints.clear();
            });
        }
    }

    /// Takes on a position of its puzzle that came from a link or a file.
    fn adopt(&mut self, Linked { position, notes, shades }: &Linked) {
        let digits = self.puzzle.geometry().digits();
        let layer = |layer: &[DigitSet], cell: Cell| layer.get(cell.index()).copied().unwrap_or_default() & digits;
        let square = |cell: Cell| Square {
            entry: position.values[cell].filter(|_| !self.is_given(cell)),
            corner: layer(&notes[0], cell),
            centre: layer(&notes[1], cell),
            struck: layer(&position.struck, cell),
            ..Square::default()
        };
        let mut next: Vec<Square> = self.puzzle.geometry().cells().map(square).collect();
        for shade in shades {
            let (square, colour) = (&mut next[shade.cell.index()], Colour::ALL.get(usize::from(shade.colour)).copied());
            match shade.note {
                Some(digit) => square.set_tint(digit, colour),
                None => square.colour = colour,
            }
        }
        self.history.commit(next);
        self.history.attempt.has_head_start = position.entries().next().is_some();
        self.summary.percent_filled = self.percent_filled();
        self.summary.assisted = position.values.is_full();
    }

    pub fn apply(&mut self, steps: &[&Step]) {
        let mut next = self.squares().to_vec();
        let mut entries = Vec::new();
        for step in steps {
            for gone in &step.eliminate {
                strike(&mut next[gone.cell.index()], gone.digit);
            }
            entries.extend_from_slice(&step.place);
        }
        self.place_in(&mut next, &entries);
        // A cell without notes gets what is left of its candidates, or the step would leave nothing to see.
        let left = self.position_with(&next).candidates();
        for cell in steps.iter().flat_map(|step| &step.eliminate).map(|gone| gone.cell.index()) {
            if (next[cell].corner | next[cell].centre).is_empty() {
                next[cell].corner = left[cell];
            }
        }
        self.commit(next);
    }

    pub fn take_back(&mut self, mistake: &Mistake) {
        let mut next = self.squares().to_vec();
        for cell in &mistake.wrong_entries {
            next[cell.index()].entry = None;
        }
        for wrong in &mistake.wrong_strikes {
            let square = &mut next[wrong.cell.index()];
            square.struck.remove(wrong.digit);
            if !square.centre.is_empty() {
                square.centre.insert(wrong.digit);
            } else if !square.corner.is_empty() {
                square.corner.insert(wrong.digit);
            }
        }
        self.commit(next);
    }
}

impl From<&Linked> for Game {
    fn from(linked: &Linked) -> Self {
        let mut game = Self::new(linked.position.puzzle.clone());
        game.adopt(linked);
        game
    }
}

fn strike(square: &mut Square, digit: Digit) {
    square.struck.insert(digit);
    square.drop_note(digit);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::game::testing::{cells, digit, small_game};

    #[test]
    fn a_digit_tidies_its_peers_unless_it_clashes() {
        let mut game = small_game();
        game.toggle_note(cells([2]), digit(1), false);
        game.toggle_note(cells([2]), digit(2), true);
        let noted = game.square(Cell::new(2)).clone();
        game.place(cells([1]), digit(1));
        assert_eq!(game.square(Cell::new(2)), &noted);
        game.place(cells([1]), digit(2));
        assert!(game.square(Cell::new(2)).centre.is_empty());
        game.history.undo();
        assert_eq!(game.square(Cell::new(2)), &noted);
    }

    #[test]
    fn a_given_takes_a_colour_and_nothing_else() {
        let mut game = small_game();
        game.place(cells([0]), digit(2));
        game.toggle_note(cells([0]), digit(2), false);
        game.toggle_strike(cells([0]), digit(2));
        game.toggle_tint(cells([0]), digit(2), Colour::Pink);
        assert!(!game.history.can_undo());
        game.toggle_colour(cells([0]), Colour::Pink);
        assert_eq!(game.square(Cell::new(0)).colour, Some(Colour::Pink));
    }

    #[test]
    fn erasing_peels_one_layer_at_a_time() {
        let mut game = small_game();
        game.toggle_colour(cells([1]), Colour::Blue);
        game.toggle_note(cells([1]), digit(3), false);
        game.place(cells([1]), digit(2));
        let mut left = Vec::new();
        for _ in 0..3 {
            game.erase(cells([1]), Mode::Digit);
            let square = game.square(Cell::new(1));
            left.push((square.entry, square.corner.len(), square.colour));
        }
        assert_eq!(left, [(None, 1, Some(Colour::Blue)), (None, 0, Some(Colour::Blue)), (None, 0, None)]);
    }

    #[test]
    fn only_a_strike_changes_the_position() {
        let mut game = small_game();
        let start = game.position();
        game.toggle_note(cells([1]), digit(2), false);
        game.toggle_note(cells([1]), digit(2), false);
        assert_eq!(game.position(), start);
        game.toggle_strike(cells([1]), digit(2));
        assert!(!game.position().candidates()[1].contains(digit(2)));
        game.toggle_strike(cells([1]), digit(2));
        assert_eq!(game.position(), start);
    }
}
