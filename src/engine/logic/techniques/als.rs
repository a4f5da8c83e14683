//! ALS-XZ: two almost locked sets that cannot both have X, so one of them has all of its other digits.

use std::iter::repeat;

use super::prelude::*;
use crate::engine::lists::Lists;
use crate::engine::logic::candidates::batch::Batch;
use crate::engine::logic::chains::Graph;
use crate::engine::logic::ladder::MOST_PREMISES;

pub fn xz(grid: &Survey, found: &mut Vec<Finding>) {
    let graph = grid.set_links();
    let mut limit = Limit::new(grid, MOST_PREMISES);
    for pair in fruitful_pairs(graph) {
        let [one, other] = pair.map(|at| graph.clauses[at]);
        if other.cost == 1 || !limit.allows((one.cost + other.cost).into()) {
            continue;
        }
        let rating = if one.cost == 1 && other.cost <= 4 { 63 } else { 75 };
        for chain in joining(grid, [one, other].map(|set| cells_at(grid.geometry.house(set.house), set.offsets))) {
            found.extend(chain.finding(grid, Technique::AlsXz, rating, tell_sets).inspect(|it| limit.tighten(it)));
        }
    }
}

/// The sets, by their clauses, that remove something between them.
fn fruitful_pairs(graph: &Graph) -> Vec<[usize; 2]> {
    let (sets_of, mut hinges) = (graph.nodes_of.transposed(graph.nodes.count()), Vec::new());
    for &[a, b] in &graph.nodes.weak {
        for (&one, &other) in sets_of[a as usize].iter().flat_map(|one| repeat(one).zip(&sets_of[b as usize])) {
            if graph.clauses[one as usize].house != graph.clauses[other as usize].house {
                hinges.push(if one < other { [one, other, a, b] } else { [other, one, b, a] });
            }
        }
    }
    let count = graph.clauses.len();
    let hinges_of = Lists::gathered(count, (0..).zip(&hinges).map(|(at, hinge)| [hinge[0], at]));
    let mut pairs = Vec::new();
    for rivals in &graph.nodes.rivals {
        let of_set = |nodes: &[u32]| nodes.iter().fold(Batch::NONE, |all, &node| all | rivals[node as usize]);
        let threatened: Vec<Batch> = graph.nodes_of.iter().map(of_set).collect();
        // For each other set, the latest hinge to it.
        let mut latest: Vec<Option<[u32; 4]>> = vec![None; count];
        for hinge in hinges_of.iter().flatten().map(|&at| hinges[at as usize]) {
            let [one, other, a, b] = hinge.map(|it| it as usize);
            let (ours, theirs) = (threatened[one] - rivals[a], threatened[other] - rivals[b]);
            let mut victims = ours & theirs;
            // A second hinge locks every other digit of both sets.
            if let Some([_, _, a, b]) = latest[other].replace(hinge).filter(|earlier| earlier[0] == hinge[0]) {
                victims |= (ours - rivals[a as usize]) | (theirs - rivals[b as usize]);
            }
            pairs.extend((!victims.is_empty()).then_some(one * count + other));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs.into_iter().map(|pair| [pair / count, pair % count]).collect()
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

pub fn tell_sets(chain: &Chain, say: Words) -> Message {
    let sets = chain.0.iter().map(|link| say.with_candidates(link.filled()));
    msg::step_sets_pattern(Message::joined(sets, msg::list_semicolon()))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn singly_linked() {
        Sketch::new("r1c1=13 r1c5=23 r5c5=24 r5c9=41").check(AlsXz, "-1@r1c9 -1@r5c1", "r5c9=412");
    }

    #[test]
    fn doubly_linked_sets_lock_their_other_digits() {
        Sketch::new("r1c1=13 r1c5=23 r5c5=24 r5c1=41").check(AlsXz, "-3@r1c9", "r5c1=45");
    }
}
