//! From what is written in each cell to a document. Every text format ends here.

use super::alphabet::only_char;
use super::excerpt;
use crate::model::exchange::Document;
use crate::model::grid::{Cell, Digit, DigitSet, Geometry, Grid, Layout, Position, Puzzle, Symbols};
use crate::model::message::{Message, msg};

/// What a format says of one cell.
#[derive(Clone, Copy, Default)]
pub struct Content {
    /// From 1, or 0 for a blank.
    pub value: usize,
    pub is_given: bool,
    pub notes: DigitSet,
    pub struck: DigitSet,
}

impl Content {
    pub fn value(value: usize, is_given: bool) -> Self {
        Self { value, is_given, ..Self::default() }
    }

    /// An empty cell that can hold these digits and no others.
    pub fn candidates(digits: DigitSet, size: usize) -> Self {
        Self { notes: digits, struck: DigitSet::all(size) - digits, ..Self::default() }
    }
}

/// Such as “row 4, column 7”.
pub fn cell_named(name: &str, size: usize) -> Option<Cell> {
    let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size);
    Some(Cell::new(index(row)? * size + index(column)?))
}

pub fn place(at: usize, size: usize) -> Message {
    msg::phrase_place(at / size + 1, at % size + 1)
}

pub fn stray(token: &str, at: usize, size: usize) -> Message {
    msg::import_stray(excerpt(token), place(at, size), size)
}

pub fn assemble(layout: Layout, cells: &[Content]) -> Result<Document, Message> {
    let geometry = Geometry::new(layout).map_err(|error| error.message())?;
    let (size, digits) = (geometry.size(), geometry.digits());
    if cells.len() != size * size {
        return Err(msg::import_cell_count(cells.len(), size, size * size));
    }
    let (mut givens, mut values) = (Grid::blank(size), Grid::blank(size));
    for (at, content) in cells.iter().enumerate().filter(|(_, content)| content.value > 0) {
        let digit = Digit::new(content.value, size);
        values[Cell::new(at)] = Some(digit.ok_or_else(|| stray(&content.value.to_string(), at, size))?);
        givens[Cell::new(at)] = digit.filter(|_| content.is_given);
    }
    let struck = cells.iter().map(|content| content.struck & digits).collect();
    let mut document = Document::from(Position { puzzle: Puzzle::new(geometry, givens), values, struck });
    set_notes(&mut document, cells.iter().map(|content| content.notes & digits).collect());
    Ok(document)
}

pub fn set_notes(document: &mut Document, notes: Vec<DigitSet>) {
    document.notes = if notes.iter().all(|notes| notes.is_empty()) { Vec::new() } else { notes };
}

pub fn notes_at(document: &Document, cell: Cell) -> DigitSet {
    document.notes.get(cell.index()).copied().unwrap_or_default()
}

pub fn with_puzzle(mut document: Document, change: impl FnOnce(Puzzle) -> Puzzle) -> Document {
    document.position.puzzle = change(document.position.puzzle);
    document
}

/// Each character as a cell of its own.
pub fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

/// The digits that a run of symbols lists, if it lists none twice.
pub fn digit_list(text: &str, symbols: &Symbols, size: usize) -> Option<DigitSet> {
    text.chars().try_fold(DigitSet::EMPTY, |listed, symbol| {
        symbols.read(symbol, size).filter(|&digit| !listed.contains(digit)).map(|digit| listed | DigitSet::only(digit))
    })
}

pub fn write_digits(digits: DigitSet, symbols: &Symbols) -> String {
    digits.iter().map(|digit| symbols.character(digit)).collect()
}

/// SudoCue writes a player's entry as `u5`, and HoDoKu as `+5`. Gives the value, and whether it is a given.
pub fn split_entry(token: &str) -> (&str, bool) {
    token.strip_prefix(['u', '+']).filter(|value| only_char(value).is_some()).map_or((token, true), |it| (it, false))
}

/// Makes the candidates the puzzle's own clues, rather than the player's work.
pub fn as_sukaku(document: Document) -> Document {
    Document { position: Position::start(document.position.as_puzzle()), notes: Vec::new(), ..document }
}

/// With no value in the grid, the candidates are all the clues that there are.
pub fn as_sukaku_if_blank(document: Document) -> Document {
    if document.position.values.filled().next().is_none() { as_sukaku(document) } else { document }
}
