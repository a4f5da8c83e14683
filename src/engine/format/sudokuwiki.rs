//! SudokuWiki's boards: 81 digits, or two figures for each cell, in base 36 after `S9B` and in base 32 without.

use super::cells::{self, Content};
use super::fields;
use super::grid_tokens;
use super::{Readings, certain, excerpt, line};
use crate::model::exchange::Document;
use crate::model::grid::{DigitSet, Layout, Position};
use crate::model::message::{Message, msg};

const PAIRS_LENGTH: usize = 2 * 81;

/// Reads the `bd` of one of its pages.
pub fn read_link(url: &str, board: &str) -> Readings {
    let page = url.split('?').next().and_then(|path| path.rsplit('/').next()).unwrap_or(url).to_ascii_lowercase();
    let rules = ["jigsaw", "killer", "colour", "windoku", "kenken"];
    if let Some(rule) = rules.into_iter().find(|rule| page.contains(rule)) {
        return Err(msg::import_sudokuwiki_page(rule));
    }
    let layout = Layout { diagonals: [page.contains("sudokux"); 2], ..Layout::classic(9) };
    match board.len() {
        _ if has_header(board) => certain(read_headed(board, layout)?),
        PAIRS_LENGTH => certain(read_masks(board, layout)?),
        _ if layout.is_classic() => line::read_cells(board, None),
        _ => grid_tokens::read(&line::tokens(board), &layout, None),
    }
}

/// Reads a board that was copied without its address, if the line has one.
pub fn read_bare(line: &str) -> Option<Readings> {
    let words = line.split(fields::parts_fields).filter(|word| word.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    for word in words.filter(|word| word.len() > 81) {
        if has_header(word) && fields::size_of(word.len()).is_err() {
            return Some(read_headed(word, Layout::classic(9)).and_then(certain));
        }
        if word.len() == PAIRS_LENGTH && word.contains(char::is_alphabetic) {
            return read_masks(word, Layout::classic(9)).ok().map(certain);
        }
    }
    None
}

/// A letter for the rules, the size, and `B` for the version.
fn has_header(board: &str) -> bool {
    matches!(board.as_bytes(), [b'J'..=b'Z' | b'C', b'9', b'B', ..]) && board.len() != PAIRS_LENGTH
}

fn read_headed(board: &str, layout: Layout) -> Result<Document, Message> {
    let layout = match &board[..3] {
        "S9B" => layout,
        "X9B" => Layout { diagonals: [true; 2], ..layout },
        other => return Err(msg::import_sudokuwiki_kind(other)),
    };
    let content = |number: u32| match number as usize {
        value @ 0..=9 => Some(Content::value(value, true)),
        value @ 10..=18 => Some(Content::value(value - 9, false)),
        19..=529 => Some(Content::candidates(DigitSet::from(number - 18), 9)),
        _ => None,
    };
    Ok(cells::as_sukaku_if_blank(read_pairs(&board[3..], 36, content, layout)?))
}

/// The lowest bit marks a given, and the others are the digits. One digit alone is a solved cell.
fn read_masks(board: &str, layout: Layout) -> Result<Document, Message> {
    let content = |number: u32| {
        let (digits, is_given) = (DigitSet::from(number >> 1), number & 1 == 1);
        match digits.single() {
            Some(digit) => Some(Content::value(digit.value(), is_given)),
            None if is_given => None,
            None if digits.is_empty() => Some(Content::default()),
            None => Some(Content::candidates(digits, 9)),
        }
    };
    let document = read_pairs(board, 32, content, layout)?;
    let has_givens = document.position.puzzle.givens().filled().next().is_some();
    Ok(if has_givens { document } else { cells::as_sukaku(document) })
}

fn read_pairs(text: &str, base: u32, content: fn(u32) -> Option<Content>, layout: Layout) -> Result<Document, Message> {
    let mut contents = Vec::new();
    for (at, pair) in text.as_bytes().chunks(2).map(String::from_utf8_lossy).enumerate() {
        let wrong = || msg::import_sudokuwiki_cell(excerpt(&pair), cells::place(at, 9));
        let number = u32::from_str_radix(&pair, base).ok().filter(|_| pair.len() == 2);
        contents.push(number.and_then(content).ok_or_else(wrong)?);
    }
    cells::assemble(layout, &contents)
}

pub fn write(position: &Position) -> String {
    let mut link = String::from("https://www.sudokuwiki.org/sudoku.htm?bd=");
    if *position == Position::start(position.puzzle.clone()) && position.puzzle.limits().is_none() {
        return link + &position.puzzle.to_string().replace('.', "0");
    }
    link += "S9B";
    for (cell, candidates) in position.puzzle.geometry().cells().zip(position.candidates()) {
        let number = match position.values[cell] {
            Some(digit) => digit.value() as u32 + if position.puzzle.givens()[cell].is_some() { 0 } else { 9 },
            None if candidates.is_empty() => 0,
            None => 18 + candidates.bits(),
        };
        link.extend([number / 36, number % 36].into_iter().filter_map(|figure| char::from_digit(figure, 36)));
    }
    link
}
