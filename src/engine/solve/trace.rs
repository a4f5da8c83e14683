//! The general solver at work, written down for a person to watch. Solving without it pays nothing for it.

use super::matrix::Matrix;
use super::reduce::{Domains, Impossible};
use super::{Budget, Verdict, fit_a_cover, solve_within};
use crate::engine::cover::{SearchMove, Watcher};
use crate::model::grid::{Position, Puzzle};
use crate::model::outcome::{Constraint, Group, Outcome};
use crate::model::trace::{Choice, Narrowing, SearchEvent, Trace};
use crate::model::validator::{Status, validate};

const MOST_EVENTS: usize = 2000;
/// Fewer than Algorithm X takes before it hands over to the learning search, which cannot be watched.
const MOST_DEAD_ENDS: usize = 250;
/// A few seconds, for the verdict of a search that is too long to record.
const FOR_THE_SEQUEL: Budget = Budget::new(400_000_000);

#[derive(Default)]
struct Recorder {
    events: Vec<SearchEvent>,
    dead_ends: usize,
}

impl Watcher for Recorder {
    fn see(&mut self, step: SearchMove) {
        let event = match (step, self.events.last_mut()) {
            (SearchMove::Remove(option), Some(SearchEvent::Cover { removed, .. })) => return removed.push(option),
            (SearchMove::Remove(_), _) => return,
            (SearchMove::Choose { constraint, options }, _) => {
                self.dead_ends += usize::from(options == 0);
                SearchEvent::Choose { constraint, options }
            }
            (SearchMove::Try(option), _) => SearchEvent::Cover { option, removed: Vec::new() },
            (SearchMove::BackUp(option), _) => SearchEvent::BackUp(option),
            (SearchMove::Solution, _) => SearchEvent::Solution,
        };
        self.events.push(event);
    }

    fn has_seen_enough(&self) -> bool {
        self.events.len() >= MOST_EVENTS || self.dead_ends >= MOST_DEAD_ENDS
    }
}

/// Without `reduces`, Algorithm X gets every empty cell, which is how to see it on a puzzle that reduction would finish.
pub fn trace(puzzle: &Puzzle, reduces: bool) -> Trace {
    let (mut trace, mut domains, mut budget) = (Trace::default(), Domains::new(puzzle), Budget::FULL);
    if validate(puzzle, puzzle.givens()).status == Status::Conflict {
        return trace;
    }
    let matrix = if reduces {
        let mut before = domains.candidates.clone();
        let outcome = domains.reduce(&mut budget, |group, domains| {
            let changes =
                domains.geometry.cells().map(|cell| (cell, before[cell.index()] - domains.candidates[cell.index()]));
            trace.narrowings.push(Narrowing { group, removed: changes.filter(|(_, gone)| !gone.is_empty()).collect() });
            before.clone_from(&domains.candidates);
        });
        if let Err(Impossible(group)) = outcome {
            return Trace { impossible: Some(group), ..trace };
        }
        Matrix::new(&domains, domains.settled(), None)
    } else {
        domains.candidates = Position::start(puzzle.clone()).candidates();
        for given in puzzle.givens().filled() {
            domains.candidates[given.cell.index()].insert(given.digit);
        }
        // The matrix has no columns for givens, so what they rule out must be gone already.
        for relation in puzzle.geometry().relations() {
            if domains.narrow_by(relation).is_none() {
                return Trace { impossible: Some(Group::Rule(relation.rule)), ..trace };
            }
        }
        Matrix::new(&domains, puzzle.givens().clone(), None)
    };
    if !fit_a_cover(puzzle.geometry()) {
        return Trace { sequel: Some(sequel(puzzle)), ..trace };
    }
    let mut recorder = Recorder::default();
    let covers = matrix.problem.search(2, &mut budget, &mut recorder);
    let accounts = (0..).zip(&matrix.cages).flat_map(|(at, cage)| cage.choices(at));
    let choices = matrix
        .candidates
        .iter()
        .copied()
        .map(Choice::Place)
        .chain(accounts)
        .chain(matrix.slack.iter().copied().map(Choice::Slack));
    trace.options = choices.zip(matrix.problem.options().map(Vec::from)).collect();
    trace.constraints = constraints(&matrix);
    let is_cut_short = !covers.complete && covers.solutions.len() < 2;
    Trace { search: recorder.events, sequel: is_cut_short.then(|| sequel(puzzle)), ..trace }
}

fn constraints(matrix: &Matrix) -> Vec<Constraint> {
    let used = matrix.problem.options().flatten().copied().chain(matrix.cages.iter().map(|cage| cage.start()));
    let width = used.max().map_or(0, |last| last + 1);
    let mut constraints = matrix.constraints.clone();
    for constraint in constraints.len() as u32..width {
        let at = matrix.cages.partition_point(|cage| cage.start() <= constraint) - 1;
        constraints.push(Constraint::Cage(at as u16, matrix.cages[at].digit_of(constraint)));
    }
    constraints
}

fn sequel(puzzle: &Puzzle) -> Outcome {
    match solve_within(puzzle, FOR_THE_SEQUEL) {
        Verdict::Unique(solution) => Outcome::Unique(solution.0),
        Verdict::Multiple(solution) => Outcome::Multiple(solution.0),
        Verdict::None => Outcome::None { puzzle_has_one: false },
        Verdict::Unknown => Outcome::Unknown,
    }
}
