//! The player's moves, and what follows from any change to the board.

use super::{Edit, Effect, Session};
use crate::model::grid::Digit;
use crate::model::validator::Status;
use crate::page::game::calendar::duration;
use crate::page::game::consultation::Topic;
use crate::page::game::settings::Switch;
use crate::page::game::{Colour, Finish, Game, Mode, Select, Selection, speech};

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
                if let Some(digit) = only_note {
                    self.edit(Edit::Enter(digit, Mode::Digit));
                }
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

    /// Whether the board shows the steps of a walk, and not the game.
    pub fn is_game_hidden(&self) -> bool {
        self.consultation.as_ref().is_some_and(|it| it.is_run())
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.catch_up();
        match edit {
            Edit::Enter(..) | Edit::Erase | Edit::Blank | Edit::Undo | Edit::Redo if self.is_game_hidden() => {
                self.message = "Close these steps to play on.".into();
                return;
            }
            Edit::Enter(..) | Edit::Erase | Edit::Blank if self.status == Status::Solved => return,
            // The player must see what a choice in the menu does.
            _ => (self.sheet, self.is_paused) = (None, false),
        }
        let (cells, mode, colour) = (self.selection.cells(), self.mode, self.colour);
        let strikes = self.strikes();
        let consultation = self.consultation.as_ref().filter(|it| edit == Edit::Apply && it.can_apply()).cloned();
        let mut touched = None;
        let changed = self.play(&mut |game| match edit {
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
            Edit::Erase | Edit::Blank => game.erase(cells, mode),
            Edit::Undo => touched = game.history.undo(),
            Edit::Redo => touched = game.history.redo(),
            Edit::Restart => game.history.restart(),
            Edit::Apply => {
                if let Some(consultation) = &consultation {
                    consultation.apply(game);
                }
            }
            Edit::SetCheckpoint => game.history.set_checkpoint(),
            Edit::ReturnToCheckpoint => game.history.return_to_checkpoint(),
        });
        let placed = consultation.as_ref().and_then(|it| it.step()?.place.first().map(|placed| placed.cell));
        if edit == Edit::Restart {
            self.board_changed();
        }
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
            Edit::Restart if changed => self.message = "Back at the start. Undo brings your work back.".into(),
            Edit::SetCheckpoint => self.message = "Checkpoint set. Try your idea, and come back from the menu.".into(),
            Edit::ReturnToCheckpoint => self.message = "Back at the checkpoint.".into(),
            Edit::Apply if placed.is_none() && changed => {
                let removed = consultation.as_ref().and_then(|it| it.step().filter(|_| !it.is_run()));
                let puzzle = &self.game.puzzle;
                let said = |step| format!("Noted: {}.", speech::conclusion(puzzle.geometry(), puzzle.symbols(), step));
                self.message = removed.map(|step| said(step.as_ref())).unwrap_or_default();
            }
            _ if changed => {
                let (picture, cursor) = (self.notes_shown(), self.selection.cursor());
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
            (self.game.summary.played, self.game.summary.percent_filled) = (self.now.ms, self.game.percent_filled());
            self.is_first_visit = false;
            self.record_finish();
            self.board_changed();
            if !std::mem::replace(&mut self.has_moved, true) && !self.is_embedded {
                self.effects.push(Effect::AskToKeepStorage);
            }
        }
        self.save();
        changed
    }

    /// The puzzle of a first visit is no game of the player's until they touch it.
    pub(super) fn save(&mut self) {
        if !self.is_first_visit {
            self.store.save(&self.game);
        }
    }

    /// Takes on what another tab or a backup has done to this game.
    pub(super) fn catch_up(&mut self) {
        let Some(newer) = self.store.newer(&self.game) else { return };
        let older = std::mem::replace(&mut self.game, newer);
        self.is_first_visit = false;
        if older.squares() != self.game.squares() || self.game.history.is_archived() {
            self.board_changed();
        } else if !self.is_clock_stopped() {
            let elapsed_ms = &mut self.game.history.attempt.elapsed_ms;
            *elapsed_ms = older.history.attempt.elapsed_ms.max(*elapsed_ms);
        }
    }

    /// Whatever was said or asked of the old board no longer holds.
    pub(super) fn board_changed(&mut self) {
        self.drop_question();
        self.consultation = None;
        self.status = self.game.status();
        if self.game.history.is_archived() {
            self.recall_solution();
        }
        let (attempt, is_full) = (self.game.history.attempt, self.game.percent_filled() == 100);
        self.message = match self.status {
            Status::Solved if !attempt.is_won => "Solved.".into(),
            Status::Solved if attempt.has_head_start => "Solved, from a position that was already begun.".into(),
            Status::Solved => {
                let hints = speech::counted(attempt.hints as usize, "one hint", "{} hints");
                let hints = if attempt.hints == 0 { "no hints" } else { &hints };
                format!("Solved in {time}, with {hints}. Well done!", time = duration(attempt.seconds()))
            }
            Status::Conflict if is_full => "Every cell is filled, but some digits clash.".into(),
            Status::Incomplete if is_full => "Every cell is filled, and no rule that Ninefold knows is broken.".into(),
            _ => String::new(),
        };
    }

    fn record_finish(&mut self) {
        if self.game.status() == Status::Solved && !self.game.summary.assisted {
            let attempt = &mut self.game.history.attempt;
            attempt.is_won = true;
            if !attempt.has_head_start {
                let finish = Finish { day: self.now.day, seconds: attempt.seconds(), hints: attempt.hints };
                self.game.summary.finish.get_or_insert(finish);
            }
        }
    }
}
