//! One visit to the play screen. `Session::act` is the only way that it changes.

mod action;
mod asking;
mod background;
mod editing;
pub mod keys;
mod library;
mod opening;
mod sharing;
#[cfg(test)]
mod storage_tests;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod view;

use std::collections::VecDeque;
use std::rc::Rc;

pub use action::*;
use asking::Job;
use background::BackgroundJob;
use library::Library;
pub use opening::Import;

use super::game::calendar::{Month, Now};
use super::game::consultation::Consultation;
use super::game::reading::Turn;
use super::game::settings::{Change, Settings, Switch};
use super::game::{Colour, Game, Mode, Selection, speech};
use super::store::{Storage, Store};
use crate::model::advice::Difficulty;
use crate::model::grid::{Cell, Digit, Grid};
use crate::model::random::Random;
use crate::model::recipe::{Made, Recipe};
use crate::model::validator::Status;

/// What a first visit opens on, before the engine has loaded. It came from `ninefold generate --grade easy`.
const STARTER: &str = ".....2.3779..38..5......6.8.64.27...............35.46.4.5......9..54..1267.9.....";
/// A longer gap between two ticks means that the device slept.
const LONGEST_TICK_MS: u64 = 5000;

/// What the session needs to know of the browser.
pub struct Browser {
    pub storage: Rc<dyn Storage>,
    /// Storage that lasts as long as the tab.
    pub tab_storage: Rc<dyn Storage>,
    pub eviction: Eviction,
    /// The page is a board in a frame, with no menu.
    pub is_embedded: bool,
}

/// How the browser may part a player from their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eviction {
    /// Only when the device is short of room.
    Rare,
    /// Safari clears a site's storage after seven days of use without a visit.
    AfterAWeek,
    /// An app installed from Safari starts with empty storage of its own.
    OnInstalling,
}

pub struct Session {
    pub game: Game,
    pub status: Status,
    pub settings: Settings,
    pub selection: Selection,
    pub mode: Mode,
    pub colour: Colour,
    /// In digit-first entry, the digit that a tap on a cell enters.
    pub held: Option<Digit>,
    pub consultation: Option<Consultation>,
    pub sheet: Option<Sheet>,
    /// The outcome of the last thing that the player did.
    pub message: String,
    /// For screen readers alone.
    pub spoken: String,
    pub alert: String,
    pub is_paused: bool,
    pub is_first_visit: bool,
    pub zoom: usize,
    pub games_opened: usize,
    pub difficulty: Option<Difficulty>,
    /// Read only for the sheets that list games.
    pub library: Library,
    pub month: Month,
    pub import: Option<Import>,
    /// The link that was last shared, to copy by hand where the clipboard is closed.
    pub shared: String,
    /// What the last link or file could not carry, as a sentence.
    left_out: String,
    /// The alert is about files that only a reload can bring.
    pub needs_reload: bool,
    pub eviction: Eviction,
    pub is_embedded: bool,
    pub now: Now,
    job: Option<Job>,
    asked_about: Cell,
    background_jobs: VecDeque<BackgroundJob>,
    solution: Option<Grid>,
    next_puzzle: Option<(Recipe, Made)>,
    is_visible: bool,
    has_dismissed_unsaved: bool,
    /// Whether a move has been made in this visit.
    has_moved: bool,
    store: Store,
    random: Random,
    effects: Vec<Effect>,
}

