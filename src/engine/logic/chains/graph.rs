//! The link graph of a position, built up from the kinds of strong link that a search may use.

use super::nodes::Nodes;
use super::{AlmostLocked, Basis, Strong};
use crate::engine::lists::Lists;
use crate::engine::logic::Numbering;
use crate::engine::logic::candidates::cells_at;
use crate::engine::logic::techniques::choose::{choices, masks};
use crate::model::grid::{Digit, House, HouseId, HouseKind, bits};

/// A larger set with a fin is too hard to see.
const MOST_FINNED_CELLS: usize = 2;

/// Nodes of which at most one is false, so that any two of them make a strong link.
#[derive(Clone, Copy)]
pub struct Clause {
    pub house: HouseId,
    /// The cells of an almost locked set. There are none if the nodes are a digit's places in the house.
    pub offsets: u32,
    /// How many premises it takes, and one more if it is finned.
    pub cost: u8,
    /// Two of its nodes may be false. It makes links only where one, the fin, sees the chain's victim.
    pub is_finned: bool,
}

/// Only what lies in some clause is a node.
pub struct Graph<'a> {
    pub numbering: &'a Numbering<'a>,
    pub nodes: Nodes<'a>,
    pub clauses: Vec<Clause>,
    /// For each clause, its nodes.
    pub nodes_of: Lists,
    /// The clauses again, as the sieve runs through them fastest: those of two nodes, and the numbers of the rest.
    pub strong_pairs: Vec<[u32; 2]>,
    pub wide_clauses: Vec<u32>,
    pub finned_clauses: Vec<u32>,
}

impl<'a> Graph<'a> {
    pub fn new(numbering: &'a Numbering<'a>) -> Self {
        let room = 2 * numbering.all.len();
        Self {
            numbering,
            nodes: Nodes::new(numbering),
            clauses: Vec::with_capacity(room),
            nodes_of: Lists::with_room(room, 3 * room),
            strong_pairs: Vec::with_capacity(room),
            wide_clauses: Vec::new(),
            finned_clauses: Vec::new(),
        }
    }

    /// With the cells that have two candidates.
    pub fn with_cells(mut self) -> Self {
        let grid = self.numbering.grid;
        for cell in grid.pairs().iter() {
            let (house, offset) = grid.geometry.memberships(cell)[0];
            self.add_set(AlmostLocked { house, offsets: 1 << offset, digits: grid.of(cell), size: 1 }, false);
        }
        self
    }

    /// With these sets, of several cells each.
    pub fn with_sets(mut self, sets: &[AlmostLocked]) -> Self {
        let grid = self.numbering.grid;
        for &set in sets {
            // A digit that the rest of the house cannot take is in the set whatever happens, and links to nothing.
            let digits = set.digits & grid.digits_at(grid.geometry.house(set.house), !set.offsets);
            self.add_set(AlmostLocked { digits, ..set }, false);
        }
        self
    }

    /// With the digits that have two places in a house.
    pub fn with_houses(mut self) -> Self {
        let grid = self.numbering.grid;
        for house in grid.geometry.houses() {
            for digit in grid.digits_with(house, |offsets| offsets.count_ones() == 2).iter() {
                self.add_split(digit, house, 1 << grid.offsets(digit, house).trailing_zeros());
            }
        }
        self
    }

    /// With the digits whose places in a house fall into two groups, each within a crossing.
    pub fn with_groups(mut self) -> Self {
        let grid = self.numbering.grid;
        for house in grid.geometry.houses() {
            for digit in grid.digits_with(house, |offsets| offsets.count_ones() > 2).iter() {
                self.add_groups(digit, house);
            }
        }
        self
    }

    /// With the sets that have two more digits than cells, and the digits whose places in a house make three nodes.
    pub fn with_fins(mut self) -> Self {
        let grid = self.numbering.grid;
        for house in grid.geometry.houses() {
            let cells = masks(house.cells.iter().map(|&cell| grid.of(cell).bits()));
            choices(&cells, 1..=MOST_FINNED_CELLS, MOST_FINNED_CELLS + 2, &mut |offsets, digits| {
                let size = offsets.count_ones() as u8;
                let set = AlmostLocked { house: house.id, offsets, digits: digits.into(), size };
                let is_new = if size == 1 { house.kind == HouseKind::Row } else { !set.is_repeat(grid) };
                if digits.count_ones() == offsets.count_ones() + 2 && is_new {
                    self.add_set(set, true);
                }
            });
            for digit in grid.digits_with(house, |offsets| offsets.count_ones() > 2).iter() {
                self.add_thirds(digit, house);
            }
        }
        self
    }

