//! The fast path for the classic 9×9: reduce to a fixpoint, then branch on the tightest cell.

mod cells;

use cells::{Cells, DIGITS, Spot};

use super::{Budget, Solutions};
use crate::model::grid::{Candidate, Digit, Puzzle, bits};
use crate::model::random::Random;

/// The hardest proper puzzles have under a thousand dead ends. Far more mean that the trouble is not where this
/// search is looking, and the general one, which weighs its failures, will be done sooner.
const PATIENCE: u32 = 2000;

/// What it costs to reduce and choose once.
const STEPS_PER_GUESS: usize = 16;

/// As `general::search`, or `None` if this is not a puzzle for the fast path.
pub fn search(
    puzzle: &Puzzle,
    barred: Option<Candidate>,
    random: Option<&mut Random>,
    limit: usize,
    budget: &mut Budget,
) -> Option<Solutions> {
    let givens: &[Option<Digit>; 81] = puzzle.givens().values().try_into().ok()?;
    if !puzzle.geometry().layout().is_classic() {
        return None;
    }
    let mut cells = Cells::new(|cell| givens[cell].map_or(DIGITS, |digit| 1 << digit.index()));
    for (cell, allowed) in puzzle.limits().unwrap_or_default().iter().enumerate() {
        cells.remove(Spot::of(cell), DIGITS & !allowed.bits());
    }
    if let Some(Candidate { cell, digit }) = barred {
        cells.remove(Spot::of(cell.index()), DIGITS & 1 << digit.index());
    }
    let mut search = ClassicSearch { found: Solutions::default(), limit, dead_ends: 0, random, budget };
    search.found.complete = search.explore(cells);
    (search.dead_ends < PATIENCE).then_some(search.found)
}

struct ClassicSearch<'a> {
    found: Solutions,
    limit: usize,
    /// Since the last solution.
    dead_ends: u32,
    random: Option<&'a mut Random>,
    budget: &'a mut Budget,
}

impl ClassicSearch<'_> {
    /// Tells whether it found every solution of these cells.
    fn explore(&mut self, mut cells: Cells) -> bool {
        while self.found.solutions.len() < self.limit && self.dead_ends < PATIENCE && !self.budget.is_spent() {
            self.budget.spend(STEPS_PER_GUESS);
            if !cells.reduce() {
                self.dead_ends += 1;
                return true;
            }
            let Some(spot) = cells.tightest() else {
                self.found.solutions.push(cells.grid());
                self.dead_ends = 0;
                return true;
            };
            let digit = self.pick(cells.digits(spot));
            let mut guess = cells;
            guess.remove(spot, DIGITS ^ digit);
            if !self.explore(guess) {
                break;
            }
            cells.remove(spot, digit);
        }
        false
    }

    fn pick(&mut self, digits: u32) -> u32 {
        let skip = self.random.as_mut().map_or(0, |random| random.below(digits.count_ones() as usize));
        1 << bits(digits).nth(skip).unwrap_or_default()
    }
}
