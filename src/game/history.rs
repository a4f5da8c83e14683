//! Moves as data, so that undo, redo, checkpoints, rewinding and saving are one mechanism.

use serde::{Deserialize, Serialize};

use super::Square;
use crate::grid::{Cell, Puzzle};

/// The squares that a move displaced. Swapping them with the board undoes it, and swapping again redoes it.
type Move = Vec<(Cell, Square)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    squares: Vec<Square>,
    moves: Vec<Move>,
    /// How many of the moves stand. The rest can be redone.
    done: usize,
    /// Values of `done` to come back to, in rising order.
    checkpoints: Vec<usize>,
}

impl History {
    pub fn new(cell_count: usize) -> Self {
        Self { squares: vec![Square::default(); cell_count], moves: Vec::new(), done: 0, checkpoints: Vec::new() }
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Makes the board look like `next`, as one move. A move that changes nothing is not kept.
    pub fn commit(&mut self, next: Vec<Square>) {
        let changed = next.into_iter().enumerate().filter(|(at, square)| *square != self.squares[*at]);
        let change: Move = changed.map(|(at, square)| (Cell::new(at), square)).collect();
        if !change.is_empty() {
            self.moves.truncate(self.done);
            self.checkpoints.retain(|&checkpoint| checkpoint <= self.done);
            self.moves.push(change);
            self.redo();
        }
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    /// Gives the first cell that changed.
    pub fn undo(&mut self) -> Option<Cell> {
        self.done = self.done.checked_sub(1)?;
        self.swap(self.done)
    }

    /// Gives the first cell that changed.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = self.swap(self.done)?;
        self.done += 1;
        Some(cell)
    }

    fn swap(&mut self, at: usize) -> Option<Cell> {
        let change = self.moves.get_mut(at)?;
        for (cell, square) in change.iter_mut() {
            std::mem::swap(square, &mut self.squares[cell.index()]);
        }
        change.first().map(|(cell, _)| *cell)
    }

    pub fn set_checkpoint(&mut self) {
        self.checkpoints.retain(|&checkpoint| checkpoint < self.done);
        self.checkpoints.push(self.done);
    }

    /// The latest checkpoint behind the present position.
    pub fn checkpoint(&self) -> Option<usize> {
        self.checkpoints.iter().copied().rfind(|&checkpoint| checkpoint < self.done)
    }

    pub fn return_to_checkpoint(&mut self) {
        for _ in self.checkpoint().unwrap_or(self.done)..self.done {
            self.undo();
        }
    }

    /// Whether a history read from storage can be one of this puzzle.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        let count = puzzle.geometry().cell_count();
        let fits = |cell: Cell, square: &Square| {
            cell.index() < count && square.fits(puzzle.size()) && square.entry.and(puzzle.givens()[cell]).is_none()
        };
        self.squares.len() == count
            && self.done <= self.moves.len()
            && self.squares.iter().enumerate().all(|(at, square)| fits(Cell::new(at), square))
            && self.moves.iter().all(|change| !change.is_empty() && change.iter().all(|(cell, old)| fits(*cell, old)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::Digit;
    use crate::testing::seeded;

    fn enter(history: &mut History, cell: usize, digit: usize) {
        let mut next = history.squares().to_vec();
        next[cell].entry = Digit::new(digit, 4);
        history.commit(next);
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn it_agrees_with_a_list_of_snapshots(actions in prop::collection::vec((0..4, 0..3usize, 0..4usize), 0..60)) {
            let mut history = History::new(3);
            let (mut snapshots, mut at) = (vec![history.squares().to_vec()], 0usize);
            for (kind, cell, digit) in actions {
                if kind == 0 {
                    history.undo();
                    at = at.saturating_sub(1);
                } else if kind == 1 {
                    history.redo();
                    at = (at + 1).min(snapshots.len() - 1);
                } else {
                    enter(&mut history, cell, digit);
                    let mut next = snapshots[at].clone();
                    next[cell].entry = Digit::new(digit, 4);
                    if next != snapshots[at] {
                        at += 1;
                        snapshots.splice(at.., [next]);
                    }
                }
                prop_assert_eq!(history.squares(), &snapshots[at]);
            }
        }
    }

    #[test]
    fn checkpoints_nest_and_can_be_used_again() {
        let mut history = History::new(3);
        let filled = |history: &History| history.squares().iter().filter(|square| square.entry.is_some()).count();
        for cell in 0..2 {
            history.set_checkpoint();
            enter(&mut history, cell, 1);
        }
        history.return_to_checkpoint();
        enter(&mut history, 2, 2);
        history.return_to_checkpoint();
        assert_eq!(filled(&history), 1);
        history.return_to_checkpoint();
        assert_eq!((filled(&history), history.checkpoint()), (0, None));
    }
}