    /// With weak links between the digits of one cell.
    pub fn through_cells(mut self) -> Self {
        self.nodes.link_in_cells();
        self
    }

    /// The link by which, in this clause, one node being false makes another true.
    pub fn strong(&self, clause: usize, from: usize, to: usize) -> Strong {
        let Clause { house, offsets, .. } = self.clauses[clause];
        let cells = || cells_at(self.numbering.grid.geometry.house(house), offsets);
        let basis = if offsets == 0 { Basis::House(house) } else { Basis::of_set(cells()) };
        Strong { from: self.nodes.get(from), to: self.nodes.get(to), basis }
    }

    fn add_set(&mut self, set: AlmostLocked, is_finned: bool) {
        let grid = self.numbering.grid;
        let house = grid.geometry.house(set.house);
        for digit in set.digits.iter() {
            self.nodes_of.add(self.nodes.number(digit, house, set.offsets & grid.offsets(digit, house)));
        }
        self.close_clause(Clause {
            house: set.house,
            offsets: set.offsets,
            cost: set.size + u8::from(is_finned),
            is_finned,
        });
    }

    fn add_groups(&mut self, digit: Digit, house: &House) {
        let grid = self.numbering.grid;
        let (offsets, crossings) = (grid.offsets(digit, house), grid.geometry.overlaps().crossings(house.id));
        let has_group =
            crossings.iter().rev().fold(0, |all, it| all << 1 | u32::from((offsets & it.offsets).count_ones() > 1));
        for at in bits(has_group) {
            let (part, rest) = (offsets & crossings[at].offsets, offsets & !crossings[at].offsets);
            // Where the rest is all that an earlier crossing holds, that one has made the same split.
            let holding = || crossings.iter().position(|other| rest & !other.offsets == 0);
            if rest == 0 {
                for offset in bits(part) {
                    self.add_split(digit, house, 1 << offset);
                }
                break;
            } else if rest.is_power_of_two() || holding().is_some_and(|it| it > at || crossings[it].offsets & part != 0)
            {
                self.add_split(digit, house, part);
            }
        }
    }

    /// The digit goes in `part` of its places in the house, or in the rest.
    fn add_split(&mut self, digit: Digit, house: &House, part: u32) {
        for offsets in [part, self.numbering.grid.offsets(digit, house) & !part] {
            self.nodes_of.add(self.nodes.number(digit, house, offsets));
        }
        self.close_clause(Clause { house: house.id, offsets: 0, cost: 1, is_finned: false });
    }

    /// Splits the digit's places into three: each a single place, or all that a crossing holds of those left.
    fn add_thirds(&mut self, digit: Digit, house: &House) {
        let grid = self.numbering.grid;
        let (all, crossings) = (grid.offsets(digit, house), grid.geometry.overlaps().crossings(house.id));
        let leading_parts = |rest: u32| {
            let lead = rest & rest.wrapping_neg();
            let groups = crossings.iter().map(move |it| it.offsets & rest);
            groups.filter(move |&part| part & lead != 0 && part != lead).chain([lead])
        };
        for first in leading_parts(all) {
            for second in leading_parts(all & !first) {
                let third = all & !first & !second;
                if third != 0 && leading_parts(third).any(|part| part == third) {
                    for offsets in [first, second, third] {
                        self.nodes_of.add(self.nodes.number(digit, house, offsets));
                    }
                    self.close_clause(Clause { house: house.id, offsets: 0, cost: 2, is_finned: true });
                }
            }
        }
    }

    fn close_clause(&mut self, clause: Clause) {
        self.nodes_of.close();
        match self.nodes_of[self.clauses.len()] {
            _ if clause.is_finned => self.finned_clauses.push(self.clauses.len() as u32),
            [one, other] => self.strong_pairs.push([one, other]),
            _ => self.wide_clauses.push(self.clauses.len() as u32),
        }
        self.clauses.push(clause);
    }
}
