//! What a document holds and a format drops.

use super::cells::notes_at;
use super::pencil_marks;
use crate::model::exchange::{Document, Format};
use crate::model::grid::{Position, Symbols};
use crate::model::message::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    PartialWarning,
    Drawings,
    CandidateClues,
    LoneCandidates,
    Entries,
    EntriesAsValues,
    Notes,
    Strikes,
    Symbols,
    Title,
    Comment,
}

impl Loss {
    /// A short noun phrase.
    pub fn message(self) -> Message {
        match self {
            Self::PartialWarning => msg::loss_partial_warning(),
            Self::Drawings => msg::loss_drawings(),
            Self::CandidateClues => msg::loss_candidate_clues(),
            Self::LoneCandidates => msg::loss_lone_candidates(),
            Self::Entries => msg::loss_entries(),
            Self::EntriesAsValues => msg::loss_entries_as_values(),
            Self::Notes => msg::loss_notes(),
            Self::Strikes => msg::loss_strikes(),
            Self::Symbols => msg::loss_symbols(),
            Self::Title => msg::loss_title(),
            Self::Comment => msg::loss_comment(),
        }
    }
}

/// The gravest first. The format must be one that can carry the puzzle's rules.
pub fn left_out(document: &Document, format: Format) -> Vec<Loss> {
    use Format::*;
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    let has_entries = position.entries().next().is_some();
    let has_strikes = has_strikes(position);
    let lists_candidates = matches!(format, PencilMarks | SudokuWiki);
    let has_values = position.values.filled().next().is_some();
    let is_picture = format == SudokuPad && super::export::is_pictured(puzzle);
    let has_drawings = !puzzle.geometry().layout().drawings.is_empty() && !matches!(format, Json | Svg | SudokuPad);
    let format = if format == FPuzzles { SudokuPad } else { format };
    let drops_entries = format == SudokuPad && puzzle.limits().is_some() || is_picture;
    let losses = [
        (Loss::PartialWarning, document.partial.is_some() && !matches!(format, Json | SudokuPad)),
        (Loss::Drawings, has_drawings),
        (Loss::CandidateClues, lists_candidates && puzzle.limits().is_some() && (has_values || has_strikes)),
        (Loss::LoneCandidates, format == PencilMarks && has_bare_singles(position)),
        (Loss::Entries, has_entries && (matches!(format, Line | Grid | SimpleSudoku | Csv) || drops_entries)),
        (Loss::EntriesAsValues, has_entries && format == SudokuPad && !drops_entries),
        (
            Loss::Notes,
            match format {
                Line | Grid | SimpleSudoku | Csv => document.notes.iter().any(|notes| !notes.is_empty()),
                _ if is_picture => document.notes.iter().any(|notes| !notes.is_empty()),
                _ => lists_candidates && has_own_notes(document),
            },
        ),
        (Loss::Strikes, has_strikes && !lists_candidates && format != Json),
        (
            Loss::Symbols,
            matches!(puzzle.symbols(), Symbols::Custom(_))
                && matches!(format, Line | OpenSudoku | SudokuPad | SudokuWiki),
        ),
        (Loss::Title, !document.title.is_empty() && !matches!(format, Sdk | OpenSudoku | Json | Svg | SudokuPad)),
        (Loss::Comment, !document.comment.is_empty() && !matches!(format, Sdk | Json | SudokuPad)),
    ];
    losses.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)).collect()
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
