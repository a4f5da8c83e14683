//! Peers and relations as more constraints of the exact cover: sets of candidates of which at most one is true.

use crate::model::grid::{Candidate, Cell, DigitSet, Geometry};
use crate::model::rule::{Part, RuleId, Test};

pub struct Exclusion {
    pub rule: RuleId,
    pub candidates: Vec<Candidate>,
}

/// Whether the exclusions say all that the rules do.
pub fn fit_a_cover(geometry: &Geometry) -> bool {
    let fits = |part: &Part| part.is_implied || matches!(part.test, Test::Pair(_));
    geometry.relations().iter().all(|relation| relation.parts.iter().all(fits))
}

/// `open` gives the candidates of an open cell, and none for a settled one.
pub fn exclusions(geometry: &Geometry, open: &dyn Fn(Cell) -> DigitSet) -> Vec<Exclusion> {
    let mut all = Vec::new();
    let mut add =
        |rule, candidates: Vec<Candidate>| all.extend((candidates.len() > 1).then_some(Exclusion { rule, candidates }));
    for set in geometry.distinct_sets() {
        for digit in geometry.digits().iter() {
            let holders = set.cells.iter().filter(|&&cell| open(cell).contains(digit));
            add(set.rule, holders.map(|cell| cell.holding(digit)).collect());
        }
    }
    for relation in geometry.relations() {
        for part in relation.parts.iter().filter(|part| !part.is_implied) {
            let (Test::Pair(partners), [first, second]) = (&part.test, &relation.cells_of(part)[..]) else { continue };
            if first == second {
                continue;
            }
            let (first, second) = (*first, *second);
            // The second cell takes one digit anyway, so its forbidden ones can all share a set.
            for digit in open(first).iter() {
                let forbidden = (open(second) - partners[digit.index()]).iter().map(|other| second.holding(other));
                add(relation.rule, forbidden.chain([first.holding(digit)]).collect());
            }
        }
    }
    all
}
