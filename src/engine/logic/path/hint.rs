//! Choosing the step to offer.

use super::depends::needed_for_last;
use crate::engine::logic::ladder::{Ladder, Reach, best};
use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::{Position, Puzzle};
use crate::model::step::{Technique, TechniqueSet, Tier};

/// How many steps ahead a hint looks for a placement.
const HORIZON: usize = 8;

/// A step of the lowest tier that has one: of those, the one that leads soonest to a placement.
pub fn next_hint(ladder: Ladder, grid: &Candidates) -> Option<Finding> {
    let simplest = ladder.next(grid)?;
    let tier = simplest.technique.tier();
    if tier == Tier::Forcing || simplest.brings_placement(grid) {
        return Some(simplest);
    }
    let ladder = ladder.up_to(tier);
    placing_at_once(ladder, grid, &simplest).or_else(|| first_of_run(ladder, grid)).or(Some(simplest))
}

/// A step that brings a placement, unless it is far longer than the simplest.
fn placing_at_once(ladder: Ladder, grid: &Candidates, simplest: &Finding) -> Option<Finding> {
    let mut found = ladder.all(grid, Reach::Best);
    found.retain(|finding| finding.brings_placement(grid) && finding.premises.len() <= 2 * simplest.premises.len() + 2);
    let technique = found.first()?.technique;
    found.retain(|finding| finding.technique == technique);
    best(found, grid)
}

/// Solves on to the next placement, and gives the first step that the placement rests on.
fn first_of_run(ladder: Ladder, start: &Candidates) -> Option<Finding> {
    let mut grid = start.clone();
    let mut run: Vec<Finding> = Vec::new();
    while run.last().is_none_or(|last| last.place.is_empty()) {
        let finding = ladder.next(&grid).filter(|_| run.len() <= HORIZON)?;
        finding.apply(&mut grid);
        run.push(finding);
    }
    needed_for_last(run, start).into_iter().next()
}

/// Where the simplest-first path of a puzzle with one solution takes this technique, and the hint would too.
pub fn position_needing(puzzle: &Puzzle, technique: Technique) -> Option<Position> {
    let start = Position::start(puzzle.clone());
    let ladder = Ladder::new(TechniqueSet::up_to(technique.tier()));
    let mut grid = Candidates::new(&start);
    loop {
        let finding = ladder.next(&grid)?;
        if finding.technique == technique && next_hint(ladder, &grid)?.technique == technique {
            return Some(grid.position());
        }
        finding.apply(&mut grid);
    }
}
