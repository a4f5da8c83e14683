//! A grid as a literal in a program: the lists of cells on a line, whatever declares or surrounds them.

use super::alphabet::{is_blank_mark, number};
use crate::model::grid::{MAX_SIZE, MIN_SIZE};

const OPENINGS: [char; 3] = ['[', '{', '('];
const CLOSINGS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

fn parts_lists(symbol: char) -> bool {
    OPENINGS.contains(&symbol) || CLOSINGS.contains(&symbol) || symbol == '='
}

pub fn uncommented(line: &str) -> String {
    let start = ["//", " #", " %"].iter().filter_map(|mark| line.find(mark)).min();
    let mut parts = line[..start.unwrap_or(line.len())].split("/*");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |code, part| code + part.split_once("*/").map_or("", |(_, after)| after))
}

/// The rows on a line of code, which may be none. Within a literal, a line needs no brackets to be part of it.
pub fn rows(line: &str, is_within: bool) -> Option<Vec<String>> {
    let code = uncommented(line);
    let code = code.trim();
    if code.is_empty() && line.starts_with("/*") {
        return Some(Vec::new());
    }
    let opens = code.split(',').next().is_some_and(|start| start.contains(parts_lists));
    if code.contains('|') || !(opens || is_within) {
        return None;
    }
    // Pencil marks have brackets among spaces too, but never these.
    let spaces_part = is_within || ["= [", "=[", "[[", "(["].iter().any(|opening| code.contains(opening));
    let mut rows = Vec::new();
    for list in code.split(|symbol| parts_lists(symbol) || symbol == ';') {
        let list = list.trim_matches([' ', '\t', '+', '\\']);
        let list = list.strip_prefix(',').unwrap_or(list);
        let list = list.strip_suffix(',').unwrap_or(list).trim();
        let items: Vec<&str> = match list.contains(',') || list.starts_with(QUOTES) || !spaces_part {
            true => list.split(',').map(str::trim).collect(),
            false => list.split_whitespace().collect(),
        };
        match items.iter().map(|item| cell(item)).collect::<Option<Vec<_>>>() {
            Some(cells) if cells.len() >= MIN_SIZE => rows.push(cells.join(",")),
            _ => rows.extend(items.iter().map(|item| row_string(item)).collect::<Option<Vec<_>>>().unwrap_or_default()),
        }
    }
    let is_scaffolding = code.ends_with(OPENINGS) || code.starts_with(CLOSINGS);
    (!rows.is_empty() || is_scaffolding).then_some(rows)
}

fn unquoted(item: &str) -> Option<&str> {
    item.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

fn cell(item: &str) -> Option<&str> {
    match unquoted(item).map(str::trim) {
        Some("") => Some("."),
        Some(symbol) => (symbol.chars().count() <= 2).then_some(symbol),
        None => (number(item).is_some() || !item.is_empty() && is_blank_mark(item)).then_some(item),
    }
}

/// A row written as one string, in which spaces are blanks unless they part the cells.
fn row_string(item: &str) -> Option<String> {
    let row = unquoted(item)?.trim_end_matches("\\n");
    let is_figures = row.bytes().all(|byte| byte.is_ascii_digit() || b"._-*x ".contains(&byte));
    match row.len() {
        _ if !is_figures => None,
        MIN_SIZE..=9 => Some(row.replace(' ', ".")),
        10..=MAX_SIZE => Some(row.into()),
        _ => None,
    }
}
