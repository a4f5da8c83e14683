//! A plain judge of whether a step is a proof, for tests. It shares no reasoning with the techniques.

use crate::engine::logic::Candidates;
use crate::model::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::model::step::{Premise, Shape, Step, Technique};

/// What is wrong with the step, if anything.
pub fn fault_in(step: &Step, grid: &Candidates) -> Option<String> {
    let conclusions = || step.place.iter().chain(&step.eliminate);
    if conclusions().next().is_none() || !conclusions().all(|&concluded| grid.has(concluded)) {
        return Some("it concludes nothing, or speaks of a candidate that is not there".into());
    }
    let scenes = [&step.look, &step.pattern, &step.proof].into_iter().chain(step.lines.iter().map(|line| &line.scene));
    for scene in scenes {
        let linked = scene.drawing.links().flat_map(|link| link.from.iter().chain(&link.to));
        let mut drawn = scene.drawing.marks().map(|mark| mark.0).chain(linked.copied());
        if !drawn.all(|candidate| grid.has(candidate)) {
            return Some(format!("it draws a candidate that is not there: {}", scene.text));
        }
        if scene.drawing.0.iter().any(|shape| matches!(*shape, Shape::Absent(candidate) if grid.has(candidate))) {
            return Some(format!("it draws a candidate as absent: {}", scene.text));
        }
        let text = scene.text.text();
        if !text.ends_with(['.', '?']) || text.contains("  ") || text.contains(" .") {
            return Some(format!("a slot is empty in: {}", scene.text));
        }
    }
    // Sums over whole houses are beyond a plain search; those steps are held to the solution instead.
    if step.premises.iter().any(|premise| matches!(premise, Premise::House(_))) {
        return None;
    }

    // What the sums of several cages allow must follow from each cage alone, which is much sooner searched.
    if step.technique == Technique::CageCombination && step.premises.len() > 1 {
        return grid.geometry.cages().iter().enumerate().find_map(|(at, cage)| {
            let eliminate: Vec<_> = step.eliminate.iter().copied().filter(|it| cage.cells.contains(&it.cell)).collect();
            let premises = step.premises.iter().filter(|&it| *it == Premise::Cage(at)).cloned().collect();
            (!eliminate.is_empty())
                .then(|| fault_in(&Step { eliminate, premises, lines: Vec::new(), ..step.clone() }, grid))?
        });
    }

    let clauses: Vec<_> = step.premises.iter().flat_map(|premise| clauses(premise, grid)).collect();
    let escapes = |chosen: &[Candidate], barred: &Candidate| {
        let open = |clause: &Vec<Candidate>| clause.iter().copied().filter(|option| option != barred).collect();
        let clauses: Vec<Vec<_>> = if chosen.is_empty() { clauses.iter().map(open).collect() } else { clauses.clone() };
        satisfiable(grid, step, &clauses, &mut chosen.to_vec())
    };
    let unproven = step.place.iter().find(|placed| escapes(&[], placed));
    let unproven = unproven.or_else(|| step.eliminate.iter().find(|&gone| escapes(&[*gone], gone)));
    unproven.map(|candidate| format!("{candidate:?} does not follow from {:?}", step.premises))
}

/// Lists of candidates, one of each of which is true.
fn clauses(premise: &Premise, grid: &Candidates) -> Vec<Vec<Candidate>> {
    let filled = |&cell: &Cell| grid.value(cell).is_none().then(|| grid.within(CellSet::only(cell)));
    match premise {
        Premise::Cell(cell) => filled(cell).into_iter().collect(),
        Premise::InHouse(digit, house) => vec![grid.among(grid.geometry.house(*house).set, DigitSet::only(*digit))],
        Premise::House(_) => Vec::new(),
        Premise::Cage(at) => grid.geometry.cages()[*at].cells.iter().filter_map(filled).collect(),
        Premise::Rule(rule) => grid.geometry.cells_of_rule(*rule).iter().filter_map(|cell| filled(&cell)).collect(),
        Premise::Unique(pairs) => {
            let outside = |&(cell, pair): &_| grid.among(CellSet::only(cell), grid.geometry.digits() - pair);
            vec![pairs.iter().flat_map(outside).collect()]
        }
    }
}

fn satisfiable(grid: &Candidates, step: &Step, clauses: &[Vec<Candidate>], chosen: &mut Vec<Candidate>) -> bool {
    let value = |cell: &Cell| grid.value(*cell).or(chosen.iter().find(|it| it.cell == *cell).map(|it| it.digit));
    let misses_sum = |premise: &Premise| {
        let Premise::Cage(at) = *premise else { return false };
        let cage = &grid.geometry.cages()[at];
        let total: Option<usize> = cage.cells.iter().map(|cell| Some(value(cell)?.value())).sum();
        total.is_some_and(|total| cage.sum.is_some_and(|sum| total != usize::from(sum)))
    };
    let breaks_rule = |premise: &Premise| {
        let Premise::Rule(rule) = *premise else { return false };
        let digits = |cell| value(&cell).map_or(grid.geometry.digits(), DigitSet::only);
        !grid.geometry.relations_of(rule).iter().all(|relation| relation.has_room(&digits))
    };
    if step.premises.iter().any(|premise| misses_sum(premise) || breaks_rule(premise)) {
        return false;
    }
    let clash =
        |a: &Candidate, b: &Candidate| a.cell == b.cell || a.digit == b.digit && grid.geometry.sees(a.cell, b.cell);
    let open = |clause: &Vec<Candidate>| -> Vec<_> {
        clause.iter().copied().filter(|option| !chosen.iter().any(|taken| clash(option, taken))).collect()
    };
    let unmet = clauses.iter().filter(|clause| !clause.iter().any(|option| chosen.contains(option)));
    let Some(options) = unmet.map(open).min_by_key(Vec::len) else { return true };
    options.into_iter().any(|option| {
        chosen.push(option);
        let found = satisfiable(grid, step, clauses, chosen);
        chosen.pop();
        found
    })
}
