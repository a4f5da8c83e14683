//! Links to puzzles: which site an address is of, and where in it the puzzle lies.

use super::fields;
use percent_encoding::percent_decode_str;

use super::cells::{self, Content};
use super::partial::Unread;
use super::{Readings, certain, fpuzzles, line, scl, solo, sudokumaker, sudokuwiki};
use crate::model::exchange::Document;
use crate::model::grid::Layout;
use crate::model::link::{self, base64};
use crate::model::message::{Message, msg};

/// What a link leads to.
pub enum LinkTarget {
    Puzzle(Readings),
    /// It is a fault only if the input holds nothing else.
    Other,
}

fn is_link(word: &str) -> bool {
    let is_site = |(host, _): (&str, &str)| host.contains("sudoku") && host.contains('.');
    word.contains("://")
        || ["#p=", "fpuz", "www."].iter().any(|start| word.starts_with(start))
        || word.split_once('/').is_some_and(is_site)
}

/// Reads the link in a line, if it has one.
pub fn read(line: &str) -> Option<LinkTarget> {
    let words = || line.split([' ', '\t', '"', '<', '>', '(', ')']);
    let link = words().find(|word| is_link(word))?;
    // A link beside a puzzle only says where the puzzle came from.
    let is_puzzle = |word: &str| !is_link(word) && line::read(word, None).is_some();
    if words().take_while(|word| *word != link).any(is_puzzle) {
        return None;
    }
    match read_address(&percent_decode_str(link).decode_utf8_lossy()) {
        Some(readings) => Some(LinkTarget::Puzzle(readings)),
        None if line::read(line, None).is_some_and(|read| read.is_ok()) => None,
        None => Some(LinkTarget::Other),
    }
}

fn read_address(url: &str) -> Option<Readings> {
    let parameter =
        |name: &str| url.split(['?', '&', '#']).skip(1).find_map(|part| part.strip_prefix(name)?.strip_prefix('='));
    let packed = ["=fpuzzles", "/fpuzzles", "=fpuz", "/fpuz"]
        .iter()
        .find_map(|prefix| Some(format!("/{url}").split_once(prefix)?.1.to_owned()));
    let fragment = url.split_once('#').map_or("", |(_, fragment)| fragment);
    let is_sudokupad = url.contains("sudokupad") || url.contains("crackingthecryptic");
    let readings = if let Some((format, data)) = is_sudokupad.then(|| own_sudokupad_format(url)).flatten() {
        if format == "scf" { Err(msg::import_link_sudokupad(format)) } else { scl::read_packed(data) }
    } else if let Some(data) = parameter("puzzle").filter(|_| url.contains("sudokumaker")) {
        sudokumaker::read_packed(data)
    } else if let Some(data) = parameter("load").or(packed.as_deref()) {
        fpuzzles::read_packed(data.split(['?', '&', '#']).next().unwrap_or(data))
    } else if let Some(state) = fragment.split('&').find_map(|part| part.strip_prefix("s=")) {
        read_sudokui(state).and_then(certain)
    } else if fragment.starts_with("p=") {
        read_own(fragment).and_then(certain)
    } else if let Some(board) = parameter("bd") {
        sudokuwiki::read_link(url, board)
    } else if let Some(cells) = parameter("s").filter(|cells| cells.len() >= 17) {
        line::read_cells(&unpack_exchange(cells), None)
    } else if is_sudokupad {
        Err(msg::import_link_short())
    } else if url.contains("sudokumaker") {
        Err(msg::import_link_sudokumaker())
    } else {
        solo::read_id(url).or_else(|| read_other_site(url))?
    };
    Some(readings)
}

/// Which of SudokuPad's own formats a link is in, and its data. A short id may start with the same letters.
fn own_sudokupad_format(url: &str) -> Option<(&'static str, &str)> {
    let id = url.split_once("puzzleid=").or_else(|| url.rsplit("://").next()?.split_once('/'))?.1;
    let id = id.trim_start_matches("sudoku/");
    let format = ["scl", "ctc", "scf"].into_iter().find(|prefix| id.starts_with(prefix) && id.len() > 30)?;
    Some((format, id[format.len()..].split(['?', '&', '#']).next()?))
}

pub fn read_own(fragment: &str) -> Result<Document, Message> {
    let link::Linked { position, notes: [corner, centre], .. } = link::read(fragment)?;
    let link::Remarks { comment, partial } = link::Remarks::read(fragment);
    let mut document =
        Document { title: link::Credit::read(fragment).into_title(), comment, partial, ..position.into() };
    cells::set_notes(&mut document, corner.into_iter().zip(centre).map(|(corner, centre)| corner | centre).collect());
    Ok(document)
}

/// Many sites put the 81 cells in the path or in a parameter. An unknown one may have rules of its own.
fn read_other_site(url: &str) -> Option<Readings> {
    let is_cells =
        |part: &&str| part.len() >= 60 && part.bytes().all(|byte| byte.is_ascii_digit() || b"._-".contains(&byte));
    let parts = url.split(['/', '?', '&', '=', '#', ',', ';']).filter(is_cells);
    let cells = parts.min_by_key(|part| !fields::has_blanks(part))?;
    // A sentence may end just after the link.
    let cells = cells.strip_suffix('.').filter(|cells| cells.len() == 81).unwrap_or(cells);
    let mut readings = line::read_cells(cells, None);
    let mut unread = Unread::default();
    unread.has_site = !url.contains("sudoku.coach/");
    for reading in readings.iter_mut().flatten() {
        unread.judge(reading);
    }
    Some(readings)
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

fn read_sudokui(state: &str) -> Result<Document, Message> {
    let mut bits =
        state.bytes().map_while(base64::value).flat_map(|six| (0..6).rev().map(move |at| u32::from(six >> at & 1)));
    let mut take = |count| {
        (0..count).try_fold(0, |high, _| Some(high << 1 | bits.next()?)).ok_or(msg::import_link_sudokui_cut_short())
    };
    if take(5)? >> 1 != 1 {
        return Err(msg::import_link_sudokui_version());
    }
    let mut contents = Vec::new();
    for _ in 0..81 {
        let (is_given, value, _colours) = (take(1)? == 1, take(4)? as usize, take(9)?);
        let (notes, struck) = if value == 0 { (take(9)? | take(9)?, take(9)?) } else { (0, 0) };
        contents.push(Content { value, is_given, notes: notes.into(), struck: struck.into() });
    }
    cells::assemble(Layout::classic(9), &contents)
}
