//! A whole puzzle on one line: a character a cell, or nine for each cell's candidates, among other fields.

use super::alphabet::is_blank_mark;
use super::cells::{self, Content, characters};
use super::fields::{has_blanks, parts_fields, size_of};
use super::grid_tokens;
use super::{Readings, certain, jigsaw, spaced, titled};
use crate::model::exchange::Document;
use crate::model::grid::{Digit, DigitSet, Geometry, Grid, Layout, MAX_SIZE, MIN_SIZE, Position, Puzzle, Symbols};
use crate::model::message::{Message, msg};

const SUKAKU_LENGTH: usize = 729;

/// The commonest line by far, read without a search: 81 digits and dots, then at most a comment.
pub fn read_plain(line: &str) -> Option<Document> {
    let (cells, rest) = line.split_at_checked(81)?;
    let cells = cells.as_bytes();
    let count = |wanted: fn(u8) -> bool| cells.iter().map(|&byte| u8::from(wanted(byte))).sum::<u8>();
    let is_plain = count(|byte| byte == b'.' || byte.is_ascii_digit()) == 81;
    let may_count_from_zero = count(|byte| byte == b'9') == 0 && (1..=9).contains(&count(|byte| byte == b'0'));
    if !is_plain || may_count_from_zero || !(rest.is_empty() || rest.starts_with([' ', '\t'])) {
        return None;
    }
    if rest.len() > 81 && line.split(parts_fields).any(jigsaw::is_map) {
        return None;
    }
    let givens: Grid = cells.iter().map(|byte| Digit::new(byte.saturating_sub(b'0').into(), 9)).collect();
    Some(Document { comment: comment(rest), ..Position::start(Puzzle::new(Geometry::standard(), givens)).into() })
}

fn comment(rest: &str) -> String {
    rest.trim_start_matches(parts_fields).trim_end_matches([' ', '\t', ',', ';', '"']).to_owned()
}

/// Whether a field is meant as a puzzle, rightly written or not. It is longer than any row.
fn is_puzzle(field: &str) -> bool {
    let length = field.chars().count();
    let count = |wanted: fn(&str) -> bool| characters(field).into_iter().filter(|symbol| wanted(symbol)).count();
    if length <= MAX_SIZE {
        return false;
    }
    if jigsaw::is_map(field) {
        return true;
    }
    let digits = count(|symbol| symbol.as_bytes()[0].is_ascii_digit());
    let blanks = count(|symbol| is_blank_mark(symbol) || matches!(symbol, "x" | "X" | "0"));
    let is_rule = count(|symbol| matches!(symbol, "-" | "+" | "*" | "." | "_")) == length
        && (length.isqrt().pow(2) != length || field.contains(['-', '*', '_']));
    match length.isqrt().pow(2) == length {
        _ if is_rule => false,
        true if length >= 81 => !field.contains('/'),
        true => digits.max(blanks) * 3 >= length && !(field.contains('-') && field.contains(char::is_alphabetic)),
        false => blanks * 3 >= length || digits * 5 >= length * 4,
    }
}

/// Reads the puzzle among a line's fields, if one is meant as a puzzle.
pub fn read(line: &str, named: Option<&[char]>) -> Option<Readings> {
    if let Some(readings) = jigsaw::read_line(line, named) {
        return Some(readings);
    }
    // Of a puzzle and its solution, in either order, the puzzle has the blanks. An id may be long too.
    let rank = |field: &&str| {
        let length = field.chars().count();
        let is_square = length.isqrt().pow(2) == length;
        (length < 60 && !is_square, !has_blanks(field), !is_square)
    };
    let uncommented = line.split(" #").next().unwrap_or(line);
    let first = uncommented.split([' ', '\t']).next().filter(|field| !field.contains(parts_fields) && is_puzzle(field));
    let field = first.filter(|field| field.len() >= 60 || !rank(field).0);
    let field = field.or_else(|| uncommented.split(parts_fields).filter(|field| is_puzzle(field)).min_by_key(rank));
    // Named symbols tell the size, so a line that short can only be a whole puzzle.
    let is_named_size = |field: &&str| named.is_some_and(|named| field.chars().count() == named.len().pow(2));
    let field = field.or_else(|| uncommented.split(parts_fields).filter(is_named_size).min_by_key(rank))?;
    let (before, after) = line.split_once(field)?;
    let title = if is_puzzle(before.trim_matches(parts_fields)) { "" } else { before.trim_matches(parts_fields) };
    Some(titled(read_cells(field, named), title, &comment(after)))
}

