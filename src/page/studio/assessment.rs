//! A diagnosis in words, lit cells and offers.

use super::draft::{Draft, DraftEdit};
use crate::model::diagnosis::{Correction, Diagnosis};
use crate::model::grid::{Cell, Puzzle};
use crate::model::message::{Argument, Message, msg};
use crate::page::game::speech::series;

const MOST_CORRECTIONS: usize = 12;

#[derive(Default)]
pub struct Assessment {
    pub text: Message,
    pub lit: Vec<Cell>,
    /// Each is what its button says, and what it does.
    pub offers: Vec<(Message, DraftEdit)>,
}

impl Assessment {
    fn saying(text: Message) -> Self {
        Self { text, ..Self::default() }
    }

    /// What stands in its place until the engine has answered.
    pub fn awaited(draft: &Draft) -> Self {
        Self::saying(if draft.is_blank() { msg::editor_opening() } else { msg::editor_checking() })
    }

    pub fn of(diagnosis: Diagnosis, puzzle: &Puzzle) -> Self {
        match diagnosis {
            Diagnosis::Unique => Self::saying(msg::editor_unique()),
            Diagnosis::Unknown => Self::saying(msg::editor_unknown()),
            Diagnosis::None { culprits, .. } if culprits.is_empty() => Self::saying(msg::editor_rules_unmet()),
            Diagnosis::None { culprits, corrections } => {
                let cells = series(culprits.iter().map(|&cell| Argument::cell(puzzle.geometry(), cell)).collect());
                let text = msg::editor_none(cells);
                Self { text, lit: culprits, offers: Vec::new() }.offering(&corrections, puzzle)
            }
            Diagnosis::Multiple { count, counted_all, differing, clues, corrections } => {
                let mut assessment = Self::saying(msg::editor_multiple(counted_all, count));
                // While most of it is still to be typed, nearly everything differs, and saying so is no help.
                if counted_all || 2 * differing.len() < puzzle.geometry().cell_count() {
                    assessment.text = assessment.text.then(msg::editor_differing());
                    assessment.lit = differing;
                }
                let mut assessment = assessment.offering(&corrections, puzzle);
                if !clues.is_empty() {
                    let label = msg::editor_add_clues(clues.len());
                    let edit = DraftEdit::Set(clues.iter().map(|clue| (clue.cell, Some(clue.digit))).collect());
                    assessment.offers.push((label, edit));
                }
                assessment
            }
        }
    }

    fn offering(mut self, corrections: &[Correction], puzzle: &Puzzle) -> Self {
        if !corrections.is_empty() {
            self.text = self.text.then(msg::editor_typo());
        }
        for &correction in corrections.iter().take(MOST_CORRECTIONS) {
            self.offers.push(offer(correction, puzzle));
        }
        self
    }
}

fn offer(Correction { typed, meant }: Correction, puzzle: &Puzzle) -> (Message, DraftEdit) {
    let (geometry, symbols) = (puzzle.geometry(), puzzle.symbols());
    let (digit, cell) = (symbols.show(typed.digit), Argument::cell(geometry, typed.cell));
    let label = match typed.cell == meant.cell {
        true => msg::editor_change_clue(digit, cell, symbols.show(meant.digit)),
        false => msg::editor_move_clue(digit, cell, Argument::cell(geometry, meant.cell)),
    };
    (label, DraftEdit::Set(vec![(typed.cell, None), (meant.cell, Some(meant.digit))]))
}
