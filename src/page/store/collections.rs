//! The puzzles of a file that held several, kept so that the player can work through them.
//!
//! A value is words with a space between: the version, the name, and then each puzzle's link, a comma and its title.
//! Names and titles are in base 64.

use super::copies::{fingerprint, game_key};
use super::{Record, Store};
use crate::model::link::{self, base64};
use crate::page::game::Game;

const COLLECTION: &str = "collection:";
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptCollection {
    /// The file's name, which is the user's text. A paste has none.
    pub name: String,
    pub puzzles: Vec<KeptPuzzle>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptPuzzle {
    pub link: String,
    pub title: String,
}

impl KeptPuzzle {
    pub fn new_game(&self) -> Option<Game> {
        let mut game = Game::new(link::read(&self.link).ok()?.position.puzzle);
        game.summary.title = self.title.clone();
        Some(game)
    }
}

impl KeptCollection {
    /// The same puzzles are the same collection, whatever its name.
    pub fn key(&self) -> String {
        let links: String = self.puzzles.iter().map(|puzzle| puzzle.link.as_str()).collect();
        String::from(COLLECTION) + &fingerprint(&links)
    }

    fn read(text: &str) -> Option<Self> {
        let decoded = |word| String::from_utf8(base64::decode(word)?).ok();
        let mut words = text.split(' ');
        words.next().filter(|&version| version == VERSION)?;
        let mut kept = Self { name: decoded(words.next()?)?, puzzles: Vec::new() };
        for word in words {
            let (link, title) = word.split_once(',')?;
            kept.puzzles.push(KeptPuzzle { link: link.into(), title: decoded(title)? });
        }
        Some(kept)
    }

    fn write(&self) -> String {
        let mut text = String::from(VERSION) + " " + &base64::encode(self.name.as_bytes());
        for KeptPuzzle { link, title } in &self.puzzles {
            text.extend([" ", link, ",", &base64::encode(title.as_bytes())]);
        }
        text
    }
}

impl Store {
    pub fn keep_collection(&mut self, collection: &KeptCollection) {
        if self.buffer.get(&collection.key()).is_none() {
            self.buffer.set(&collection.key(), collection.write());
        }
    }

    /// Its games stay.
    pub fn forget_collection(&mut self, collection: &KeptCollection) {
        self.buffer.remove(&collection.key());
    }

    pub fn collections(&self) -> Vec<KeptCollection> {
        self.buffer.keys(COLLECTION).iter().filter_map(|key| KeptCollection::read(&self.buffer.get(key)?)).collect()
    }

    /// The player's game of a kept puzzle, if they have opened it.
    pub fn record_of(&self, puzzle: &KeptPuzzle) -> Option<Record> {
        self.record(&game_key(&puzzle.link))
    }

    /// The place of the first puzzle that is not solved, looking from `start` and then round from the top.
    pub fn next_unsolved(&self, collection: &KeptCollection, start: usize) -> Option<usize> {
        let count = collection.puzzles.len();
        let is_open = |&at: &usize| !self.record_of(&collection.puzzles[at]).is_some_and(|record| record.is_solved());
        (start..start + count).map(|at| at % count).find(is_open)
    }

    /// The puzzle to play after this one, if a collection has it.
    pub fn next_in_collection(&self, link: &str) -> Option<KeptPuzzle> {
        self.collections().iter().find_map(|collection| {
            let at = collection.puzzles.iter().position(|puzzle| puzzle.link == link)?;
            Some(collection.puzzles[self.next_unsolved(collection, at + 1)?].clone())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_and_written_and_a_later_one_is_left() {
        let stored = "1 YSBiLnNkbQ p=1..............., p=2...............,4oCceOKAnQ";
        let kept = KeptCollection::read(stored).unwrap();
        assert_eq!((kept.name.as_str(), kept.puzzles[1].title.as_str()), ("a b.sdm", "“x”"));
        assert_eq!(kept.write(), stored);
        assert_eq!(KeptCollection::read(&stored.replacen('1', "2", 1)), None);
    }
}
