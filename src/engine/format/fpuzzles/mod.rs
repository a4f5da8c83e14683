//! The f-puzzles format, which SudokuPad reads too: JSON, packed by lz-string.

mod extras;
mod packing;
mod ruleset;
mod write;

use extras::Extras;
pub use write::write;

use super::cells::{self, Content, with_puzzle};
use super::json::read_cage;
use super::value::Value;
use super::{Readings, excerpt, partial, titled};
use crate::model::exchange::Reading;
use crate::model::grid::{Digit, DigitSet, Layout, MAX_SIZE, MIN_SIZE, box_number, box_shape};
use crate::model::message::{Message, msg};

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
    let Extras { title, rules, mut unread, .. } = Extras::read(value, &squares, size);

    let mut contents: Vec<Content> = squares.iter().map(|square| read_square(square, size)).collect();
    // Setters often leave the whole solution in, which is no progress of the player's.
    if contents.iter().all(|content| content.value > 0) && !squares.iter().any(|square| is_marked_entry(square, size)) {
        if unread.solution.is_empty() {
            unread.solution = contents.iter().map(|content| Digit::new(content.value, size)).collect();
        }
        for content in contents.iter_mut().filter(|content| !content.is_given) {
            *content = Content::default();
        }
    }
    let limit = |square: &&Value| {
        Some(digits(square, "givenPencilMarks", size)).filter(|it| !it.is_empty()).unwrap_or(DigitSet::all(size))
    };
    let document = cells::assemble(read_layout(value, &squares, size)?, &contents)?;
    let mut document = with_puzzle(document, |puzzle| puzzle.with_limits(squares.iter().map(limit).collect()));

    let rules = rules.join("\n\n");
    let (text, partial) = ruleset::read(&rules, &document.position.puzzle);
    document.comment = text.into();
    unread.has_text = !text.is_empty();
    let mut reading = Reading::new(Message::EMPTY, document);
    partial::restore(&mut reading, partial);
    unread.judge(&mut reading);
    titled(Ok(vec![reading]), &title, "")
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

fn default_region(at: usize, size: usize) -> usize {
    box_number(at, box_shape(size).unwrap_or((1, size)))
}

fn read_layout(value: &Value, squares: &[&Value], size: usize) -> Result<Layout, Message> {
    let region = |(at, square): (usize, &&Value)| match square.entries().iter().find(|(key, _)| key == "region") {
        None => Ok(default_region(at, size) as u8),
        Some((_, region)) => region
            .number()
            .and_then(|it| u8::try_from(it).ok())
            .ok_or_else(|| msg::import_fpuzzles_no_region(cells::place(at, size))),
    };
    let regions: Vec<u8> = squares.iter().enumerate().map(region).collect::<Result<_, _>>()?;
    let is_boxes = box_shape(size).is_some()
        && regions.iter().enumerate().all(|(at, &region)| usize::from(region) == default_region(at, size));
    let cage = |(number, cage): (usize, &Value)| read_cage(cage.get("cells"), cage.get("value"), number, size);
    // One with no cells only carries a datum.
    let cages = (1..).zip(value.get("killercage").items()).filter(|(_, cage)| !cage.get("cells").is_empty());
    Ok(Layout {
        rules: Vec::new(),
        drawings: Vec::new(),
        size,
        regions: (!is_boxes).then_some(regions),
        diagonals: ["diagonal-", "diagonal+"].map(|key| !value.get(key).is_empty()),
        cages: cages.map(cage).collect::<Result<_, _>>()?,
    })
}
