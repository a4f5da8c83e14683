//! The digits that each cell takes in some solution.

use super::{Budget, search};
use crate::model::grid::{DigitSet, Position, Puzzle};

/// A few seconds in all, of which no one candidate may take much.
const FOR_ALL: Budget = Budget::new(600_000_000);
const FOR_ONE: Budget = Budget::new(10_000_000);

/// A candidate that could not be settled stays, and then the answer is not exact.
pub fn true_candidates(puzzle: &Puzzle) -> (Vec<DigitSet>, bool) {
    let (mut left, mut budget, mut is_exact) = (Position::start(puzzle.clone()).candidates(), FOR_ALL, true);
    let mut seen = vec![DigitSet::EMPTY; left.len()];
    for cell in puzzle.geometry().cells() {
        for digit in left[cell.index()].iter() {
            if seen[cell.index()].contains(digit) {
                continue;
            }
            let mut givens = puzzle.givens().clone();
            givens[cell] = Some(digit);
            let found = (!budget.is_spent())
                .then(|| budget.lend(FOR_ONE, |it| search(&puzzle.with_givens(givens), None, 1, it)));
            match found.unwrap_or_default() {
                found if !found.solutions.is_empty() => {
                    for it in found.solutions[0].filled() {
                        seen[it.cell.index()].insert(it.digit);
                    }
                }
                found if found.complete => left[cell.index()].remove(digit),
                _ => is_exact = false,
            }
        }
    }
    (left, is_exact)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::solve::solutions;
    use crate::model::grid::{Geometry, Layout};
    use crate::testing::rule;

    #[test]
    fn they_are_the_digits_of_all_the_solutions() {
        let rules = vec![rule("thermo", &[0, 1, 2], &[0]), rule("ratio", &[12, 13], &[2])];
        let puzzle = Puzzle::blank(Geometry::new(Layout { rules, ..Layout::classic(4) }).unwrap());
        let mut wanted = vec![DigitSet::EMPTY; 16];
        for placed in solutions(&puzzle, 1000, Budget::FULL).solutions.iter().flat_map(|grid| grid.filled()) {
            wanted[placed.cell.index()].insert(placed.digit);
        }
        assert!(!wanted[0].is_empty() && wanted[0].is_subset(DigitSet::all(2)));
        assert_eq!(true_candidates(&puzzle), (wanted, true));
    }
}
