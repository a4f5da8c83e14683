//! Which candidates have any chain against them. Most have none, and following all at once finds that out quickly.

use super::{Graph, Wanted};

/// A bit for each of a batch of supposed candidates.
type Batch = [u64; 4];
const BATCH: usize = 256;
const NONE: Batch = [0; 4];

/// Adds `more` to `all`, and gives what was new.
#[inline(always)]
fn add(all: &mut Batch, more: Batch) -> Batch {
    let new = std::array::from_fn(|word| more[word] & !all[word]);
    *all = std::array::from_fn(|word| more[word] | all[word]);
    new
}

/// The numbers of the candidates that make themselves false, by a chain of any length.
pub fn refutable(graph: &Graph, wanted: Wanted) -> Vec<usize> {
    let count = graph.candidates.len();
    let is_wanted: Vec<bool> = graph.clauses.iter().map(|clause| wanted.kinds.contains(&clause.kind)).collect();
    let mut found = Vec::new();
    for first in (0..count).step_by(BATCH) {
        let batch = first..count.min(first + BATCH);
        let (mut on, mut off) = (vec![NONE; graph.nodes.len()], vec![NONE; graph.nodes.len()]);
        let (mut followed, mut is_waiting) = (on.clone(), vec![false; graph.nodes.len()]);
        batch.clone().for_each(|target| on[target][(target - first) / 64] = 1 << (target % 64));
        let mut changed: Vec<usize> = batch.clone().collect();
        while !changed.is_empty() {
            for node in changed.drain(..) {
                is_waiting[node] = false;
                let in_cell = if wanted.through_cells { &graph.weak_in_cell[node][..] } else { &[] };
                for rivals in [&graph.weak_by_digit[node][..], in_cell] {
                    rivals.iter().for_each(|&rival| _ = add(&mut off[rival as usize], on[node]));
                }
            }
            for node in 0..graph.nodes.len() {
                let new = add(&mut followed[node], off[node]);
                for &clause in
                    graph.clauses_of[node].iter().filter(|&&clause| new != NONE && is_wanted[clause as usize])
                {
                    for other in graph.clauses[clause as usize].nodes.iter().map(|&other| other as usize) {
                        if other != node
                            && add(&mut on[other], new) != NONE
                            && !std::mem::replace(&mut is_waiting[other], true)
                        {
                            changed.push(other);
                        }
                    }
                }
            }
        }
        found.extend(batch.filter(|&target| off[target][(target - first) / 64] >> (target % 64) & 1 == 1));
    }
    found
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::logic::Candidates;
    use crate::logic::links::{Kind, Search, almost_locked_sets};
    use crate::protocol::Recipe;

    proptest! {
        #![proptest_config(crate::testing::seeded(12))]

        #[test]
        fn it_keeps_exactly_those_that_the_search_refutes(seed: u64, through_cells: bool, size in prop::sample::select(vec![9, 12])) {
            let position = crate::generate::make(&Recipe { size, ..Recipe::new(seed) }).unwrap().position;
            let grid = Candidates::new(&position);
            let graph = Graph::new(&grid, &almost_locked_sets(&grid, 3));
            let wanted = Wanted { kinds: &[Kind::Cell, Kind::House, Kind::Set], through_cells, links: None };
            let mut search = Search::new(&graph, wanted);
            let refuted: Vec<usize> = (0..graph.candidates.len()).filter(|&target| search.against(target, 250).is_some()).collect();
            prop_assert_eq!(refutable(&graph, wanted), refuted);
        }
    }
}
