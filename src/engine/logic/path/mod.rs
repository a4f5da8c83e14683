//! Solving step by step.

pub mod advice;
pub mod closure;
pub mod depends;
pub mod hint;
mod menu;
pub mod mistake;
pub mod plan;
mod shown;
mod verdicts;
pub mod why;

use super::ladder::{Ladder, Reach};
use super::{Candidates, Detail, Finding, Words};
use crate::engine::solve::Verdict;
use crate::model::grid::Position;
use crate::model::step::{Family, Step, TechniqueSet};

/// The steps from a position, and how many solutions it has.
pub struct Path {
    pub verdict: Verdict,
    pub steps: Vec<Step>,
}

/// Solves the position, to learn which of these techniques are sound there and sure to end.
pub fn sound_ladder(position: &Position, mut allowed: TechniqueSet) -> (Ladder, Verdict) {
    let of_puzzle = verdicts::of_puzzle(&position.puzzle);
    let verdict = verdicts::of_position(position, &of_puzzle);
    if !matches!(verdict, Verdict::Unique(_)) {
        allowed = allowed.without_family(Family::Forcing).without_family(Family::Uniqueness);
    } else if !matches!(of_puzzle, Verdict::Unique(_)) {
        // The player's choices narrowed it to one solution, so a deadly pattern may well be part of it.
        allowed = allowed.without_family(Family::Uniqueness);
    }
    (Ladder::new(allowed), verdict)
}

/// Takes the simplest step until there is none, showing each to `visit` with the position before it.
pub fn follow(ladder: Ladder, grid: &mut Candidates, mut visit: impl FnMut(&Finding, &Candidates)) {
    while let Some(finding) = grid.empty().first().and_then(|_| ladder.next(grid)) {
        visit(&finding, grid);
        finding.apply(grid);
    }
}

/// The path to the solution, simplest step first at each point, or as far as the techniques reach.
pub fn explain(position: &Position, allowed: TechniqueSet, detail: Detail) -> Path {
    let (ladder, verdict) = sound_ladder(position, allowed);
    let mut steps = Vec::with_capacity(position.puzzle.geometry().cell_count());
    if !matches!(verdict, Verdict::None) {
        follow(ladder, &mut Candidates::new(position), |finding, grid| {
            steps.push(finding.told(Words { detail, ..Words::new(grid) }))
        });
    }
    Path { verdict, steps }
}

/// The path that hints follow: from each digit to the next by the lightest argument found.
pub fn explain_in_short(position: &Position, allowed: TechniqueSet, detail: Detail) -> Path {
    let (ladder, verdict) = sound_ladder(position, allowed);
    let (mut grid, mut steps) = (Candidates::new(position), Vec::new());
    while verdict != Verdict::None
        && !grid.empty().is_empty()
        && let plan = plan::plan(ladder, &grid)
        && !plan.is_empty()
    {
        for finding in plan {
            steps.push(finding.told(Words { detail, ..Words::new(&grid) }));
            finding.apply(&mut grid);
        }
    }
    Path { verdict, steps }
}

/// Every step that is open, simplest first, but for the forcing family.
pub fn open_steps(position: &Position, allowed: TechniqueSet) -> Vec<Step> {
    let (ladder, verdict) = sound_ladder(position, allowed.without_family(Family::Forcing));
    if matches!(verdict, Verdict::None) {
        return Vec::new();
    }
    let grid = Candidates::new(position);
    let mut distinct: Vec<Finding> = Vec::new();
    for finding in ladder.all(&grid, Reach::Every) {
        let same = |other: &Finding| {
            other.technique == finding.technique && other.place == finding.place && other.eliminate == finding.eliminate
        };
        match distinct.iter_mut().find(|other| same(other)) {
            Some(other) if finding.premises.len() < other.premises.len() => *other = finding,
            Some(_) => {}
            None => distinct.push(finding),
        }
    }
    distinct.iter().map(|finding| finding.step(&grid)).collect()
}

/// The techniques that the path of a puzzle with one solution uses, and the cells that it leaves empty.
#[cfg(test)]
pub fn techniques_on_path(puzzle: &crate::model::grid::Puzzle, allowed: TechniqueSet) -> (TechniqueSet, usize) {
    let (start, mut used) = (Position::start(puzzle.clone()), TechniqueSet::NONE);
    let mut grid = Candidates::new(&start);
    follow(Ladder::new(allowed), &mut grid, |finding, _| used = used.with(finding.technique));
    (used, grid.empty().len())
}
