//! Which cells lie in which houses and cages. Every size and variant is data here, and code nowhere.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Cage, Cell, CellSet, DigitSet, Layout, LayoutError, MAX_SIZE, Overlaps, numeral};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
    Row,
    Column,
    /// A box or a jigsaw region.
    Box,
    Diagonal,
}

/// A house's place in `Geometry::houses`: the rows, then the columns, the boxes and any diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct HouseId(u8);

impl HouseId {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Cells that hold every digit once. Displays as `r4`, `c7`, `b2` or `d1`.
#[derive(Debug)]
pub struct House {
    pub id: HouseId,
    pub kind: HouseKind,
    /// Counts from 1 within its kind.
    pub number: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub set: CellSet,
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", ["r", "c", "b", "d"][self.kind as usize], self.number)
    }
}

/// A checked `Layout`, with the tables that follow from it.
pub struct Geometry {
    layout: Layout,
    houses: Vec<House>,
    /// For each cell, its houses and its place in each.
    memberships: Vec<Vec<(HouseId, u8)>>,
    cage_of: Vec<Option<u16>>,
    peers: Vec<CellSet>,
    /// Only the techniques need these, so they are made on first use.
    overlaps: OnceLock<Overlaps>,
}

impl Geometry {
    /// Classic layouts are built once and shared.
    pub fn new(layout: Layout) -> Result<Arc<Self>, LayoutError> {
        static CLASSIC: [OnceLock<Arc<Geometry>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
        let shared = CLASSIC.get(layout.size).filter(|_| layout.is_classic());
        if let Some(geometry) = shared.and_then(OnceLock::get) {
            return Ok(geometry.clone());
        }
        let geometry = Arc::new(Self::build(layout)?);
        Ok(shared.map_or(&geometry, |slot| slot.get_or_init(|| geometry.clone())).clone())
    }

    pub fn classic(size: usize) -> Result<Arc<Self>, LayoutError> {
        Self::new(Layout::classic(size))
    }

    /// The classic 9×9.
    pub fn standard() -> Arc<Self> {
        Self::classic(9).expect("9×9 has boxes")
    }

    fn build(layout: Layout) -> Result<Self, LayoutError> {
        let blocks = layout.blocks()?;
        layout.check_cages()?;
        let size = layout.size;
        let line = |first: usize, stride: usize| (0..size).map(|at| Cell::new(first + at * stride)).collect();
        let mut houses: Vec<House> = Vec::new();
        let mut add = |kind, at: usize, cells: Vec<Cell>| {
            let (id, set) = (HouseId(houses.len() as u8), cells.iter().copied().collect());
            houses.push(House { id, kind, number: at + 1, cells, set });
        };
        for row in 0..size {
            add(HouseKind::Row, row, line(row * size, 1));
        }
        for column in 0..size {
            add(HouseKind::Column, column, line(column, size));
        }
        for (at, cells) in blocks.into_iter().enumerate() {
            add(HouseKind::Box, at, cells);
        }
        for (at, (first, stride)) in [(0, size + 1), (size - 1, size - 1)].into_iter().enumerate() {
            if layout.diagonals[at] {
                add(HouseKind::Diagonal, at, line(first, stride));
            }
        }

        let mut memberships = vec![Vec::new(); size * size];
        let mut cage_of = vec![None; size * size];
        let mut peers = vec![CellSet::EMPTY; size * size];
        for house in &houses {
            for (offset, &cell) in (0..).zip(&house.cells) {
                memberships[cell.index()].push((house.id, offset));
                peers[cell.index()] |= house.set.without(cell);
            }
        }
        for (at, cage) in (0..).zip(&layout.cages) {
            let set: CellSet = cage.cells.iter().copied().collect();
            for &cell in &cage.cells {
                cage_of[cell.index()] = Some(at);
                peers[cell.index()] |= set.without(cell);
            }
        }
        Ok(Self { layout, houses, memberships, cage_of, peers, overlaps: OnceLock::new() })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.layout.size
    }

    pub fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::all(self.size())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// Rows and columns count from 0 here.
    pub fn cell_at(&self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.size() + column)
    }

    pub fn row(&self, cell: Cell) -> usize {
        cell.index() / self.size()
    }

    pub fn column(&self, cell: Cell) -> usize {
        cell.index() % self.size()
    }

    /// The cell written as `r4c7`.
    pub fn cell_name(&self, cell: Cell) -> String {
        let mut name = String::with_capacity(6);
        self.write_cell_name(cell, &mut name);
        name
    }

    pub fn write_cell_name(&self, cell: Cell, text: &mut String) {
        // A cell's offset in its column is its row, and the other way round.
        for (letter, line) in [('r', HouseKind::Column), ('c', HouseKind::Row)] {
            text.push(letter);
            for figure in numeral(usize::from(self.memberships(cell)[line as usize].1) + 1).chars() {
                text.push(figure);
            }
        }
    }

    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    #[inline]
    pub fn house(&self, id: HouseId) -> &House {
        &self.houses[id.index()]
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        let first = kind as usize * self.size();
        &self.houses[first..(first + self.size()).min(self.houses.len())]
    }

    /// The cell's row, column and box, then any diagonals.
    pub fn houses_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &House> + Clone {
        self.memberships(cell).iter().map(|&(id, _)| self.house(id))
    }

    /// The cell's houses, each with the cell's index in `House::cells`.
    #[inline]
    pub fn memberships(&self, cell: Cell) -> &[(HouseId, u8)] {
        &self.memberships[cell.index()]
    }

    #[inline]
    pub fn overlaps(&self) -> &Overlaps {
        self.overlaps.get_or_init(|| Overlaps::new(self))
    }

    /// The cell's box or jigsaw region.
    pub fn box_of(&self, cell: Cell) -> &House {
        self.house(self.memberships(cell)[HouseKind::Box as usize].0)
    }

    pub fn cages(&self) -> &[Cage] {
        &self.layout.cages
    }

    /// The index in `cages` of the cell's cage.
    pub fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.cage_of[cell.index()].map(usize::from)
    }

    /// The other cells that share a house or cage with this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// Whether two different cells share a house or cage.
    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a.index()].contains(b)
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.layout.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_of(geometry: &Geometry, row: usize, column: usize) -> Vec<String> {
        geometry.houses_of(geometry.cell_at(row, column)).map(House::to_string).collect()
    }

    #[test]
    fn a_classic_cell_has_three_houses_and_twenty_peers() {
        let geometry = Geometry::standard();
        assert_eq!(geometry.houses().len(), 27);
        assert_eq!(names_of(&geometry, 3, 6), ["r4", "c7", "b6"]);
        assert!(geometry.cells().all(|cell| geometry.peers(cell).len() == 20));
        assert_eq!(names_of(&Geometry::classic(6).unwrap(), 2, 3), ["r3", "c4", "b4"]);
    }

    #[test]
    fn variants_are_more_houses_and_peers() {
        let cage = Cage { sum: Some(5), cells: vec![Cell::new(1), Cell::new(8)] };
        let regions = Some(b"zzzbzcbbcccbaaaa".to_vec());
        let geometry = Geometry::new(Layout { size: 4, regions, diagonals: [false, true], cages: vec![cage] }).unwrap();
        assert_eq!(names_of(&geometry, 3, 0), ["r4", "c1", "b4", "d2"]);
        assert_eq!(geometry.houses_of_kind(HouseKind::Diagonal).len(), 1);
        assert!(geometry.sees(Cell::new(1), Cell::new(8)));
        assert_eq!(geometry.cage_of(Cell::new(8)), Some(0));
    }
}