impl Session {
    /// Opens the puzzle in the address, or else the last one open, or else the starter.
    pub fn start(browser: Browser, address: &str, seed: u64, now: Now) -> Self {
        let mut store = Store::new(browser.storage, browser.tab_storage);
        let last = store.resume();
        let is_first_visit = last.is_none();
        let game = last.unwrap_or_else(|| {
            let starter = Game::new(STARTER.parse().expect("the starter is a puzzle line"));
            store.open_unsaved(&starter);
            starter
        });
        let mut session = Self {
            status: game.status(),
            game,
            settings: store.settings(),
            selection: Selection::default(),
            mode: Mode::default(),
            colour: Colour::default(),
            held: None,
            consultation: None,
            sheet: None,
            message: String::new(),
            spoken: String::new(),
            alert: String::new(),
            is_paused: false,
            is_first_visit,
            zoom: 1,
            games_opened: 0,
            difficulty: None,
            library: Library::default(),
            month: now.month,
            import: None,
            shared: String::new(),
            left_out: String::new(),
            needs_reload: false,
            eviction: browser.eviction,
            is_embedded: browser.is_embedded,
            now,
            job: None,
            asked_about: Cell::default(),
            background_jobs: VecDeque::new(),
            solution: None,
            next_puzzle: None,
            is_visible: true,
            has_dismissed_unsaved: false,
            has_moved: false,
            store,
            random: Random::new(seed),
            effects: Vec::new(),
        };
        if !session.open_address(address) {
            session.begin();
        }
        session.settle_storage();
        session
    }

    pub fn act(&mut self, action: Action, now: Now) {
        if self.is_timing() {
            self.game.history.attempt.elapsed_ms += now.ms.saturating_sub(self.now.ms).min(LONGEST_TICK_MS);
        }
        if std::mem::replace(&mut self.now, now).month != now.month {
            self.month = now.month;
        }
        self.store.sync();
        match action {
            Action::Proceed if self.is_paused => self.is_paused = false,
            Action::Edit(_) | Action::Select(_) | Action::Press(_) | Action::Ask(_) | Action::Turn(_)
                if self.is_paused && self.sheet.is_none() => {}
            Action::Edit(edit) => self.edit(edit),
            Action::Select(select) => self.select(select),
            Action::Press(digit) => self.press(digit),
            Action::SetMode(mode) => (self.mode, self.spoken) = (mode, format!("{} mode.", mode.name())),
            Action::SetColour(colour) => self.colour = colour,
            Action::Ask(ask) => self.ask(ask),
            Action::Turn(turn) => {
                if let Some(consultation) = &mut self.consultation {
                    consultation.turn(turn);
                }
            }
            Action::Open(open) => self.open(open),
            Action::Share(share) => self.share(share),
            Action::ListMore => self.library.list_more(),
            Action::Delete(key) => self.library.delete(&mut self.store, key),
            Action::Undelete(key) => self.library.undelete(&mut self.store, &key),
            Action::Change(change) => self.change(change),
            Action::Show(sheet) => self.show(sheet),
            Action::ShowMonth(month) => self.month = month,
            Action::ReadOut(kind) => self.speak(speech::house(&self.picture(), kind)),
            Action::Proceed => match &mut self.consultation {
                Some(open) if open.can_apply() => self.edit(Edit::Apply),
                Some(open) if open.is_staged() => open.turn(Turn::More),
                _ => {}
            },
            Action::Escape if self.is_paused => self.is_paused = false,
            Action::Escape if self.job.is_some() => self.stop(),
            Action::Escape if self.consultation.is_none() => {
                self.selection.clear();
                self.held = None;
            }
            Action::Escape | Action::CloseHint => self.consultation = None,
            Action::DismissAlert if self.alert.is_empty() => self.has_dismissed_unsaved = true,
            Action::DismissAlert => self.alert.clear(),
            Action::TogglePause => self.is_paused = !self.is_paused && !self.is_clock_stopped(),
            Action::Zoom => self.zoom = self.zoom % 3 + 1,
            Action::Stop => self.stop(),
            Action::Replied(Lane::Foreground | Lane::Files, reply) => self.finish_job(reply.map(|reply| *reply)),
            Action::Replied(Lane::Background, reply) => self.finish_background_job(reply.map(|reply| *reply)),
            Action::WorkerMissing(Lane::Background) => self.finish_background_job(None),
            Action::WorkerMissing(_) => self.report_missing_worker(),
            Action::Reload => self.effects.push(Effect::Reload),
            Action::Copied(is_copied) => self.report_copy(is_copied),
            Action::Tick => {}
            Action::Visible(is_visible) => {
                self.catch_up();
                if std::mem::replace(&mut self.is_visible, is_visible) && !is_visible {
                    self.save();
                }
            }
            Action::StorageChanged => self.take_on_storage(),
        }
        self.needs_reload &= !self.alert.is_empty();
        self.settle_storage();
    }

