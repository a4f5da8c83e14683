//! The link graph of a position, which every search for a chain shares.

use super::{AlmostLocked, Basis, Node};
use crate::grid::{Candidate, CellSet, Digit, House};
use crate::logic::Candidates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cell,
    House,
    /// A house whose places for a digit fall into two groups.
    Grouped,
    Set,
}

/// Nodes of which at most one is false, so that any two of them make a strong link.
pub struct Clause {
    pub kind: Kind,
    pub basis: Basis,
    /// How many premises it takes.
    pub cost: u8,
    pub nodes: Vec<u32>,
}

pub struct Graph {
    /// The candidates first, then the groups.
    pub nodes: Vec<Node>,
    pub candidates: Vec<Candidate>,
    pub clauses: Vec<Clause>,
    /// For each node, the clauses that it is in.
    pub clauses_of: Vec<Vec<u32>>,
    /// For each node, the nodes of its digit that are false if it is true.
    pub weak_by_digit: Vec<Vec<u32>>,
    /// For each node, the other candidates of its cell. A group has none.
    pub weak_in_cell: Vec<Vec<u32>>,
}

struct Builder<'a> {
    grid: &'a Candidates<'a>,
    nodes: Vec<Node>,
    /// By cell and digit.
    singles: Vec<u32>,
    /// For each candidate, the nodes that start with it.
    led_by: Vec<Vec<u32>>,
    clauses: Vec<Clause>,
}

impl Graph {
    pub fn new(grid: &Candidates, sets: &[AlmostLocked]) -> Self {
        let candidates = grid.within(grid.empty());
        let mut builder = Builder::new(grid, &candidates);
        for set in sets {
            let nodes = set.digits.iter().map(|digit| Node { digit, cells: set.cells & grid.holders(digit) });
            builder.add(
                if set.size == 1 { Kind::Cell } else { Kind::Set },
                Basis::of_set(set.cells),
                set.size as u8,
                nodes,
            );
        }
        for house in grid.geometry.houses() {
            grid.digits().for_each(|digit| builder.add_house(digit, house));
        }
        builder.finish(candidates)
    }

    /// The nodes of one of the sets that the graph was made with.
    pub fn nodes_of(&self, set: usize) -> &[u32] {
        &self.clauses[set].nodes
    }
}

impl<'a> Builder<'a> {
    fn new(grid: &'a Candidates<'a>, candidates: &[Candidate]) -> Self {
        let size = grid.geometry.size();
        let mut singles = vec![0; size.pow(3)];
        (0..).zip(candidates).for_each(|(id, it)| singles[it.cell.index() * size + it.digit.index()] = id);
        let nodes = candidates.iter().map(|it| Node::at(it.cell, it.digit)).collect();
        let led_by = (0..candidates.len() as u32).map(|id| vec![id]).collect();
        Self { grid, nodes, singles, led_by, clauses: Vec::new() }
    }

    fn single(&self, Candidate { cell, digit }: Candidate) -> u32 {
        self.singles[cell.index() * self.grid.geometry.size() + digit.index()]
    }

    fn number(&mut self, node: Node) -> u32 {
        let first = self.single(node.cells.first().unwrap_or_default().holding(node.digit)) as usize;
        self.led_by[first].iter().copied().find(|&id| self.nodes[id as usize].cells == node.cells).unwrap_or_else(
            || {
                self.led_by[first].push(self.nodes.len() as u32);
                self.nodes.push(node);
                self.nodes.len() as u32 - 1
            },
        )
    }

    fn add(&mut self, kind: Kind, basis: Basis, cost: u8, nodes: impl Iterator<Item = Node>) {
        let nodes = nodes.map(|node| self.number(node)).collect();
        self.clauses.push(Clause { kind, basis, cost, nodes });
    }

    fn add_house(&mut self, digit: Digit, house: &House) {
        let (grid, basis) = (self.grid, Basis::House(house.id));
        if let Some(pair) = grid.conjugates(digit, house) {
            return self.add(Kind::House, basis, 1, pair.into_iter().map(|cell| Node::at(cell, digit)));
        }
        // Two groups cover no more places than two crossings hold.
        if grid.seats(digit, house).count_ones() as usize > 2 * grid.geometry.size().isqrt() + 1 {
            return;
        }
        let places = grid.places(digit, house);
        let mut taken: Vec<CellSet> = Vec::new();
        let mut tried = 1u128 << house.id.index();
        for crossing in places.iter().flat_map(|cell| grid.geometry.houses_of(cell)) {
            if tried >> crossing.id.index() & 1 == 1 {
                continue;
            }
            tried |= 1 << crossing.id.index();
            let (part, rest) = (places & crossing.set, places - crossing.set);
            let is_group =
                |first| grid.geometry.houses_of(first).any(|other| other.id != house.id && rest.is_subset(other.set));
            if rest.first().is_some_and(is_group) && !taken.contains(&part) {
                taken.extend([part, rest]);
                self.add(Kind::Grouped, basis, 1, [part, rest].into_iter().map(|cells| Node { digit, cells }));
            }
        }
    }

    fn finish(self, candidates: Vec<Candidate>) -> Graph {
        let mut clauses_of = vec![Vec::new(); self.nodes.len()];
        for (at, clause) in (0..).zip(&self.clauses) {
            clause.nodes.iter().for_each(|&node| clauses_of[node as usize].push(at));
        }
        let by_digit = |node: &Node| {
            let seen = self.grid.seeing(node.digit, node.cells);
            let led =
                seen.iter().flat_map(|cell| &self.led_by[self.single(cell.holding(node.digit)) as usize]).copied();
            led.filter(|&id| (id as usize) < candidates.len() || self.nodes[id as usize].cells.is_subset(seen))
                .collect()
        };
        let in_cell = |&Candidate { cell, digit }: &Candidate| {
            self.grid.of(cell).without(digit).iter().map(|other| self.single(cell.holding(other))).collect()
        };
        let weak_by_digit = self.nodes.iter().map(by_digit).collect();
        let mut weak_in_cell: Vec<Vec<u32>> = candidates.iter().map(in_cell).collect();
        weak_in_cell.resize(self.nodes.len(), Vec::new());
        Graph { nodes: self.nodes, candidates, clauses: self.clauses, clauses_of, weak_by_digit, weak_in_cell }
    }
}
