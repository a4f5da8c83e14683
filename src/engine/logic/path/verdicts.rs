//! How many solutions a position has. Solving a large grid takes longer than most hints, so it is done once.

use std::cell::RefCell;

use crate::engine::solve::{Verdict, solve};
use crate::model::grid::{Position, Puzzle};

thread_local! {
    static LATEST: RefCell<Option<(Puzzle, Verdict)>> = const { RefCell::new(None) };
}

/// The verdict on the puzzle, from its givens.
pub fn of_puzzle(puzzle: &Puzzle) -> Verdict {
    let kept = LATEST.take().filter(|(solved, _)| solved == puzzle);
    let (puzzle, verdict) = kept.unwrap_or_else(|| (puzzle.clone(), solve(puzzle)));
    LATEST.set(Some((puzzle, verdict.clone())));
    verdict
}

/// The verdict once entries and strikes are heeded, given that on the puzzle.
pub fn of_position(position: &Position, of_puzzle: &Verdict) -> Verdict {
    let bound = position.as_puzzle();
    match of_puzzle {
        Verdict::Unique(solution) => {
            let agrees = solution.0.filled().all(|it| {
                bound.allowed(it.cell).contains(it.digit) && bound.givens()[it.cell].is_none_or(|own| own == it.digit)
            });
            if agrees { of_puzzle.clone() } else { Verdict::None }
        }
        _ if bound == position.puzzle => of_puzzle.clone(),
        _ => solve(&bound),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::grid::{Cell, Digit};
    use crate::model::recipe::Recipe;

    proptest! {
        #![proptest_config(crate::testing::seeded(48))]

        #[test]
        fn it_agrees_with_solving_afresh(seed in 0..3u64, cell in 0..16usize, digit in 0..4usize, claim in 0..3u8) {
            let puzzle = crate::engine::generate::make(&Recipe { size: 4, ..Recipe::new(seed) }).unwrap().position.puzzle;
            let (cell, digit, mut givens) = (Cell::new(cell), Digit::from_index(digit), puzzle.givens().clone());
            givens[cell] = None;
            let mut position = Position::start(puzzle.with_givens(givens));
            match claim {
                0 => position.values[cell] = Some(digit),
                1 => position.struck[cell.index()].insert(digit),
                _ => {}
            }
            prop_assert_eq!(of_position(&position, &of_puzzle(&position.puzzle)), solve(&position.as_puzzle()));
        }
    }
}
