//! The ways in which another puzzle comes onto the board. The game that it replaces is always kept.

use super::exchange::shortened;
use super::{Arrival, Effect, Errand, Job, Next, Open, Session, Sheet};
use crate::model::exchange::{Collection, Document, Reading};
use crate::model::link::{self, Credit, Linked, Remarks};
use crate::model::message::{Key, Message, msg};
use crate::model::recipe::{Made, Variants};
use crate::page::IS_FULL;
use crate::page::game::settings::Change;
use crate::page::game::{Game, Kind, Style};
use crate::page::store::{Filed, is_backup, text_of};

impl Session {
    pub(super) fn open(&mut self, open: Open) {
        match open {
            Open::Address(address) => {
                self.open_address(&address);
            }
            Open::Bytes(arrival, symbols) if !IS_FULL => self.delegate(Errand::Bytes(arrival, symbols)),
            Open::Backup(arrival) if !IS_FULL => self.delegate(Errand::Backup(arrival)),
            Open::Stretch(_) | Open::Entry(..) if !IS_FULL => {}
            Open::Bytes(arrival, symbols) => self.open_bytes(arrival, symbols),
            Open::Backup(arrival) => self.restore(text_of(&arrival.bytes)),
            Open::Unreadable(cause) => self.refuse(Key("file"), cause),
            Open::Stretch(skip) => self.read_file(skip),
            Open::Entry(entry, reading) => {
                if let Some(document) = self.exchange.document(entry, reading) {
                    if let Some(collection) = self.exchange.to_keep() {
                        self.store.keep_collection(&collection);
                    }
                    self.open_document(document);
                }
            }
            Open::Fresh if !IS_FULL && self.settings.variants.has_listed() => self.delegate(Errand::Fresh),
            Open::Fresh => match self.jobs.take_next_puzzle(&self.settings) {
                Some(made) => self.open_made(made),
                None => {
                    self.jobs.stop_background();
                    let request = self.jobs.fresh_puzzle(&self.settings);
                    self.start_job(Job::Generate, request);
                }
            },
            Open::Next => self.open_next(),
        }
    }

    fn open_next(&mut self) {
        match self.ending.as_ref().map_or(Next::Any, |ending| ending.next.clone()) {
            Next::InCollection(puzzle) => match puzzle.new_game() {
                Some(game) => self.open_new(game),
                None if !IS_FULL => self.delegate(Errand::Next),
                None => self.refuse(Key("game"), msg::game_gone()),
            },
            Next::Alike(kind, grade) => {
                self.settings.change(Change::Kind(kind));
                self.change(Change::Grade(grade));
                self.open(Open::Fresh);
            }
            Next::Any => self.show(Some(Sheet::NewGame)),
        }
    }

    /// The sheet that an address from the home screen names.
    fn sheet_at(&mut self, address: &str) -> Option<Sheet> {
        match address {
            "open" => Some(Sheet::Open),
            "settings" => Some(Sheet::Settings),
            _ => {
                let id = address.strip_prefix("new/")?;
                let style = Style::ALL.into_iter().find(|style| style.id() == id).map(Style::kind);
                let variants = Variants::those(|variant| variant.id() == id);
                self.change(Change::Kind(
                    style.or(variants.has_listed().then_some(Kind { variants, ..Kind::CLASSIC }))?,
                ));
                Some(Sheet::NewGame)
            }
        }
    }

    /// Tells whether the address held a puzzle.
    pub(super) fn open_address(&mut self, address: &str) -> bool {
        if let Some(sheet) = self.sheet_at(address) {
            self.show(Some(sheet));
            self.effects.push(Effect::SetAddress(String::new()));
            return false;
        }
        if !IS_FULL && link::goes_beyond_basics(address) {
            self.delegate(Errand::Resume);
            return false;
        }
        match link::read(address) {
            Ok(linked) => {
                self.open_link(&linked, address);
                // Without its position, so that a reload does not lay that over later moves.
                // A partial puzzle would come back from that as a whole one.
                if self.game().summary.partial.is_none() {
                    self.effects.push(Effect::SetAddress(self.game().summary.link.clone()));
                }
                return true;
            }
            Err(_) if address.is_empty() => {}
            Err(cause) => self.refuse(Key("link"), cause),
        }
        false
    }

    fn open_link(&mut self, linked: &Linked, address: &str) {
        let mut game = Game::from(linked);
        game.summary.title = shortened(&Credit::read(address).into_title());
        if IS_FULL {
            Remarks { comment: game.summary.comment, partial: game.summary.partial } = Remarks::read(address);
        }
        self.open_new(game);
    }

    fn open_bytes(&mut self, arrival: Arrival, symbols: String) {
        let text = text_of(&arrival.bytes);
        if is_backup(text) {
            return self.restore(text);
        }
        let address = text.split_once('#').map_or("", |(_, address)| address);
        match link::read(address) {
            Ok(linked) => self.open_link(&linked, address),
            Err(_) => {
                self.exchange.open_file(arrival, symbols);
                self.read_file(0);
            }
        }
    }

    fn restore(&mut self, backup: &str) {
        self.save();
        match self.store.restore(backup) {
            Ok(restored) => {
                self.show(Some(Sheet::Backups));
                self.take_on_storage();
                self.notices.clear_alert();
                self.notices.say(restored.message());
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
        game.summary.title = shortened(&title);
        game.summary.comment = comment;
        game.summary.partial = partial;
        self.open_new(game);
    }

    pub(super) fn open_made(&mut self, Made { position, difficulty }: Made) {
        let mut game = Game::new(position.puzzle);
        game.summary.grade = Some(difficulty.grade);
        self.open_new(game);
        self.playing.keep_difficulty(difficulty);
    }

    /// A position that comes with the puzzle never replaces the player's own: it becomes a game beside theirs.
    fn open_new(&mut self, mut arrival: Game) {
        self.save();
        arrival.summary.played = self.now.ms;
        let (game, filed) = self.store.open(arrival);
        self.switch_to(game);
        if filed == Filed::Forked {
            self.notices.say(msg::opened_beside_own());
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
        self.is_finale = self.store.is_finale(&self.game().summary.link);
        self.catch_up();
        self.board_changed();
        self.jobs.prepare(&self.playing, &self.settings);
    }
}
