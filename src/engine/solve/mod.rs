//! Solving: reduce house by house to a fixpoint, then give what is left to the exact cover search.
//! The classic 9×9 has a quicker way, and so have listed rules, which a cover cannot always express.

mod cages;
mod classic;
mod diagnose;
mod exclusions;
mod general;
mod matrix;
mod network;
mod reduce;
#[cfg(test)]
mod tests;
mod trace;
mod true_candidates;

pub use diagnose::diagnose;
use exclusions::fit_a_cover;
pub use trace::trace;
pub use true_candidates::true_candidates;

pub(crate) use crate::engine::cover::Budget;
use crate::model::grid::{Candidate, Cell, Digit, Grid, Position, Puzzle, Solution};
use crate::model::outcome::Outcome;
use crate::model::random::Random;
use crate::model::rule::kinds;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one.
    Unique(Solution),
    /// More than one, of which this is one.
    Multiple(Solution),
    /// None at all.
    None,
    /// The search ran out of budget before it could tell.
    Unknown,
}

/// Whether there is a solution of the kind that was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes(Grid),
    No,
    Unknown,
}

/// The solutions that a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    pub solutions: Vec<Grid>,
    /// Whether these are known to be all that there are.
    pub complete: bool,
}

impl Budget {
    /// What `solve` allows: about a minute.
    pub const FULL: Self = Self::new(6_000_000_000);
    /// For a generator, which can drop a question that proves hard: a few milliseconds.
    pub const QUICK: Self = Self::new(300_000);
}

/// Solves a puzzle, and tells whether its solution is the only one.
///
/// The search has a generous budget that is counted in work and not in time, so the verdict and the solution are the
/// same on every run and every target.
///
/// ```
/// use ninefold::{Verdict, solve};
///
/// match solve(&"1.3..4..2..3.3.1".parse()?) {
///     Verdict::Unique(solution) => assert_eq!(solution.to_string(), "1234341221434321"),
///     other => panic!("{other:?}"),
/// }
/// assert_eq!(solve(&"11..............".parse()?), Verdict::None);
/// # Ok::<(), ninefold::ParseError>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Verdict {
    solve_within(puzzle, Budget::FULL)
}

pub fn solve_within(puzzle: &Puzzle, mut budget: Budget) -> Verdict {
    let Solutions { solutions, complete } = search(puzzle, None, 2, &mut budget);
    let several = solutions.len() > 1;
    match solutions.into_iter().next().map(Solution) {
        Some(solution) if several => Verdict::Multiple(solution),
        Some(solution) if complete => Verdict::Unique(solution),
        None if complete => Verdict::None,
        _ => Verdict::Unknown,
    }
}

/// Solves on from the player's entries and strikes.
pub fn outcome(position: &Position) -> Outcome {
    let played = position.as_puzzle();
    match solve(&played) {
        Verdict::Unique(solution) => Outcome::Unique(solution.0),
        Verdict::Multiple(solution) => Outcome::Multiple(solution.0),
        Verdict::Unknown => Outcome::Unknown,
        Verdict::None if played == position.puzzle => Outcome::None { puzzle_has_one: false },
        Verdict::None => match solutions(&position.puzzle, 1, Budget::FULL).into() {
            Answer::Yes(_) => Outcome::None { puzzle_has_one: true },
            Answer::No => Outcome::None { puzzle_has_one: false },
            Answer::Unknown => Outcome::Unknown,
        },
    }
}

/// Up to `limit` solutions.
pub fn solutions(puzzle: &Puzzle, limit: usize, mut budget: Budget) -> Solutions {
    search(puzzle, None, limit, &mut budget)
}

/// Whether some solution has another digit than this one in the cell.
pub fn other_solution(puzzle: &Puzzle, cell: Cell, digit: Digit, mut budget: Budget) -> Answer {
    search(puzzle, Some(cell.holding(digit)), 1, &mut budget).into()
}

/// One of the puzzle's solutions, picked by chance. The puzzle may be blank.
pub fn random_solution(puzzle: &Puzzle, random: &mut Random, mut budget: Budget) -> Option<Grid> {
    search_by(puzzle, None, Some(random), 1, &mut budget).solutions.pop()
}

/// Up to `limit` solutions that do without the `barred` candidate.
fn search(puzzle: &Puzzle, barred: Option<Candidate>, limit: usize, budget: &mut Budget) -> Solutions {
    search_by(puzzle, barred, None, limit, budget)
}

fn search_by(
    puzzle: &Puzzle,
    barred: Option<Candidate>,
    mut random: Option<&mut Random>,
    limit: usize,
    budget: &mut Budget,
) -> Solutions {
    let geometry = puzzle.geometry();
    // On a large grid, clause learning is worth more than quick propagation, where the rules allow it.
    if kinds::ARE_BUILT_IN && !geometry.layout().rules.is_empty() && (puzzle.size() <= 12 || !fit_a_cover(geometry)) {
        return network::search(puzzle, barred, random, limit, budget);
    }
    let fast = classic::search(puzzle, barred, random.as_deref_mut(), limit, budget);
    fast.unwrap_or_else(|| general::search(puzzle, barred, random, limit, budget))
}

impl From<Solutions> for Answer {
    fn from(mut found: Solutions) -> Self {
        found.solutions.pop().map_or(if found.complete { Self::No } else { Self::Unknown }, Self::Yes)
    }
}
