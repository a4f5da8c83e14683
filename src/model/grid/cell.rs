//! Places on the board, and sets of them.

use serde::{Deserialize, Serialize};

use super::{Digit, MAX_SIZE, set_operators, word_bits};

/// A cell, by its place in reading order. Its row and column come from the `Geometry`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u16);

impl Cell {
    #[inline]
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn holding(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

/// The cells above, below and beside one.
pub fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let (at, column) = (cell.index(), cell.index() % size);
    let around = [
        (at >= size, at.wrapping_sub(size)),
        (column > 0, at.wrapping_sub(1)),
        (column + 1 < size, at + 1),
        (at + size < size * size, at + size),
    ];
    around.into_iter().filter(|&(inside, _)| inside).map(|(_, at)| Cell::new(at))
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

const WORDS: usize = (MAX_SIZE * MAX_SIZE).div_ceil(64);

/// A set of cells on a board of any size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn only(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn intersects(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    #[inline]
    pub fn is_subset(&self, other: Self) -> bool {
        (*self - other).is_empty()
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        word_bits(self.0).map(Cell::new)
    }

    #[inline]
    fn combine(&mut self, other: Self, with: impl Fn(u64, u64) -> u64) {
        for at in 0..WORDS {
            self.0[at] = with(self.0[at], other.0[at]);
        }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

set_operators!(CellSet);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_spans_the_largest_board() {
        let cells = [0, 63, 64, 624].map(Cell::new);
        let set = CellSet::from_iter(cells);
        assert_eq!(set.iter().collect::<Vec<_>>(), cells);
        assert_eq!((set - CellSet::only(cells[0])).first(), Some(cells[1]));
        assert!(set.without(cells[3]).is_subset(set) && !set.is_subset(set.without(cells[3])));
        assert_eq!(set.len(), 4);
    }
}
