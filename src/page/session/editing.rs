//! The player's moves, and what follows from any change to the board.

use super::{Edit, Effect, Ending, Errand, Job, Session, reports};
use crate::model::grid::Digit;
use crate::model::message::{Message, msg};
use crate::model::protocol::Request;
use crate::page::IS_FULL;
use crate::page::game::consultation::Topic;
use crate::page::game::settings::Switch;
use crate::page::game::{Colour, Game, Mode, Select, speech};

impl Session {
    pub(super) fn select(&mut self, select: Select) {
        self.playing.end_flourish();
        self.controls.select(self.playing.game().puzzle.geometry(), select);
        match (select, self.controls.held()) {
            (Select::Tap(cell), Some(digit)) => {
                let mode = self.controls.mode();
                let takes_back = mode == Mode::Digit && self.game().square(cell).entry == Some(digit);
                self.edit(if takes_back { Edit::Erase } else { Edit::Enter(digit, mode) });
            }
            (Select::DoubleTap(cell), None) => {
                let only_note = self.notes_shown().face(cell).notes().single();
                if let Some(digit) = only_note {
                    self.edit(Edit::Enter(digit, Mode::Digit));
                }
            }
            _ if self.consultation.as_ref().is_some_and(|it| it.topic == Topic::Cell) => self.offer_questions(),
            _ => {}
        }
    }

    /// A finger cannot clear the selection, so a selected given counts as none.
    pub(super) fn takes_no_digit(&self) -> bool {
        let cells = self.controls.selection().in_order();
        cells.is_empty() || self.controls.mode() != Mode::Colour && cells.iter().all(|&cell| self.game().is_given(cell))
    }

    pub(super) fn light_digit(&mut self, digit: Digit) {
        self.catch_up();
        self.controls.toggle_lit(digit);
        self.notices.clear_message();
        self.notices.speak(msg::spoken_lit(self.controls.lit().is_some(), self.game().puzzle.symbols().show(digit)));
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.catch_up();
        match edit {
            Edit::Enter(..)
            | Edit::Erase
            | Edit::Blank
            | Edit::FillNotes
            | Edit::ClearStrokes
            | Edit::Undo
            | Edit::Redo
                if self.is_game_hidden() =>
            {
                return self.notices.say(msg::edit_close_steps());
            }
            Edit::Enter(..) | Edit::Erase | Edit::Blank if self.playing.is_solved() => return,
            _ => {}
        }
        // The player must see what a choice in the menu does.
        self.sheet = None;
        self.playing.unpause();
        let (cells, mode, colour) = (self.controls.selection().cells(), self.controls.mode(), self.controls.colour());
        let strikes = self.strikes();
        let applied = self.consultation.as_ref().filter(|it| edit == Edit::Apply && it.can_apply()).cloned();
        let mut touched = None;
        let has_changed = self.play(&mut |game| match edit {
            Edit::Enter(digit, Mode::Digit) => game.place(cells, digit),
            Edit::Enter(digit, Mode::Corner) if strikes => game.toggle_strike(cells, digit),
            Edit::Enter(digit, mode @ (Mode::Corner | Mode::Centre)) => {
                game.toggle_note(cells, digit, mode == Mode::Centre)
            }
            Edit::Enter(digit, Mode::Colour) => {
                if let Some(&it) = Colour::ALL.get(digit.index()) {
                    game.toggle_colour(cells, it);
                }
            }
            Edit::Enter(digit, Mode::Tint) => game.toggle_tint(cells, digit, colour),
            Edit::Erase | Edit::Blank if IS_FULL && mode == Mode::Draw => game.erase_strokes(cells),
            Edit::ClearStrokes if IS_FULL => game.erase_strokes(game.puzzle.geometry().cells().collect()),
            Edit::Enter(_, Mode::Draw) | Edit::ClearStrokes => {}
            Edit::Erase | Edit::Blank => game.erase(cells, mode),
            Edit::Undo => touched = game.history.undo(),
            Edit::Redo => touched = game.history.redo(),
            Edit::FillNotes => game.fill_notes(),
            Edit::Restart => game.history.restart(),
            Edit::Apply => {
                if let Some(consultation) = &applied {
                    consultation.apply(game);
                }
            }
            Edit::SetCheckpoint => game.history.set_checkpoint(),
            Edit::ReturnToCheckpoint => game.history.return_to_checkpoint(),
        });
        let placed = applied.as_ref().and_then(|it| it.step()?.place.first().map(|placed| placed.cell));
        if edit == Edit::Restart {
            self.board_changed();
        }
        if let Some(cell) = touched.or(placed) {
            self.controls.select_only(cell);
        }
        let (game, selection) = (self.playing.game(), self.controls.selection());
        let is_given = selection.single().is_some_and(|cell| game.is_given(cell));
        let report = match edit {
            _ if self.playing.is_solved() => return,
            Edit::Enter(_, Mode::Digit) | Edit::Erase if !has_changed && is_given => msg::edit_given(),
            Edit::FillNotes if !has_changed => msg::edit_notes_full(),
            Edit::Restart if has_changed => msg::edit_restarted(),
            Edit::SetCheckpoint => msg::edit_checkpoint_set(),
            Edit::ReturnToCheckpoint => msg::edit_at_checkpoint(),
            Edit::Apply if placed.is_none() && has_changed => {
                match applied.as_ref().and_then(|it| it.step().filter(|_| !it.is_run())) {
                    Some(step) => msg::edit_noted(step.proof.text.text()),
                    None => Message::EMPTY,
                }
            }
            _ if has_changed => return self.speak_cursor(),
            _ => return,
        };
        self.notices.say(report);
    }

