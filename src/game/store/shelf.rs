//! Storage that may be full or blocked.

use std::rc::Rc;

/// The browser's `localStorage`, or a stand-in.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the value, or with none removes the key. Tells whether that worked.
    fn set(&self, key: &str, value: Option<&str>) -> bool;
    fn keys(&self) -> Vec<String>;
}

const PREFIX: &str = "ninefold:";

/// The app's own keys. What cannot be written waits in memory, where it can still be read and backed up.
pub struct Shelf {
    storage: Rc<dyn Storage>,
    /// Written strictly in order, so that nothing is removed before its copy is safe.
    waiting: Vec<(String, Option<String>)>,
}

impl Shelf {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, waiting: Vec::new() }
    }

    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.waiting.iter().find(|write| write.0 == key) {
            Some((_, value)) => value.clone(),
            None => self.storage.get(&full(key)),
        }
    }

    pub fn set(&mut self, key: &str, value: Option<String>) {
        self.waiting.retain(|write| write.0 != key);
        self.waiting.push((key.into(), value));
        self.catch_up();
    }

    /// Removes a key at once, ahead of whatever waits for the room.
    pub fn discard(&mut self, key: &str) {
        self.waiting.retain(|write| write.0 != key);
        self.storage.set(&full(key), None);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        let written = self.waiting.iter().take_while(|(key, value)| self.storage.set(&full(key), value.as_deref()));
        let written = written.count();
        self.waiting.drain(..written);
    }

    /// Every key with its value.
    pub fn entries(&self) -> Vec<(String, String)> {
        let mut keys: Vec<String> =
            self.storage.keys().iter().filter_map(|it| it.strip_prefix(PREFIX)).map(String::from).collect();
        for (key, _) in &self.waiting {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys.into_iter().filter_map(|key| self.get(&key).map(|value| (key, value))).collect()
    }
}

fn full(key: &str) -> String {
    String::from(PREFIX) + key
}
