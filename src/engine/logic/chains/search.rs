//! The shortest chain that rules a candidate out: suppose it, and follow links until one comes back against it.

use super::{Chain, Graph, Sieve};
use crate::engine::lists::Lists;

/// With more, a chain is a net in all but name.
const MOST_FINS: usize = 2;
const UNREACHED: u8 = u8::MAX;
/// In place of the node that made another false, where the supposition did.
const SUPPOSITION: u32 = u32::MAX;

/// How a node came to be true: the clause, the node of it that was false, and the true one that made it so.
#[derive(Clone, Copy, Default)]
struct Arrival {
    clause: u32,
    entry: u32,
    cause: u32,
}

/// Dijkstra's search, with premises as the distance. Where links or fins are counted, each count has a layer.
pub struct ChainSearch<'a> {
    graph: &'a Graph<'a>,
    clauses_of: Lists,
    weak: Lists,
    /// The exact number of strong links, if it matters.
    links: Option<usize>,
    costs: Vec<u8>,
    arrivals: Vec<Arrival>,
    is_false: Vec<bool>,
    by_cost: Vec<Vec<u32>>,
}

impl<'a> ChainSearch<'a> {
    pub fn new(graph: &'a Graph<'a>, links: Option<usize>) -> Self {
        let states =
            (links.unwrap_or(if graph.finned_clauses.is_empty() { 0 } else { MOST_FINS }) + 1) * graph.nodes.count();
        let both_ways = graph.nodes.weak.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        Self {
            graph,
            clauses_of: graph.nodes_of.transposed(graph.nodes.count()),
            weak: Lists::gathered(graph.nodes.count(), both_ways),
            links,
            costs: vec![UNREACHED; states],
            arrivals: vec![Arrival::default(); states],
            is_false: vec![false; states],
            by_cost: Vec::new(),
        }
    }

    /// The chain with fewest premises, and at most `limit`, against a case of the sieve, whose candidate is `target`.
    ///
    /// A chain runs both ways, so the sieve has found each of its nodes both true and false. No other is visited.
    pub fn against(&mut self, sieve: &Sieve, case: usize, target: usize, limit: usize) -> Option<Chain> {
        let (graph, width) = (self.graph, self.graph.nodes.count());
        let is_on_way = |node: usize| sieve.on[node].contains(case) & sieve.off[node].contains(case);
        let is_excluded = |node: usize| sieve.excluded[node].contains(case);
        self.costs.fill(UNREACHED);
        self.is_false.fill(false);
        self.by_cost.resize(limit + 1, Vec::new());
        for list in &mut self.by_cost {
            list.clear();
        }
        for node in (0..width).filter(|&node| is_excluded(node) && is_on_way(node)) {
            self.enter(node, 0, 0, SUPPOSITION, &is_on_way, &is_excluded);
        }
        for cost in 1..=limit {
            for at in 0..self.by_cost[cost].len() {
                let state = self.by_cost[cost][at] as usize;
                let (layer, node) = if state < width { (0, state) } else { (state / width, state % width) };
                let is_last = self.links == Some(layer);
                if is_excluded(node) && (is_last || self.links.is_none()) {
                    return Some(self.chain_to(state));
                }
                if is_last || usize::from(self.costs[state]) < cost {
                    continue;
                }
                for at in 0..self.weak[node].len() {
                    let rival = self.weak[node][at] as usize;
                    if !self.is_false[layer * width + rival]
                        && is_on_way(rival)
                        && !graph.nodes.is(rival, target)
                        && !self.turns_back(state, rival)
                    {
                        self.enter(rival, layer, cost, state as u32, &is_on_way, &is_excluded);
                    }
                }
            }
        }
        None
    }

    /// Whether the way to this state has made the node true. Without fins, no shortest chain then makes it false.
    fn turns_back(&self, state: usize, node: usize) -> bool {
        let earlier =
            |&state: &usize| Some(self.arrivals[state].cause).filter(|&it| it != SUPPOSITION).map(|it| it as usize);
        !self.graph.finned_clauses.is_empty()
            && std::iter::successors(Some(state), earlier).any(|it| it % self.graph.nodes.count() == node)
    }

    /// Makes the node false, and so the others of each of its clauses true.
    fn enter(
        &mut self,
        node: usize,
        layer: usize,
        cost: usize,
        cause: u32,
        is_on_way: &impl Fn(usize) -> bool,
        is_excluded: &impl Fn(usize) -> bool,
    ) {
        let (graph, width) = (self.graph, self.graph.nodes.count());
        self.is_false[layer * width + node] = true;
        for &clause in &self.clauses_of[node] {
            let cost = cost + usize::from(graph.clauses[clause as usize].cost);
            let Some(bucket) = self.by_cost.get_mut(cost) else { continue };
            let others = graph.nodes_of[clause].iter().map(|&other| other as usize).filter(|&other| other != node);
            let is_finned = graph.clauses[clause as usize].is_finned;
            let next = layer + usize::from(is_finned || self.links.is_some());
            if is_finned && next > MOST_FINS {
                continue;
            }
            let has_link = |to: &usize| !is_finned || others.clone().any(|fin| fin != *to && is_excluded(fin));
            for other in others.clone().filter(has_link) {
                let state = next * width + other;
                if cost < usize::from(self.costs[state]) && is_on_way(other) {
                    self.costs[state] = cost as u8;
                    self.arrivals[state] = Arrival { clause, entry: node as u32, cause };
                    bucket.push(state as u32);
                }
            }
        }
    }

    fn chain_to(&self, end: usize) -> Chain {
        let (mut links, mut state) = (Vec::new(), end as u32);
        while state != SUPPOSITION {
            let Arrival { clause, entry, cause } = self.arrivals[state as usize];
            links.push(self.graph.strong(clause as usize, entry as usize, state as usize % self.graph.nodes.count()));
            state = cause;
        }
        links.reverse();
        Chain(links)
    }
}
