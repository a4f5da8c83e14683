//! Moves as data, so that undo, redo, checkpoints, rewinding and saving are one mechanism.

use super::journal::Journal;
use super::{Attempt, Square};
use crate::model::grid::{Cell, DigitSet, Puzzle};

/// What a move displaced. Swapping that with the board undoes it, and swapping again redoes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub squares: Vec<(Cell, Square)>,
    /// Only a restart displaces the attempt.
    pub attempt: Option<Attempt>,
}

/// A cell, and its square before and after a move.
pub type Changed<'a> = (Cell, &'a Square, &'a Square);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub attempt: Attempt,
    pub journal: Journal,
    /// The cage combinations that the player has crossed off, each with its cage's index. They are no moves.
    pub crossed_off: Vec<(usize, DigitSet)>,
    pub(in crate::page) squares: Vec<Square>,
    pub(in crate::page) moves: Vec<Move>,
    /// How many of the moves stand. The rest can be redone.
    pub(in crate::page) done: usize,
    /// Values of `done` to come back to, in rising order.
    pub(in crate::page) checkpoints: Vec<usize>,
}

impl History {
    pub fn new(cell_count: usize) -> Self {
        let squares = vec![Square::default(); cell_count];
        Self {
            attempt: Attempt::default(),
            journal: Journal::default(),
            crossed_off: Vec::new(),
            squares,
            moves: Vec::new(),
            done: 0,
            checkpoints: Vec::new(),
        }
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Makes the board look like `next`, as one move. A move that changes nothing is not kept.
    pub fn commit(&mut self, next: Vec<Square>) {
        self.push(next, None);
    }

    /// Clears the board and the clock. Undo brings both back.
    pub fn restart(&mut self) {
        self.push(vec![Square::default(); self.squares.len()], Some(Attempt::default()));
        self.attempt = Attempt::default();
        self.crossed_off.clear();
    }

    fn push(&mut self, next: Vec<Square>, attempt: Option<Attempt>) {
        let changed = next.into_iter().enumerate().filter(|(at, square)| *square != self.squares[*at]);
        let squares: Vec<_> = changed.map(|(at, square)| (Cell::new(at), square)).collect();
        if !squares.is_empty() {
            self.moves.truncate(self.done);
            self.checkpoints.retain(|&checkpoint| checkpoint <= self.done);
            self.moves.push(Move { squares, attempt });
            self.redo();
        }
    }

    /// Whether any move has been made, even one that is now undone.
    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether it is of a finished game that no longer has its moves.
    pub fn is_archived(&self) -> bool {
        self.attempt.is_won && !self.is_begun()
    }

    /// Whether it starts with all of the other's moves, undone or not.
    pub fn extends(&self, other: &Self) -> bool {
        self.moves.len() >= other.moves.len() && self.moves_as_made().starts_with(&other.moves_as_made())
    }

    /// The squares that each move wrote, which is what it holds while it is undone.
    fn moves_as_made(&self) -> Vec<Vec<(Cell, Square)>> {
        let mut unwound = self.clone();
        while unwound.undo().is_some() {}
        unwound.moves.into_iter().map(|made| made.squares).collect()
    }

    /// Visits each move since the last restart, latest first, with every square that it changed.
    pub fn look_back(&self, visit: &mut dyn FnMut(&[Changed])) {
        let mut board: Vec<&Square> = self.squares.iter().collect();
        for made in self.moves[..self.done].iter().rev().take_while(|made| made.attempt.is_none()) {
            let mut changes = Vec::new();
            for (cell, before) in &made.squares {
                changes.push((*cell, before, std::mem::replace(&mut board[cell.index()], before)));
            }
            visit(&changes);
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
        let Move { squares, attempt } = self.moves.get_mut(at)?;
        for (cell, square) in squares.iter_mut() {
            std::mem::swap(square, &mut self.squares[cell.index()]);
        }
        if let Some(attempt) = attempt {
            std::mem::swap(attempt, &mut self.attempt);
        }
        squares.first().map(|(cell, _)| *cell)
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
            && self.squares.iter().enumerate().all(|(at, square)| fits(Cell::new(at), square))
            && self.moves.iter().flat_map(|made| &made.squares).all(|(cell, old)| fits(*cell, old))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::grid::Digit;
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

    #[test]
    fn a_history_extends_its_own_past_however_much_is_undone() {
        let mut history = History::new(3);
        enter(&mut history, 0, 1);
        let (past, mut other) = (history.clone(), history.clone());
        enter(&mut history, 1, 2);
        enter(&mut other, 1, 3);
        while history.undo().is_some() {}
        assert!(history.extends(&past) && !past.extends(&history));
        assert!(!history.extends(&other) && !other.extends(&history));
    }

    #[test]
    fn a_restart_clears_the_clock_and_undo_brings_it_back() {
        let mut history = History::new(3);
        enter(&mut history, 0, 1);
        history.attempt.elapsed_ms = 9000;
        history.restart();
        assert_eq!(history.attempt.seconds(), 0);
        history.undo();
        assert_eq!(history.attempt.seconds(), 9);
    }
}
