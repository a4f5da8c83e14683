//! The solver for every size and variant.

use super::matrix::Matrix;
use super::reduce::Board;
use super::{Budget, Found};
use crate::grid::{Candidate, Puzzle};
use crate::random::Random;

/// Up to `limit` solutions that do without the `barred` candidate. With `random`, options are tried in a chance order.
pub fn search(
    puzzle: &Puzzle,
    barred: Option<Candidate>,
    random: Option<&mut Random>,
    limit: usize,
    budget: &mut Budget,
) -> Found {
    let mut board = Board::new(puzzle);
    if let Some(Candidate { cell, digit }) = barred {
        board.candidates[cell.index()].remove(digit);
    }
    if board.reduce(budget, |_, _| ()).is_err() {
        return Found { solutions: Vec::new(), complete: true };
    }
    let matrix = Matrix::new(&board, board.settled(), random);
    let covers = matrix.problem.search(limit, budget, &mut ());
    Found { solutions: covers.solutions.iter().map(|cover| matrix.grid(cover)).collect(), complete: covers.complete }
}
