//! The f-puzzles format, which SudokuPad reads too: JSON, packed by lz-string.

mod drawings;
mod keys;
mod rules;
mod write;

pub use write::write;

use super::cells::{self, Content};
use super::json::read_cage;
use super::json_keys::is_listed;
use super::setting::{Setting, default_region};
use super::value::Value;
use super::{Readings, excerpt, packing, pictures};
use crate::model::grid::{Digit, DigitSet, MAX_SIZE, MIN_SIZE};
use crate::model::message::{Message, msg};
use crate::model::rule::Paint;

/// Keys that are read elsewhere, or are no rule. Fog only hides clues from the player.
const HARMLESS: &str = "size grid diagonal+ diagonal- disabledlogic truecandidatesoptions highlightConflicts \
    successMessage fogofwar foglight triggereffect";

pub fn is_one(value: &Value) -> bool {
    let first_cell = value.get("grid").items().first().and_then(|row| row.items().first());
    value.get("size").number().is_some() && matches!(first_cell, Some(Value::Object(_)))
}

pub fn read_packed(data: &str) -> Readings {
    let damaged = |(_, cause)| msg::import_fpuzzles_broken(cause);
    read(&Value::parse(&packing::unpack(data)?).map_err(damaged)?)
}

pub fn read(value: &Value) -> Readings {
    let size = value.get("size").number().filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
    let size = size.ok_or_else(|| msg::import_fpuzzles_size(MIN_SIZE, MAX_SIZE))?;
    let is_long = |(_, inner): &(String, Value)| {
        matches!(inner, Value::LongList(_)) || inner.text().len() > packing::MAX_UNPACKED
    };
    if let Some((key, _)) = value.entries().iter().find(|entry| is_long(entry)) {
        return Err(msg::import_fpuzzles_long_value(excerpt(key)));
    }
    let squares: Vec<&Value> = value.get("grid").items().iter().flat_map(Value::items).collect();
    if squares.len() != size * size {
        return Err(msg::import_cell_count(squares.len(), size, size * size));
    }
    let mut setting = read_setting(value, &squares, size)?;

    let mut contents: Vec<Content> = squares.iter().map(|square| read_square(square, size)).collect();
    // Setters often leave the whole solution in, which is no progress of the player's.
    if contents.iter().all(|content| content.value > 0) && !squares.iter().any(|square| is_marked_entry(square, size)) {
        if setting.unread.solution.is_empty() {
            setting.unread.solution = contents.iter().map(|content| Digit::new(content.value, size)).collect();
        }
        for content in contents.iter_mut().filter(|content| !content.is_given) {
            *content = Content::default();
        }
    }
    let limit = |square: &&Value| {
        Some(digits(square, "givenPencilMarks", size)).filter(|it| !it.is_empty()).unwrap_or(DigitSet::all(size))
    };
    setting.into_reading(&contents, squares.iter().map(limit).collect())
}

fn digits(square: &Value, key: &str, size: usize) -> DigitSet {
    square.get(key).items().iter().filter_map(|item| Digit::new(item.number()?, size)).collect()
}

fn read_square(square: &Value, size: usize) -> Content {
    let centre = digits(square, "centerPencilMarks", size);
    let is_echo = centre == digits(square, "givenPencilMarks", size) || is_marked_entry(square, size);
    let notes = digits(square, "cornerPencilMarks", size) | if is_echo { DigitSet::EMPTY } else { centre };
    Content { notes, ..Content::value(square.get("value").number().unwrap_or(0), !square.get("given").is_empty()) }
}

/// Whether its value is repeated as a centre mark, which is how `write` shows an entry.
fn is_marked_entry(square: &Value, size: usize) -> bool {
    let mark = digits(square, "centerPencilMarks", size).single();
    mark.is_some_and(|digit| Some(digit.value()) == square.get("value").number())
}

fn read_setting(value: &Value, squares: &[&Value], size: usize) -> Result<Setting, Message> {
    let region = |(at, square): (usize, &&Value)| match square.entries().iter().find(|(key, _)| key == "region") {
        None => Ok(default_region(at, size) as u8),
        Some((_, region)) => region
            .number()
            .and_then(|it| u8::try_from(it).ok())
            .ok_or_else(|| msg::import_fpuzzles_no_region(cells::place(at, size))),
    };
    let mut setting = Setting::new(size);
    setting.set_regions(squares.iter().enumerate().map(region).collect::<Result<_, _>>()?);
    setting.layout.diagonals = ["diagonal-", "diagonal+"].map(|key| !value.get(key).is_empty());
    for (number, cage) in (1..).zip(value.get("killercage").items()) {
        let (cells, label) = (cage.get("cells"), cage.get("value"));
        if setting.take_label(label.text()) || cells.is_empty() {
            continue;
        }
        // A label that is no number, such as “<10”, is left to the rules text.
        let is_sum = label.is_empty() || label.number().is_some();
        let cage = read_cage(cells, if is_sum { label } else { &Value::Null }, number, size)?;
        setting.draw(pictures::cage(&cage.cells, label.text(), Paint::None, size).into_iter().filter(|_| !is_sum));
        setting.add_cage(cage);
    }
    for (key, inner) in value.entries().iter().filter(|(_, inner)| !inner.is_empty()) {
        match key.as_str() {
            "title" | "author" | "solution" | "ruleset" => setting.take_datum(key, inner),
            "metadata" => {
                for (name, datum) in inner.entries().iter() {
                    setting.take_datum(name, datum);
                }
            }
            key if key == "killercage" || drawings::KEYS.contains(&key) || is_listed(key, HARMLESS) => {}
            key if rules::keys().any(|known| known == key) => rules::read(&mut setting, value, key)?,
            key => setting.unread.add_rule(key),
        }
    }
    drawings::read(&mut setting, value, squares);
    Ok(setting)
}
