//! A diagnosis in words, lit cells and offers.

use super::draft::Draft;
use crate::game::speech::counted;
use crate::grid::{Candidate, Cell, Puzzle};
use crate::protocol::Diagnosis;

const MOST_CORRECTIONS: usize = 12;

#[derive(Default)]
pub struct Verdict {
    pub text: String,
    pub lit: Vec<Cell>,
    /// Each is what its button says, and the givens that it sets.
    pub offers: Vec<(String, Vec<Candidate>)>,
}

impl Verdict {
    /// What stands in its place until the engine has answered.
    pub fn awaited(draft: &Draft) -> Self {
        let opening = "Type the clues in reading order. Space, 0 or Skip leaves a cell empty.";
        Self { text: if draft.is_blank() { opening } else { "Checking…" }.into(), ..Self::default() }
    }

    pub fn of(diagnosis: Diagnosis, puzzle: &Puzzle) -> Self {
        let name = |cell| puzzle.geometry().cell_name(cell);
        let correction = |&change: &Candidate| {
            let [typed, meant] = [puzzle.givens()[change.cell], Some(change.digit)]
                .map(|it| it.map(|digit| puzzle.symbols().show(digit)).unwrap_or_default());
            (format!("Change the {typed} at {} to {meant}", name(change.cell)), vec![change])
        };
        let offered =
            |corrections: &[Candidate]| corrections.iter().take(MOST_CORRECTIONS).map(correction).collect::<Vec<_>>();
        let typo = |corrections: &[Candidate]| {
            if corrections.is_empty() { "" } else { " It may be a typo: each change below leaves one solution." }
        };
        match diagnosis {
            Diagnosis::Unique => Self { text: "It has exactly one solution.".into(), ..Self::default() },
            Diagnosis::Unknown => {
                Self { text: "The solver could not tell in time how many solutions it has.".into(), ..Self::default() }
            }
            Diagnosis::None { culprits, .. } if culprits.is_empty() => Self {
                text: "It has no solution: its regions or cages cannot be filled, whatever the clues.".into(),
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
                offers.extend(
                    (!clues.is_empty())
                        .then(|| (format!("Add {} to settle it", counted(clues.len(), "a clue", "{} clues")), clues)),
                );
                Self { text, lit: if is_close { differing } else { Vec::new() }, offers }
            }
        }
    }
}
