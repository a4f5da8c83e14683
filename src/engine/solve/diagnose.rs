//! What is wrong with a puzzle that lacks exactly one solution, and which changes would mend it.

use super::{Budget, Solutions, search};
use crate::model::diagnosis::{COUNT_LIMIT, Correction, Diagnosis};
use crate::model::grid::{Candidate, Cell, Geometry, Grid, Position, Puzzle};

/// A few seconds for the verdict, and as long again for the advice, of which no one question may take much.
const FOR_ALL: Budget = Budget::new(400_000_000);
const FOR_ONE_QUESTION: Budget = Budget::new(20_000_000);

struct Diagnoser<'a> {
    puzzle: &'a Puzzle,
    budget: Budget,
}

pub fn diagnose(puzzle: &Puzzle) -> Diagnosis {
    let found = search(puzzle, None, COUNT_LIMIT as usize, &mut { FOR_ALL });
    let mut diagnoser = Diagnoser { puzzle, budget: FOR_ALL };
    match (found.solutions.len(), found.complete) {
        (0, true) => {
            let culprits = diagnoser.culprits();
            // A change elsewhere would leave the culprits as they are.
            Diagnosis::None { corrections: diagnoser.corrections(&culprits), culprits }
        }
        (1, true) => Diagnosis::Unique,
        (0 | 1, false) => Diagnosis::Unknown,
        (count, counted_all) => {
            let givens: Vec<Cell> = puzzle.givens().filled().map(|given| given.cell).collect();
            let (differing, clues) = (diagnoser.differing(&found), diagnoser.clues(found));
            Diagnosis::Multiple {
                count: count as u32,
                counted_all,
                differing,
                clues,
                corrections: diagnoser.corrections(&givens),
            }
        }
    }
}

impl Diagnoser<'_> {
    fn ask(&mut self, givens: &Grid, barred: Option<Candidate>, limit: usize) -> Solutions {
        let puzzle = self.puzzle.with_givens(givens.clone());
        self.budget.lend(FOR_ONE_QUESTION, |budget| search(&puzzle, barred, limit, budget))
    }

    fn is_unique(&mut self, givens: &Grid) -> bool {
        let found = self.ask(givens, None, 2);
        found.complete && found.solutions.len() == 1
    }

    /// Drops each given without which there is still no solution.
    fn culprits(&mut self) -> Vec<Cell> {
        let mut kept = self.puzzle.givens().clone();
        // Two equal digits in a house are the whole story, whatever else is wrong.
        let clashing = crate::model::validator::validate(self.puzzle, &kept).cells;
        let (suspects, others): (Vec<_>, Vec<_>) =
            self.puzzle.givens().filled().partition(|it| clashing.contains(it.cell));
        for Candidate { cell, digit } in others.into_iter().chain(suspects) {
            kept[cell] = None;
            let found = self.ask(&kept, None, 1);
            kept[cell] = (!found.complete || !found.solutions.is_empty()).then_some(digit);
        }
        kept.filled().map(|given| given.cell).collect()
    }

    /// Moves come first: they are fewer, so each is likelier to be what was meant.
    fn corrections(&mut self, cells: &[Cell]) -> Vec<Correction> {
        let puzzle = self.puzzle;
        let (mut moves, mut changes) = (Vec::new(), Vec::new());
        for typed in puzzle.givens().filled().filter(|given| cells.contains(&given.cell)) {
            let mut givens = puzzle.givens().clone();
            givens[typed.cell] = None;
            let candidates = Position::start(puzzle.with_givens(givens)).candidates();
            for cell in neighbours(puzzle.geometry(), typed.cell) {
                if candidates[cell.index()].contains(typed.digit) {
                    moves.push(Correction { typed, meant: cell.holding(typed.digit) });
                }
            }
            for digit in candidates[typed.cell.index()].without(typed.digit).iter() {
                changes.push(Correction { typed, meant: typed.cell.holding(digit) });
            }
        }
        moves.into_iter().chain(changes).filter(|&correction| self.mends(correction)).collect()
    }

    fn mends(&mut self, Correction { typed, meant }: Correction) -> bool {
        let mut givens = self.puzzle.givens().clone();
        givens[typed.cell] = None;
        givens[meant.cell] = Some(meant.digit);
        !self.budget.is_spent() && self.is_unique(&givens)
    }

    fn differing(&mut self, found: &Solutions) -> Vec<Cell> {
        let (givens, mut solutions) = (self.puzzle.givens(), found.solutions.clone());
        let open = found.solutions[0].filled().filter(|placed| givens[placed.cell].is_none());
        let differs = |placed: &Candidate| {
            let is_known =
                |solutions: &[Grid]| solutions.iter().rev().any(|other| other[placed.cell] != Some(placed.digit));
            if !found.complete && !is_known(&solutions) {
                solutions.extend(self.ask(givens, Some(*placed), 1).solutions);
            }
            is_known(&solutions)
        };
        open.filter(differs).map(|placed| placed.cell).collect()
    }

    /// Adds the clue that rules out most of the other solutions until none is left, and then drops what it can.
    fn clues(&mut self, mut found: Solutions) -> Vec<Candidate> {
        let (target, mut givens, mut clues) = (found.solutions[0].clone(), self.puzzle.givens().clone(), Vec::new());
        while found.solutions.iter().any(|other| *other != target) {
            let ruled_out =
                |clue: &Candidate| found.solutions.iter().filter(|other| other[clue.cell] != Some(clue.digit)).count();
            let Some(clue) = target.filled().max_by_key(ruled_out) else { break };
            givens[clue.cell] = Some(clue.digit);
            clues.push(clue);
            found = self.ask(&givens, None, 20);
        }
        if !found.complete {
            return Vec::new();
        }
        clues.retain(|clue| {
            givens[clue.cell] = None;
            givens[clue.cell] = (!self.is_unique(&givens)).then_some(clue.digit);
            givens[clue.cell].is_some()
        });
        clues
    }
}

