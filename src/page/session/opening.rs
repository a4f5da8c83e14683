//! The ways in which another puzzle comes onto the board. The game that it replaces is always kept.

use super::{Effect, Job, Open, Session, Sheet, reports};
use crate::model::exchange::{Collection, Document, Reading};
use crate::model::link::{self, Linked};
use crate::model::message::{Key, Message, msg};
use crate::model::protocol::Request;
use crate::model::recipe::{Made, Order};
use crate::page::game::Game;
use crate::page::game::calendar::Day;
use crate::page::store::{Filed, is_backup};

const LONGEST_TITLE: usize = 200;

impl Session {
    pub(super) fn open(&mut self, open: Open) {
        match open {
            Open::Address(address) => {
                self.open_address(&address);
            }
            Open::Stored(key) => {
                self.leave();
                match self.store.open_key(&key) {
                    Some(game) => self.switch_to(game),
                    None => self.refuse(Key("game"), msg::game_gone()),
                }
            }
            Open::Bytes(bytes, symbols) => self.open_bytes(bytes, symbols),
            Open::Unreadable(cause) => self.refuse(Key("file"), cause),
            Open::Stretch(skip) => self.read_file(skip),
            Open::Entry(entry, reading) => {
                if let Some(document) = self.exchange.document(entry, reading) {
                    self.open_document(document);
                }
            }
            Open::Fresh => match self.jobs.take_next_puzzle(&self.settings) {
                Some(made) => self.open_made(made, None),
                None => {
                    self.jobs.stop_background();
                    let request = self.jobs.fresh_puzzle(&self.settings);
                    self.start_job(Job::Generate(None), request);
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
                self.open_new(Game::from(&linked));
                // Without its position, so that a reload does not lay that over later moves.
                self.effects.push(Effect::SetAddress(self.game().summary.link.clone()));
                return true;
            }
            Err(_) if address.is_empty() => {}
            Err(cause) => self.refuse(Key("link"), cause),
        }
        false
    }

    fn open_bytes(&mut self, bytes: Vec<u8>, symbols: String) {
        let text = std::str::from_utf8(&bytes).unwrap_or_default().trim_start_matches('\u{feff}').trim();
        if is_backup(text) {
            return self.restore(text);
        }
        match text.split_once('#').and_then(|(_, link)| link::read(link).ok()) {
            Some(linked) => self.open_new(Game::from(&linked)),
            None => {
                self.exchange.open_file(bytes, symbols);
                self.read_file(0);
            }
        }
    }

    fn restore(&mut self, backup: &str) {
        self.save();
        match self.store.restore(backup) {
            Ok(restored) => {
                self.show(Some(Sheet::Games));
                self.take_on_storage();
                self.notices.clear_alert();
                self.notices.say(reports::restoring(restored));
            }
            Err(cause) => self.refuse(Key("backup"), cause),
        }
    }

    fn read_file(&mut self, skip: usize) {
        if let Some(request) = self.exchange.reading_from(skip) {
            self.start_job(Job::Import, request);
        }
    }

    pub(super) fn take_collection(&mut self, collection: Collection) {
        if let [Ok(readings)] = &collection.entries[..]
            && let [Reading { label, document, .. }] = &readings[..]
            && collection.total == 1
        {
            self.open_document(document.clone());
            if !label.is_empty() {
                self.notices.say(msg::opened_with_remark(label));
            }
        } else {
            self.exchange.offer(collection);
            self.sheet = Some(Sheet::Collection);
        }
    }

    pub(super) fn refuse(&mut self, what: Key, cause: Message) {
        self.notices.refuse(msg::open_refused(what, cause));
    }

    fn open_document(&mut self, Document { position, notes, title, comment, partial }: Document) {
        let mut game = Game::from(&Linked { position, notes: [notes, Vec::new()], shades: Vec::new() });
        game.summary.title = title.chars().take(LONGEST_TITLE).collect();
        game.summary.comment = comment;
        game.summary.partial = partial;
        self.open_new(game);
    }

    pub(super) fn open_made(&mut self, Made { position, difficulty }: Made, daily: Option<Day>) {
        let mut game = Game::new(position.puzzle);
        game.summary.daily = daily;
        game.summary.grade = Some(difficulty.grade);
        self.open_new(game);
        self.playing.keep_difficulty(difficulty);
    }

    /// A position that comes with the puzzle never replaces the player's own: it becomes a game beside theirs.
    fn open_new(&mut self, mut arrival: Game) {
        self.leave();
        arrival.summary.played = self.now.ms;
        let (game, filed) = self.store.open(arrival);
        self.switch_to(game);
        if filed == Filed::Forked {
            self.notices.say(msg::opened_beside_own());
        }
    }

    fn leave(&mut self) {
        self.save();
        if self.playing.has_moved() && self.game().history.attempt.is_won {
            self.store.archive_old_games();
        }
    }

    fn switch_to(&mut self, game: Game) {
        if self.playing.switch_to(game) {
            self.jobs.stop_background();
            self.controls.reset();
        }
        self.sheet = None;
        self.exchange.close_file();
        self.notices.clear_alert();
        self.effects.push(Effect::SetAddress(String::new()));
        self.begin();
    }

    pub(super) fn begin(&mut self) {
        self.catch_up();
        self.board_changed();
        self.jobs.prepare(&self.playing, &self.settings);
    }
}
