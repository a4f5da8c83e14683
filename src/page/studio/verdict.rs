//! A diagnosis in words, lit cells and offers.

use super::draft::{Change, Draft};
use crate::model::diagnosis::{Correction, Diagnosis};
use crate::model::grid::{Cell, Puzzle};
use crate::page::game::speech::counted;

const MOST_CORRECTIONS: usize = 12;

#[derive(Default)]
pub struct Assessment {
    pub text: String,
    pub lit: Vec<Cell>,
    /// Each is what its button says, and what it does.
    pub offers: Vec<(String, Change)>,
}

impl Assessment {
    /// What stands in its place until the engine has answered.
    pub fn awaited(draft: &Draft) -> Self {
        let opening = "Type the clues in reading order. Space, 0 or Skip leaves a cell empty.";
        Self { text: if draft.is_blank() { opening } else { "Checking…" }.into(), ..Self::default() }
    }

    pub fn of(diagnosis: Diagnosis, puzzle: &Puzzle) -> Self {
        let name = |cell| puzzle.geometry().cell_name(cell);
        let offered = |corrections: &[Correction]| {
            corrections.iter().take(MOST_CORRECTIONS).map(|&it| offer(it, puzzle)).collect::<Vec<_>>()
        };
        let typo = |corrections: &[Correction]| {
            if corrections.is_empty() { "" } else { " It may be a typo: each change below leaves one solution." }
        };
        match diagnosis {
            Diagnosis::Unique => Self { text: "It has exactly one solution.".into(), ..Self::default() },
            Diagnosis::Unknown => {
                Self { text: "The solver could not tell in time how many solutions it has.".into(), ..Self::default() }
            }
            Diagnosis::None { culprits, .. } if culprits.is_empty() => Self {
                text: "It has no solution: its rules cannot be met, whatever the clues.".into(),
                ..Self::default()
            },
            Diagnosis::None { culprits, corrections } => {
                let names: Vec<String> = culprits.iter().map(|&cell| name(cell)).collect();
                let text = format!(
                    "It has no solution. The lit clues cannot all hold: {}.{}",
                    names.join(", "),
                    typo(&corrections)
                );
                Self { text, lit: culprits, offers: offered(&corrections) }
            }
            Diagnosis::Multiple { count, counted_all, differing, clues, corrections } => {
                let count = if counted_all { count.to_string() } else { format!("at least {count}") };
                // While most of it is still to be typed, nearly everything differs, and saying so is no help.
                let is_close = counted_all || 2 * differing.len() < puzzle.geometry().cell_count();
                let place = if is_close { " They differ in the lit cells." } else { "" };
                let text = format!("It has more than one solution: {count}.{place}{}", typo(&corrections));
                let mut offers = offered(&corrections);
                if !clues.is_empty() {
                    let label = format!("Add {} to settle it", counted(clues.len(), "a clue", "{} clues"));
                    offers.push((label, Change::Set(clues.iter().map(|clue| (clue.cell, Some(clue.digit))).collect())));
                }
                Self { text, lit: if is_close { differing } else { Vec::new() }, offers }
            }
        }
    }
}

fn offer(Correction { typed, meant }: Correction, puzzle: &Puzzle) -> (String, Change) {
    let (geometry, symbols) = (puzzle.geometry(), puzzle.symbols());
    let clue = format!("the {} at {}", symbols.show(typed.digit), geometry.cell_name(typed.cell));
    let label = match typed.cell == meant.cell {
        true => format!("Change {clue} to {}", symbols.show(meant.digit)),
        false => format!("Move {clue} to {}", geometry.cell_name(meant.cell)),
    };
    (label, Change::Set(vec![(typed.cell, None), (meant.cell, Some(meant.digit))]))
}
