//! The player's moves, and what follows from any change to the board.

use super::{Edit, Effect, Session};
use crate::game::calendar::duration;
use crate::game::consultation::Topic;
use crate::game::settings::Switch;
use crate::game::{Colour, Finish, Game, Mode, Select, Selection, speech};
use crate::grid::Digit;
use crate::rules::Status;

impl Session {
    pub(super) fn select(&mut self, select: Select) {
        self.selection.change(self.game.puzzle.geometry(), select);
        match (select, self.held) {
            (Select::Tap(cell), Some(digit)) => {
                let takes_back = self.mode == Mode::Digit && self.game.square(cell).entry == Some(digit);
                self.edit(if takes_back { Edit::Erase } else { Edit::Enter(digit, self.mode) });
            }
            (Select::DoubleTap(cell), None) => {
                let only_note = self.notes_shown().face(cell).notes().single();
                only_note.into_iter().for_each(|digit| self.edit(Edit::Enter(digit, Mode::Digit)));
            }
            _ if self.consultation.as_ref().is_some_and(|it| it.topic == Topic::Cell) => self.offer_questions(),
            _ => {}
        }
    }

    pub(super) fn press(&mut self, digit: Digit) {
        if self.settings.is_on(Switch::DigitFirst) {
            self.held = Some(digit).filter(|_| self.held != Some(digit));
        } else {
            self.edit(Edit::Enter(digit, self.mode));
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let (cells, mode, colour) = (self.selection.cells, self.mode, self.colour);
        let strikes = self.strikes();
        let consultation = self.consultation.as_ref().filter(|it| edit == Edit::Apply && it.can_apply()).cloned();
        let mut touched = None;
        self.sheet = None;
        let changed = self.play(&mut |game| match edit {
            Edit::Enter(digit, Mode::Digit) => game.place(cells, digit),
            Edit::Enter(digit, Mode::Corner) if strikes => game.toggle_strike(cells, digit),
            Edit::Enter(digit, mode @ (Mode::Corner | Mode::Centre)) => {
                game.toggle_note(cells, digit, mode == Mode::Centre)
            }
            Edit::Enter(digit, Mode::Colour) => {
                Colour::ALL.get(digit.index()).into_iter().for_each(|&it| game.toggle_colour(cells, it))
            }
            Edit::Enter(digit, Mode::Tint) => game.toggle_tint(cells, digit, colour),
            Edit::Erase | Edit::Blank => game.erase(cells, mode),
            Edit::Undo => touched = game.history.undo(),
            Edit::Redo => touched = game.history.redo(),
            Edit::Restart => game.restart(),
            Edit::Apply => consultation.iter().for_each(|consultation| consultation.apply(game)),
            Edit::SetCheckpoint => game.history.set_checkpoint(),
            Edit::ReturnToCheckpoint => game.history.return_to_checkpoint(),
        });
        let placed = consultation.as_ref().and_then(|it| it.step()?.place.first().map(|placed| placed.cell));
        if let Some(cell) = touched.or(placed) {
            self.selection = Selection::only(cell);
        }
        let is_given = self.selection.single().is_some_and(|cell| self.game.is_given(cell));
        match edit {
            _ if self.status == Status::Solved => {}
            Edit::Enter(_, Mode::Digit) | Edit::Erase if !changed && is_given => {
                self.message = "That digit is given, and cannot change.".into();
            }
            Edit::Enter(..) if cells.is_empty() => self.message = "Choose a cell first.".into(),
            Edit::Restart => self.message = "The board is back at the start. Undo brings your work back.".into(),
            Edit::SetCheckpoint => self.message = "Checkpoint set. Try your idea, and come back from the menu.".into(),
            Edit::ReturnToCheckpoint => self.message = "Back at the checkpoint.".into(),
            Edit::Apply if placed.is_none() && changed => {
                let removed = consultation.as_ref().and_then(|it| it.step().filter(|_| !it.is_run()));
                let puzzle = &self.game.puzzle;
                let said = |step| format!("Noted: {}.", speech::conclusion(puzzle.geometry(), puzzle.symbols(), step));
                self.message = removed.map(|step| said(step.as_ref())).unwrap_or_default();
            }
            _ if changed => {
                let (picture, cursor) = (self.notes_shown(), self.selection.cursor);
                self.speak(speech::cell(&picture.geometry, &picture.symbols, cursor, picture.face(cursor)));
            }
            _ => {}
        }
    }

    /// Makes a move on the latest game of any tab, and saves it. Tells whether the board changed.
    pub(super) fn play(&mut self, change: &mut dyn FnMut(&mut Game)) -> bool {
        self.catch_up();
        let before = self.game.squares().to_vec();
        change(&mut self.game);
        let changed = self.game.squares() != before;
        if changed {
            self.board_changed();
            self.record_finish();
            self.is_first_visit = false;
        }
        self.game.summary.played = self.now.ms;
        self.game.summary.percent_filled = self.game.percent_filled();
        self.store.save(&self.game);
        changed
    }

    /// Takes on what another tab has done to this game.
    pub(super) fn catch_up(&mut self) {
        if let Some(mut newer) = self.store.newer(&self.game) {
            newer.summary.elapsed_ms = newer.summary.elapsed_ms.max(self.game.summary.elapsed_ms);
            let older = std::mem::replace(&mut self.game, newer);
            if older.squares() != self.game.squares() {
                self.board_changed();
            }
        }
    }

    /// Whatever was said or asked of the old board no longer holds.
    pub(super) fn board_changed(&mut self) {
        self.drop_question();
        self.consultation = None;
        self.status = self.game.status();
        let summary = &self.game.summary;
        self.message = match self.status {
            Status::Solved if summary.assisted => "Solved.".into(),
            Status::Solved => {
                let hints = speech::counted(summary.hints as usize, "one hint", "{} hints");
                let hints = if summary.hints == 0 { "no hints" } else { &hints };
                format!("Solved in {time}, with {hints}. Well done!", time = duration(summary.seconds()))
            }
            Status::Conflict if self.game.percent_filled() == 100 => {
                "Every cell is filled, but some digits clash.".into()
            }
            _ => String::new(),
        };
    }

    fn record_finish(&mut self) {
        let summary = &mut self.game.summary;
        if self.status == Status::Solved && !summary.assisted && summary.finish.is_none() {
            summary.finish = Some(Finish { day: self.now.day, seconds: summary.seconds(), hints: summary.hints });
            self.effects.push(Effect::AskToKeepStorage);
        }
    }
}
