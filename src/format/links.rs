//! Links to puzzles: Ninefold's own, sudokUI's, Sudoku Exchange's, SudokuWiki's, and those of f-puzzles and SudokuPad.

use super::cells::{self, Content};
use super::{Readings, certain, excerpt, fpuzzles, line};
use crate::grid::{DigitSet, Layout, Position};
use crate::link::{self, base64};
use crate::protocol::Document;

pub const NOT_A_PUZZLE: &str = "the link holds no puzzle that Ninefold can read, and it asks nothing of other sites";

/// Reads the link in a line, if it has one.
pub fn read(line: &str) -> Option<Readings> {
    let is_link = |word: &&str| {
        word.contains("://") || ["#p=", "fpuz", "www.", "sudokupad.app/"].iter().any(|start| word.starts_with(start))
    };
    let words = || line.split([' ', '\t', '"', '<', '>', '(', ')']);
    let link = words().find(is_link)?;
    // A link after a puzzle only says where the puzzle came from.
    if words().take_while(|word| *word != link).any(|word| line::read(word, None).is_some()) {
        return None;
    }
    let url = unescaped(link);
    let parameter =
        |name: &str| url.split(['?', '&', '#']).skip(1).find_map(|part| part.strip_prefix(name)?.strip_prefix('='));
    let packed = ["=fpuzzles", "/fpuzzles", "=fpuz", "/fpuz"]
        .iter()
        .find_map(|prefix| Some(format!("/{url}").split_once(prefix)?.1.to_owned()));
    let fragment = url.split_once('#').map_or("", |(_, fragment)| fragment);
    Some(if let Some(data) = parameter("load").or(packed.as_deref()) {
        fpuzzles::unpack(data.split(['?', '&', '#']).next().unwrap_or(data)).and_then(certain)
    } else if let Some(state) = fragment.split('&').find_map(|part| part.strip_prefix("s=")) {
        read_sudokui(state).and_then(certain)
    } else if fragment.starts_with("p=") {
        link::read(fragment).and_then(|link::Linked { position, notes: [corner, centre], .. }| {
            let mut document = Document::from(position);
            cells::set_notes(
                &mut document,
                corner.into_iter().zip(centre).map(|(corner, centre)| corner | centre).collect(),
            );
            certain(document)
        })
    } else if let Some(board) = parameter("bd") {
        read_sudokuwiki(&url, board)
    } else if let Some(cells) = parameter("s").filter(|cells| cells.len() >= 17) {
        line::read_cells(&unpack_exchange(cells), None)
    } else if url.contains("sudokupad") || url.contains("crackingthecryptic") {
        Err("this SudokuPad link is a short one or in SudokuPad’s own format, and only its f-puzzles links can be read"
            .into())
    } else {
        Err(NOT_A_PUZZLE.into())
    })
}

/// Undoes percent escapes. A plus stays a plus, since base 64 uses it.
fn unescaped(url: &str) -> String {
    let mut parts = url.split('%');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        match part.split_at_checked(2).and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest))) {
            Some((byte, rest)) => format!("{text}{}{rest}", char::from(byte)),
            None => format!("{text}%{part}"),
        }
    })
}

/// A letter stands for a digit and the blanks after it.
fn unpack_exchange(packed: &str) -> String {
    let unpack = |symbol: char| match symbol
        .to_digit(36)
        .map(|value| value as usize + if symbol.is_ascii_lowercase() { 26 } else { 0 })
    {
        Some(value) => format!("{}{}", value % 10, "0".repeat(value / 10)),
        None => symbol.into(),
    };
    packed.chars().map(unpack).collect()
}

fn read_sudokuwiki(url: &str, board: &str) -> Readings {
    let page = url.split('?').next().unwrap_or(url).to_ascii_lowercase();
    let rules = ["sudokux", "jigsaw", "killer", "colour", "windoku", "kenken"];
    if let Some(rule) = rules.into_iter().find(|rule| page.rsplit('/').next().is_some_and(|name| name.contains(rule))) {
        return Err(format!("this is SudokuWiki’s “{rule}” page, and only its classic links can be read"));
    }
    let Some(pairs) = board.strip_prefix("S9B") else {
        return if board.len() == 162 {
            Err("SudokuWiki’s older 162-character links cannot be read".into())
        } else {
            line::read_cells(board, None)
        };
    };
    let content = |(at, pair): (usize, &[u8])| match str::from_utf8(pair)
        .ok()
        .and_then(|pair| usize::from_str_radix(pair, 36).ok())
    {
        Some(value @ 0..=9) => Ok(Content::value(value, true)),
        Some(value @ 10..=18) => Ok(Content::value(value - 9, false)),
        Some(value @ 19..=529) => Ok(Content::candidates(DigitSet::from(value as u32 - 18), 9)),
        _ => Err(format!(
            "“{}” at {} is not a cell of a SudokuWiki link",
            excerpt(&String::from_utf8_lossy(pair)),
            cells::place(at, 9)
        )),
    };
    let contents: Vec<Content> = pairs.as_bytes().chunks(2).enumerate().map(content).collect::<Result<_, _>>()?;
    certain(cells::assemble(Layout::classic(9), &contents)?)
}

pub fn write_sudokuwiki(position: &Position) -> String {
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

fn read_sudokui(state: &str) -> Result<Document, String> {
    let mut bits =
        state.bytes().map_while(base64::value).flat_map(|six| (0..6).rev().map(move |at| u32::from(six >> at & 1)));
    let mut take =
        |count| (0..count).try_fold(0, |high, _| Some(high << 1 | bits.next()?)).ok_or("the sudokUI link is cut short");
    if take(5)? >> 1 != 1 {
        return Err("the sudokUI link is of a version that Ninefold does not know".into());
    }
    let mut contents = Vec::new();
    for _ in 0..81 {
        let (is_given, value, _colours) = (take(1)? == 1, take(4)? as usize, take(9)?);
        let (notes, struck) = if value == 0 { (take(9)? | take(9)?, take(9)?) } else { (0, 0) };
        contents.push(Content { value, is_given, notes: notes.into(), struck: struck.into() });
    }
    cells::assemble(Layout::classic(9), &contents)
}
