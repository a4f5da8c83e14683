//! The ways in which another puzzle comes onto the board. The game that it replaces is always kept.

use super::asking::Job;
use super::{Effect, Open, Session, Sheet};
use crate::model::exchange::{Collection, Document, ExchangeRequest};
use crate::model::link::{self, Linked};
use crate::model::protocol::Request;
use crate::model::recipe::{Made, Order};
use crate::page::game::calendar::Day;
use crate::page::game::{Game, speech};
use crate::page::store::{Filed, Restored, is_backup};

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
            Open::Stored(key) => {
                self.leave();
                match self.store.open_key(&key) {
                    Some(game) => self.switch_to(game),
                    None => self.refuse("That game", "it is damaged, or another tab has deleted it"),
                }
            }
            Open::Bytes(bytes, symbols) => self.open_bytes(bytes, symbols),
            Open::Unreadable(cause) => self.refuse("That file", &cause),
            Open::Stretch(skip) => self.read_import(skip),
            Open::Entry(entry, reading) => {
                let readings =
                    self.import.as_ref().and_then(|it| it.collection.as_ref()?.entries.get(entry)?.as_ref().ok());
                let document = readings.and_then(|readings| Some(readings.get(reading)?.document.clone()));
                if let Some(document) = document {
                    self.open_document(document);
                }
            }
            Open::Fresh => match self.next_puzzle.take().filter(|(recipe, _)| *recipe == self.settings.recipe(0)) {
                Some((_, made)) => self.open_made(made, None),
                None => {
                    self.drop_background_jobs();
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
                self.open_linked(&linked);
                // Without its position, so that a reload does not lay that over later moves.
                self.effects.push(Effect::SetAddress(self.game.summary.link.clone()));
                return true;
            }
            Err(_) if address.is_empty() => {}
            Err(cause) => self.refuse("That link", &cause.text()),
        }
        false
    }

    fn open_bytes(&mut self, bytes: Vec<u8>, symbols: String) {
        let text = std::str::from_utf8(&bytes).unwrap_or_default().trim_start_matches('\u{feff}').trim();
        if is_backup(text) {
            return self.restore(text);
        }
        match text.split_once('#').and_then(|(_, link)| link::read(link).ok()) {
            Some(linked) => self.open_linked(&linked),
            None => {
                self.import = Some(Import { bytes, symbols, collection: None });
                self.read_import(0);
            }
        }
    }

    fn restore(&mut self, backup: &str) {
        self.catch_up();
        self.save();
        let Restored { gained, forked, unreadable } = match self.store.restore(backup) {
            Ok(restored) => restored,
            Err(cause) => return self.refuse("That backup", &cause),
        };
        self.show(Some(Sheet::Games));
        self.take_on_storage();
        self.alert.clear();
        let games = |count| speech::counted(count, "one game", "{} games");
        self.message = match gained {
            0 => "That backup has no move that is not here already.".into(),
            _ => format!("The backup brought in {}.", games(gained)),
        };
        if forked > 0 {
            self.message += &format!(" Both copies are kept of {} played differently here.", games(forked));
        }
        if unreadable > 0 {
            self.message +=
                &format!(" It also has {} that this release cannot read, now kept aside.", games(unreadable));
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
                self.open_document(readings[0].document.clone());
                if !readings[0].label.is_empty() {
                    self.message = format!("{}.", readings[0].label);
                }
            }
            _ => {
                if let Some(import) = &mut self.import {
                    import.collection = Some(collection.clone());
                }
                self.sheet = Some(Sheet::Collection);
            }
        }
    }

    pub(super) fn refuse(&mut self, what: &str, cause: &str) {
        self.message.clear();
        self.alert = format!("{what} cannot be opened: {}. Your game is as it was.", cause.trim_end_matches('.'));
    }

    fn open_document(&mut self, Document { position, notes, title, comment, partial }: Document) {
        let mut game = Game::new(position.puzzle.clone());
        game.adopt(&Linked { position, notes: [notes, Vec::new()], shades: Vec::new() });
        let summary = &mut game.summary;
        (summary.title, summary.comment, summary.partial) = (title.chars().take(200).collect(), comment, partial);
        self.open_new(game);
    }

    pub(super) fn open_made(&mut self, Made { position, difficulty }: Made, daily: Option<Day>) {
        let mut game = Game::new(position.puzzle);
        (game.summary.daily, game.summary.grade) = (daily, Some(difficulty.grade));
        self.open_new(game);
        self.difficulty = Some(difficulty);
    }

    fn open_linked(&mut self, linked: &Linked) {
        let mut game = Game::new(linked.position.puzzle.clone());
        game.adopt(linked);
        self.open_new(game);
    }

    /// A position that comes with the puzzle never replaces the player's own: it becomes a game beside theirs.
    fn open_new(&mut self, mut arrival: Game) {
        self.leave();
        arrival.summary.played = self.now.ms;
        let (game, filed) = self.store.open(arrival);
        self.switch_to(game);
        if filed == Filed::Forked {
            self.message = "This position is a game of its own. Your own is as it was, in Your games.".into();
        }
    }

    fn leave(&mut self) {
        self.catch_up();
        self.save();
        if self.has_moved && self.game.history.attempt.is_won {
            self.store.archive_old_games();
        }
    }

    fn switch_to(&mut self, game: Game) {
        if !std::mem::replace(&mut self.game, game).summary.is_same_puzzle(&self.game.summary) {
            self.drop_background_jobs();
            (self.solution, self.difficulty, self.held, self.zoom) = (None, None, None, 1);
            (self.selection, self.mode) = Default::default();
        }
        (self.sheet, self.import, self.is_paused, self.is_first_visit) = (None, None, false, false);
        self.alert.clear();
        self.games_opened += 1;
        self.effects.push(Effect::SetAddress(String::new()));
        self.begin();
    }

    pub(super) fn begin(&mut self) {
        self.catch_up();
        self.board_changed();
        self.run_background_jobs();
    }
}
