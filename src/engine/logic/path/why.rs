//! "Why?": the steps that rule a digit out of a cell, or settle the cell.

use super::depends::needed_for_last;
use crate::engine::logic::ladder::{Ladder, Reach};
use crate::engine::logic::telling::drawing::draw;
use crate::engine::logic::{Candidates, Finding, Words};
use crate::model::grid::{Cell, CellSet, Digit};
use crate::model::message::msg;
use crate::model::step::{Role, Scene, Step, Tier};

/// With a digit, why it cannot go in the cell; without one, what settles the cell.
pub fn why(ladder: Ladder, start: &Candidates, cell: Cell, digit: Option<Digit>) -> (Vec<Step>, Scene) {
    let say = Words::new(start);
    if let Some(scene) = at_a_glance(say, cell, digit) {
        return (Vec::new(), scene);
    }
    let place = say.place(cell);
    let outlined = |text| Scene { text, drawing: draw().cells(CellSet::only(cell)) };
    let Some(run) = shortest_run(ladder, start, cell, digit) else {
        return (Vec::new(), outlined(msg::advice_why_undecided(place)));
    };

    let mut grid = start.clone();
    let mut steps = Vec::new();
    for mut finding in run {
        // A step that was cut may have been the first to remove some of these.
        finding.eliminate.retain(|&gone| grid.has(gone));
        steps.push(finding.step(&grid));
        finding.apply(&mut grid);
    }
    let text = match digit {
        Some(digit) if grid.value(cell) == Some(digit) => msg::advice_why_goes_there(say.digit(digit), place),
        Some(digit) => msg::advice_why_ruled_out(say.digit(digit), place),
        None => msg::advice_why_settled(place),
    };
    (steps, outlined(text))
}

/// The answer, if it takes no step.
fn at_a_glance(say: Words, cell: Cell, digit: Option<Digit>) -> Option<Scene> {
    let (grid, place) = (say.grid, say.place(cell));
    let drawing = draw().cells(CellSet::only(cell));
    if let Some(value) = grid.value(cell).map(|value| say.digit(value)) {
        let text = match grid.puzzle.givens()[cell] {
            Some(_) => msg::advice_why_given(value, place),
            None => msg::advice_why_entered(value, place),
        };
        return Some(Scene { text, drawing });
    }
    let candidate = digit.map(|digit| cell.holding(digit)).filter(|&candidate| !grid.has(candidate))?;
    let digit = say.digit(candidate.digit);
    let Some(blocker) = grid.blocker(candidate) else {
        return Some(Scene { text: msg::advice_why_already_out(digit, place), drawing });
    };
    let both = CellSet::only(cell) | CellSet::only(blocker);
    let house = grid.geometry.houses_of(cell).find(|house| both.is_subset(house.set)).map(|house| house.id);
    let (shared, other) = (say.shared(both)?, say.cell(blocker));
    let text = msg::advice_why_blocked(place, digit, shared, other);
    Some(Scene { text, drawing: drawing.shading(house.as_slice()).witnesses(CellSet::only(blocker)) })
}

/// Solves in waves, taking everything that is open at once, so that each conclusion comes by its shallowest
/// argument. It then keeps what the answer rests on.
fn shortest_run(ladder: Ladder, start: &Candidates, cell: Cell, digit: Option<Digit>) -> Option<Vec<Finding>> {
    let is_answered = |grid: &Candidates| match digit {
        Some(digit) => !grid.has(cell.holding(digit)),
        None => grid.value(cell).is_some(),
    };
    let answers = |finding: &Finding, grid: &Candidates| {
        let mut after = grid.clone();
        finding.apply(&mut after);
        is_answered(&after)
    };
    let tiers = [Tier::Singles, Tier::Subsets, Tier::Patterns, Tier::Chains].map(|tier| ladder.up_to(tier));
    let mut grid = start.clone();
    let mut run: Vec<Finding> = Vec::new();
    loop {
        let wave = tiers.iter().map(|ladder| ladder.all(&grid, Reach::Every)).find(|wave| !wave.is_empty());
        let wave = wave.or_else(|| Some(vec![ladder.next(&grid)?]))?;
        let endings = wave.iter().filter(|finding| answers(finding, &grid));
        let runs = endings.map(|last| needed_for_last(run.iter().chain([last]).cloned().collect(), start));
        if let Some(shortest) = runs.min_by_key(|run| (run.len(), run.last().map(|last| last.premises.len()))) {
            return Some(shortest);
        }
        let before = grid.clone();
        for mut finding in wave {
            // A step whose own pattern has changed since the wave was found is left to the next wave.
            let drawn = finding.step(&before).proof.drawing;
            finding.eliminate.retain(|&gone| grid.has(gone));
            finding.place.retain(|&placed| grid.has(placed));
            let is_intact = drawn.marks().all(|(candidate, role)| role == Role::Eliminated || grid.has(candidate));
            if is_intact && finding.eliminate.len() + finding.place.len() > 0 {
                finding.apply(&mut grid);
                run.push(finding);
            }
        }
    }
}