    /// What the browser should do now.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn is_timing(&self) -> bool {
        self.is_visible && !self.is_paused && self.sheet.is_none() && !self.is_clock_stopped()
    }

    pub fn is_clock_stopped(&self) -> bool {
        self.status == Status::Solved || self.game.history.attempt.is_won
    }

    pub fn open_game_key(&self) -> &str {
        self.store.open_game_key()
    }

    /// Whether moves would be lost with this tab.
    pub fn is_unsaved(&self) -> bool {
        self.store.is_behind() && (self.game.history.is_begun() || self.has_moved || self.lists_games())
    }

    /// The error in hand, or else the warning that lasts as long as a game is unsaved.
    pub fn warning(&self) -> &str {
        match self.sheet {
            _ if !self.alert.is_empty() || !self.is_unsaved() => &self.alert,
            Some(Sheet::Games) => "Not saved: storage is full or blocked. Delete a game, or download a backup.",
            _ if self.has_dismissed_unsaved || self.consultation.is_some() => "",
            _ if self.is_embedded => "This browser does not let the game be saved here. You can play on.",
            _ => "Your game cannot be saved: storage is full or blocked. Press “Not saved” to keep it.",
        }
    }

    /// Whether the player has yet to be told how this browser can lose their games, and now is the time.
    pub fn should_tell_of_eviction(&self) -> bool {
        let is_timely = match self.eviction {
            Eviction::Rare => false,
            Eviction::AfterAWeek => self.game.history.is_begun(),
            Eviction::OnInstalling => self.is_first_visit,
        };
        is_timely && !self.settings.is_on(Switch::KnowsOfEviction)
    }

    fn lists_games(&self) -> bool {
        matches!(self.sheet, Some(Sheet::Games | Sheet::Statistics | Sheet::Daily))
    }

    /// Shows whatever another tab or a backup has stored.
    fn take_on_storage(&mut self) {
        self.catch_up();
        self.settings = self.store.settings();
        if self.lists_games() {
            self.library.refresh(&mut self.store);
        }
    }

    fn change(&mut self, change: Change) {
        self.settings.change(change);
        self.store.save_settings(&self.settings);
        self.held = self.held.filter(|_| self.settings.is_on(Switch::DigitFirst));
        self.run_background_jobs();
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        // The dialog reports its closing even when something else has closed it, whose message must stay.
        if std::mem::replace(&mut self.sheet, sheet) == sheet {
            return;
        }
        (self.library, self.month) = (Library::default(), self.now.month);
        self.alert.clear();
        self.shared.clear();
        if self.status != Status::Solved || sheet.is_some() {
            self.message.clear();
        }
        if self.lists_games() {
            self.catch_up();
            self.save();
            self.library.refresh(&mut self.store);
        }
        match sheet {
            Some(Sheet::Games) if self.should_tell_of_eviction() => self.change(Change::Flip(Switch::KnowsOfEviction)),
            Some(Sheet::Difficulty) if self.difficulty.is_none() && self.game.summary.partial.is_none() => self.rate(),
            Some(Sheet::NewGame) => self.run_background_jobs(),
            _ => {}
        }
    }

    /// A screen reader speaks only what has changed, so a repeat is made to differ.
    fn speak(&mut self, text: String) {
        self.spoken = if text == self.spoken { text + "\u{a0}" } else { text };
    }

    fn settle_storage(&mut self) {
        if self.store.take_fork() {
            self.message = "Another tab played this puzzle differently, so Your games now has both.".into();
        }
        self.has_dismissed_unsaved &= self.store.is_behind();
        self.store.carry_waiting();
    }
}
