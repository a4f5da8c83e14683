//! The candidates at one node of the search, and their propagation to a fixpoint.

use super::build::{Constraint, Network, SLICE};
use crate::model::grid::{Cell, CellSet, DigitSet, bits};
use crate::model::rule::Filter;

/// A digit with more places than this seldom has a cell that sees them all.
const MOST_PLACES_POINTING: usize = 3;

pub struct Board<'a> {
    pub network: &'a Network,
    pub domains: Vec<u32>,
    /// Cells whose peers and pairs have yet to hear of a change.
    changed: Vec<u16>,
    is_queued: Vec<bool>,
    /// A bit for each constraint that has yet to.
    stale: Vec<u64>,
    scratch: Vec<DigitSet>,
    /// Room for the least and most of each group of a sum.
    pub sums: Vec<(i32, i32)>,
    /// In steps of a budget.
    pub work: usize,
}

/// Where a propagation failed.
#[derive(Clone, Copy)]
pub enum Failure {
    Pair(usize, usize),
    Constraint(usize),
}

impl<'a> Board<'a> {
    pub fn new(network: &'a Network, domains: Vec<u32>) -> Self {
        let (changed, is_queued) = ((0..domains.len() as u16).collect(), vec![true; domains.len()]);
        let mut stale = vec![0; network.words];
        for at in 0..network.constraints.len() {
            stale[at / 64] |= 1 << (at % 64);
        }
        Self { network, domains, changed, is_queued, stale, scratch: Vec::new(), sums: Vec::new(), work: 0 }
    }

    /// Keeps only these digits in the cell, or gives nothing if it has none of them.
    #[inline]
    pub fn keep(&mut self, cell: usize, digits: u32) -> Option<()> {
        let before = self.domains[cell];
        if before & !digits != 0 {
            self.domains[cell] = Some(before & digits).filter(|&left| left != 0)?;
            if !std::mem::replace(&mut self.is_queued[cell], true) {
                self.changed.push(cell as u16);
            }
        }
        Some(())
    }

    pub fn propagate(&mut self) -> Result<(), Failure> {
        let outcome = self.settle();
        if outcome.is_err() {
            for cell in self.changed.drain(..) {
                self.is_queued[usize::from(cell)] = false;
            }
            self.stale.fill(0);
        }
        outcome
    }

    fn settle(&mut self) -> Result<(), Failure> {
        let network = self.network;
        loop {
            while let Some(cell) = self.changed.pop() {
                self.spread(cell.into())?;
            }
            let Some(word) = self.stale.iter().position(|&word| word != 0) else { return Ok(()) };
            let at = word * 64 + self.stale[word].trailing_zeros() as usize;
            self.stale[word] &= self.stale[word] - 1;
            let constraint = &network.constraints[at];
            self.work += constraint.cells().len() / 2 + 1;
            let outcome = match constraint {
                Constraint::House(cells) => self.place_lone_digits(cells),
                Constraint::Sum(sum) => sum.narrow(self),
                Constraint::Filter(cells, filter) => self.filter(cells, &**filter),
                Constraint::Pointing(cells) => self.point_from_house(cells),
            };
            outcome.ok_or(Failure::Constraint(at))?;
        }
    }

    #[inline]
    fn spread(&mut self, cell: usize) -> Result<(), Failure> {
        let (network, digits) = (self.network, self.domains[cell]);
        self.is_queued[cell] = false;
        self.work += 1 + network.arcs[cell].len() / 4 + network.words / 8;
        if digits & (digits - 1) == 0 {
            for &peer in &network.peer_lists[cell] {
                self.keep(peer.into(), !digits).ok_or(Failure::Pair(cell, peer.into()))?;
            }
        }
        for &(other, start) in &network.arcs[cell] {
            let (mut allowed, mut rest, mut at) = (0, digits as usize, start as usize);
            while rest != 0 {
                allowed |= network.tables[at][rest % (1 << SLICE)];
                (rest, at) = (rest >> SLICE, at + 1);
            }
            self.keep(other.into(), allowed).ok_or(Failure::Pair(cell, other.into()))?;
        }
        let watchers = &network.watchers[cell * network.words..][..network.words];
        for (stale, watchers) in self.stale.iter_mut().zip(watchers) {
            *stale |= watchers;
        }
        Ok(())
    }

    fn place_lone_digits(&mut self, cells: &[usize]) -> Option<()> {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in cells {
            let digits = self.domains[cell];
            (twice, once) = (twice | once & digits, once | digits);
            placed |= if digits & (digits - 1) == 0 { digits } else { 0 };
        }
        if once + 1 != 1 << cells.len() {
            return None;
        }
        let lone = once & !twice & !placed;
        for &cell in if lone == 0 { &[] } else { cells } {
            let digit = self.domains[cell] & lone;
            if digit != 0 {
                self.keep(cell, if digit & (digit - 1) == 0 { digit } else { 0 })?;
            }
        }
        Some(())
    }

    fn point_from_house(&mut self, cells: &[usize]) -> Option<()> {
        let mut more_than = [0; MOST_PLACES_POINTING + 1];
        for &cell in cells {
            for count in (1..more_than.len()).rev() {
                more_than[count] |= more_than[count - 1] & self.domains[cell];
            }
            more_than[0] |= self.domains[cell];
        }
        self.point(cells, more_than[1] & !more_than[MOST_PLACES_POINTING])
    }

    fn filter(&mut self, cells: &[usize], filter: &dyn Filter) -> Option<()> {
        self.work += cells.len() * cells.len() / 4;
        self.scratch.clear();
        self.scratch.extend(cells.iter().map(|&cell| DigitSet::from(self.domains[cell])));
        let needed = filter(&mut self.scratch)?;
        for (at, &cell) in cells.iter().enumerate() {
            self.keep(cell, self.scratch[at].bits())?;
        }
        self.point(cells, needed.bits())
    }

    /// Each of these digits is in one of the cells, so it is in no cell that sees all of its places there.
    pub fn point(&mut self, cells: &[usize], needed: u32) -> Option<()> {
        for digit in bits(needed).map(|at| 1 << at) {
            let mut places = cells.iter().filter(|&&cell| self.domains[cell] & digit != 0);
            let first = *places.next()?;
            let mut seeing: Option<CellSet> = None;
            for &place in places {
                *seeing.get_or_insert_with(|| self.network.peers[first]) &= self.network.peers[place];
            }
            self.work += 3;
            match seeing {
                Some(seeing) => seeing.iter().try_for_each(|cell: Cell| self.keep(cell.index(), !digit))?,
                None => self.keep(first, digit)?,
            }
        }
        Some(())
    }
}
