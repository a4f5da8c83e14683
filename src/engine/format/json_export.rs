//! Writing Ninefold's JSON puzzle. A key that would say nothing is left out.

use serde::Serialize;

use super::cells::write_digits;
use super::rules::Written;
use crate::model::exchange::Document;
use crate::model::grid::{Cage, Digit, DigitSet, Geometry, HouseKind, Position, Symbols};

#[derive(Serialize)]
struct JsonPuzzle<'a> {
    givens: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagonals: Option<JsonDiagonals>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<JsonCage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<Written<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    struck: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    comment: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    partial: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    drawings: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonDiagonals {
    Both(bool),
    Named(Vec<String>),
}

#[derive(Serialize)]
struct JsonCage {
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u16>,
    cells: Vec<String>,
}

pub fn write(document: &Document) -> String {
    let Document { position, notes, title, comment, partial } = document;
    let puzzle = &position.puzzle;
    let (geometry, symbols) = (puzzle.geometry(), puzzle.symbols());
    let cage = |cage: &Cage| JsonCage {
        sum: cage.sum,
        cells: cage.cells.iter().map(|&cell| geometry.cell_name(cell)).collect(),
    };
    let json = JsonPuzzle {
        givens: puzzle.givens().line(symbols),
        regions: regions(geometry),
        diagonals: diagonals(geometry),
        cages: geometry.cages().iter().map(cage).collect(),
        rules: geometry.layout().rules.iter().map(|rule| Written(rule, geometry)).collect(),
        symbols: if let Symbols::Custom(alphabet) = symbols { Some(alphabet.iter().collect()) } else { None },
        entries: entries(position),
        allowed: digit_lists(puzzle.limits().unwrap_or_default(), symbols),
        struck: digit_lists(&position.struck, symbols),
        notes: digit_lists(notes, symbols),
        title,
        comment,
        partial: partial.as_deref().unwrap_or_default(),
        solution: geometry.layout().stored_solution.as_ref().map(|grid| grid.line(&Symbols::Standard)),
        drawings: crate::model::link::write_drawings(&geometry.layout().drawings),
    };
    serde_json::to_string(&json).unwrap_or_default()
}

fn regions(geometry: &Geometry) -> Option<String> {
    let label = |cell| Symbols::Standard.character(Digit::from_index(geometry.box_of(cell).number - 1));
    geometry.layout().regions.is_some().then(|| geometry.cells().map(label).collect())
}

fn diagonals(geometry: &Geometry) -> Option<JsonDiagonals> {
    match geometry.houses_of_kind(HouseKind::Diagonal) {
        [] => None,
        [only] => Some(JsonDiagonals::Named(vec![only.to_string()])),
        _ => Some(JsonDiagonals::Both(true)),
    }
}

fn entries(position: &Position) -> Option<String> {
    position.entries().next()?;
    let mut entries = position.values.clone();
    for given in position.puzzle.givens().filled() {
        entries[given.cell] = None;
    }
    Some(entries.line(position.puzzle.symbols()))
}

fn digit_lists(sets: &[DigitSet], symbols: &Symbols) -> Option<Vec<String>> {
    let has_any = sets.iter().any(|digits| !digits.is_empty());
    has_any.then(|| sets.iter().map(|&digits| write_digits(digits, symbols)).collect())
}
