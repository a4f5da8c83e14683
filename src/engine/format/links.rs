//! Links to puzzles: which site an address is of, and where in it the puzzle lies.

use percent_encoding::percent_decode_str;

use super::cells::{self, Content};
use super::partial::Unread;
use super::{Readings, certain, fpuzzles, line, solo, sudokuwiki};
use crate::model::exchange::Document;
use crate::model::grid::Layout;
use crate::model::link::{self, base64};

pub const NOT_A_PUZZLE: &str = "the link holds no puzzle that Ninefold can read, and it asks nothing of other sites";

fn is_link(word: &str) -> bool {
    let is_site = |(host, _): (&str, &str)| host.contains("sudoku") && host.contains('.');
    word.contains("://")
        || ["#p=", "fpuz", "www."].iter().any(|start| word.starts_with(start))
        || word.split_once('/').is_some_and(is_site)
}

/// Reads the link in a line, if it has one.
pub fn read(line: &str) -> Option<Readings> {
    let words = || line.split([' ', '\t', '"', '<', '>', '(', ')']);
    let link = words().find(|word| is_link(word))?;
    // A link beside a puzzle only says where the puzzle came from.
    let is_puzzle = |word: &str| !is_link(word) && line::read(word, None).is_some();
    if words().take_while(|word| *word != link).any(is_puzzle) {
        return None;
    }
    match read_address(&percent_decode_str(link).decode_utf8_lossy()) {
        Err(cause) if cause == NOT_A_PUZZLE && line::read(line, None).is_some_and(|read| read.is_ok()) => None,
        readings => Some(readings),
    }
}

fn read_address(url: &str) -> Readings {
    let parameter =
        |name: &str| url.split(['?', '&', '#']).skip(1).find_map(|part| part.strip_prefix(name)?.strip_prefix('='));
    let packed = ["=fpuzzles", "/fpuzzles", "=fpuz", "/fpuz"]
        .iter()
        .find_map(|prefix| Some(format!("/{url}").split_once(prefix)?.1.to_owned()));
    let fragment = url.split_once('#').map_or("", |(_, fragment)| fragment);
    let is_sudokupad = url.contains("sudokupad") || url.contains("crackingthecryptic");
    if let Some(refusal) = is_sudokupad.then(|| own_sudokupad_format(url)).flatten() {
        Err(refusal)
    } else if let Some(data) = parameter("load").or(packed.as_deref()) {
        fpuzzles::read_packed(data.split(['?', '&', '#']).next().unwrap_or(data))
    } else if let Some(state) = fragment.split('&').find_map(|part| part.strip_prefix("s=")) {
        certain(read_sudokui(state)?)
    } else if fragment.starts_with("p=") {
        certain(read_own(fragment)?)
    } else if let Some(board) = parameter("bd") {
        sudokuwiki::read_link(url, board)
    } else if let Some(cells) = parameter("s").filter(|cells| cells.len() >= 17) {
        line::read_cells(&unpack_exchange(cells), None)
    } else if is_sudokupad {
        Err("this is a short SudokuPad link, whose puzzle only SudokuPad’s server has".into())
    } else if url.contains("sudokumaker") {
        Err("SudokuMaker links cannot be read: export the puzzle from there as an f-puzzles link".into())
    } else {
        solo::read_id(url).or_else(|| read_other_site(url)).unwrap_or_else(|| Err(NOT_A_PUZZLE.into()))
    }
}

/// Why a link in one of SudokuPad's own formats is refused. A short id may start with the same letters.
fn own_sudokupad_format(url: &str) -> Option<String> {
    let id = url.split_once("puzzleid=").or_else(|| url.rsplit("://").next()?.split_once('/'))?.1;
    let id = id.trim_start_matches("sudoku/");
    let format = ["scl", "ctc", "scf"].into_iter().find(|prefix| id.starts_with(prefix) && id.len() > 30)?;
    Some(format!("this link is in SudokuPad’s “{format}” format, and only its f-puzzles links can be read"))
}

fn read_own(fragment: &str) -> Result<Document, String> {
    let link::Linked { position, notes: [corner, centre], .. } = link::read(fragment)?;
    let mut document = Document::from(position);
    cells::set_notes(&mut document, corner.into_iter().zip(centre).map(|(corner, centre)| corner | centre).collect());
    Ok(document)
}

/// Many sites put the 81 cells in the path or in a parameter. An unknown one may have rules of its own.
fn read_other_site(url: &str) -> Option<Readings> {
    let is_cells =
        |part: &&str| part.len() >= 60 && part.bytes().all(|byte| byte.is_ascii_digit() || b"._-".contains(&byte));
    let parts = url.split(['/', '?', '&', '=', '#', ',', ';']).filter(is_cells);
    let cells = parts.min_by_key(|part| !line::has_blanks(part))?;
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
