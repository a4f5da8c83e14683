//! Choosing the step to offer.

use super::plan::plan;
use crate::engine::logic::ladder::Ladder;
use crate::engine::logic::{Candidates, Finding, Words};
use crate::model::grid::{Candidate, DigitSet, Position, Puzzle};
use crate::model::message::msg;
use crate::model::step::{Step, Technique, TechniqueSet, Tier};

/// The hint, after any steps whose removals the notes already show. Notes are never trusted: each of those is proved.
pub fn hint_past_notes(ladder: Ladder, start: &Candidates, notes: &[DigitSet]) -> Vec<Step> {
    let is_shown =
        |gone: &Candidate| notes.get(gone.cell.index()).is_some_and(|it| !it.is_empty() && !it.contains(gone.digit));
    let (mut grid, mut steps) = (start.clone(), Vec::new());
    loop {
        let plan = plan(ladder, &grid);
        match plan.first() {
            Some(first) if first.place.is_empty() && first.eliminate.iter().all(is_shown) => {
                steps.push(first.step(&grid));
                first.apply(&mut grid);
            }
            Some(_) => {
                steps.extend(first_step(&plan, ladder, &grid));
                return steps;
            }
            None => return Vec::new(),
        }
    }
}

/// It says how far the next digit is, and at its last stage where.
fn first_step(plan: &[Finding], ladder: Ladder, grid: &Candidates) -> Option<Step> {
    let mut step = plan.first()?.step(grid);
    let mut after = grid.clone();
    for finding in plan {
        finding.apply(&mut after);
    }
    let placed = plan.last()?.place.first().copied();
    let goal = placed.or_else(|| ladder.up_to(Tier::Singles).next(&after)?.place.first().copied());
    if let Some(goal) = goal.filter(|_| step.place.is_empty()) {
        step.look.text = step.look.text.then(msg::advice_distance(plan.len()));
        step.proof.text = step.proof.text.then(msg::advice_goal(plan.len() - 1, Words::new(grid).place(goal.cell)));
    }
    Some(step)
}

/// Where the simplest-first path of a puzzle with one solution takes this technique: if possible, where a hint would too.
pub fn position_needing(puzzle: &Puzzle, technique: Technique) -> Option<Position> {
    let start = Position::start(puzzle.clone());
    let ladder = Ladder::new(TechniqueSet::up_to(technique.tier()));
    let (mut grid, mut first_use) = (Candidates::new(&start), None);
    while let Some(finding) = ladder.next(&grid) {
        if finding.technique == technique {
            if plan(ladder, &grid).first().is_some_and(|hinted| hinted.technique == technique) {
                return Some(grid.position());
            }
            first_use = first_use.or_else(|| Some(grid.position()));
        }
        finding.apply(&mut grid);
    }
    first_use
}