/// The cells above and below, and those before and after in reading order, since typing runs on over a row's end.
fn neighbours(geometry: &Geometry, cell: Cell) -> impl Iterator<Item = Cell> {
    let size = geometry.size() as isize;
    let indices = [-1, 1, -size, size].into_iter().filter_map(move |by| cell.index().checked_add_signed(by));
    indices.filter(|&index| index < geometry.cell_count()).map(Cell::new)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::solve::{Verdict, solve};
    use crate::model::grid::Layout;
    use crate::model::random::Random;

    #[test]
    fn two_solutions_differ_in_six_cells_and_one_clue_settles_them() {
        let line = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
        let Diagnosis::Multiple { count, counted_all, differing, clues, .. } = diagnose(&line.parse().unwrap()) else {
            panic!()
        };
        assert_eq!((count, counted_all, differing.len(), clues.len()), (2, true, 6, 1));
    }

    #[test]
    fn a_typo_is_found() {
        let line = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";
        let Diagnosis::Multiple { count, corrections, .. } = diagnose(&line.parse().unwrap()) else { panic!() };
        let changes = corrections.iter().filter(|it| it.typed.cell == it.meant.cell);
        let changes: Vec<_> = changes.map(|it| (it.meant.cell.index(), it.meant.digit.value())).collect();
        assert_eq!((count, changes), (4, vec![(72, 3), (72, 4)]));
    }

    #[test]
    fn a_clue_typed_one_cell_off_is_moved_back() {
        let line = "1...5.2..4......39..71.6....2..15.4....8.9....8.64..5....2.15..51......3..2.7...6";
        let puzzle: Puzzle = line.parse().unwrap();
        let mut slips = 0;
        for meant in puzzle.givens().filled() {
            for cell in neighbours(puzzle.geometry(), meant.cell).filter(|&cell| puzzle.givens()[cell].is_none()) {
                let mut givens = puzzle.givens().clone();
                givens[cell] = givens[meant.cell].take();
                let (Diagnosis::None { corrections, .. } | Diagnosis::Multiple { corrections, .. }) =
                    diagnose(&puzzle.with_givens(givens))
                else {
                    continue;
                };
                assert!(corrections.contains(&Correction { typed: cell.holding(meant.digit), meant }));
                slips += 1;
            }
        }
        assert!(slips > 50, "{slips}");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(40))]

        #[test]
        fn culprits_are_minimal_and_clues_settle(seed: u64, clues in 8..40usize, typos in 0..2usize) {
            let puzzle = crate::engine::solve::tests::scattered(Layout::classic(9), clues, typos, &mut Random::new(seed));
            let verdict = |givens: &dyn Fn(Cell) -> Option<_>| solve(&puzzle.with_givens(puzzle.geometry().cells().map(givens).collect()));
            match diagnose(&puzzle) {
                Diagnosis::None { culprits, .. } => {
                    let without = |left_out| verdict(&|cell| puzzle.givens()[cell].filter(|_| culprits.contains(&cell) && Some(cell) != left_out));
                    prop_assert!(without(None) == Verdict::None && culprits.iter().all(|&cell| without(Some(cell)) != Verdict::None));
                }
                Diagnosis::Multiple { clues, .. } => {
                    let added = |cell| clues.iter().find(|clue| clue.cell == cell).map(|clue| clue.digit);
                    prop_assert!(matches!(verdict(&|cell| puzzle.givens()[cell].or(added(cell))), Verdict::Unique(_)));
                }
                other => prop_assert!(other == Diagnosis::Unique && matches!(solve(&puzzle), Verdict::Unique(_))),
            }
        }
    }
}
