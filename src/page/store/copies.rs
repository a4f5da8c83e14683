//! Where a game is stored. A puzzle that was played in two ways has a copy for each, and no clock decides between them.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::{Record, Store, encoding};
use crate::model::link::base64;

/// The first copy of a puzzle's game is under this and the hash of its link.
pub const GAME: &str = "game:";
/// Further copies are under this, the hash and a number.
pub const COPY: &str = "copy:";

/// What putting a record among the stored games came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filed {
    /// A copy had all of it already.
    Known,
    /// It is a new puzzle, or it takes a copy further.
    Gained,
    /// It stands beside a copy that was played another way.
    Forked,
}

impl Store {
    pub(super) fn record(&self, key: &str) -> Option<Record> {
        encoding::read(&self.buffer.get(key)?)
    }

    /// Must come before `copies` and `file`, whenever another tab may have stored something.
    pub(super) fn find_copy_keys(&mut self) {
        self.copy_keys = self.buffer.keys(COPY);
    }

    /// The copies of the record's puzzle that can be opened, with their keys.
    pub(super) fn copies(&self, of: &Record) -> Vec<(String, Record)> {
        let (first, hash) = (game_key(&of.summary.link), fingerprint(&of.summary.link));
        let further = self.copy_keys.iter().filter(|key| key[COPY.len()..].starts_with(&hash));
        let mut copies = Vec::new();
        for key in [&first].into_iter().chain(further) {
            let record = self.record(key).filter(|record| record.summary.is_same_puzzle(&of.summary));
            if let Some(game) = record.and_then(Record::into_game) {
                copies.push((key.clone(), game.into()));
            }
        }
        copies
    }

    /// Merges the record into the copy that contains it or that it extends, or else adds it. Gives its key.
    pub(super) fn file(&mut self, record: Record) -> (String, Filed) {
        let mut copies = self.copies(&record);
        let containing = copies.iter().position(|(_, copy)| copy.contains(&record));
        let Some(at) = containing.or_else(|| copies.iter().position(|(_, copy)| record.contains(copy))) else {
            let key = self.free_key(&record.summary.link);
            self.buffer.set(&key, record.write());
            return (key, if copies.is_empty() { Filed::Gained } else { Filed::Forked });
        };
        let (key, before) = copies.swap_remove(at);
        let mut merged = before.clone();
        merged.merge(record);
        if merged != before {
            self.buffer.set(&key, merged.write());
        }
        let has_gained = merged.progress() != before.progress() || merged.summary.finish != before.summary.finish;
        (key, if has_gained { Filed::Gained } else { Filed::Known })
    }

    /// A key that holds anything at all is taken, since a later release may be able to read it.
    fn free_key(&mut self, link: &str) -> String {
        let (mut key, mut number) = (game_key(link), 1);
        while self.buffer.get(&key).is_some() {
            number += 1;
            key = format!("{COPY}{}:{number}", fingerprint(link));
        }
        if number > 1 {
            self.copy_keys.push(key.clone());
        }
        key
    }
}

pub fn is_game_key(key: &str) -> bool {
    key.starts_with(GAME) || key.starts_with(COPY)
}

pub fn game_key(link: &str) -> String {
    String::from(GAME) + &fingerprint(link)
}

/// The 64-bit FNV-1a hash, which never changes between releases as the standard library's may.
pub fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    base64::encode(&hasher.finish().to_be_bytes())
}
