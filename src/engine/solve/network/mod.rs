//! The solver for puzzles with listed rules: constraint propagation, and a search that branches where it has failed most.

mod board;
mod build;
mod sum;

use board::{Board, Failure};
use build::Network;

use super::reduce::Domains;
use super::{Budget, Solutions};
use crate::model::grid::{Candidate, DigitSet, Grid, Puzzle, bits};
use crate::model::random::Random;

/// The failures after which the first search starts again, and how many times as many each later one is allowed.
const FIRST_PATIENCE: usize = 30;
const PATIENCE_GROWTH: usize = 4;
/// How much more each failure counts than the one before.
const BLAME_GROWTH: f32 = 1.002;

struct Search<'a> {
    limit: usize,
    budget: &'a mut Budget,
    random: Option<&'a mut Random>,
    found: Vec<Grid>,
    /// For each cell, how often it has had a part in a failure, with the latest counting most.
    blame: Vec<f32>,
    bump: f32,
}

/// Up to `limit` solutions that do without the `barred` candidate. With `random`, digits are tried in a chance order.
pub fn search(
    puzzle: &Puzzle,
    barred: Option<Candidate>,
    random: Option<&mut Random>,
    limit: usize,
    budget: &mut Budget,
) -> Solutions {
    let mut domains: Vec<u32> = Domains::new(puzzle).candidates.iter().map(|digits| digits.bits()).collect();
    if let Some(Candidate { cell, digit }) = barred {
        domains[cell.index()] &= !DigitSet::only(digit).bits();
    }
    let mut network = Network::new(puzzle.geometry(), &mut domains);
    if domains.contains(&0) {
        return Solutions { solutions: Vec::new(), complete: true };
    }
    budget.spend(20 * domains.len());
    let mut blame = vec![0.0; domains.len()];
    for cell in network.constraints.iter().flat_map(|constraint| constraint.cells()) {
        blame[*cell] += 1.0;
    }
    for (blame, arcs) in blame.iter_mut().zip(&network.arcs) {
        *blame += arcs.len() as f32;
    }
    let mut search = Search { limit, budget, random, found: Vec::new(), blame, bump: 1.0 };
    let (mut patience, mut is_strong) = (FIRST_PATIENCE, false);
    let complete = loop {
        let mut board = Board::new(&network, domains);
        match search.run(&mut board, patience) {
            Some(complete) => break complete,
            None => domains = board.domains,
        }
        if !std::mem::replace(&mut is_strong, true) {
            network.strengthen(puzzle.geometry(), &domains);
        }
        // A search for many solutions would only find the same ones again.
        patience = if limit > 2 { usize::MAX } else { patience.saturating_mul(PATIENCE_GROWTH) };
    };
    Solutions { solutions: search.found, complete }
}

impl Search<'_> {
    /// Tells whether all solutions were found. After too many failures it gives nothing, and leaves the board at the root.
    fn run(&mut self, board: &mut Board, mut patience: usize) -> Option<bool> {
        let (count, known) = (board.domains.len(), self.found.len());
        let (mut choices, mut saved) = (Vec::<(usize, u32)>::new(), Vec::<u32>::new());
        let mut last = None;
        loop {
            let outcome = board.propagate();
            self.budget.spend(std::mem::take(&mut board.work) + count / 8);
            if self.budget.is_spent() {
                return Some(false);
            }
            match outcome.map(|()| self.choose(board)) {
                Ok(Some((cell, digit))) => {
                    saved.extend_from_slice(&board.domains);
                    choices.push((cell, digit));
                    board.keep(cell, digit);
                    last = Some(cell);
                    continue;
                }
                Ok(None) => {
                    let grid = board.domains.iter().map(|&digits| DigitSet::from(digits).single()).collect();
                    if !self.found[..known].contains(&grid) {
                        self.found.push(grid);
                    }
                    if self.found.len() >= self.limit {
                        return Some(false);
                    }
                }
                Err(failure) => self.lay_blame(failure, last, board.network),
            }
            let Some((cell, digit)) = choices.pop() else { return Some(true) };
            patience = patience.saturating_sub(1);
            if patience == 0 {
                board.domains.copy_from_slice(&saved[..count]);
                return None;
            }
            board.domains.copy_from_slice(&saved[choices.len() * count..]);
            saved.truncate(choices.len() * count);
            board.keep(cell, !digit);
            last = Some(cell);
        }
    }

    fn choose(&mut self, board: &Board) -> Option<(usize, u32)> {
        let (mut best, mut best_blame, mut best_count) = (None, -1.0, 1.0);
        for (cell, (&digits, &blame)) in board.domains.iter().zip(&self.blame).enumerate() {
            if digits & (digits - 1) != 0 {
                let count = digits.count_ones() as f32;
                if blame * best_count > best_blame * count {
                    (best, best_blame, best_count) = (Some(cell), blame, count);
                }
            }
        }
        let digits = board.domains[best?];
        let place = self.random.as_mut().map_or(0, |random| random.below(digits.count_ones() as usize));
        Some((best?, 1 << bits(digits).nth(place)?))
    }

    fn lay_blame(&mut self, failure: Failure, decided: Option<usize>, network: &Network) {
        let cells = match failure {
            Failure::Pair(first, second) => &[first, second],
            Failure::Constraint(at) => network.constraints[at].cells(),
        };
        for &cell in cells {
            self.blame[cell] += self.bump / cells.len() as f32;
        }
        if let Some(cell) = decided {
            self.blame[cell] += self.bump;
        }
        self.bump *= BLAME_GROWTH;
        if self.bump > 1e20 {
            for blame in self.blame.iter_mut().chain([&mut self.bump]) {
                *blame = *blame * 1e-20 + 1e-9;
            }
        }
    }
}
