//! Which candidates have a chain against them, and of how many links. A whole batch is supposed and followed at once.

use super::Graph;
use crate::logic::batch::{Batch, Tally};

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
                self.follow_weak_links();
            }
            self.follow_strong_links();
            self.take_stock();
        }
        self.refuted.get(links - 1).copied()
    }

    fn follow_strong_links(&mut self) {
        let (on, off) = (&mut self.on[..self.off.len()], &self.off[..]);
        for nodes in self.graph.nodes_of.iter() {
            if let &[one, other] = nodes {
                on[one as usize] |= off[other as usize];
                on[other as usize] |= off[one as usize];
            } else {
                let tally = Tally::of(nodes.iter().map(|&node| off[node as usize]));
                nodes.iter().for_each(|&node| on[node as usize] |= tally.besides(off[node as usize]));
            }
        }
    }

    fn follow_weak_links(&mut self) {
        let (on, off) = (&self.on[..], &mut self.off[..self.on.len()]);
        for &[one, other] in &self.graph.nodes.weak {
            off[one as usize] |= on[other as usize];
            off[other as usize] |= on[one as usize];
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
