//! The stored games, as the sheets list them.

use crate::page::game::calendar::Month;
use crate::page::store::{Listing, Record, Store};

const GAMES_PER_PAGE: usize = 50;

#[derive(Default)]
pub struct Library {
    games: Vec<Listing>,
    unreadable: usize,
    further_pages: usize,
    month: Month,
    /// By key. Each keeps its row, with Undo, for as long as the list is open.
    deleted: Vec<(String, Record)>,
}

impl Library {
    /// It lists nothing until it is refreshed.
    pub(super) fn new(month: Month) -> Self {
        Self { month, ..Self::default() }
    }

    /// The month of daily puzzles that the calendar shows.
    pub fn month(&self) -> Month {
        self.month
    }

    pub(super) fn show_month(&mut self, month: Month) {
        self.month = month;
    }

    /// Latest first, those just deleted included.
    pub fn games(&self) -> &[Listing] {
        &self.games
    }

    /// How many stored games this release cannot read.
    pub fn unreadable(&self) -> usize {
        self.unreadable
    }

    /// How many games the list shows.
    pub fn listed(&self) -> usize {
        GAMES_PER_PAGE * (1 + self.further_pages)
    }

    pub fn is_deleted(&self, key: &str) -> bool {
        self.deleted.iter().any(|deleted| deleted.0 == key)
    }

    pub(super) fn list_more(&mut self) {
        self.further_pages += 1;
    }

    pub(super) fn refresh(&mut self, store: &mut Store) {
        let (games, unreadable) = store.games();
        self.deleted.retain(|(key, _)| games.iter().all(|game| game.key != *key));
        let before = std::mem::replace(&mut self.games, games);
        self.unreadable = unreadable;
        for (at, game) in before.into_iter().enumerate() {
            if self.is_deleted(&game.key) {
                self.games.insert(at.min(self.games.len()), game);
            }
        }
    }

    pub(super) fn delete(&mut self, store: &mut Store, key: String) {
        if let Some(record) = store.remove(&key) {
            self.deleted.push((key, record));
        }
    }

    pub(super) fn undelete(&mut self, store: &mut Store, key: &str) {
        if let Some(at) = self.deleted.iter().position(|deleted| deleted.0 == key) {
            store.put_back(self.deleted.swap_remove(at).1);
            self.refresh(store);
        }
    }
}
