//! The solver for every size and variant.

use super::matrix::Matrix;
use super::reduce::Domains;
use super::{Budget, Solutions};
use crate::model::grid::{Candidate, Puzzle};
use crate::model::random::Random;

/// Up to `limit` solutions that do without the `barred` candidate. With `random`, options are tried in a chance order.
pub fn search(
    puzzle: &Puzzle,
    barred: Option<Candidate>,
    random: Option<&mut Random>,
    limit: usize,
    budget: &mut Budget,
) -> Solutions {
    let mut domains = Domains::new(puzzle);
    if let Some(Candidate { cell, digit }) = barred {
        domains.candidates[cell.index()].remove(digit);
    }
    if domains.reduce(budget, |_, _| ()).is_err() {
        return Solutions { solutions: Vec::new(), complete: true };
    }
    let matrix = Matrix::new(&domains, domains.settled(), random);
    let covers = matrix.problem.search(limit, budget, &mut ());
    Solutions {
        solutions: covers.solutions.iter().map(|cover| matrix.grid(cover)).collect(),
        complete: covers.complete,
    }
}
