//! Format version 1. Postcard goes by order and not by name, so nothing here may ever change.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub link: String,
    pub size: u32,
    pub is_diagonal: bool,
    pub is_jigsaw: bool,
    pub is_killer: bool,
    pub title: String,
    /// A grade's id, or empty.
    pub grade: String,
    /// Days since 1970.
    pub daily: Option<i32>,
    pub played: u64,
    pub elapsed_ms: u64,
    pub percent_filled: u8,
    pub hints: u32,
    pub assisted: bool,
    /// The day, the seconds and the hints.
    pub finish: Option<(i32, u32, u32)>,
    /// A finished game may have none.
    pub history: Option<History>,
}

#[derive(Serialize, Deserialize)]
pub struct History {
    pub squares: Vec<Square>,
    /// For each move, the cells that it changed, with the squares that undoing or redoing it brings.
    pub moves: Vec<Vec<(u32, Square)>>,
    pub done: usize,
    pub checkpoints: Vec<usize>,
}

/// A digit is its value, a set of digits has its lowest bit for 1, and a colour is its place in the palette.
#[derive(Serialize, Deserialize)]
pub struct Square {
    pub entry: Option<u8>,
    pub corner: u32,
    pub centre: u32,
    pub struck: u32,
    pub colour: Option<u8>,
    pub tints: Vec<(u8, u8)>,
}
