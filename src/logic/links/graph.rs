//! The link graph of a position, in which every search for a chain runs.

use super::clauses::{Clause, Clauses, Places};
use super::weak::weak_links;
use super::{AlmostLocked, Basis, Strong};
use crate::logic::Roster;
use crate::logic::batch::Batch;
use crate::logic::candidates::seated;
use crate::logic::lists::Lists;

/// What a chain may be made of.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    /// Cells with two candidates.
    pub cells: bool,
    /// Digits with two places in a house.
    pub houses: bool,
    /// Digits whose places in a house fall into two groups.
    pub groups: bool,
    /// Sets of two cells or more, each listed once.
    pub sets: &'a [AlmostLocked],
    /// Whether a weak link may join two digits of one cell.
    pub through_cells: bool,
}

/// Only what lies in some clause is a node.
pub struct Graph<'a> {
    pub roster: &'a Roster<'a>,
    pub nodes: Vec<Places>,
    pub clauses: Vec<Clause>,
    /// For each clause, its nodes.
    pub nodes_of: Lists,
    /// Each node with each that is false if it is true, in order of the first.
    pub weak: Vec<[u32; 2]>,
    /// For each of the roster's batches and each node, the candidates that cannot be true with it.
    pub rivals: Vec<Vec<Batch>>,
}

impl<'a> Graph<'a> {
    pub fn new(roster: &'a Roster<'a>, wanted: Wanted) -> Self {
        let mut clauses = Clauses::new(roster, wanted);
        let weak = weak_links(&mut clauses, wanted.through_cells);
        let Clauses { nodes, members, all, nodes_of, .. } = clauses;
        let rivals_in = |batch| {
            let by_candidate = roster.excluded_by(batch, wanted.through_cells);
            let shared = |members: &[u32]| members.iter().fold(Batch::ALL, |all, &it| all & by_candidate[it as usize]);
            members.iter().map(shared).collect()
        };
        Self { roster, nodes, clauses: all, nodes_of, weak, rivals: roster.batches.iter().map(rivals_in).collect() }
    }

    /// The weak links from a node.
    pub fn weak_from(&self, node: usize) -> impl Iterator<Item = usize> {
        let from_it = &self.weak[self.nodes[node].first_weak as usize..];
        from_it.iter().take_while(move |link| link[0] as usize == node).map(|link| link[1] as usize)
    }

    /// Visits the numbers of the candidates that cannot be true with the node.
    #[inline]
    pub fn for_rivals(&self, node: usize, mut visit: impl FnMut(usize)) {
        for (batch, rivals) in self.roster.batches.iter().zip(&self.rivals) {
            rivals[node].iter().for_each(|case| visit(batch.numbers.start + case));
        }
    }

    pub fn are_rivals(&self, node: usize, candidate: usize) -> bool {
        self.rivals[candidate / Batch::CASES][node].contains(candidate % Batch::CASES)
    }

    /// The link by which, in this clause, one node being false makes another true.
    pub fn strong(&self, clause: usize, from: usize, to: usize) -> Strong {
        let Clause { house, seats, .. } = self.clauses[clause];
        let cells = || seated(self.roster.grid.geometry.house(house), seats);
        let basis = if seats == 0 { Basis::House(house) } else { Basis::of_set(cells()) };
        Strong { from: self.nodes[from].node(self.roster.grid), to: self.nodes[to].node(self.roster.grid), basis }
    }
}
