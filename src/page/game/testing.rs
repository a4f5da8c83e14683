//! What the game's tests share.

use std::cell::{Cell as Flag, RefCell};
use std::collections::BTreeMap;

use super::Game;
use crate::model::grid::{Cell, CellSet, Digit};
use crate::page::store::Storage;

pub const SMALL: &str = "1...........3..2";

pub fn small_game() -> Game {
    Game::new(SMALL.parse().unwrap())
}

pub fn digit(value: usize) -> Digit {
    Digit::from_index(value - 1)
}

pub fn cells<const N: usize>(indices: [usize; N]) -> CellSet {
    indices.into_iter().map(Cell::new).collect()
}

#[derive(Default)]
pub struct Memory {
    pub items: RefCell<BTreeMap<String, String>>,
    pub is_full: Flag<bool>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        match value {
            Some(_) if self.is_full.get() => return false,
            Some(value) => self.items.borrow_mut().insert(key.into(), value.into()),
            None => self.items.borrow_mut().remove(key),
        };
        true
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