    fn speak_cursor(&mut self) {
        let (picture, cursor) = (self.notes_shown(), self.controls.selection().cursor());
        self.notices.speak(speech::cell(&picture.geometry, &picture.symbols, cursor, picture.face(cursor)));
    }

    /// Makes a move on the latest game of any tab, and saves it. Tells whether the board changed.
    pub(super) fn play(&mut self, change: &mut dyn FnMut(&mut Game)) -> bool {
        self.catch_up();
        let is_first_move = !self.playing.has_moved();
        let has_changed = self.playing.play(change, self.now, &mut self.store);
        if has_changed {
            self.board_changed();
            self.notices.clear_alert();
            if let Some(flourish) = self.playing.flourish().filter(|_| self.settings.is_on(Switch::Haptics)) {
                self.effects.push(Effect::Buzz(flourish.buzz_ms()));
            }
            if self.ending.is_some() {
                self.store.archive_old_games();
            }
            if is_first_move && !self.is_embedded {
                self.effects.push(Effect::AskToKeepStorage);
            }
        }
        has_changed
    }

    /// Saves the clock, on the latest game of any tab.
    pub(super) fn save(&mut self) {
        self.catch_up();
        self.playing.save(&mut self.store);
    }

    pub(super) fn catch_up(&mut self) {
        if self.playing.catch_up(&mut self.store) {
            self.board_changed();
        }
    }

    /// Whatever was said or asked of the old board no longer holds.
    pub(super) fn board_changed(&mut self) {
        if self.jobs.awaited().is_some_and(Job::is_about_board) {
            self.jobs.stop();
        }
        self.consultation = None;
        if self.game().history.is_archived() {
            self.start_job(Job::Recall, Request::Solve(self.game().position()));
        }
        if !IS_FULL && self.game().strokes().next().is_some() {
            self.delegate(Errand::Resume);
        }
        self.ending = Ending::of(&self.playing, &mut self.store, self.now.day);
        // An open sheet shows the notices, and is not about the board.
        if self.sheet.is_none() {
            self.notices.say(reports::board(self.playing.game(), self.playing.status()));
        }
    }
}
