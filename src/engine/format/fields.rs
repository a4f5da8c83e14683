//! The fields of a line of text.

use crate::model::grid::{Grid, MAX_SIZE, MIN_SIZE};
use crate::model::message::Message;

pub fn parts_fields(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '#' | '=' | '[' | ']' | '(' | ')' | '`')
}

pub fn has_blanks(field: &str) -> bool {
    field.contains(['.', '0', '_', '*', '-'])
}

/// The size of the grid with this many cells.
pub fn size_of(cells: usize) -> Result<usize, Message> {
    let size = cells.isqrt();
    if size * size == cells && (MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Ok(size);
    }
    Err(Grid::from_line(&".".repeat(cells)).err().map(|error| error.message()).unwrap_or_default())
}
