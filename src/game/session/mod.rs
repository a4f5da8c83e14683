//! One visit to the play screen. `Session::act` is the only way that it changes.

mod action;
mod asking;
mod editing;
mod errands;
mod opening;
mod sharing;
#[cfg(test)]
mod tests;
mod view;

use std::collections::VecDeque;
use std::rc::Rc;

pub use action::*;
use asking::Job;
use errands::Errand;
pub use opening::Import;

use super::calendar::{Month, Now};
use super::consultation::Consultation;
use super::settings::{Change, Settings};
use super::store::{Storage, Store};
use super::{Colour, Game, Mode, Selection, Summary, speech};
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::protocol::{Difficulty, Made, Recipe};
use crate::random::Random;
use crate::rules::Status;

/// What a first visit opens on, before the engine has loaded. It came from `ninefold generate --grade easy`.
const STARTER: &str = ".....2.3779..38..5......6.8.64.27...............35.46.4.5......9..54..1267.9.....";
/// A longer gap between two ticks means that the device slept.
const LONGEST_TICK_MS: u64 = 5000;
const GAMES_PER_LISTING: usize = 50;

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
    /// Read only for the sheets that list them.
    pub games: Vec<Summary>,
    /// How many of them the list shows.
    pub listed: usize,
    /// The link of a game that a second press will delete.
    pub doomed: Option<String>,
    pub month: Month,
    pub import: Option<Import>,
    /// The link that was last shared, to copy by hand where the clipboard is closed.
    pub shared: String,
    pub now: Now,
    job: Option<Job>,
    asked_about: Cell,
    errands: VecDeque<Errand>,
    solution: Option<Grid>,
    next_puzzle: Option<(Recipe, Made)>,
    is_visible: bool,
    was_told_of_storage: bool,
    store: Store,
    random: Random,
    effects: Vec<Effect>,
}

impl Session {
    /// Opens the puzzle in the address, or else the last one played, or else the starter.
    pub fn start(storage: Rc<dyn Storage>, address: &str, seed: u64, now: Now) -> Self {
        let mut store = Store::new(storage);
        let last = store.current();
        let is_first_visit = last.is_none();
        let game = store.open(last.unwrap_or_else(|| STARTER.parse().expect("the starter is a puzzle line")));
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
            games: Vec::new(),
            listed: GAMES_PER_LISTING,
            doomed: None,
            month: now.day.month(),
            import: None,
            shared: String::new(),
            now,
            job: None,
            asked_about: Cell::default(),
            errands: VecDeque::new(),
            solution: None,
            next_puzzle: None,
            is_visible: true,
            was_told_of_storage: false,
            store,
            random: Random::new(seed),
            effects: Vec::new(),
        };
        if !session.open_address(address) {
            session.begin();
        }
        session.report_storage();
        session
    }

    pub fn act(&mut self, action: Action, now: Now) {
        if self.is_timing() {
            self.game.summary.elapsed_ms += now.ms.saturating_sub(self.now.ms).min(LONGEST_TICK_MS);
        }
        self.now = now;
        match action {
            Action::Edit(_) | Action::Select(_) | Action::Press(_) | Action::Ask(_) | Action::Turn(_)
                if self.is_paused && self.sheet.is_none() => {}
            Action::Edit(edit) => self.edit(edit),
            Action::Select(select) => self.select(select),
            Action::Press(digit) => self.press(digit),
            Action::SetMode(mode) => (self.mode, self.spoken) = (mode, format!("{} mode.", mode.name())),
            Action::SetColour(colour) => self.colour = colour,
            Action::Ask(ask) => self.ask(ask),
            Action::Turn(turn) => self.consultation.iter_mut().for_each(|consultation| consultation.turn(turn)),
            Action::Open(open) => self.open(open),
            Action::Share(share) => self.share(share),
            Action::ListMore => self.listed += GAMES_PER_LISTING,
            Action::Forget(link) if self.doomed.as_ref() != Some(&link) => self.doomed = Some(link),
            Action::Forget(link) => {
                self.store.remove(&link);
                self.games.retain(|game| game.link != link);
            }
            Action::Change(change) => self.change(change),
            Action::Show(sheet) => self.show(sheet),
            Action::ShowMonth(month) => self.month = month,
            Action::ReadOut(kind) => self.speak(speech::house(&self.picture(), kind)),
            Action::Escape if self.is_paused => self.is_paused = false,
            Action::Escape if self.job.is_some() => self.stop(),
            Action::Escape if self.consultation.is_none() => (self.selection.cells, self.held) = (CellSet::EMPTY, None),
            Action::Escape | Action::CloseHint => self.consultation = None,
            Action::DismissAlert => self.alert.clear(),
            Action::TogglePause => self.is_paused = !self.is_paused && self.status != Status::Solved,
            Action::Zoom => self.zoom = self.zoom % 3 + 1,
            Action::Stop => self.stop(),
            Action::Replied(Lane::Foreground | Lane::Files, reply) => self.finish_job(reply.map(|reply| *reply)),
            Action::Replied(Lane::Background, reply) => self.finish_errand(reply.map(|reply| *reply)),
            Action::Copied(true) => self.message = "The link is copied.".into(),
            Action::Copied(false) => self.message = "The browser would not copy the link. Copy it from the box.".into(),
            Action::Tick => {}
            Action::Visible(is_visible) if is_visible == self.is_visible => {}
            Action::Visible(is_visible) => {
                self.is_visible = is_visible;
                self.catch_up();
                self.store.save(&self.game);
            }
            Action::StorageChanged => {
                self.catch_up();
                self.settings = self.store.settings();
            }
        }
        self.report_storage();
    }

    /// What the browser should do now.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn is_timing(&self) -> bool {
        self.is_visible && !self.is_paused && self.sheet.is_none() && self.status != Status::Solved
    }

    fn change(&mut self, change: Change) {
        self.settings.change(change);
        self.store.save_settings(&self.settings);
        self.held = None;
        self.run_errands();
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        // The dialog reports its closing even when something else has closed it, whose message must stay.
        if std::mem::replace(&mut self.sheet, sheet) == sheet {
            return;
        }
        self.doomed = None;
        self.alert.clear();
        self.shared.clear();
        if self.status != Status::Solved || sheet.is_some() {
            self.message.clear();
        }
        match sheet {
            Some(Sheet::Games | Sheet::Statistics | Sheet::Daily) => self.games = self.store.games(),
            Some(Sheet::Difficulty) if self.difficulty.is_none() => self.rate(),
            Some(Sheet::NewGame) => self.run_errands(),
            _ => {}
        }
    }

    /// A screen reader speaks only what has changed, so a repeat is made to differ.
    fn speak(&mut self, text: String) {
        self.spoken = if text == self.spoken { text + "\u{a0}" } else { text };
    }

    fn report_storage(&mut self) {
        if self.store.take_set_aside() {
            self.alert =
                "Something that was saved here cannot be read. It has been kept aside, and is in your backups.".into();
        }
        if self.store.is_behind() && !self.was_told_of_storage {
            self.alert = "Your game cannot be saved, because the browser’s storage is full or blocked. You can play \
                          on, and download a backup from Your games."
                .into();
        }
        self.was_told_of_storage = self.store.is_behind();
    }
}
