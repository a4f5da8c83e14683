//! A document as a SudokuPad link.

use super::{packing, ruleset};
use crate::engine::format::cells::notes_at;
use crate::engine::format::value::{list, quote};
use crate::model::exchange::Document;
use crate::model::grid::{Cage, Cell, DigitSet, Geometry};

pub fn write(document: &Document) -> String {
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    let (geometry, size): (&Geometry, _) = (puzzle.geometry(), puzzle.size());
    let numbers = |digits: DigitSet| list(&mut digits.iter().map(|digit| digit.value().to_string()));
    let square = |cell| {
        let (centre, corner) = marks(document, cell);
        let allowed = puzzle.allowed(cell);
        let fields = [
            position.values[cell].map(|digit| format!("\"value\":{}", digit.value())),
            puzzle.givens()[cell].map(|_| "\"given\":true".into()),
            geometry.layout().regions.as_ref().map(|_| format!("\"region\":{}", geometry.box_of(cell).number - 1)),
            (!centre.is_empty()).then(|| format!("\"centerPencilMarks\":{}", numbers(centre))),
            (!corner.is_empty()).then(|| format!("\"cornerPencilMarks\":{}", numbers(corner))),
            (allowed != geometry.digits()).then(|| format!("\"givenPencilMarks\":{}", numbers(allowed))),
        ];
        format!("{{{}}}", fields.into_iter().flatten().collect::<Vec<_>>().join(","))
    };
    let cage = |cage: &Cage| {
        let names = list(&mut cage.cells.iter().map(|&cell| quote(&geometry.cell_name(cell).to_uppercase())));
        format!("{{\"cells\":{names}{}}}", cage.sum.map(|sum| format!(",\"value\":\"{sum}\"")).unwrap_or_default())
    };
    let grid = list(&mut geometry.houses()[..size].iter().map(|row| list(&mut row.cells.iter().copied().map(square))));
    let ([falling, rising], cages) = (geometry.layout().diagonals, list(&mut geometry.cages().iter().map(cage)));
    let (title, rules) = (quote(&document.title), quote(&ruleset::write(document)));
    let json = format!(
        r#"{{"size":{size},"title":{title},"ruleset":{rules},"grid":{grid},"diagonal-":{falling},"diagonal+":{rising},"killercage":{cages}}}"#
    );
    format!("https://sudokupad.app/fpuzzles{}", packing::pack(&json))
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
