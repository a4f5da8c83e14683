//! Region maps: a label for each cell, written beside a jigsaw's givens.

use super::Readings;
use super::alphabet::is_blank_mark;
use super::cells::characters;
use super::fields;
use super::grid_tokens;
use crate::model::grid::{Geometry, Layout, MAX_SIZE, MIN_SIZE, Puzzle, box_number, box_shape};
use crate::model::message::{Message, msg};

/// Numbers the labels in the order in which they first appear.
pub fn numbered<T: PartialEq>(labels: &[T]) -> Vec<u8> {
    let mut seen = Vec::new();
    let mut numbers = Vec::with_capacity(labels.len());
    for label in labels {
        let number = seen.iter().position(|&own| own == label).unwrap_or(seen.len());
        if number == seen.len() && number < usize::from(u8::MAX) {
            seen.push(label);
        }
        numbers.push(number as u8);
    }
    numbers
}

/// A layout's `regions`: none, if these are the usual boxes.
pub fn unless_boxes(labels: &[u8]) -> Option<Vec<u8>> {
    let (size, labels) = (labels.len().isqrt(), numbered(labels));
    let are_boxes = |shape| labels.iter().enumerate().all(|(at, &label)| usize::from(label) == box_number(at, shape));
    (!box_shape(size).is_some_and(are_boxes)).then_some(labels)
}

/// In a map most cells match a neighbour, which in a puzzle or a solution only blanks do.
/// One with a slip is still a map, so that the slip is named.
fn as_map<T: PartialEq>(cells: &[T]) -> Option<Vec<u8>> {
    let size = fields::size_of(cells.len()).ok()?;
    let across = (1..cells.len()).filter(|&at| at % size > 0 && cells[at] == cells[at - 1]).count();
    let down = (size..cells.len()).filter(|&at| cells[at] == cells[at - size]).count();
    if across == 0 || down == 0 || 2 * (across + down) < cells.len() {
        return None;
    }
    let labels = numbered(cells);
    let is_even = |label: u8| labels.iter().filter(|&&own| own == label).count() <= size + 1;
    (labels.iter().all(|&label| usize::from(label) <= size) && (0..=size as u8).all(is_even)).then_some(labels)
}

fn map_of_tokens(tokens: &[&str]) -> Option<Vec<u8>> {
    as_map(tokens).filter(|_| !tokens.iter().any(|token| is_blank_mark(token)))
}

/// The map that was read as a full grid, if it is one.
pub fn map_in(readings: &Readings) -> Option<Vec<u8>> {
    let grids = readings.iter().flatten().map(|reading| reading.document.position.puzzle.givens());
    grids.filter(|grid| grid.is_full()).find_map(|grid| as_map(grid.values()))
}

/// Gives the regions to a puzzle of their size that has blanks. Tells whether it was one.
pub fn apply(map: &[u8], readings: &mut Readings) -> bool {
    let Ok(all) = readings else { return false };
    // Upright boxes are only one reading among several, and the last has the layout as written.
    let Some(puzzle) = all.last().map(|reading| &reading.document.position.puzzle) else { return false };
    let layout = puzzle.geometry().layout();
    if layout.regions.is_some() || puzzle.size().pow(2) != map.len() || puzzle.givens().is_full() {
        return false;
    }
    match Geometry::new(Layout { regions: unless_boxes(map), ..layout.clone() }) {
        Err(error) => *readings = Err(msg::import_region_map(error.message())),
        Ok(geometry) => {
            for reading in all.iter_mut() {
                let puzzle = &mut reading.document.position.puzzle;
                *puzzle = Puzzle::new(geometry.clone(), puzzle.givens().clone())
                    .with_limits(puzzle.limits().unwrap_or_default().to_vec())
                    .with_symbols(puzzle.symbols().clone());
            }
            all.dedup_by(|later, earlier| later.document == earlier.document);
            if let [only] = &mut all[..] {
                only.label = Message::EMPTY;
            }
        }
    }
    true
}

/// Reads cells as a jigsaw, if the others are its map.
pub fn read(givens: &[&str], map: &[&str], named: Option<&[char]>) -> Option<Readings> {
    let regions = unless_boxes(&map_of_tokens(map).filter(|_| givens.len() == map.len())?);
    Some(grid_tokens::read(givens, &Layout { regions, ..Layout::classic(map.len().isqrt()) }, named))
}

/// Whether a field of a line is a map.
pub fn is_map(field: &str) -> bool {
    let is_square = field.len().isqrt().pow(2) == field.len();
    is_square && field.bytes().all(|byte| byte.is_ascii_alphanumeric()) && as_map(field.as_bytes()).is_some()
}

/// Reads a line on which the givens and the map are fields, or run together.
pub fn read_line(text: &str, named: Option<&[char]>) -> Option<Readings> {
    let mut fields = Vec::new();
    for field in text.split(|symbol| fields::parts_fields(symbol) || symbol == '/') {
        let half = field.len() / 2;
        match field.split_at_checked(half) {
            Some((givens, map)) if half > MAX_SIZE && is_map(map) => fields.extend([givens, map]),
            _ if field.len() >= MIN_SIZE * MIN_SIZE => fields.push(field),
            _ => {}
        }
    }
    let map = fields.iter().find(|field| is_map(field))?;
    let others = fields.iter().filter(|field| field.chars().count() == map.len() && !is_map(field));
    let givens = others.min_by_key(|field| !fields::has_blanks(field))?;
    read(&characters(givens), &characters(map), named)
}
