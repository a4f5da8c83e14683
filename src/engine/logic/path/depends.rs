//! What a step rests on: the candidates that it reads, and the earlier steps that it needs.

use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::{Candidate, CellSet, DigitSet, Geometry};
use crate::model::step::{Premise, Technique};

/// The findings, in order, without which the last would not follow. They were found one after another from `start`.
pub fn needed_for_last(run: Vec<Finding>, start: &Candidates) -> Vec<Finding> {
    let mut grid = start.clone();
    let mut effects: Vec<Vec<Candidate>> = Vec::new();
    for finding in &run {
        let ousted = finding.place.iter().flat_map(|&placed| grid.rivals(placed));
        effects.push(ousted.chain(finding.place.iter().chain(&finding.eliminate).copied()).collect());
        finding.apply(&mut grid);
    }
    let mut needed: Vec<Finding> = Vec::new();
    for (finding, removed) in run.into_iter().zip(effects).rev() {
        if needed.is_empty() || needed.iter().any(|later| rests_on(later, &finding, &removed, start)) {
            needed.push(finding);
        }
    }
    needed.reverse();
    needed
}

/// A premise lists what is possible somewhere, so it rests on whatever was removed from there.
fn rests_on(later: &Finding, earlier: &Finding, removed: &[Candidate], grid: &Candidates) -> bool {
    let geometry = grid.geometry;
    later.premises.iter().any(|premise| {
        let (cells, digits) = scope(premise, geometry);
        // A full house is told as the last empty cell, which it must then be.
        let fills_peer = |placed: &Candidate| geometry.peers(placed.cell).intersects(cells);
        later.technique == Technique::FullHouse && earlier.place.iter().any(fills_peer)
            || removed.iter().any(|gone| cells.contains(gone.cell) && digits.contains(gone.digit))
    })
}

/// The candidates among which a finding sees its pattern.
pub fn read_by(finding: &Finding, grid: &Candidates) -> Vec<Candidate> {
    if let Some(cells) = &finding.reads {
        return grid.within(**cells);
    }
    let scopes = finding.premises.iter().map(|premise| scope(premise, grid.geometry));
    scopes.flat_map(|(cells, digits)| grid.among(cells, digits)).collect()
}

/// The cells and digits that a premise speaks of.
fn scope(premise: &Premise, geometry: &Geometry) -> (CellSet, DigitSet) {
    let cells = match premise {
        Premise::InHouse(digit, house) => return (geometry.house(*house).set, DigitSet::only(*digit)),
        Premise::Cell(cell) => CellSet::only(*cell),
        Premise::House(house) => geometry.house(*house).set,
        Premise::Cage(at) => geometry.cages()[*at].cells.iter().copied().collect(),
        // One that holds everywhere has no cells, and comes with premises for those that it speaks of.
        Premise::Rule(rule) => geometry.cells_of_rule(*rule),
        Premise::Unique(pairs) => pairs.iter().map(|pair| pair.0).collect(),
    };
    (cells, geometry.digits())
}
