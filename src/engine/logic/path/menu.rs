//! The open steps, as a player chooses among them.

use crate::engine::logic::ladder::{Ladder, Reach};
use crate::engine::logic::sorting::sort_few;
use crate::engine::logic::techniques::plain_sums;
use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::Candidate;
use crate::model::step::{Family, Step, Technique};

/// Technique by technique, with those that give a digit first. A step is left out if one that is no harder says it all.
pub fn menu(ladder: Ladder, grid: &Candidates) -> Vec<Step> {
    let mut found = Ladder::new(ladder.allowed.without_family(Family::Forcing)).all(grid, Reach::Every);
    if let Some(first) = found.iter().position(plain_sums::is_plain) {
        found.retain(|finding| !plain_sums::is_plain(finding));
        found.splice(first..first, plain_sums::plainly(grid, &|_, _| true));
    }
    let mut kept: Vec<Finding> = Vec::new();
    for finding in found {
        let is_bettered = |other: &Finding| {
            other.technique == finding.technique
                && covers(&finding, other)
                && (finding.weight() < other.weight() || !covers(other, &finding))
        };
        kept.retain(|other| !is_bettered(other));
        if !kept.iter().any(|other| covers(other, &finding)) {
            kept.push(finding);
        }
    }
    // Placements, then removals that leave a single, then the rest.
    let ranks: Vec<u8> =
        kept.iter().map(|it| u8::from(it.place.is_empty()) + u8::from(!it.brings_placement(grid))).collect();
    let mut of_technique = [(u8::MAX, usize::MAX); Technique::ALL.len()];
    for (at, finding) in kept.iter().enumerate() {
        let (rank, first) = &mut of_technique[finding.technique as usize];
        (*rank, *first) = (ranks[at].min(*rank), at.min(*first));
    }
    let mut order: Vec<usize> = (0..kept.len()).collect();
    sort_few(&mut order, |&at| (of_technique[kept[at].technique as usize], ranks[at], kept[at].weight()));
    order.into_iter().map(|at| kept[at].step(grid)).collect()
}

/// Whether the one concludes all that the other does. A digit in a cell settles all else about that cell.
fn covers(one: &Finding, other: &Finding) -> bool {
    let is_settled =
        |gone: &Candidate| one.eliminate.contains(gone) || one.place.iter().any(|placed| placed.cell == gone.cell);
    other.place.iter().all(|placed| one.place.contains(placed)) && other.eliminate.iter().all(is_settled)
}
