//! Shuffling a classic or diagonal 9×9 into one that looks new and solves the same way.
//!
//! The daily puzzles rest on this, so what it does with a seed must never change.

use crate::model::grid::{Cell, Digit, Puzzle};
use crate::model::random::Random;

/// Keeps a half-turn symmetry of the givens.
pub fn disguise(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let (rows, columns) = (mirrored_order(random), mirrored_order(random));
    // Diagonals stay diagonals only if rows and columns move alike.
    let columns = if puzzle.geometry().layout().is_classic() { columns } else { rows.clone() };
    let digits = random.shuffled((0..9).map(Digit::from_index));
    let transposed = random.below(2) == 1;
    let value = |at: usize| {
        let (row, column) = (rows[at / 9], columns[at % 9]);
        let source = if transposed { column * 9 + row } else { row * 9 + column };
        puzzle.givens()[Cell::new(source)].map(|digit| digits[digit.index()])
    };
    puzzle.with_givens((0..81).map(value).collect())
}

/// An order of the lines that keeps each band together, and opposite lines opposite.
fn mirrored_order(random: &mut Random) -> Vec<usize> {
    let band = 6 * random.below(2);
    let mut order = random.shuffled(band..band + 3);
    order.extend([3 + 2 * random.below(2), 4]);
    order.extend([3, 2, 1, 0].map(|at| 8 - order[at]));
    order
}
