//! A puzzle's primitives, laid out for propagation. Cells are indices here, and sets of digits are bare masks.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::sum::Sum;
use crate::engine::equations::{self, Equation};
use crate::model::grid::{Cell, CellSet, DigitSet, Geometry, MAX_SIZE};
use crate::model::rule::{Filter, Test};

/// Digits to a slice of a table.
pub const SLICE: usize = 5;
/// A sum that follows from houses is kept if it has no more open cells than this.
const MOST_IN_LEFTOVER: usize = 7;

/// For each digit of one cell, the digits that another may hold.
type Partners = [u32; MAX_SIZE];

pub enum Constraint {
    House(Vec<usize>),
    Sum(Sum),
    Filter(Vec<usize>, Arc<dyn Filter>),
    /// A digit with few places in a house leaves every cell that sees them all.
    Pointing(Vec<usize>),
}

pub struct Network {
    pub size: usize,
    /// Cells whose digits differ, by a unit or by any rule.
    pub peers: Vec<CellSet>,
    pub peer_lists: Vec<Vec<u16>>,
    /// For each cell, the cells that it is paired with, and where the table for each starts.
    pub arcs: Vec<Vec<(u16, u32)>>,
    /// For each slice of a cell's digits, what they allow in the other.
    pub tables: Vec<[u32; 1 << SLICE]>,
    /// The cheapest first.
    pub constraints: Vec<Constraint>,
    /// For each cell, `words` words with a bit for each constraint on it.
    pub watchers: Vec<u64>,
    pub words: usize,
}

impl Constraint {
    pub fn cells(&self) -> &[usize] {
        match self {
            Self::House(cells) | Self::Filter(cells, _) | Self::Pointing(cells) => cells,
            Self::Sum(sum) => &sum.cells,
        }
    }
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

impl Network {
    /// What a rule says of one cell alone is taken from `domains` at once.
    pub fn new(geometry: &Geometry, domains: &mut [u32]) -> Self {
        let (size, pairs) = (geometry.size(), pairs(geometry, domains));
        let peers = peers(geometry, &pairs);
        let mut network = Self {
            size,
            peer_lists: peers.iter().map(|peers| peers.iter().map(|peer| peer.index() as u16).collect()).collect(),
            peers,
            arcs: vec![Vec::new(); geometry.cell_count()],
            tables: Vec::new(),
            constraints: geometry.houses().iter().map(|house| Constraint::House(indices(&house.cells))).collect(),
            watchers: Vec::new(),
            words: 0,
        };
        network.add_arcs(pairs);
        for (rule, equation) in equations::stated(geometry) {
            if equation.terms.len() != 2 || geometry.listed_rule(rule).is_none() {
                network.add_sum(&equation);
            }
        }
        for relation in geometry.relations() {
            for part in &relation.parts {
                if let Test::Filter(filter) = &part.test {
                    network.constraints.push(Constraint::Filter(indices(&relation.cells_of(part)), filter.clone()));
                }
            }
        }
        network.watch();
        network
    }

    /// Adds what pays only in a search of some length.
    pub fn strengthen(&mut self, geometry: &Geometry, domains: &[u32]) {
        let (stated, mut kept) = (equations::stated(geometry), Vec::<Equation>::new());
        let is_open: Vec<bool> = domains.iter().map(|digits| !digits.is_power_of_two()).collect();
        for houses in if stated.is_empty() { Vec::new() } else { equations::areas(geometry, 4) } {
            let mut last = None;
            equations::leftovers(geometry, &houses, &stated, &is_open, |make, left| {
                last = (left <= MOST_IN_LEFTOVER).then(|| make().equation);
            });
            kept.extend(last.filter(|equation| !kept.contains(equation)));
        }
        for equation in kept.iter() {
            self.add_sum(equation);
        }
        self.constraints.extend(geometry.houses().iter().map(|house| Constraint::Pointing(indices(&house.cells))));
        self.watch();
    }

    fn add_sum(&mut self, equation: &Equation) {
        self.constraints.push(Constraint::Sum(Sum::new(equation, &self.peers, self.size)));
    }

    fn add_arcs(&mut self, pairs: BTreeMap<[Cell; 2], Partners>) {
        let mut known = BTreeMap::new();
        for ([from, to], mut partners) in pairs {
            let (all, mut says_more) = (DigitSet::all(self.size).bits(), false);
            for (digit, allowed) in partners[..self.size].iter_mut().enumerate() {
                let barred = u32::from(self.peers[from.index()].contains(to)) << digit;
                *allowed &= all & !barred;
                says_more |= *allowed | barred != all;
            }
            if says_more {
                let start = *known.entry(partners).or_insert_with(|| self.add_table(&partners));
                self.arcs[from.index()].push((to.index() as u16, start));
            }
        }
    }

    fn add_table(&mut self, partners: &Partners) -> u32 {
        let start = self.tables.len() as u32;
        for slice in partners.chunks(SLICE).take(self.size.div_ceil(SLICE)) {
            let mut table = [0; 1 << SLICE];
            for digits in 1..table.len() {
                table[digits] = table[digits & (digits - 1)] | slice[digits.trailing_zeros() as usize];
            }
            self.tables.push(table);
        }
        start
    }

    fn watch(&mut self) {
        self.words = self.constraints.len().div_ceil(64);
        self.watchers = vec![0; self.words * self.peers.len()];
        for (at, constraint) in self.constraints.iter().enumerate() {
            for cell in constraint.cells() {
                self.watchers[cell * self.words + at / 64] |= 1 << (at % 64);
            }
        }
    }
}

/// All that the rules say of each two cells, both ways round.
fn pairs(geometry: &Geometry, domains: &mut [u32]) -> BTreeMap<[Cell; 2], Partners> {
    let mut pairs = BTreeMap::new();
    for relation in geometry.relations() {
        for part in &relation.parts {
            let Test::Pair(partners) = &part.test else { continue };
            let [first, second] = [0, 1].map(|at| relation.cells[part.places[at]]);
            let (mut forth, mut back) = ([0; MAX_SIZE], [0; MAX_SIZE]);
            for (digit, allowed) in partners.iter().enumerate() {
                forth[digit] = allowed.bits();
                for other in allowed.iter() {
                    back[other.index()] |= 1 << digit;
                }
            }
            if first == second {
                domains[first.index()] &= forth.iter().fold(0, |all, allowed| all | allowed);
                continue;
            }
            for (cells, partners) in [([first, second], forth), ([second, first], back)] {
                let merged: &mut Partners = pairs.entry(cells).or_insert(partners);
                for (merged, allowed) in merged.iter_mut().zip(partners) {
                    *merged &= allowed;
                }
            }
        }
    }
    pairs
}

fn peers(geometry: &Geometry, pairs: &BTreeMap<[Cell; 2], Partners>) -> Vec<CellSet> {
    let (mut peers, mut twins): (Vec<_>, _) = (geometry.cells().map(|cell| geometry.peers(cell)).collect(), Vec::new());
    for (&[first, second], partners) in pairs {
        let by_digit = || partners.iter().enumerate().map(|(digit, allowed)| (allowed, 1 << digit));
        if by_digit().all(|(allowed, same)| allowed & same == 0) {
            peers[first.index()].insert(second);
        } else if by_digit().all(|(allowed, same)| allowed & !same == 0) {
            twins.push((first, second));
        }
    }
    // Cells that hold the same digit share their peers.
    for (first, second) in twins {
        for peer in peers[second.index()].without(first).iter() {
            peers[first.index()].insert(peer);
            peers[peer.index()].insert(first);
        }
    }
    peers
}
