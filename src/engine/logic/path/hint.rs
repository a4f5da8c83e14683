//! Choosing the step to offer.

use super::plan::plan;
use super::shown::steps_to_single;
use crate::engine::logic::ladder::Ladder;
use crate::engine::logic::techniques::plain_sums;
use crate::engine::logic::{Candidates, Finding, Words};
use crate::model::advice::{Plan, Reader};
use crate::model::grid::{Candidate, DigitSet, Position, Puzzle};
use crate::model::message::msg;
use crate::model::rule::kinds::ARE_BUILT_IN;
use crate::model::step::{Shape, Step, Technique, TechniqueSet, Tier};

/// The hint, after any steps whose removals the notes already show. Notes are never trusted: each of those is proved.
pub fn hint(ladder: Ladder, start: &Candidates, reader: &Reader) -> Option<(Vec<Step>, Plan)> {
    let is_shown = |gone: &Candidate| {
        reader.notes.get(gone.cell.index()).is_some_and(|it| !it.is_empty() && !it.contains(gone.digit))
    };
    let (mut grid, mut steps) = (start.clone(), Vec::new());
    if let Some(sums) = plain_sums::plainly(&grid, &|_, victims| victims.iter().all(is_shown)) {
        steps.push(sums.step(&grid));
        sums.apply(&mut grid);
    }
    if ARE_BUILT_IN && let Some((shown, narrowed)) = steps_to_single(ladder, &grid, &is_shown) {
        steps.extend(shown);
        grid = narrowed;
    }
    let kept = reader.plan.as_ref().and_then(|plan| Course::resumed(ladder, start, plan));
    loop {
        let fresh;
        let (course, at) = match kept.as_ref().and_then(|kept| Some((kept, kept.place_of(&grid)?))) {
            Some(followed) => followed,
            None => {
                fresh = Course::new(ladder, grid.clone());
                (&fresh, 0)
            }
        };
        let next = course.findings.get(at)?;
        if !next.place.is_empty() || !next.eliminate.iter().all(is_shown) {
            steps.push(course.step(at, ladder, &grid));
            let plan = Plan { start: course.candidates[0].clone(), steps_done: at, steps: course.findings.len() };
            return Some((steps, plan));
        }
        steps.push(next.step(&grid));
        next.apply(&mut grid);
    }
}

/// A plan, with where each of its steps starts and where it ends.
struct Course<'a> {
    findings: Vec<Finding>,
    candidates: Vec<Vec<DigitSet>>,
    end: Candidates<'a>,
}

impl<'a> Course<'a> {
    fn new(ladder: Ladder, mut grid: Candidates<'a>) -> Self {
        let (findings, mut candidates) = (plan(ladder, &grid), Vec::new());
        for finding in &findings {
            candidates.push(grid.by_cell().to_vec());
            finding.apply(&mut grid);
        }
        Self { findings, candidates, end: grid }
    }

    /// An earlier plan, made again, if it has steps to go and no digit has gone in or come out since.
    fn resumed(ladder: Ladder, now: &Candidates<'a>, plan: &Plan) -> Option<Self> {
        let (start, cells) = (&plan.start, now.geometry.cells());
        let open = Position { struck: vec![DigitSet::EMPTY; cells.clone().count()], ..now.position() }.candidates();
        let fits = |(then, open): (&DigitSet, &DigitSet)| then.is_subset(*open) && then.is_empty() == open.is_empty();
        let is_current = plan.steps > 1 && start.len() == open.len() && start.iter().zip(&open).all(fits);
        is_current.then(|| Self::new(ladder, now.with_candidates(start)))
    }

    /// How many of the steps lead to exactly these candidates.
    fn place_of(&self, grid: &Candidates) -> Option<usize> {
        self.candidates.iter().position(|candidates| candidates == grid.by_cell())
    }

    /// The step says how far the next digit is, and at its last stage where.
    fn step(&self, at: usize, ladder: Ladder, grid: &Candidates) -> Step {
        let (mut step, count) = (self.findings[at].step(grid), self.findings.len());
        let placed = self.findings[count - 1].place.first().copied();
        let goal = placed.or_else(|| ladder.up_to(Tier::Singles).next(&self.end)?.place.first().copied());
        if let Some(goal) = goal.filter(|_| step.place.is_empty()) {
            step.look.text = step.look.text.then(msg::advice_distance(count - at));
            if at + 1 < count {
                step.outlook = msg::advice_towards(at + 1, count, Words::new(grid).place(goal.cell));
                step.proof.drawing.0.push(Shape::Goal(goal.cell));
            }
        }
        step
    }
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
