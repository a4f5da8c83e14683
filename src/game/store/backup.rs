//! The backup file: a heading, a line for each key and its value, and a last line that shows it is whole.

use super::{GAME, HINTS, LESSONS, Pairs, Record, Store, game_key};

const NAME: &str = "Ninefold backup";
const HEADING: &str = "Ninefold backup 1";
const END: &str = "end";

pub fn is_backup(text: &str) -> bool {
    text.starts_with(NAME)
}

impl Store {
    pub fn backup(&self) -> String {
        let mut text = format!("{HEADING}\n");
        for (key, value) in self.shelf.entries() {
            text += &format!("{key} {}\n", value.replace('\n', " "));
        }
        text + END + "\n"
    }

    /// Merges a backup in, and counts the games that it added or advanced. On an error, nothing has changed.
    pub fn restore(&mut self, text: &str) -> Result<usize, String> {
        let lines: Vec<&str> = text.trim_end().lines().collect();
        let lines = match lines[..] {
            [HEADING, ref entries @ .., END] => entries,
            [HEADING, ..] => return Err("it is cut short".into()),
            _ => return Err("it comes from a later release of Ninefold, or its first line is damaged".into()),
        };
        let mut writes = Vec::new();
        for (number, line) in (2..).zip(lines) {
            let merged = line.split_once(' ').and_then(|(key, value)| Some((key, self.merged(key, value)?)));
            let (key, value) = merged.ok_or_else(|| format!("line {number} is damaged"))?;
            if self.shelf.get(key).as_ref() != Some(&value) {
                writes.push((key, value));
            }
        }
        let games = writes.iter().filter(|write| write.0.starts_with(GAME)).count();
        for (key, value) in writes {
            if key.starts_with(GAME) {
                self.read(key, Record::read);
            }
            self.shelf.set(key, Some(value));
        }
        Ok(games)
    }

    /// What the key should hold, given the backup's value; nothing if that is damaged.
    fn merged(&self, key: &str, theirs: &str) -> Option<String> {
        let ours = self.shelf.get(key);
        if key == HINTS || key == LESSONS {
            let mut counts = ours.as_deref().and_then(Pairs::read).unwrap_or_default();
            counts.merge(&Pairs::read(theirs)?);
            return Some(counts.write());
        }
        if !key.starts_with(GAME) {
            return Some(ours.unwrap_or_else(|| theirs.into()));
        }
        let theirs = Record::read(theirs).filter(|record| game_key(&record.summary.link) == key)?;
        theirs.clone().into_game()?;
        let ours = ours.as_deref().and_then(Record::read).unwrap_or_else(|| theirs.clone());
        let finish = ours.summary.finish.or(theirs.summary.finish);
        let mut later = if progress(&theirs) > progress(&ours) { theirs } else { ours };
        later.summary.finish = finish;
        Some(Record::write(&later.summary, later.history.as_ref()))
    }
}

/// A game that was only opened never displaces one that was played.
fn progress(record: &Record) -> (bool, u64) {
    (record.history.as_ref().is_none_or(|history| history.can_undo()), record.summary.played)
}
