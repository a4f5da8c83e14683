//! Storage that may be full or blocked.

use std::rc::Rc;

/// The browser's `localStorage` or `sessionStorage`, or a stand-in.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the value, or with none removes the key. Tells whether that worked.
    fn set(&self, key: &str, value: Option<&str>) -> bool;
    fn keys(&self) -> Vec<String>;
}

pub const PREFIX: &str = "ninefold:";

/// A write that did not fit.
pub struct Write {
    pub key: String,
    pub value: String,
    /// What was stored when it was first tried, or empty. It may replace that and nothing else.
    replaces: String,
}

/// The app's own keys. What cannot be written waits, and can still be read and backed up.
pub struct Buffer {
    storage: Rc<dyn Storage>,
    waiting: Vec<Write>,
}

impl Buffer {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, waiting: Vec::new() }
    }

    pub fn waiting(&self) -> &[Write] {
        &self.waiting
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.waiting.iter().find(|write| write.key == key) {
            Some(write) => Some(write.value.clone()),
            None => self.storage.get(&full(key)),
        }
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.waiting.retain(|write| write.key != key);
        if !self.storage.set(&full(key), Some(&value)) {
            self.waiting.push(Write { key: key.into(), value, replaces: self.stored(key) });
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.waiting.retain(|write| write.key != key);
        self.storage.set(&full(key), None);
    }

    fn stored(&self, key: &str) -> String {
        self.storage.get(&full(key)).unwrap_or_default()
    }

    /// Tries the waiting writes again. It gives up those whose keys another tab has since changed, and returns them.
    pub fn flush(&mut self) -> Vec<Write> {
        let mut overtaken = Vec::new();
        for write in std::mem::take(&mut self.waiting) {
            if self.stored(&write.key) != write.replaces {
                overtaken.push(write);
            } else if !self.storage.set(&full(&write.key), Some(&write.value)) {
                self.waiting.push(write);
            }
        }
        overtaken
    }

    /// The keys that start so.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = Vec::new();
        for key in self.storage.keys() {
            keys.extend(key.strip_prefix(PREFIX).map(String::from));
        }
        keys.extend(self.waiting.iter().filter(|write| write.replaces.is_empty()).map(|write| write.key.clone()));
        keys.retain(|key| key.starts_with(start));
        keys
    }

    /// The waiting writes as text, three lines for each, to carry across a reload.
    pub fn waiting_as_text(&self) -> String {
        let mut text = String::new();
        for write in &self.waiting {
            text.extend([&write.key, "\n", &write.value, "\n", &write.replaces, "\n"]);
        }
        text
    }

    pub fn resume_waiting(&mut self, text: &str) {
        let mut lines = text.lines().map(String::from);
        while let (Some(key), Some(value), Some(replaces)) = (lines.next(), lines.next(), lines.next()) {
            self.waiting.push(Write { key, value, replaces });
        }
    }
}

pub fn full(key: &str) -> String {
    String::from(PREFIX) + key
}
