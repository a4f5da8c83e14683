//! Records from elsewhere: a backup file, or the keys under which release 1 set aside what it could not read.
//!
//! The file has a heading, a line for each key and its value, and a last line that shows it is whole.

use super::copies::{Filed, fingerprint, is_game_key};
use super::{HINTS, LESSONS, Record, Store, encoding};
use crate::model::message::{Message, msg};
use crate::page::game::pairs::Pairs;

/// What the file is called.
pub const BACKUP_FILE: &str = "ninefold-backup.txt";
const NAME: &str = "Ninefold backup";
const HEADING: &str = "Ninefold backup 1";
const END: &str = "end";
/// Followed by the value's own key, a colon and its hash.
const ASIDE: &str = "unreadable:";

/// A file as text, or empty if it is none.
pub fn text_of(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap_or_default().trim_start_matches('\u{feff}').trim()
}

pub fn is_backup(text: &str) -> bool {
    text.starts_with(NAME)
}

/// How many of a backup's games came to what.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// New here, or further on.
    pub gained: usize,
    /// Those of them that stand beside another way of playing the same puzzle.
    pub forked: usize,
    /// Kept for a later release.
    pub unreadable: usize,
}

impl Restored {
    pub fn message(&self) -> Message {
        let &Self { gained, forked, unreadable } = self;
        let mut report = match gained {
            0 => msg::backup_nothing_new(),
            _ => msg::backup_gained(gained),
        };
        if forked > 0 {
            report = report.then(msg::backup_forked(forked));
        }
        if unreadable > 0 {
            report = report.then(msg::backup_unreadable(unreadable));
        }
        report
    }
}

/// The game under a key of its own or one set aside, if it can be opened.
fn game_in(key: &str, value: &str) -> Option<Record> {
    let record = encoding::read(value).filter(|_| holds_game(key))?;
    Some(record.into_game()?.into())
}

fn holds_game(key: &str) -> bool {
    is_game_key(key.strip_prefix(ASIDE).unwrap_or(key))
}

impl Store {
    pub fn backup(&self) -> String {
        let mut text = format!("{HEADING}\n");
        for key in self.buffer.keys("") {
            if let Some(value) = self.buffer.get(&key).filter(|value| !value.is_empty()) {
                text.extend([&key, " ", &value.replace('\n', " "), "\n"]);
            }
        }
        text + END + "\n"
    }

    /// Merges a backup in. On an error, nothing has changed.
    pub fn restore(&mut self, text: &str) -> Result<Restored, Message> {
        let lines: Vec<&str> = text.trim_end().lines().map(str::trim).collect();
        let lines = match lines[..] {
            [HEADING, ref entries @ .., END] => entries,
            [HEADING, ..] => return Err(msg::backup_cut_short()),
            _ if !is_backup(text) => return Err(msg::backup_is_none()),
            _ => return Err(msg::backup_from_later()),
        };
        let is_damaged = |line: &&str| !line.is_empty() && !line.contains(' ');
        if let Some(at) = lines.iter().position(is_damaged) {
            return Err(msg::backup_line_damaged(at + 2));
        }
        self.find_copy_keys();
        let mut restored = Restored::default();
        for (key, value) in lines.iter().filter_map(|line| line.split_once(' ')) {
            if let Some(record) = game_in(key, value) {
                let filed = self.file(record).1;
                restored.gained += usize::from(filed != Filed::Known);
                restored.forked += usize::from(filed == Filed::Forked);
            } else {
                restored.unreadable += usize::from(holds_game(key));
                self.merge_other(key, value);
            }
        }
        Ok(restored)
    }

    /// Takes in a value that is no readable game. It never replaces a setting or a game.
    pub(super) fn merge_other(&mut self, key: &str, value: &str) {
        let ours = self.buffer.get(key);
        match Pairs::read(value).filter(|_| key == HINTS || key == LESSONS) {
            _ if ours.as_deref() == Some(value) => {}
            Some(theirs) => {
                let mut counts = self.pairs(key);
                counts.merge(&theirs);
                self.set_pairs(key, &counts);
            }
            None if is_game_key(key) => self.buffer.set(&format!("{ASIDE}{key}:{}", fingerprint(value)), value.into()),
            None if ours.is_none() => self.buffer.set(key, value.into()),
            None => {}
        }
    }

    /// Brings back the games that were set aside and can be read now.
    pub(super) fn recover(&mut self) {
        for key in self.buffer.keys(ASIDE) {
            if let Some(record) = self.buffer.get(&key).and_then(|value| game_in(&key, &value)) {
                self.put_back(record);
                if !self.is_behind() {
                    self.buffer.remove(&key);
                }
            }
        }
    }
}
