//! A document as the data of an f-puzzles link.

use serde::Serialize;

use super::keys;
use crate::engine::format::cells::notes_at;
use crate::engine::format::value::Value;
use crate::engine::format::{packing, ruleset};
use crate::model::exchange::Document;
use crate::model::grid::{Cage, Cell, Digit, DigitSet, Geometry};
use crate::model::message::{Message, msg};

#[derive(Serialize)]
struct FPuzzle<'a> {
    size: usize,
    title: &'a str,
    ruleset: String,
    grid: Vec<Vec<FCell>>,
    #[serde(rename = "diagonal-")]
    falling_diagonal: bool,
    #[serde(rename = "diagonal+")]
    rising_diagonal: bool,
    #[serde(rename = "killercage")]
    cages: Vec<FCage>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FCell {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    center_pencil_marks: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner_pencil_marks: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given_pencil_marks: Option<Vec<usize>>,
}

#[derive(Serialize)]
struct FCage {
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
}

/// An error is a clause that names a rule for which the format has no key.
pub fn write(document: &Document) -> Result<String, Message> {
    let geometry: &Geometry = document.position.puzzle.geometry();
    let size = geometry.size();
    let row = |row| (0..size).map(|column| describe_cell(document, geometry.cell_at(row, column))).collect();
    let cage = |cage: &Cage| FCage {
        cells: cage.cells.iter().map(|&cell| geometry.cell_name(cell).to_ascii_uppercase()).collect(),
        value: cage.sum.map(|sum| sum.to_string()),
    };
    let [falling_diagonal, rising_diagonal] = geometry.layout().diagonals;
    let puzzle = FPuzzle {
        size,
        title: &document.title,
        ruleset: ruleset::write(document),
        grid: (0..size).map(row).collect(),
        falling_diagonal,
        rising_diagonal,
        cages: geometry.cages().iter().map(cage).collect(),
    };
    let rules = keys::write(geometry).map_err(|id| msg::export_cannot_carry("f-puzzles", geometry.rule_name(id)))?;
    let grid = Value::parse(&serde_json::to_string(&puzzle).unwrap_or_default()).unwrap_or_default();
    let whole = Value::Object(grid.entries().iter().cloned().chain(rules).collect());
    Ok(packing::pack(&serde_json::to_string(&whole).unwrap_or_default()))
}

fn describe_cell(document: &Document, cell: Cell) -> FCell {
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    let (geometry, allowed) = (puzzle.geometry(), puzzle.allowed(cell) & keys::listed_digits(puzzle.geometry(), cell));
    let numbers = |digits: DigitSet| digits.iter().map(Digit::value).collect();
    let (centre, corner) = marks(document, cell);
    FCell {
        value: position.values[cell].map(Digit::value),
        given: puzzle.givens()[cell].map(|_| true),
        region: geometry.layout().regions.as_ref().map(|_| geometry.box_of(cell).number - 1),
        center_pencil_marks: numbers(centre),
        corner_pencil_marks: numbers(corner),
        given_pencil_marks: (allowed != geometry.digits()).then(|| numbers(allowed)),
    }
}

/// A cell's centre and corner marks. SudokuPad shows neither a `value` that is not given nor `givenPencilMarks`,
/// so an entry or the allowed digits take the centre, and push the notes to the corner.
fn marks(document: &Document, cell: Cell) -> (DigitSet, DigitSet) {
    let (puzzle, notes) = (&document.position.puzzle, notes_at(document, cell));
    match document.position.values[cell] {
        Some(_) if puzzle.givens()[cell].is_some() => (DigitSet::EMPTY, notes),
        // In a Sukaku the rules text makes centre marks binding, which an entry must not be.
        Some(digit) if puzzle.limits().is_none() => (DigitSet::only(digit), notes),
        _ if puzzle.allowed(cell) != puzzle.geometry().digits() => (puzzle.allowed(cell), notes),
        _ if puzzle.limits().is_some() => (DigitSet::EMPTY, notes),
        _ => (notes, DigitSet::EMPTY),
    }
}
