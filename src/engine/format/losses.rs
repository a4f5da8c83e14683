//! What a document holds and a format drops.

use super::cells::notes_at;
use super::pencil_marks;
use crate::model::exchange::{Document, Format};
use crate::model::grid::{Position, Symbols};

/// Short noun phrases, the gravest first. The format must be one that can carry the puzzle's rules.
pub fn left_out(document: &Document, format: Format) -> Vec<&'static str> {
    use Format::*;
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    let has_entries = position.entries().next().is_some();
    let has_strikes = has_strikes(position);
    let lists_candidates = matches!(format, PencilMarks | SudokuWiki);
    let has_values = position.values.filled().next().is_some();
    let is_sukaku_link = format == SudokuPad && puzzle.limits().is_some();
    let losses = [
        (
            "the warning that some of its rules are missing",
            document.partial.is_some() && !matches!(format, Json | SudokuPad),
        ),
        (
            "the fact that its candidates are clues",
            lists_candidates && puzzle.limits().is_some() && (has_values || has_strikes),
        ),
        ("the difference between a clue and a lone candidate", format == PencilMarks && has_bare_singles(position)),
        ("your entries", has_entries && (matches!(format, Line | Grid | SimpleSudoku | Csv) || is_sukaku_link)),
        ("your entries, except as centre marks", has_entries && format == SudokuPad && !is_sukaku_link),
        (
            "your notes",
            match format {
                Line | Grid | SimpleSudoku | Csv => document.notes.iter().any(|notes| !notes.is_empty()),
                _ => lists_candidates && has_own_notes(document),
            },
        ),
        ("your struck candidates", has_strikes && !lists_candidates && format != Json),
        (
            "its own symbols",
            matches!(puzzle.symbols(), Symbols::Custom(_))
                && matches!(format, Line | OpenSudoku | SudokuPad | SudokuWiki),
        ),
        ("its title", !document.title.is_empty() && !matches!(format, Sdk | OpenSudoku | Json | Svg | SudokuPad)),
        ("its rules text or comment", !document.comment.is_empty() && !matches!(format, Sdk | Json | SudokuPad)),
    ];
    losses.into_iter().filter_map(|(phrase, is_lost)| is_lost.then_some(phrase)).collect()
}

/// Whether a digit is struck that would otherwise be a candidate.
fn has_strikes(position: &Position) -> bool {
    let unstruck = || Position { values: position.values.clone(), ..Position::start(position.puzzle.clone()) };
    position.struck.iter().any(|struck| !struck.is_empty()) && unstruck().candidates() != position.candidates()
}

fn has_bare_singles(position: &Position) -> bool {
    !pencil_marks::marks_lone_candidates(position) && position.candidates().iter().any(|digits| digits.len() == 1)
}

/// Whether an empty cell's notes differ from its candidates.
fn has_own_notes(document: &Document) -> bool {
    let position = &document.position;
    position.puzzle.geometry().cells().zip(position.candidates()).any(|(cell, candidates)| {
        let notes = notes_at(document, cell);
        position.values[cell].is_none() && !notes.is_empty() && notes != candidates
    })
}
