//! The game that this tab has open, kept in step with what other tabs store.

use super::buffer::full;
use super::copies::{Filed, game_key, is_game_key};
use super::{Record, Store, encoding};
use crate::model::link;
use crate::page::IS_FULL;
use crate::page::game::Game;

/// The key of the game that was opened last: in any tab, and in this one.
const CURRENT: &str = "current";
/// In the tab's own storage, the writes that wait for room.
const WAITING: &str = "waiting";

#[derive(Default)]
pub struct OpenGame {
    key: String,
    /// What the key held when this tab last read or wrote it.
    seen: Option<String>,
    has_forked: bool,
    is_beyond_reach: bool,
    /// The waiting writes as the tab's own storage last took them.
    carried: String,
}

impl Store {
    /// Takes up the writes that were handed over, or else those that this tab had waiting before a reload.
    pub fn resume_waiting(&mut self, handed_over: Option<&str>) {
        self.open.carried = self.tab.get(&full(WAITING)).unwrap_or_default();
        self.buffer.resume_waiting(handed_over.unwrap_or(&self.open.carried));
    }

    pub fn waiting_as_text(&self) -> String {
        self.buffer.waiting_as_text()
    }

    /// Whether the game to resume is one that only the full program can open. Nothing was opened in its place.
    pub fn is_open_game_beyond_reach(&self) -> bool {
        self.open.is_beyond_reach
    }

    /// Opens the game that this tab had open before a reload, or else the one that was opened last.
    pub fn resume(&mut self) -> Option<Game> {
        self.open.key = self.tab.get(&full(CURRENT)).unwrap_or_default();
        self.sync();
        self.recover();
        self.open_key(&self.open.key.clone()).or_else(|| {
            let last = self.buffer.get(CURRENT).filter(|_| !self.open.is_beyond_reach)?;
            // Version 1 held the puzzle's link.
            let puzzle = link::read(&last).ok().map(|linked| linked.position.puzzle);
            self.open_key(&puzzle.map_or(last, |puzzle| game_key(&link::write(&puzzle))))
        })
    }

    pub fn open_game_key(&self) -> &str {
        &self.open.key
    }

    pub fn open_key(&mut self, key: &str) -> Option<Game> {
        let seen = self.buffer.get(key)?;
        let record = encoding::read(&seen)?;
        self.open.is_beyond_reach = !IS_FULL && link::goes_beyond_basics(&record.summary.link);
        let game = record.into_game().filter(|_| !self.open.is_beyond_reach)?;
        self.open.key = key.into();
        self.open.seen = Some(seen);
        self.point_at_open_game();
        Some(game)
    }

    /// Opens a game that has just arrived, or the player's own if that has all of it. Nothing stored is lost.
    pub fn open(&mut self, game: Game) -> (Game, Filed) {
        self.find_copy_keys();
        let record = Record::from(game.clone());
        // A bare puzzle stays with the copy in hand, and a position goes to a copy that shows it.
        let is_wanted = |(key, copy): &(String, Record)| match record.history.is_begun() {
            true => copy.history.squares() == record.history.squares(),
            false => *key == self.open.key,
        };
        let (key, filed) = match self.copies(&record).into_iter().find(is_wanted) {
            Some((key, mut copy)) => {
                copy.summary.take_details(record.summary);
                self.buffer.set(&key, copy.write());
                (key, Filed::Known)
            }
            None => self.file(record),
        };
        (self.open_key(&key).unwrap_or(game), filed)
    }

    /// Takes a game as the open one, and stores nothing until it is saved.
    pub fn open_unsaved(&mut self, game: &Game) {
        self.open.key = game_key(&game.summary.link);
        self.open.seen = None;
    }

    /// The open game, if something else has since been stored for it.
    pub fn newer(&mut self, game: &Game) -> Option<Game> {
        let text = self.buffer.get(&self.open.key).filter(|text| Some(text) != self.open.seen.as_ref())?;
        let newer = encoding::read(&text).filter(|it| it.summary.is_same_puzzle(&game.summary))?.into_game()?;
        self.open.seen = Some(text);
        Some(newer)
    }

    /// It writes over nothing that this tab has not seen.
    pub fn save(&mut self, game: &Game) {
        let text = encoding::write(&game.summary, &game.history);
        if self.open.seen.is_none() || self.open.seen != self.buffer.get(&self.open.key) {
            self.refile_open(game.clone().into());
        } else if self.open.seen.as_ref() != Some(&text) {
            self.buffer.set(&self.open.key, text.clone());
            self.open.seen = Some(text);
        }
    }

    fn refile_open(&mut self, record: Record) {
        self.find_copy_keys();
        let (key, filed) = self.file(record);
        self.open.key = key;
        self.open.seen = None;
        self.open.has_forked |= filed == Filed::Forked;
        self.point_at_open_game();
    }

    /// Whether the open game has become a copy of its own since this was last asked.
    pub fn take_fork(&mut self) -> bool {
        std::mem::take(&mut self.open.has_forked)
    }

    fn point_at_open_game(&mut self) {
        self.buffer.set(CURRENT, self.open.key.clone());
        self.tab.set(&full(CURRENT), Some(&self.open.key));
    }

    /// Writes what waited, if there is room. A game that another tab has changed meanwhile is merged, or kept beside it.
    pub fn sync(&mut self) {
        let open_key = self.open.key.clone();
        for write in self.buffer.flush() {
            match encoding::read(&write.value).filter(|_| is_game_key(&write.key)) {
                Some(record) if write.key == open_key => self.refile_open(record),
                Some(record) => self.put_back(record),
                None => self.merge_other(&write.key, &write.value),
            }
        }
    }

    /// Puts what waits in the tab's own storage, which has a quota of its own and outlasts a reload.
    pub fn carry_waiting(&mut self) {
        let waiting = self.buffer.waiting_as_text();
        if waiting != self.open.carried {
            self.tab.set(&full(WAITING), Some(&waiting));
            self.open.carried = waiting;
        }
    }
}
