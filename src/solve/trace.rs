//! The general solver at work, written down for a person to watch. Solving without it pays nothing for it.

use super::Budget;
use super::matrix::Matrix;
use super::reduce::{Board, Impossible};
use crate::cover::{Move, Watcher};
use crate::grid::{Candidate, Position, Puzzle};
use crate::protocol::{Constraint, Narrowing, SearchEvent, Trace};
use crate::rules::{Status, validate};

const MOST_EVENTS: usize = 2000;
/// Fewer than Algorithm X takes before it hands over to the learning search, which cannot be watched.
const MOST_DEAD_ENDS: usize = 250;

#[derive(Default)]
struct Recorder {
    events: Vec<SearchEvent>,
    dead_ends: usize,
}

impl Watcher for Recorder {
    fn see(&mut self, step: Move) {
        let event = match (step, self.events.last_mut()) {
            (Move::Remove(option), Some(SearchEvent::Cover { removed, .. })) => return removed.push(option),
            (Move::Remove(_), _) => return,
            (Move::Choose { constraint, options }, _) => {
                self.dead_ends += usize::from(options == 0);
                SearchEvent::Choose { constraint, options }
            }
            (Move::Try(option), _) => SearchEvent::Cover { option, removed: Vec::new() },
            (Move::BackUp(option), _) => SearchEvent::BackUp(option),
            (Move::Solution, _) => SearchEvent::Solution,
        };
        self.events.push(event);
    }

    fn has_seen_enough(&self) -> bool {
        self.events.len() >= MOST_EVENTS || self.dead_ends >= MOST_DEAD_ENDS
    }
}

/// Without `reduces`, Algorithm X gets every empty cell, which is how to see it on a puzzle that reduction would finish.
pub fn trace(puzzle: &Puzzle, reduces: bool) -> Trace {
    let (mut trace, mut board, mut budget) = (Trace::default(), Board::new(puzzle), Budget::FULL);
    if validate(puzzle.geometry(), puzzle.givens()).status == Status::Conflict {
        return trace;
    }
    let matrix = if reduces {
        let mut before = board.candidates.clone();
        let outcome = board.reduce(&mut budget, |group, board| {
            let changes =
                board.geometry.cells().map(|cell| (cell, before[cell.index()] - board.candidates[cell.index()]));
            trace.narrowings.push(Narrowing { group, removed: changes.filter(|(_, gone)| !gone.is_empty()).collect() });
            before.clone_from(&board.candidates);
        });
        if let Err(Impossible(group)) = outcome {
            return Trace { impossible: Some(group), ..trace };
        }
        Matrix::new(&board, board.settled(), None)
    } else {
        board.candidates = Position::start(puzzle.clone()).candidates();
        Matrix::new(&board, puzzle.givens().clone(), None)
    };
    let mut recorder = Recorder::default();
    let covers = matrix.problem.search(2, &mut budget, &mut recorder);
    let candidates = matrix.candidates.iter().copied().map(Some).chain(std::iter::repeat(None::<Candidate>));
    trace.options = candidates.zip(matrix.problem.options().map(Vec::from)).collect();
    let width = matrix.problem.options().flatten().chain(&matrix.cage_starts).max().map_or(0, |&last| last + 1);
    let cage =
        |constraint| Constraint::Cage(matrix.cage_starts.partition_point(|&start| start <= constraint) as u16 - 1);
    trace.constraints =
        matrix.constraints.iter().copied().chain((matrix.constraints.len() as u32..width).map(cage)).collect();
    Trace { search: recorder.events, is_cut_short: !covers.complete && covers.solutions.len() < 2, ..trace }
}
