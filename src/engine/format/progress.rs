//! What follows a grid and belongs to it: SadMan's sections, Simple Sudoku's later grids and moves, or a solution.

use super::cells::{self, digit_list};
use super::{Readings, excerpt};
use crate::model::exchange::Reading;
use crate::model::grid::{Cell, Digit, DigitSet, Symbols};
use crate::model::message::msg;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Puzzle,
    State,
    /// With the next row to read.
    PencilMarks(usize),
    Unused,
}

impl Section {
    pub fn named(line: &str) -> Option<Self> {
        Some(match line.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "state" => Self::State,
            "pencilmarks" => Self::PencilMarks(0),
            "colours" | "colors" | "solution" => Self::Unused,
            _ => Self::Puzzle,
        })
    }

    /// Tells whether the section has used the line up.
    pub fn take(&mut self, line: &str, held: Option<&mut Vec<Reading>>) -> bool {
        let Self::PencilMarks(row) = self else { return *self == Self::Unused };
        for Reading { document, .. } in held.into_iter().flatten() {
            let size = document.position.puzzle.size();
            document.notes.resize(size * size, DigitSet::EMPTY);
            for (notes, list) in document.notes.iter_mut().skip(*row * size).zip(line.split(',').take(size)) {
                *notes = digit_list(list.trim(), document.position.puzzle.symbols(), size).unwrap_or_default();
            }
        }
        *row += usize::from(!line.is_empty());
        true
    }
}

/// Takes a later grid as progress on the held one, or as its solution, if it is. Tells whether it was.
pub fn absorb(held: &mut Readings, later: &Readings, is_progress: bool) -> bool {
    let (Ok([held]), Ok([later])) = (held.as_deref_mut(), later.as_deref()) else { return false };
    let (before, after) = (&mut held.document.position, &later.document.position);
    let extends = before.puzzle.size() == after.puzzle.size()
        && before.values.filled().next().is_some()
        && before.values.filled().all(|placed| after.values[placed.cell] == Some(placed.digit));
    if extends && (is_progress || !later.document.notes.is_empty() && held.document.notes.is_empty()) {
        (before.values, before.struck) = (after.values.clone(), after.struck.clone());
        cells::set_notes(&mut held.document, later.document.notes.clone());
        return true;
    }
    extends && after.values.is_full() && !before.values.is_full()
}

/// `I`, a cell and a digit; or `E`, a cell, two more figures and the candidates that it loses.
pub fn is_move(line: &str) -> bool {
    let has_figures = |least| line.len() >= least && line.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    line.starts_with('I') && line.len() == 4 && has_figures(4)
        || line.starts_with('E') && line.len() <= 14 && has_figures(6)
}

pub fn apply_move(line: &str, held: &mut Readings) {
    let Ok(readings) = held else { return };
    let position = &mut readings[0].document.position;
    let size = position.puzzle.size();
    let cell = line[1..3].parse().ok().filter(|&at| at < size * size).map(Cell::new);
    let digits =
        line[if line.starts_with('I') { 3 } else { 5 }..].chars().map(|figure| Symbols::Standard.read(figure, size));
    match cell.zip(digits.collect::<Option<Vec<Digit>>>()) {
        Some((cell, digits)) if line.starts_with('I') => {
            position.values[cell] = position.puzzle.givens()[cell].or(Some(digits[0]))
        }
        Some((cell, digits)) => position.struck[cell.index()] |= digits.into_iter().collect(),
        None => *held = Err(msg::import_bad_move(excerpt(line))),
    }
}