/// Reads a puzzle line with nothing around it.
pub fn read_cells(text: &str, named: Option<&[char]>) -> Readings {
    let tokens = tokens(text);
    if tokens.len() == SUKAKU_LENGTH {
        return certain(read_sukaku(&tokens)?);
    }
    grid_tokens::read(&tokens, &Layout::classic(size_of(tokens.len())?), named)
}

/// A token a cell. A `+` before a digit marks an entry, if the line is of a right length only so.
pub fn tokens(text: &str) -> Vec<&str> {
    let marked: Vec<&str> = text.split_inclusive(|symbol| symbol != '+').collect();
    let single = characters(text);
    if size_of(single.len()).is_err() && size_of(marked.len()).is_ok() { marked } else { single }
}

fn read_sukaku(tokens: &[&str]) -> Result<Document, Message> {
    let mut contents = Vec::new();
    for (at, cell) in tokens.chunks(9).enumerate() {
        let mut digits = DigitSet::EMPTY;
        for (index, &token) in cell.iter().enumerate() {
            match token.as_bytes() {
                &[symbol] if symbol == b'1' + index as u8 => digits.insert(Digit::from_index(index)),
                _ if token == "0" || is_blank_mark(token) => {}
                _ => {
                    let (found, place, wanted) = (super::excerpt(token), cells::place(at, 9), index + 1);
                    return Err(msg::import_stray_candidate(found, place, wanted));
                }
            }
        }
        contents.push(digits.single().map_or(Content::candidates(digits, 9), |it| Content::value(it.value(), true)));
    }
    Ok(cells::as_sukaku(cells::assemble(Layout::classic(9), &contents)?))
}

/// Appends the values in their own symbols. Numbers take commas between them, so that they stay one word.
pub fn write(values: &Grid, symbols: &Symbols, text: &mut String) {
    if *symbols == Symbols::Numbers {
        let shown = |value: &Option<Digit>| value.map_or("0".into(), |digit| symbols.show(digit));
        *text += &values.values().iter().map(shown).collect::<Vec<_>>().join(",");
    } else {
        text.extend(values.values().iter().map(|value| value.map_or('.', |digit| symbols.character(digit))));
    }
}

/// Reads a puzzle whose cells or rows are parted by delimiters on one line, or a 4×4 with a comment.
pub fn read_spread(text: &str, named: Option<&[char]>) -> Option<Readings> {
    if let Some(dotted) = spaced::dotted_line(text) {
        return Some(read_cells(&dotted, named));
    }
    let words: Vec<&str> = text.split([' ', '\t', '/', '|']).filter(|word| !word.is_empty()).collect();
    let is_figures = |word: &&str| word.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    if let [first, _, ..] = words[..]
        && first.len() == 16
        && is_figures(&first)
        && !words.iter().all(|word| word.len() == 16)
    {
        return Some(titled(read_cells(first, named), "", &comment(&text.trim()[16..])));
    }
    let mut cells = super::row::fields(text).map_or_else(|| words.iter().map(|&word| word.into()).collect(), |it| it.0);
    cells.pop_if(|last| last.is_empty() && size_of(text.split([',', ';', '\t']).count()).is_err());
    if cells.len() > 2 * MAX_SIZE || cells.len() == 36 {
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        let is_cells = cells.iter().filter(|cell| cell.len() <= 2).count() * 10 > cells.len() * 9;
        return is_cells.then(|| grid_tokens::read(&cells, &Layout::classic(size_of(cells.len())?), named));
    }
    // Pencil marks are groups of digits too, but each is in rising order.
    let groups: Vec<&str> = cells.iter().map(String::as_str).collect();
    let are_rows = groups.len() >= MIN_SIZE
        && groups.iter().all(|it| it.len() == groups[0].len() && it.len() > 2 && is_figures(it));
    let is_square = groups.first().is_some_and(|first| first.len() == groups.len() || groups.len() * first.len() == 81);
    let is_whole =
        are_rows && is_square && groups.len() > 5 && !groups.iter().all(|it| it.as_bytes().is_sorted_by(|a, b| a < b));
    is_whole.then(|| read_cells(&groups.concat(), named))
}
