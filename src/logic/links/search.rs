//! The shortest chain that rules a candidate out: suppose it, and follow links until one comes back against it.

use super::graph::{Graph, Kind};
use super::{Chain, Strong};

/// What a chain may be made of.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub kinds: &'static [Kind],
    /// Whether a weak link may join two digits of one cell.
    pub through_cells: bool,
    /// The exact number of strong links, if it matters.
    pub links: Option<usize>,
}

const UNREACHED: u8 = u8::MAX;

/// How a node came to be true: the clause, and the node of it that was false.
#[derive(Clone, Copy, Default)]
struct Arrival {
    clause: u32,
    entry: u32,
}

/// Dijkstra's search, with premises as the distance. Where links are counted, the graph has a layer for each count.
pub struct Search<'a> {
    graph: &'a Graph,
    wanted: Wanted,
    /// For each clause, how often it may be entered. A second entry makes only the first one's node true.
    allowance: Vec<u8>,
    entries_left: Vec<u8>,
    costs: Vec<u8>,
    arrivals: Vec<Arrival>,
    /// For each node that is false, the true one that made it so.
    made_false_by: Vec<Option<u32>>,
    by_cost: Vec<Vec<u32>>,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph, wanted: Wanted) -> Self {
        let layers = wanted.links.map_or(1, |links| links + 1);
        let allowed = graph.clauses.iter().map(|clause| if wanted.kinds.contains(&clause.kind) { 2 } else { 0 });
        let (allowance, states) = (allowed.collect::<Vec<u8>>().repeat(layers), layers * graph.nodes.len());
        Self {
            graph,
            wanted,
            entries_left: allowance.clone(),
            allowance,
            costs: vec![UNREACHED; states],
            arrivals: vec![Arrival::default(); states],
            made_false_by: vec![None; states],
            by_cost: Vec::new(),
        }
    }

    /// The chain with fewest premises, and at most `limit`, against the graph's candidate with this number.
    pub fn against(&mut self, target: usize, limit: usize) -> Option<Chain> {
        let (graph, width) = (self.graph, self.graph.nodes.len());
        self.entries_left.copy_from_slice(&self.allowance);
        self.costs.fill(UNREACHED);
        self.made_false_by.fill(None);
        self.by_cost.resize(limit + 1, Vec::new());
        self.by_cost.iter_mut().for_each(Vec::clear);
        self.costs[target] = 0;
        self.by_cost[0].push(target as u32);
        for cost in 0..=limit {
            for at in 0..self.by_cost[cost].len() {
                let state = self.by_cost[cost][at] as usize;
                if usize::from(self.costs[state]) < cost {
                    continue;
                }
                let (layer, node) = if state < width { (0, state) } else { (state / width, state % width) };
                let in_cell = if self.wanted.through_cells { &graph.weak_in_cell[node][..] } else { &[] };
                let is_last = self.wanted.links == Some(layer);
                for &rival in graph.weak_by_digit[node].iter().chain(in_cell) {
                    if rival as usize == target && (is_last || self.wanted.links.is_none()) {
                        return Some(self.chain_to(state));
                    }
                    let slot = &mut self.made_false_by[layer * width + rival as usize];
                    if slot.is_none() && !is_last && rival as usize != target {
                        *slot = Some(state as u32);
                        self.enter(rival, layer, cost);
                    }
                }
            }
        }
        None
    }

    /// Makes true the other nodes of each clause that this false one is in.
    fn enter(&mut self, node: u32, layer: usize, cost: usize) {
        let (graph, width) = (self.graph, self.graph.nodes.len());
        let next = if self.wanted.links.is_some() { layer + 1 } else { 0 };
        for &at in &graph.clauses_of[node as usize] {
            let left = &mut self.entries_left[layer * graph.clauses.len() + at as usize];
            let Some(fewer) = left.checked_sub(1) else { continue };
            *left = fewer;
            let clause = &graph.clauses[at as usize];
            let cost = cost + usize::from(clause.cost);
            let Some(bucket) = self.by_cost.get_mut(cost) else { continue };
            for &other in clause.nodes.iter().filter(|&&other| other != node) {
                let state = next * width + other as usize;
                if cost < usize::from(self.costs[state]) {
                    self.costs[state] = cost as u8;
                    self.arrivals[state] = Arrival { clause: at, entry: (layer * width) as u32 + node };
                    bucket.push(state as u32);
                }
            }
        }
    }

    fn chain_to(&self, mut state: usize) -> Chain {
        let node = |state: usize| self.graph.nodes[state % self.graph.nodes.len()];
        let mut links = Vec::new();
        while self.costs[state] > 0 {
            let Arrival { clause, entry } = self.arrivals[state];
            let basis = self.graph.clauses[clause as usize].basis;
            links.push(Strong { from: node(entry as usize), to: node(state), basis });
            state = self.made_false_by[entry as usize].expect("a clause is entered by a false node") as usize;
        }
        links.reverse();
        Chain(links)
    }
}
