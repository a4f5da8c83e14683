//! Cutting a run of steps down to those that its last one rests on.

use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::{Candidate, Cell, CellSet};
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
    let touches = |cells: CellSet| removed.iter().any(|gone| cells.contains(gone.cell));
    later.premises.iter().any(|premise| match premise {
        // A full house is told as the last empty cell, which it must then be.
        Premise::Cell(cell) if later.technique == Technique::FullHouse => {
            let fills_peer = earlier.place.iter().any(|placed| geometry.sees(placed.cell, *cell));
            fills_peer || touches(CellSet::only(*cell))
        }
        Premise::Cell(cell) => touches(CellSet::only(*cell)),
        Premise::InHouse(digit, house) => {
            removed.iter().any(|gone| gone.digit == *digit && geometry.house(*house).set.contains(gone.cell))
        }
        Premise::House(house) => touches(geometry.house(*house).set),
        Premise::Cage(at) => touches(geometry.cages()[*at].cells.iter().copied().collect()),
        Premise::Rule(rule) => touches(geometry.cells_of_rule(*rule)),
        Premise::Unique(pairs) => touches(pairs.iter().map(|&(cell, _): &(Cell, _)| cell).collect()),
    })
}
