//! Which candidates have a chain against them, and of how many links. A whole batch is supposed and followed at once.

use super::Graph;
use crate::engine::logic::candidates::batch::{Batch, Tally};

/// For each node, the cases in which chains have made it true, or false.
pub struct Sieve<'a> {
    graph: &'a Graph<'a>,
    /// False by the supposition itself. A chain that makes such a node true refutes the supposition.
    pub excluded: &'a [Batch],
    pub on: Vec<Batch>,
    pub off: Vec<Batch>,
    /// `on`, a link ago.
    before: Vec<Batch>,
    /// For each number of links from one up, the cases first refuted by that many.
    refuted: Vec<Batch>,
    so_far: Batch,
    is_settled: bool,
}

impl<'a> Sieve<'a> {
    pub fn new(graph: &'a Graph<'a>, batch: usize) -> Self {
        let excluded = &graph.nodes.rivals[batch];
        let (on, off, refuted) = (vec![Batch::NONE; excluded.len()], excluded.clone(), Vec::new());
        Self { graph, excluded, before: on.clone(), on, off, refuted, so_far: Batch::NONE, is_settled: false }
    }

    /// The cases whose shortest chain has this many strong links, unless no chain grows that long.
    pub fn refuted_by(&mut self, links: usize) -> Option<Batch> {
        while self.refuted.len() < links && !self.is_settled {
            if !self.refuted.is_empty() {
                pass_both_ways(&self.graph.nodes.weak, &self.on, &mut self.off);
            }
            self.follow_strong_links();
            self.follow_finned_links();
            self.take_stock();
        }
        self.refuted.get(links - 1).copied()
    }

    fn follow_strong_links(&mut self) {
        let (on, off) = (&mut self.on[..self.off.len()], &self.off[..]);
        pass_both_ways(&self.graph.strong_pairs, off, on);
        for nodes in self.graph.wide_clauses.iter().map(|&clause| &self.graph.nodes_of[clause]) {
            let tally = Tally::of(nodes.iter().map(|&node| off[node as usize]));
            for &node in nodes {
                on[node as usize] |= tally.besides(off[node as usize]);
            }
        }
    }

    /// A node is true once two others of a finned clause are false, and one of those by the supposition itself.
    fn follow_finned_links(&mut self) {
        for nodes in self.graph.finned_clauses.iter().map(|&clause| &self.graph.nodes_of[clause]) {
            let fins = Tally::of(nodes.iter().map(|&node| self.excluded[node as usize]));
            let (mut once, mut off) = (Batch::NONE, Tally::default());
            for own in nodes.iter().map(|&node| self.off[node as usize]) {
                // Counted from the second on.
                (off, once) = (off.and(once & own), once | own);
            }
            for node in nodes.iter().map(|&node| node as usize) {
                self.on[node] |= fins.besides(self.excluded[node]) & off.besides(self.off[node]);
            }
        }
    }

    fn take_stock(&mut self) {
        let (mut refuted, mut news) = (Batch::NONE, Batch::NONE);
        for ((&on, before), &excluded) in self.on.iter().zip(&mut self.before).zip(self.excluded) {
            (refuted, news, *before) = (refuted | on & excluded, news | (on - *before), on);
        }
        self.refuted.push(refuted - self.so_far);
        (self.so_far, self.is_settled) = (refuted, news.is_empty());
    }
}

fn pass_both_ways(links: &[[u32; 2]], from: &[Batch], to: &mut [Batch]) {
    let to = &mut to[..from.len()];
    for &[one, other] in links {
        to[one as usize] |= from[other as usize];
        to[other as usize] |= from[one as usize];
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::logic::chains::{ChainSearch, Node, almost_locked_sets};
    use crate::engine::logic::{Candidates, Numbering};
    use crate::model::grid::Candidate;
    use crate::model::recipe::{Recipe, Variant, Variants};

    /// The fewest strong links in a chain against the candidate, by asking each pair of nodes whether they clash.
    fn fewest_links(graph: &Graph, Candidate { cell, digit }: Candidate, clashes: &[Vec<usize>]) -> Option<usize> {
        let nodes = 0..graph.nodes.count();
        let excluded: Vec<bool> =
            nodes.map(|it| graph.nodes.get(it).excludes(&Node::at(cell, digit), graph.numbering.grid)).collect();
        let mut off = excluded.clone();
        for links in 1.. {
            let before = off.clone();
            for clause in graph.nodes_of.iter() {
                for &on in clause.iter().filter(|&on| clause.iter().any(|other| other != on && before[*other as usize]))
                {
                    if excluded[on as usize] {
                        return Some(links);
                    }
                    for &rival in &clashes[on as usize] {
                        off[rival] = true;
                    }
                }
            }
            if off == before {
                break;
            }
        }
        None
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(12))]

        #[test]
        fn it_counts_links_as_a_plain_search_does(seed: u64, size in prop::sample::select(vec![9, 12]), rules in 0..4u8) {
            let variants = Variants::default().with(Variant::Diagonal, rules == 0).with(Variant::Jigsaw, rules == 1 && size == 9).with(Variant::Killer, rules == 2);
            let position = crate::engine::generate::make(&Recipe { size, variants, ..Recipe::new(seed) }).unwrap().position;
            let grid = Candidates::new(&position);
            let numbering = Numbering::new(&grid);
            let sets = almost_locked_sets(&grid, &mut grid.geometry.houses().iter(), 2..=2);
            let graph = Graph::new(&numbering).with_cells().with_sets(&sets).with_houses().with_groups().through_cells();
            let nodes: Vec<Node> = (0..graph.nodes.count()).map(|node| graph.nodes.get(node)).collect();
            let clashing = |one: &Node| (0..nodes.len()).filter(|&other| one.excludes(&nodes[other], &grid)).collect();
            let clashes: Vec<Vec<usize>> = nodes.iter().map(clashing).collect();
            let mut search = ChainSearch::new(&graph, None);
            for (batch, supposed) in numbering.batches.iter().enumerate() {
                let mut sieve = Sieve::new(&graph, batch);
                let refuted: Vec<Batch> = (1..).map_while(|links| sieve.refuted_by(links)).collect();
                for (case, target) in supposed.numbers.clone().enumerate() {
                    let links = refuted.iter().position(|cases| cases.contains(case)).map(|at| at + 1);
                    prop_assert_eq!(links, fewest_links(&graph, numbering.all[target], &clashes));
                    prop_assert_eq!(search.against(&sieve, case, target, 200).is_some(), links.is_some());
                }
            }
        }
    }
}
