//! Links between candidates, the chains that they make, and the search for the shortest.

mod chain;
mod graph;
mod graphs;
mod nodes;
mod search;
mod sets;
mod sieve;
mod tell;

pub use chain::{Chain, Ending};
pub use graph::Graph;
pub use graphs::{Graphs, Links};
pub use search::ChainSearch;
pub use sets::{AlmostLocked, almost_locked_sets};
pub use sieve::Sieve;

use super::Candidates;
use crate::model::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseId, bits};
use crate::model::step::Premise;

/// The claim that a digit goes in one of some cells: a candidate, or a group of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

/// Why two nodes cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// They are the cell's two candidates.
    Cell(Cell),
    /// They are all the places for a digit in the house.
    House(HouseId),
    /// They are two digits of an almost locked set, which can spare only one.
    Set(CellSet),
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strong {
    pub from: Node,
    pub to: Node,
    pub basis: Basis,
}

impl Node {
    pub fn at(cell: Cell, digit: Digit) -> Self {
        Self { digit, cells: CellSet::only(cell) }
    }

    pub fn single(&self) -> Option<Candidate> {
        self.cells.first().filter(|_| self.cells.len() == 1).map(|cell| cell.holding(self.digit))
    }

    #[inline(never)]
    pub fn candidates(&self) -> Vec<Candidate> {
        self.cells.iter().map(|cell| cell.holding(self.digit)).collect()
    }

    /// The candidates that are false if it is true.
    #[inline(never)]
    pub fn rivals(&self, grid: &Candidates) -> Vec<Candidate> {
        self.single().map_or_else(|| grid.victims(self.digit, self.cells), |only| grid.rivals(only).collect())
    }

    /// The candidates that are false if either node is true.
    pub fn rivals_with(&self, other: &Self, grid: &Candidates) -> Vec<Candidate> {
        if self.digit == other.digit {
            return grid.victims(self.digit, self.cells | other.cells);
        }
        // Across two digits, a shared rival lies in the one cell of one node, and has the other's digit.
        let in_cell = |own: &Self, other: &Self| {
            Some(own.single()?.cell.holding(other.digit)).filter(|&it| grid.has(it) && other.sees(it.cell, grid))
        };
        match (self.single(), other.single()) {
            (Some(one), Some(other)) if one.cell == other.cell => {
                grid.among(self.cells, grid.geometry.digits().without(one.digit).without(other.digit))
            }
            _ => [in_cell(self, other), in_cell(other, self)].into_iter().flatten().collect(),
        }
    }

    fn sees(&self, cell: Cell, grid: &Candidates) -> bool {
        self.cells.is_subset(grid.geometry.peers(cell))
    }

    /// Whether the two cannot both be true.
    pub fn excludes(&self, other: &Self, grid: &Candidates) -> bool {
        match self.digit == other.digit {
            true => other.cells.iter().all(|cell| self.sees(cell, grid)),
            false => self.cells == other.cells && self.single().is_some(),
        }
    }
}

impl Strong {
    /// From one candidate of a cell that has two, to the other.
    pub fn in_cell(cell: Cell, from: Digit, to: Digit) -> Self {
        Self { from: Node::at(cell, from), to: Node::at(cell, to), basis: Basis::Cell(cell) }
    }

    /// From one of a digit's two places in a house, to the other.
    pub fn in_house(digit: Digit, [from, to]: [Cell; 2], house: HouseId) -> Self {
        Self { from: Node::at(from, digit), to: Node::at(to, digit), basis: Basis::House(house) }
    }

    /// From one digit of an almost locked set to another.
    pub fn in_set(grid: &Candidates, cells: CellSet, from: Digit, to: Digit) -> Self {
        let [from, to] = [from, to].map(|digit| Node { digit, cells: cells & grid.holders(digit) });
        Self { from, to, basis: Basis::of_set(cells) }
    }

    /// The cells that it needs filled.
    pub fn filled(&self) -> CellSet {
        match self.basis {
            Basis::Cell(cell) => CellSet::only(cell),
            Basis::House(_) => CellSet::EMPTY,
            Basis::Set(cells) => cells,
        }
    }

    #[inline(never)]
    pub fn premises(&self) -> Vec<Premise> {
        match self.basis {
            Basis::House(house) => vec![Premise::InHouse(self.from.digit, house)],
            _ => self.filled().iter().map(Premise::Cell).collect(),
        }
    }

    /// A set is harder to hold in mind than as many cells, and a group than a candidate.
    pub fn strain(&self) -> usize {
        match self.basis {
            Basis::Set(cells) => cells.len(),
            _ => usize::from(self.from.single().and(self.to.single()).is_none()),
        }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, basis: self.basis }
    }

    /// The digits of its set that neither end stands for.
    fn bystanders(&self, grid: &Candidates) -> DigitSet {
        grid.digits_in(self.filled()).without(self.from.digit).without(self.to.digit)
    }
}

impl Basis {
    /// A set of one cell is just that cell.
    fn of_set(cells: CellSet) -> Self {
        cells.first().filter(|_| cells.len() == 1).map_or(Self::Set(cells), Self::Cell)
    }
}

/// Every pair of cells that are a digit's only places in a house.
pub fn conjugate_pairs(grid: &Candidates, digit: Digit) -> Vec<([Cell; 2], HouseId)> {
    let paired = grid.geometry.houses().iter().filter(|house| grid.offsets(digit, house).count_ones() == 2);
    let pair = |house: &House| {
        let mut cells = bits(grid.offsets(digit, house)).map(|offset| house.cells[offset]);
        Some(([cells.next()?, cells.next()?], house.id))
    };
    paired.filter_map(pair).collect()
}
