//! HoDoKu's library line: `:technique:digits:cells:deleted:eliminations:placements:extra`.

use super::fields;
use super::grid_tokens;
use super::{Readings, excerpt};
use crate::model::grid::{Digit, Layout};
use crate::model::message::msg;

pub fn is_library_line(line: &str) -> bool {
    line.starts_with(':') && line.as_bytes().get(1).is_some_and(u8::is_ascii_digit) && line.matches(':').count() >= 3
}

pub fn read(line: &str) -> Readings {
    let mut fields = line.split(':').skip(3);
    let tokens: Vec<&str> = fields.next().unwrap_or_default().trim().split_inclusive(|symbol| symbol != '+').collect();
    let mut readings = grid_tokens::read(&tokens, &Layout::classic(fields::size_of(tokens.len())?), None)?;
    readings.truncate(1);
    let position = &mut readings[0].document.position;
    let size = position.puzzle.size();
    for triple in fields.next().unwrap_or_default().split_ascii_whitespace() {
        let parts: Vec<_> = triple.chars().map(|part| Digit::new(part.to_digit(10)? as usize, size)).collect();
        let [Some(digit), Some(row), Some(column)] = parts[..] else {
            return Err(msg::import_bad_deletion(excerpt(triple)));
        };
        position.struck[row.index() * size + column.index()].insert(digit);
    }
    Ok(readings)
}
