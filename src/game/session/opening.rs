//! The ways in which another puzzle comes onto the board. The game that it replaces is always kept.

use super::asking::Job;
use super::{Effect, Open, Session, Sheet};
use crate::game::calendar::Day;
use crate::game::speech;
use crate::game::store::is_backup;
use crate::grid::Position;
use crate::link::{self, Linked};
use crate::protocol::{Collection, Document, ExchangeRequest, Made, Order, Request};
use crate::rules::Status;

/// A file that holds several puzzles, or several readings of one.
pub struct Import {
    bytes: Vec<u8>,
    symbols: String,
    pub collection: Option<Collection>,
}

impl Session {
    pub(super) fn open(&mut self, open: Open) {
        match open {
            Open::Address(address) => _ = self.open_address(&address),
            Open::Stored(link) => match link::read(&link) {
                Ok(linked) => self.open_linked(&linked, ""),
                Err(cause) => self.refuse("That game", &cause),
            },
            Open::Bytes(bytes, symbols) => self.open_bytes(bytes, symbols),
            Open::Unreadable(cause) => self.refuse("That file", &cause),
            Open::Stretch(skip) => self.read_import(skip),
            Open::Entry(entry, reading) => {
                let readings =
                    self.import.as_ref().and_then(|it| it.collection.as_ref()?.entries.get(entry)?.as_ref().ok());
                let document = readings.and_then(|readings| Some(readings.get(reading)?.document.clone()));
                document.into_iter().for_each(|document| self.open_document(document));
            }
            Open::Fresh => match self.next_puzzle.take().filter(|(recipe, _)| *recipe == self.settings.recipe(0)) {
                Some((_, made)) => self.open_made(made, None),
                None => {
                    self.drop_errands();
                    let order = Order::Fresh(self.settings.recipe(self.random.next_u64()));
                    self.start_job(Job::Generate(None), Request::Generate(order));
                }
            },
            Open::Daily(day, grade) => {
                self.start_job(Job::Generate(Some(day)), Request::Generate(Order::Daily { day: day.0, grade }))
            }
        }
    }

    /// Tells whether the address held a puzzle.
    pub(super) fn open_address(&mut self, address: &str) -> bool {
        match link::read(address) {
            Ok(linked) => {
                self.open_linked(&linked, "");
                // Without its position, so that a reload does not lay that over later moves.
                self.effects.push(Effect::SetAddress(self.game.summary.link.clone()));
                return true;
            }
            Err(_) if address.is_empty() => {}
            Err(cause) => self.refuse("That link", &cause),
        }
        false
    }

    fn open_bytes(&mut self, bytes: Vec<u8>, symbols: String) {
        let text = std::str::from_utf8(&bytes).unwrap_or_default().trim_start_matches('\u{feff}').trim();
        if is_backup(text) {
            return self.restore(text);
        }
        match text.split_once('#').and_then(|(_, link)| link::read(link).ok()) {
            Some(linked) => self.open_linked(&linked, ""),
            None => {
                self.import = Some(Import { bytes, symbols, collection: None });
                self.read_import(0);
            }
        }
    }

    fn restore(&mut self, backup: &str) {
        match self.store.restore(backup) {
            Ok(count) => {
                self.catch_up();
                self.settings = self.store.settings();
                self.show(Some(Sheet::Games));
                self.message = format!("The backup brought in {}.", speech::counted(count, "one game", "{} games"));
            }
            Err(cause) => self.refuse("That backup", &cause),
        }
    }

    fn read_import(&mut self, skip: usize) {
        if let Some(Import { bytes, symbols, .. }) = &self.import {
            let request = ExchangeRequest::Import { bytes: bytes.clone(), symbols: symbols.clone(), skip };
            self.start_job(Job::Import, Request::Exchange(request));
        }
    }

    pub(super) fn take_collection(&mut self, collection: Collection) {
        match &collection.entries[..] {
            [Ok(readings)] if readings.len() == 1 && collection.total == 1 => {
                self.open_document(readings[0].document.clone())
            }
            _ => {
                self.import.iter_mut().for_each(|import| import.collection = Some(collection.clone()));
                self.sheet = Some(Sheet::Collection);
            }
        }
    }

    pub(super) fn refuse(&mut self, what: &str, cause: &str) {
        self.alert = format!("{what} cannot be opened: {}. Your game is as it was.", cause.trim_end_matches('.'));
    }

    fn open_document(&mut self, Document { position, notes, title, .. }: Document) {
        self.open_linked(&Linked { position, notes: [notes, Vec::new()] }, &title);
    }

    pub(super) fn open_made(&mut self, Made { position, difficulty }: Made, daily: Option<Day>) {
        self.switch_to(&position);
        self.game.summary.daily = daily.or(self.game.summary.daily);
        self.take_difficulty(Some(difficulty));
        self.begin();
    }

    /// A position that comes with the puzzle is laid over a begun game as one move, which Undo takes off.
    fn open_linked(&mut self, linked: &Linked, title: &str) {
        self.switch_to(&linked.position);
        if !title.is_empty() {
            self.game.summary.title = title.chars().take(200).collect();
        }
        self.game.adopt(linked);
        self.begin();
    }

    fn switch_to(&mut self, position: &Position) {
        self.catch_up();
        if position.puzzle != self.game.puzzle {
            match self.game.summary.finish {
                Some(_) if self.status == Status::Solved => self.store.shrink(&self.game),
                _ if self.is_first_visit => {}
                _ => self.store.save(&self.game),
            }
            self.game = self.store.open(position.puzzle.clone());
            self.drop_errands();
            (self.solution, self.difficulty, self.held, self.zoom) = (None, None, None, 1);
            (self.selection, self.mode) = Default::default();
        }
        (self.sheet, self.import, self.is_paused, self.is_first_visit) = (None, None, false, false);
        self.alert.clear();
        self.games_opened += 1;
        self.effects.push(Effect::SetAddress(String::new()));
    }

    /// Makes the open game the one that the next visit resumes.
    pub(super) fn begin(&mut self) {
        self.board_changed();
        self.play(&mut |_| ());
        self.store.set_current(&self.game);
        self.run_errands();
    }
}
