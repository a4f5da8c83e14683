//! ALS-XZ: two almost locked sets that cannot both have X, so one of them has all of its other digits.

use super::prelude::*;
use crate::logic::batch::{Batch, Tally};
use crate::logic::ladder::MOST_PREMISES;
use crate::logic::links::Graph;

pub fn xz(grid: &Survey, found: &mut Vec<Finding>) {
    let graph = grid.set_links();
    let mut limit = Limit::new(grid, MOST_PREMISES);
    for pair in fruitful_pairs(graph) {
        let [one, other] = pair.map(|at| graph.clauses[at]);
        if other.cost == 1 || other.house == one.house || !limit.allows((one.cost + other.cost).into()) {
            continue;
        }
        let rating = if one.cost == 1 && other.cost <= 4 { 63 } else { 75 };
        for chain in joining(grid, [one, other].map(|set| seated(grid.geometry.house(set.house), set.seats))) {
            found.extend(chain.finding(grid, Technique::AlsXz, rating, tell_sets).inspect(|it| limit.tighten(it)));
        }
    }
}

/// The sets, by their clauses, that remove something between them. Each set is tested against a batch of others.
fn fruitful_pairs(graph: &Graph) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for others in Batch::ranges(graph.clauses.len()) {
        let mut holding = vec![Batch::NONE; graph.nodes.len()];
        for (case, clause) in others.clone().enumerate() {
            graph.nodes_of[clause].iter().for_each(|&node| holding[node as usize] |= Batch::only(case));
        }
        // For each candidate, the sets with a digit that would rule it out.
        let mut hunters = vec![Batch::NONE; graph.roster.all.len()];
        (0..).zip(&holding).for_each(|(node, &sets)| graph.for_rivals(node, |victim| hunters[victim] |= sets));
        let mut hinged = vec![Batch::NONE; graph.nodes.len()];
        graph.weak.iter().for_each(|&[from, to]| hinged[from as usize] |= holding[to as usize]);
        let ties_of = |node: usize| {
            let hinged = hinged[node];
            let mut ties = Ties { hinged, sharing: Batch::NONE, unhinged: Batch::NONE };
            graph.for_rivals(node, |victim| {
                (ties.sharing, ties.unhinged) = (ties.sharing | hunters[victim], Batch::ALL - hinged)
            });
            ties
        };
        let ties: Vec<Ties> = (0..graph.nodes.len()).map(ties_of).collect();
        for (at, nodes) in graph.nodes_of.iter().enumerate() {
            let ties = nodes.iter().map(|&node| &ties[node as usize]);
            let hinges = Tally::of(ties.clone().map(|it| it.hinged));
            let fruitful = |it: &Ties| (hinges.besides(it.hinged) & it.sharing) | (hinges.twice & it.unhinged);
            let partners = ties.fold(Batch::NONE, |all, it| all | fruitful(it));
            pairs.extend(partners.iter().map(|case| others.start + case).map(|other| [at.min(other), at.max(other)]));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// How other sets stand to one digit of a set.
struct Ties {
    /// Those that cannot have the digit if this one does.
    hinged: Batch,
    /// Those whose places for the digit see a candidate that this one's see.
    sharing: Batch,
    /// The rest, if this one's places see any candidate. Two other hinges would lock the digit here.
    unhinged: Batch,
}

/// The chains from a digit of one set, over a digit that only one of them can have, to the same digit of the other.
pub fn joining(grid: &Candidates, [one, other]: [CellSet; 2]) -> Vec<Chain> {
    let common = grid.digits_in(one) & grid.digits_in(other);
    let is_exclusive = |&digit: &Digit| {
        let holders = grid.holders(digit);
        (other & holders).is_subset(grid.seeing(digit, one & holders))
    };
    let hinges: DigitSet = common.iter().filter(is_exclusive).collect();
    let Some(hinge) = hinges.first() else { return Vec::new() };
    let has_victims = |digit: Digit| !grid.seeing(digit, (one | other) & grid.holders(digit)).is_empty();
    let chain = |end| Chain(vec![Strong::in_set(grid, one, end, hinge), Strong::in_set(grid, other, hinge, end)]);
    common.without(hinge).iter().filter(|&end| hinges.contains(end) || has_victims(end)).map(chain).collect()
}

pub fn tell_sets(chain: &Chain, say: Words) -> String {
    let set =
        |link: &Strong| format!("{} ({})", say.cells(link.filled()), say.any_digit(say.grid.digits_in(link.filled())));
    let sets: Vec<String> = chain.0.iter().map(set).collect();
    format!(
        "Each of these sets of cells has one more candidate than cells, so if it loses one it needs all the rest: {}.",
        sets.join("; ")
    )
}

#[cfg(test)]
mod tests {
    use crate::logic::sketch::*;

    #[test]
    fn singly_linked() {
        Sketch::new("r1c1=13 r1c5=23 r5c5=24 r5c9=41").check(AlsXz, "-1@r1c9 -1@r5c1", "r5c9=412");
    }

    #[test]
    fn doubly_linked_sets_lock_their_other_digits() {
        Sketch::new("r1c1=13 r1c5=23 r5c5=24 r5c1=41").check(AlsXz, "-3@r1c9", "r5c1=45");
    }
}
