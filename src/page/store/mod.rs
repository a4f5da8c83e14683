//! Everything that is kept between visits. Each game has a key of its own, so a thousand cost no more than one.
//!
//! A value that this release cannot read is left exactly where it is.

mod backup;
mod buffer;
mod collections;
mod copies;
mod encoding;
mod open;
mod record;
#[cfg(test)]
mod tests;
mod v1;
mod v2;
mod v3;
mod v4;

use std::rc::Rc;

use super::game::pairs::Pairs;
pub use backup::{BACKUP_FILE, is_backup, text_of};
use buffer::Buffer;
pub use buffer::Storage;
pub use collections::{KeptCollection, KeptPuzzle};
pub use copies::Filed;
use copies::{fingerprint, is_game_key};
pub use record::Record;

use super::game::history::History;
use super::game::settings::Settings;
use super::game::{Attempt, Game, Summary};
use crate::model::step::Technique;

const SETTINGS: &str = "settings";
/// Pairs of a technique's id and how many hints have used it.
pub const HINTS: &str = "hints";
/// Pairs of a technique's id and how many of its drills were answered rightly.
pub const LESSONS: &str = "lessons";
/// Pairs of the hash of a puzzle's link and the chapter of the course that it closes.
const FINALES: &str = "finales";
/// How many of the latest finished games keep their moves.
const FINISHED_WITH_MOVES: usize = 50;

/// What a list shows of a stored game.
#[derive(Clone, Debug)]
pub struct Listing {
    pub key: String,
    pub summary: Summary,
    pub attempt: Attempt,
    pub is_begun: bool,
}

impl Listing {
    /// Whether the player has solved it, now or before a restart.
    pub fn is_solved(&self) -> bool {
        self.attempt.is_won || self.summary.finish.is_some()
    }
}

pub struct Store {
    buffer: Buffer,
    /// The storage of this tab alone.
    tab: Rc<dyn Storage>,
    open: open::OpenGame,
    copy_keys: Vec<String>,
}

impl Store {
    pub fn new(shared: Rc<dyn Storage>, tab: Rc<dyn Storage>) -> Self {
        Self { buffer: Buffer::new(shared), tab, open: open::OpenGame::default(), copy_keys: Vec::new() }
    }

    /// Whether a game is not yet stored, because storage is full or blocked.
    pub fn is_behind(&self) -> bool {
        self.buffer.waiting().iter().any(|write| is_game_key(&write.key))
    }

    /// The key, or a spare one if it holds something else than pairs.
    fn pairs_key(&self, key: &str) -> String {
        let mut key = String::from(key);
        while self.buffer.get(&key).is_some_and(|text| Pairs::read(&text).is_none()) {
            key.push('+');
        }
        key
    }

    pub fn pairs(&self, key: &str) -> Pairs {
        self.buffer.get(&self.pairs_key(key)).and_then(|text| Pairs::read(&text)).unwrap_or_default()
    }

    pub fn set_pairs(&mut self, key: &str, pairs: &Pairs) {
        self.buffer.set(&self.pairs_key(key), pairs.write());
    }

    pub fn settings(&self) -> Settings {
        Settings::from_pairs(&self.pairs(SETTINGS))
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let mut pairs = self.pairs(SETTINGS);
        settings.write_into(&mut pairs);
        self.set_pairs(SETTINGS, &pairs);
    }

    /// Its tag, or nothing to follow the browser. `start.js` reads it.
    pub fn language(&self) -> String {
        self.pairs(SETTINGS).get("language").unwrap_or_default().into()
    }

    pub fn choose_language(&mut self, tag: &str) {
        let mut pairs = self.pairs(SETTINGS);
        pairs.set("language", tag);
        self.set_pairs(SETTINGS, &pairs);
    }

    /// Adds one to a technique's count among the hints or the lessons.
    pub fn count(&mut self, key: &str, technique: Technique) {
        let mut counts = self.pairs(key);
        counts.set(technique.id(), &counts.count(technique.id()).saturating_add(1).to_string());
        self.set_pairs(key, &counts);
    }

    pub fn note_finale(&mut self, link: &str, chapter: &str) {
        let mut finales = self.pairs(FINALES);
        finales.set(&fingerprint(link), chapter);
        self.set_pairs(FINALES, &finales);
    }

    /// Whether the puzzle closes a chapter of the course.
    pub fn is_finale(&self, link: &str) -> bool {
        self.pairs(FINALES).get(&fingerprint(link)).is_some()
    }

    /// The chapters whose closing puzzles are solved in these games.
    pub fn closed_chapters(&self, games: &[Listing]) -> Vec<String> {
        let (finales, solved) = (self.pairs(FINALES), games.iter().filter(|game| game.is_solved()));
        solved.filter_map(|game| finales.get(&fingerprint(&game.summary.link))).map(String::from).collect()
    }

    /// Every game that can be read, latest first, and how many cannot.
    pub fn games(&mut self) -> (Vec<Listing>, usize) {
        self.recover();
        let (mut games, mut unreadable) = (Vec::<Listing>::new(), 0);
        for key in self.buffer.keys("").into_iter().filter(|key| is_game_key(key)) {
            let Some(Record { summary, history }) = self.record(&key) else {
                unreadable += 1;
                continue;
            };
            let at = games.partition_point(|other| other.summary.played > summary.played);
            games.insert(at, Listing { key, summary, attempt: history.attempt, is_begun: history.is_begun() });
        }
        (games, unreadable)
    }

    /// A stored game, without opening it.
    pub fn game(&self, key: &str) -> Option<Game> {
        self.record(key)?.into_game()
    }

    /// Removes a game, and gives what `put_back` needs.
    pub fn remove(&mut self, key: &str) -> Option<Record> {
        let record = self.record(key)?;
        self.buffer.remove(key);
        Some(record)
    }

    pub fn put_back(&mut self, record: Record) {
        self.find_copy_keys();
        self.file(record);
    }

    /// Shrinks all but the latest finished games to their summaries, so that years of play fit. The solver could
    /// not bring back the digits of a partial puzzle.
    pub fn archive_old_games(&mut self) {
        let has_moves_to_spare = |game: &Listing| {
            game.is_begun && game.attempt.is_won && game.summary.percent_filled == 100 && game.summary.partial.is_none()
        };
        for game in self.games().0.into_iter().filter(has_moves_to_spare).skip(FINISHED_WITH_MOVES) {
            if game.key != self.open_game_key() {
                let history = History { attempt: game.attempt, ..History::new(0) };
                self.buffer.set(&game.key, encoding::write(&game.summary, &history));
            }
        }
    }
}
