//! Choosing the step to offer.

use super::plan::plan;
use crate::engine::logic::ladder::Ladder;
use crate::engine::logic::{Candidates, Words};
use crate::model::grid::{Position, Puzzle};
use crate::model::message::msg;
use crate::model::step::{Step, Technique, TechniqueSet, Tier};

/// The first step of the lightest argument for a next digit. It says how far that is, and at its last stage where.
pub fn next_hint(ladder: Ladder, grid: &Candidates) -> Option<Step> {
    let plan = plan(ladder, grid);
    let mut step = plan.first()?.step(grid);
    let mut after = grid.clone();
    for finding in &plan {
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
