//! Peers and relations as more constraints of the exact cover: sets of candidates of which at most one is true.

use crate::model::grid::{Candidate, Cell, DigitSet, Geometry};
use crate::model::rule::{Pair, RuleId};

pub struct Exclusion {
    pub rule: RuleId,
    pub candidates: Vec<Candidate>,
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
        for Pair { first, second, partners } in relation.pairs.iter().filter(|pair| pair.first != pair.second) {
            let (first, second) = (relation.cells[*first], relation.cells[*second]);
            // The second cell takes one digit anyway, so its forbidden ones can all share a set.
            for digit in open(first).iter() {
                let forbidden = (open(second) - partners[digit.index()]).iter().map(|other| second.holding(other));
                add(relation.rule, forbidden.chain([first.holding(digit)]).collect());
            }
        }
    }
    all
}
