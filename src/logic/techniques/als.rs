//! ALS-XZ: two almost locked sets that cannot both have X, so one of them has all of its other digits.

use super::prelude::*;
use crate::logic::ladder::Reach;

pub fn xz(grid: &Survey, found: &mut Vec<Finding>) {
    let (sets, graph) = (grid.sets(), grid.links_with_sets());
    // The graph knows which groups see each other, which spares a test of every two sets.
    let mut holding = vec![Vec::new(); graph.nodes.len()];
    for at in 0..sets.len() {
        graph.nodes_of(at).iter().for_each(|&node| holding[node as usize].push(at));
    }
    let mut limit = usize::MAX;
    for (at, one) in sets.iter().enumerate() {
        let rivals = graph.nodes_of(at).iter().flat_map(|&node| &graph.weak_by_digit[node as usize]);
        let mut partners: Vec<usize> = rivals.flat_map(|&node| &holding[node as usize]).copied().collect();
        partners.retain(|&other| other > at && sets[other].size > 1 && (sets[other].digits & one.digits).len() > 1);
        partners.sort_unstable();
        partners.dedup();
        for other in partners.into_iter().map(|other| &sets[other]) {
            if one.size + other.size > limit || other.house == one.house {
                continue;
            }
            for chain in joining(grid, one, other) {
                let rating = if one.size == 1 && other.size <= 4 { 63 } else { 75 };
                let Some(finding) = chain.finding(grid, Technique::AlsXz, rating, tell_sets) else { continue };
                if grid.reach == Reach::Best {
                    limit = limit.min(finding.length(grid));
                }
                found.push(finding);
            }
        }
    }
}

/// The chains from a digit of one set, over a digit that only one of them can have, to the same digit of the other.
pub fn joining(grid: &Candidates, one: &AlmostLocked, other: &AlmostLocked) -> Vec<Chain> {
    let common = one.digits & other.digits;
    let is_exclusive = |&digit: &Digit| {
        let holders = grid.holders(digit);
        (other.cells & holders).is_subset(grid.seeing(digit, one.cells & holders))
    };
    let hinges: DigitSet = common.iter().filter(is_exclusive).collect();
    let Some(hinge) = hinges.first() else { return Vec::new() };
    let has_victims = |digit: Digit| !grid.seeing(digit, (one.cells | other.cells) & grid.holders(digit)).is_empty();
    let chain =
        |end| Chain(vec![Strong::in_set(grid, one.cells, end, hinge), Strong::in_set(grid, other.cells, hinge, end)]);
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
