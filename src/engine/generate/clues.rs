//! Choosing which cells of a full grid are given.

use crate::engine::logic::Closure;
use crate::engine::solve::{Answer, Budget, other_solution};
use crate::model::grid::{Cell, CellSet, Grid, Position, Puzzle};
use crate::model::random::Random;
use crate::model::step::{Grade, TechniqueSet};

/// What must stay true of a puzzle as its clues go.
#[derive(Clone, Copy)]
pub enum Standard {
    OneSolution(Budget),
    SolvableBy(TechniqueSet),
    /// The same, with no step that would make a killer or a variant harder than this.
    GradedUpTo(TechniqueSet, Grade),
}

/// The cells in a random order: singly, or each with its opposite.
pub fn orbits(cell_count: usize, symmetric: bool, random: &mut Random) -> Vec<CellSet> {
    let orbit = |at: usize| [at, if symmetric { cell_count - 1 - at } else { at }].into_iter().map(Cell::new).collect();
    let firsts = random.shuffled(0..if symmetric { cell_count.div_ceil(2) } else { cell_count });
    firsts.into_iter().map(orbit).collect()
}

/// Takes away each orbit in turn that the standard allows, until only `fewest` clues are left.
pub fn dig(full: &Puzzle, orbits: &[CellSet], standard: Standard, fewest: usize) -> Puzzle {
    let mut puzzle = full.clone();
    let mut left = full.givens().filled().count();
    for &orbit in orbits.iter().filter(|orbit| orbit.iter().all(|cell| full.givens()[cell].is_some())) {
        if left < fewest + orbit.len() {
            break;
        }
        let mut givens = puzzle.givens().clone();
        for cell in orbit.iter() {
            givens[cell] = None;
        }
        let thinner = puzzle.with_givens(givens);
        // The puzzle met the standard with these clues, so it still does if they can be recovered.
        let recoverable = match standard {
            Standard::SolvableBy(techniques) => {
                Closure::new(&Position::start(thinner.clone()), techniques).fills(orbit)
            }
            Standard::GradedUpTo(techniques, grade) => {
                Closure::new(&Position::start(thinner.clone()), techniques).up_to(grade).fills(orbit)
            }
            Standard::OneSolution(budget) => orbit.iter().all(|cell| {
                full.givens()[cell]
                    .is_some_and(|digit| matches!(other_solution(&thinner, cell, digit, budget), Answer::No))
            }),
        };
        if recoverable {
            (puzzle, left) = (thinner, left - orbit.len());
        }
    }
    puzzle
}

/// Gives the first orbits up to `fewest` clues, and then another whenever the techniques are stuck.
/// This takes one solve in all, and suits killers, whose cages leave little or nothing to give.
pub fn top_up(full: &Puzzle, orbits: &[CellSet], techniques: TechniqueSet, ceiling: Grade, fewest: usize) -> Puzzle {
    let start = Position::start(Puzzle::blank(full.geometry().clone()));
    let mut closure = Closure::new(&start, techniques).up_to(ceiling);
    let mut givens = Grid::blank(full.size());
    for &orbit in orbits {
        if givens.filled().count() >= fewest && closure.fills(closure.empty()) {
            break;
        }
        if orbit.intersects(closure.empty()) {
            for clue in full.givens().filled().filter(|clue| orbit.contains(clue.cell)) {
                givens[clue.cell] = Some(clue.digit);
                closure.reveal(clue);
            }
        }
    }
    full.with_givens(givens)
}

pub fn is_solvable(puzzle: &Puzzle, techniques: TechniqueSet) -> bool {
    let start = Position::start(puzzle.clone());
    let mut closure = Closure::new(&start, techniques);
    closure.fills(closure.empty())
}

/// The puzzle, and then each that comes of giving one more orbit, while these techniques still cannot solve it.
pub fn fuller(puzzle: &Puzzle, solution: &Grid, orbits: &[CellSet], techniques: TechniqueSet) -> Vec<Puzzle> {
    let (mut run, mut latest) = (Vec::new(), puzzle.clone());
    for orbit in orbits {
        let mut givens = latest.givens().clone();
        for cell in orbit.iter() {
            givens[cell] = solution[cell];
        }
        let next = latest.with_givens(givens);
        if next != latest && !is_solvable(&next, techniques) {
            run.push(std::mem::replace(&mut latest, next));
        }
    }
    run.push(latest);
    run
}
