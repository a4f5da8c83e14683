//! What the board and the pad show of a session.

use super::Session;
use crate::model::grid::{Digit, Position, Puzzle};
use crate::model::validator::Status;
use crate::page::game::consultation::Topic;
use crate::page::game::picture::Picture;
use crate::page::game::settings::Switch;

impl Session {
    pub fn picture(&self) -> Picture {
        if self.is_paused {
            return Picture::of(&Position::start(Puzzle::blank(self.game.puzzle.geometry().clone())));
        }
        let mut picture = self.notes_shown();
        picture.show_selection(&self.selection);
        match self.consultation.as_ref().filter(|consultation| consultation.topic != Topic::Cell) {
            Some(consultation) => picture.draw(consultation.drawing()),
            None if self.status != Status::Solved => self.light(&mut picture),
            None => {}
        }
        picture
    }

    /// The board without the selection or a hint's drawing.
    pub(super) fn notes_shown(&self) -> Picture {
        let run = self.consultation.as_ref().filter(|consultation| consultation.is_run());
        let mut picture = Picture::of(&run.into_iter().fold(self.game.position(), |start, run| run.position(start)));
        if run.is_none() {
            picture.show_marks(self.game.squares());
        }
        if self.settings.is_on(Switch::Candidates) || self.consultation.as_ref().is_some_and(|it| it.shows_candidates())
        {
            picture.show_candidates();
        }
        if self.settings.is_on(Switch::Conflicts) || self.game.summary.percent_filled == 100 {
            picture.show_conflicts();
        }
        if let Some(solution) = self.solution.as_ref().filter(|_| self.settings.is_on(Switch::WrongDigits)) {
            for (cell, face) in self.game.puzzle.geometry().cells().zip(&mut picture.faces) {
                face.wrong = self.game.is_mistaken(cell, solution);
            }
        }
        picture
    }

    /// Whether the board shows candidates, as a Sukaku always does, so that a corner note strikes one out.
    pub fn strikes(&self) -> bool {
        self.settings.is_on(Switch::Candidates) || self.game.puzzle.limits().is_some()
    }

    fn light(&self, picture: &mut Picture) {
        let cell = self.selection.single().filter(|_| self.held.is_none());
        let digit = self.held.or_else(|| picture.face(cell?).value);
        if self.settings.is_on(Switch::Highlights) {
            if let Some(cell) = cell {
                picture.light_peers(cell);
            }
            if let Some(digit) = digit {
                picture.light_twins(digit);
            }
        }
        if let Some(digit) = digit.filter(|_| self.settings.is_on(Switch::Places)) {
            picture.light_places(digit);
        }
    }

    /// How many of each digit are still to be placed.
    pub fn left_to_place(&self) -> Vec<(Digit, usize)> {
        let size = self.game.puzzle.size();
        let mut left: Vec<_> = self.game.puzzle.geometry().digits().iter().map(|digit| (digit, size)).collect();
        for placed in self.game.values().filled() {
            left[placed.digit.index()].1 = left[placed.digit.index()].1.saturating_sub(1);
        }
        left
    }
}
