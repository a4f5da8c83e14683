//! Everything that is kept between visits. Each game has a key of its own, so a thousand cost no more than one.

mod backup;
mod pairs;
mod record;
mod shelf;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use backup::is_backup;
pub use pairs::Pairs;
use record::Record;
use shelf::Shelf;
pub use shelf::Storage;

use super::settings::Settings;
use super::{Game, Summary};
use crate::grid::Puzzle;
use crate::link::{self, base64};
use crate::step::Technique;

const GAME: &str = "game:";
const CURRENT: &str = "current";
const SETTINGS: &str = "settings";
/// Pairs of a technique's id and how many hints have used it.
pub const HINTS: &str = "hints";
/// Pairs of a technique's id and how many of its drills were answered rightly.
pub const LESSONS: &str = "lessons";

pub struct Store {
    shelf: Shelf,
    /// The open game's record as this tab last read or wrote it.
    seen: Option<String>,
    set_aside: bool,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { shelf: Shelf::new(storage), seen: None, set_aside: false }
    }

    /// Whether something is held only in memory, because storage is full or blocked.
    pub fn is_behind(&self) -> bool {
        self.shelf.is_behind()
    }

    /// Whether something unreadable has been set aside since this was last asked.
    pub fn take_set_aside(&mut self) -> bool {
        std::mem::take(&mut self.set_aside)
    }

    /// A value that cannot be read moves to another key, where a later release or a backup can find it.
    fn read<T>(&mut self, key: &str, parse: fn(&str) -> Option<T>) -> Option<T> {
        let text = self.shelf.get(key)?;
        parse(&text).or_else(|| {
            self.put_aside(key, text);
            None
        })
    }

    fn put_aside(&mut self, key: &str, text: String) {
        self.shelf.set(&format!("unreadable:{key}:{}", fingerprint(&text)), Some(text));
        self.shelf.set(key, None);
        self.set_aside = true;
    }

    pub fn pairs(&mut self, key: &str) -> Pairs {
        self.read(key, Pairs::read).unwrap_or_default()
    }

    pub fn set_pairs(&mut self, key: &str, pairs: &Pairs) {
        self.shelf.set(key, Some(pairs.write()));
    }

    pub fn settings(&mut self) -> Settings {
        Settings::from_pairs(&self.pairs(SETTINGS))
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.set_pairs(SETTINGS, &settings.to_pairs());
    }

    /// Adds one to a technique's count among the hints or the lessons.
    pub fn count(&mut self, key: &str, technique: Technique) {
        let mut counts = self.pairs(key);
        counts.set(technique.id(), &counts.count(technique.id()).saturating_add(1).to_string());
        self.set_pairs(key, &counts);
    }

    /// The puzzle that was opened last, in any tab.
    pub fn current(&mut self) -> Option<Puzzle> {
        self.read(CURRENT, |text| link::read(text).ok()).map(|linked| linked.position.puzzle)
    }

    pub fn set_current(&mut self, game: &Game) {
        self.shelf.set(CURRENT, Some(game.summary.link.clone()));
    }

    /// Resumes the puzzle if it was begun.
    pub fn open(&mut self, puzzle: Puzzle) -> Game {
        let fresh = Game::new(puzzle);
        let key = game_key(&fresh.summary.link);
        let stored = self.read(&key, |text| Record::read(text)?.into_game());
        self.seen = self.shelf.get(&key);
        stored.unwrap_or(fresh)
    }

    /// The open game as another tab has since saved it.
    pub fn newer(&mut self, game: &Game) -> Option<Game> {
        let key = game_key(&game.summary.link);
        let text = self.shelf.get(&key).filter(|text| Some(text) != self.seen.as_ref())?;
        self.seen = Some(text);
        let record = self.read(&key, Record::read)?;
        record.history.is_some().then(|| record.into_game())?
    }

    pub fn save(&mut self, game: &Game) {
        self.seen = Some(Record::write(&game.summary, Some(&game.history)));
        self.shelf.set(&game_key(&game.summary.link), self.seen.clone());
    }

    /// Keeps only the summary.
    pub fn shrink(&mut self, game: &Game) {
        self.shelf.set(&game_key(&game.summary.link), Some(Record::write(&game.summary, None)));
    }

    pub fn remove(&mut self, link: &str) {
        self.shelf.discard(&game_key(link));
    }

    /// Every game, latest first.
    pub fn games(&mut self) -> Vec<Summary> {
        let mut games: Vec<Summary> = Vec::new();
        for (key, text) in self.shelf.entries().into_iter().filter(|entry| entry.0.starts_with(GAME)) {
            match Record::read(&text) {
                Some(Record { summary, .. }) => {
                    games.insert(games.partition_point(|other| other.played > summary.played), summary);
                }
                None => self.put_aside(&key, text),
            }
        }
        games
    }
}

fn game_key(link: &str) -> String {
    String::from(GAME) + &fingerprint(link)
}

/// The 64-bit FNV-1a hash, which never changes between releases as the standard library's may.
fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    base64::encode(&text.bytes().fold(0xCBF2_9CE4_8422_2325, mix).to_be_bytes())
}
