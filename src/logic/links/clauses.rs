//! Finding a position's strong links, and numbering the nodes that they join.

use super::{AlmostLocked, Node, Wanted};
use crate::grid::{Digit, House, HouseId, bits};
use crate::logic::candidates::seated;
use crate::logic::lists::Lists;
use crate::logic::{Candidates, Roster};

/// Nodes of which at most one is false, so that any two of them make a strong link.
#[derive(Clone, Copy)]
pub struct Clause {
    pub house: HouseId,
    /// The cells of an almost locked set. There are none if the nodes are a digit's places in the house.
    pub seats: u32,
    /// How many premises it takes.
    pub cost: u8,
}

/// A `Node`, in little room.
#[derive(Clone, Copy)]
pub struct Places {
    pub digit: Digit,
    house: HouseId,
    seats: u32,
    /// The number of its first candidate.
    lead: u32,
    /// The roster's tags of its candidates, and of those that all of them see.
    pub tags: u64,
    pub sight: u64,
    /// Where its links start in the graph's list of weak ones.
    pub first_weak: u32,
}

impl Places {
    pub fn node(&self, grid: &Candidates) -> Node {
        Node { digit: self.digit, cells: seated(grid.geometry.house(self.house), self.seats) }
    }

    /// The number of its candidate, unless it is a group.
    pub fn single(&self) -> Option<usize> {
        self.seats.is_power_of_two().then_some(self.lead as usize)
    }
}

pub const NO_NODE: u32 = u32::MAX;
/// Groups are remembered by a hash of this many bits. One that is forgotten gets a second node, which does no harm.
const HASH_BITS: u32 = 11;

pub struct Clauses<'a> {
    pub roster: &'a Roster<'a>,
    pub all: Vec<Clause>,
    /// For each clause, its nodes.
    pub nodes_of: Lists,
    pub nodes: Vec<Places>,
    /// For each node, the numbers of its candidates.
    pub members: Lists,
    /// The node of each candidate, and then of each hash of a group.
    pub known: Vec<u32>,
}

impl<'a> Clauses<'a> {
    pub fn new(roster: &'a Roster<'a>, wanted: Wanted) -> Self {
        let (grid, count) = (roster.grid, roster.all.len());
        let room = 2 * count + 3 * wanted.sets.len();
        let hashes = if wanted.groups || !wanted.sets.is_empty() { 1 << HASH_BITS } else { 0 };
        let mut clauses = Self {
            roster,
            all: Vec::with_capacity(room),
            nodes_of: Lists::with_room(room, 2 * room),
            nodes: Vec::with_capacity(room),
            members: Lists::with_room(room, 3 * room),
            known: vec![NO_NODE; count + hashes],
        };
        for cell in grid.pairs().iter().filter(|_| wanted.cells) {
            let ((house, seat), digits) = (grid.geometry.seats(cell)[0], grid.of(cell));
            clauses.add_set(AlmostLocked { house, seats: 1 << seat, digits, size: 1 });
        }
        wanted.sets.iter().for_each(|&set| clauses.add_set(set));
        for house in grid.geometry.houses().iter().filter(|_| wanted.houses) {
            clauses.add_house(house, wanted.groups);
        }
        clauses
    }

    fn add_set(&mut self, set: AlmostLocked) {
        let grid = self.roster.grid;
        let house = grid.geometry.house(set.house);
        // A digit that the rest of the house cannot take is in the set whatever happens, and links to nothing.
        let linked = if set.size == 1 { set.digits } else { set.digits & grid.digits_at(house, !set.seats) };
        linked.iter().for_each(|digit| self.add_node(digit, house, set.seats & grid.seats(digit, house)));
        self.close_clause(Clause { house: set.house, seats: set.seats, cost: set.size });
    }

    fn add_house(&mut self, house: &House, with_groups: bool) {
        let grid = self.roster.grid;
        let crossings = grid.geometry.overlaps().crossings(house.id);
        for digit in grid.digits_with(house, |seats| seats.count_ones() == 2).iter() {
            let seats = grid.seats(digit, house);
            self.add_split(digit, house, seats & seats.wrapping_neg());
        }
        if !with_groups {
            return;
        }
        for digit in grid.digits_with(house, |seats| seats.count_ones() > 2).iter() {
            let seats = grid.seats(digit, house);
            for (at, crossing) in crossings.iter().enumerate() {
                let (part, rest) = (seats & crossing.seats, seats & !crossing.seats);
                if part.count_ones() < 2 {
                    continue;
                }
                // Where the rest is all that an earlier crossing holds, that one has made the same split.
                let holding = || crossings.iter().position(|other| rest & !other.seats == 0);
                if rest == 0 {
                    bits(part).for_each(|seat| self.add_split(digit, house, 1 << seat));
                    break;
                } else if rest.is_power_of_two()
                    || holding().is_some_and(|it| it > at || crossings[it].seats & part != 0)
                {
                    self.add_split(digit, house, part);
                }
            }
        }
    }

    /// The digit goes in `part` of its places in the house, or in the rest.
    fn add_split(&mut self, digit: Digit, house: &House, part: u32) {
        for seats in [part, self.roster.grid.seats(digit, house) & !part] {
            self.add_node(digit, house, seats);
        }
        self.close_clause(Clause { house: house.id, seats: 0, cost: 1 });
    }

    fn close_clause(&mut self, clause: Clause) {
        self.all.push(clause);
        self.nodes_of.close();
    }

    /// Puts a node in the open clause.
    #[inline(always)]
    fn add_node(&mut self, digit: Digit, house: &House, seats: u32) {
        let roster = self.roster;
        let number = |seat: usize| roster.number(house.cells[seat].holding(digit));
        let (lead, is_single) = (number(seats.trailing_zeros() as usize), seats.is_power_of_two());
        let hash = (seats ^ lead << 16 ^ (house.id.index() as u32) << 25).wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS);
        let known = &mut self.known[if is_single { lead as usize } else { roster.all.len() + hash as usize }];
        let is_it = |it: &Places| is_single | ((it.lead == lead) & (it.seats == seats) & (it.house == house.id));
        if !self.nodes.get(*known as usize).is_some_and(is_it) {
            let (mut tags, mut sight) = (0, u64::MAX);
            for member in bits(seats).map(number) {
                let [own, seen] = roster.tags[member as usize];
                (tags, sight) = (tags | own, sight & seen);
                self.members.add(member);
            }
            self.members.close();
            *known = self.nodes.len() as u32;
            self.nodes.push(Places { digit, house: house.id, seats, lead, tags, sight, first_weak: 0 });
        }
        self.nodes_of.add(*known);
    }
}
