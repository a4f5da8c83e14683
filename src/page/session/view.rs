//! What views read of a session: its pieces, and whatever takes several of them to work out.

use super::{Controls, Ending, Eviction, Exchange, Notices, Playing, Session, Sheet};
use crate::model::grid::{Digit, Position, Puzzle};
use crate::model::message::{Message, msg};
use crate::page::IS_FULL;
use crate::page::game::calendar::Now;
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::picture::{Face, Picture};
use crate::page::game::settings::{Settings, Switch};
use crate::page::game::sketch::Pen;
use crate::page::game::{Game, clues};

impl Session {
    pub fn playing(&self) -> &Playing {
        &self.playing
    }

    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// There is one while the board shows the player's own solution.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn game(&self) -> &Game {
        self.playing.game()
    }

    pub fn consultation(&self) -> Option<&Consultation> {
        self.consultation.as_ref()
    }

    pub fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    pub fn eviction(&self) -> Eviction {
        self.eviction
    }

    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    pub fn now(&self) -> Now {
        self.now
    }

    pub fn open_game_key(&self) -> &str {
        self.store.open_game_key()
    }

    /// Whether the puzzle closes a chapter of the course.
    pub fn is_finale(&self) -> bool {
        self.is_finale
    }

    pub fn is_busy(&self) -> bool {
        self.jobs.awaited().is_some()
    }

    /// What to say while it is busy.
    pub fn progress(&self) -> Message {
        self.jobs.progress.as_ref().map_or(msg::label_working(), Message::verbatim)
    }

    pub fn is_timing(&self) -> bool {
        self.playing.is_clock_running() && self.sheet.is_none()
    }

    /// Whether the board shows the steps of a walk, and not the game.
    pub fn is_game_hidden(&self) -> bool {
        self.consultation.as_ref().is_some_and(|it| it.is_run())
    }

    /// Whether moves would be lost with this tab.
    pub fn is_unsaved(&self) -> bool {
        self.store.is_behind()
            && (self.game().history.is_begun() || self.playing.has_moved() || self.sheet == Some(Sheet::Backups))
    }

    /// The error in hand, or else the warning that lasts as long as a game is unsaved.
    pub fn warning(&self) -> Message {
        let alert = self.notices.alert();
        match self.sheet {
            _ if !alert.is_empty() || !self.is_unsaved() => alert.clone(),
            Some(Sheet::Backups) => msg::unsaved_in_list(),
            _ if self.notices.has_dismissed_unsaved() || self.consultation.is_some() => Message::EMPTY,
            _ if self.is_embedded => msg::unsaved_in_frame(),
            _ => msg::unsaved_game(),
        }
    }

    /// Whether the player has yet to be told how this browser can lose their games, and now is the time.
    pub fn should_tell_of_eviction(&self) -> bool {
        let is_timely = match self.eviction {
            Eviction::Rare => false,
            Eviction::AfterAWeek => self.game().history.is_begun(),
            Eviction::OnInstalling => self.playing.is_first_visit(),
        };
        is_timely && !self.settings.is_on(Switch::KnowsOfEviction)
    }

    pub fn picture(&self) -> Picture {
        if self.playing.is_paused() {
            return Picture::of(&Position::start(Puzzle::blank(self.game().puzzle.geometry().clone())));
        }
        let mut picture = self.notes_shown();
        picture.show_selection(self.controls.selection());
        if let Some(flourish) = self.playing.flourish() {
            flourish.show(&mut picture);
        }
        match self.consultation.as_ref().filter(|consultation| consultation.topic != Topic::Cell) {
            Some(consultation) => consultation.draw_on(&mut picture),
            None if !self.playing.is_solved() => {
                self.light(&mut picture);
                if IS_FULL {
                    if let Some(id) = self.controls.clue() {
                        picture.light_rule(id, true);
                    }
                    picture.show_strokes(self.game().strokes().copied().collect(), self.controls.anchor());
                }
                // A drag takes the note that is nearest, so each must be in its own place.
                if self.is_drawing() && self.controls.pen() != Pen::Line {
                    for it in picture.faces.iter_mut() {
                        Face::spread_notes(it);
                    }
                }
            }
            None => {}
        }
        picture
    }

    /// The board without the selection or a hint's drawing.
    pub(super) fn notes_shown(&self) -> Picture {
        let run = self.consultation.as_ref().filter(|consultation| consultation.is_run());
        let position = match &self.consultation {
            Some(open) if open.topic == Topic::Hint => open.position(self.position_for_hints()),
            Some(open) => open.position(self.game().position()),
            None => self.game().position(),
        };
        let mut picture = Picture::of(&position);
        if run.is_none() {
            picture.show_marks(self.game().squares());
        }
        // A hint's position has whatever the sums allow once it matters, and a run or a list gives that as a step.
        let has_own_candidates = self.consultation.as_ref().is_some_and(|it| it.step().is_some() || it.is_run());
        if self.settings.is_on(Switch::Candidates) && !has_own_candidates {
            picture.heed_rules();
        }
        if self.settings.is_on(Switch::Candidates) || self.consultation.as_ref().is_some_and(|it| it.shows_candidates())
        {
            picture.show_candidates();
        }
        if self.settings.is_on(Switch::Conflicts) || self.game().summary.percent_filled == 100 {
            picture.show_conflicts();
        }
        let solution = self.game().stored_solution().or(self.playing.solution());
        if let Some(solution) = solution.filter(|_| self.settings.is_on(Switch::WrongDigits)) {
            for (cell, face) in self.game().puzzle.geometry().cells().zip(&mut picture.faces) {
                face.wrong = self.game().is_mistaken(cell, solution);
            }
        }
        picture
    }

    /// Whether the board shows candidates, as a Sukaku always does, so that a corner note strikes one out.
    pub fn strikes(&self) -> bool {
        self.settings.is_on(Switch::Candidates) || self.game().puzzle.limits().is_some()
    }

    fn light(&self, picture: &mut Picture) {
        let cell = self.controls.selection().single().filter(|_| self.controls.held().is_none());
        let digit = self.controls.held().or(self.controls.lit()).or_else(|| picture.face(cell?).value);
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
        if let Some(digit) = digit.filter(|_| self.controls.lit().is_some()) {
            picture.light_twins(digit);
            picture.light_candidates(digit);
        }
        if self.controls.lights_pairs() {
            picture.light_pairs();
        }
    }

    /// What the clue that was tapped means, or else those on the selected cell.
    pub fn clue_meanings(&self) -> Message {
        let geometry = self.game().puzzle.geometry();
        let on_cell = || self.controls.selection().single().map(|cell| clues::rules_on(geometry, cell));
        let ids = self.controls.clue().map(|id| vec![id]).or_else(on_cell).unwrap_or_default();
        let mut meanings: Vec<Message> = Vec::new();
        for rule in ids.into_iter().filter_map(|id| geometry.listed_rule(id)) {
            let meaning = (rule.kind.meaning)(rule, geometry.size());
            meanings.extend((!meanings.contains(&meaning)).then_some(meaning));
        }
        Message::sentences(meanings)
    }

    /// How many of each digit are still to be placed.
    pub fn left_to_place(&self) -> Vec<(Digit, usize)> {
        let size = self.game().puzzle.size();
        let mut left: Vec<_> = self.game().puzzle.geometry().digits().iter().map(|digit| (digit, size)).collect();
        for placed in self.game().values().filled() {
            left[placed.digit.index()].1 = left[placed.digit.index()].1.saturating_sub(1);
        }
        left
    }
}
