//! A puzzle's rules as they are written down, before they are checked.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

pub const MIN_SIZE: usize = 4;
pub const MAX_SIZE: usize = 25;

/// Rows and columns of a box: the squarest shape that is no taller than wide. A prime size has none.
pub fn box_shape(size: usize) -> Option<(usize, usize)> {
    (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height)).map(|height| (height, size / height))
}

/// The box, from 0 in reading order, that holds the cell with this index.
pub fn box_number(cell: usize, (height, width): (usize, usize)) -> usize {
    let size = height * width;
    cell / size / height * height + cell % size / width
}

/// Cells whose digits differ and add up to `sum`, if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    pub sum: Option<u16>,
    pub cells: Vec<Cell>,
}

/// What `Geometry::new` checks and turns into houses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub size: usize,
    /// A label for each cell. Cells with the same label form a jigsaw region, in place of the boxes.
    pub regions: Option<Vec<u8>>,
    /// Whether the diagonal from the top left, and the one from the top right, is a house.
    pub diagonals: [bool; 2],
    pub cages: Vec<Cage>,
}

/// Why a layout is no Sudoku. Cages, rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayoutError {
    Size(usize),
    NoBoxes(usize),
    RegionLabels { found: usize, wanted: usize },
    RegionSize { row: usize, column: usize, found: usize, wanted: usize },
    CageSize { cage: usize, found: usize, most: usize },
    CageOffBoard { cage: usize },
    CageOverlap { cage: usize, row: usize, column: usize },
}

impl Layout {
    pub fn classic(size: usize) -> Self {
        Self { size, regions: None, diagonals: [false; 2], cages: Vec::new() }
    }

    pub fn is_classic(&self) -> bool {
        self.regions.is_none() && self.diagonals == [false; 2] && self.cages.is_empty()
    }

    /// The cells of each box or region, numbered by their first cell.
    pub(super) fn blocks(&self) -> Result<Vec<Vec<Cell>>, LayoutError> {
        let size = self.size;
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(LayoutError::Size(size));
        }
        let labels = match &self.regions {
            Some(labels) if labels.len() == size * size => labels.clone(),
            Some(labels) => return Err(LayoutError::RegionLabels { found: labels.len(), wanted: size * size }),
            None => {
                let shape = box_shape(size).ok_or(LayoutError::NoBoxes(size))?;
                (0..size * size).map(|at| box_number(at, shape) as u8).collect()
            }
        };
        let mut blocks: Vec<Vec<Cell>> = Vec::new();
        for (at, &label) in labels.iter().enumerate() {
            match blocks.iter_mut().find(|block| labels[block[0].index()] == label) {
                Some(block) => block.push(Cell::new(at)),
                None => blocks.push(vec![Cell::new(at)]),
            }
        }
        if let Some(block) = blocks.iter().find(|block| block.len() != size) {
            let (row, column) = self.place_of(block[0]);
            return Err(LayoutError::RegionSize { row, column, found: block.len(), wanted: size });
        }
        Ok(blocks)
    }

    pub(super) fn check_cages(&self) -> Result<(), LayoutError> {
        let mut caged = CellSet::EMPTY;
        for (cage, Cage { cells, .. }) in (1..).zip(&self.cages) {
            if !(1..=self.size).contains(&cells.len()) {
                return Err(LayoutError::CageSize { cage, found: cells.len(), most: self.size });
            }
            for &cell in cells {
                if cell.index() >= self.size * self.size {
                    return Err(LayoutError::CageOffBoard { cage });
                }
                if caged.contains(cell) {
                    let (row, column) = self.place_of(cell);
                    return Err(LayoutError::CageOverlap { cage, row, column });
                }
                caged.insert(cell);
            }
        }
        Ok(())
    }

    fn place_of(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.size + 1, cell.index() % self.size + 1)
    }
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Size(size) => write!(f, "the grid is {size}×{size}, and sizes run from {MIN_SIZE} to {MAX_SIZE}"),
            Self::NoBoxes(size) => write!(f, "a {size}×{size} grid has no boxes, so it needs jigsaw regions"),
            Self::RegionLabels { found, wanted } => write!(f, "the regions cover {found} cells of {wanted}"),
            Self::RegionSize { row, column, found, wanted } => {
                write!(f, "the region at row {row}, column {column} has {found} cells, and needs {wanted}")
            }
            Self::CageSize { cage, found, most } => write!(f, "cage {cage} has {found} cells, and needs 1 to {most}"),
            Self::CageOffBoard { cage } => write!(f, "cage {cage} has a cell off the board"),
            Self::CageOverlap { cage, row, column } => {
                write!(f, "cage {cage} takes row {row}, column {column}, which is already in a cage")
            }
        }
    }
}

impl std::error::Error for LayoutError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Geometry;

    #[test]
    fn boxes_take_the_squarest_shape() {
        let shapes = [4, 6, 7, 8, 9, 12, 15, 20, 25].map(box_shape);
        let wanted = [(2, 2), (2, 3), (0, 0), (2, 4), (3, 3), (3, 4), (3, 5), (4, 5), (5, 5)];
        assert_eq!(shapes.map(Option::unwrap_or_default), wanted);
    }

    #[test]
    fn a_bad_layout_is_refused_with_its_place() {
        let refusal = |layout| Geometry::new(layout).unwrap_err().to_string();
        let caged = |cages: &[&[usize]]| Layout {
            cages: cages
                .iter()
                .map(|c| Cage { sum: None, cells: c.iter().map(|&at| Cell::new(at)).collect() })
                .collect(),
            ..Layout::classic(4)
        };
        assert_eq!(refusal(Layout::classic(26)), "the grid is 26×26, and sizes run from 4 to 25");
        assert_eq!(refusal(Layout::classic(7)), "a 7×7 grid has no boxes, so it needs jigsaw regions");
        assert_eq!(refusal(caged(&[&[16]])), "cage 1 has a cell off the board");
        assert_eq!(refusal(caged(&[&[0], &[]])), "cage 2 has 0 cells, and needs 1 to 4");
        assert_eq!(refusal(caged(&[&[4, 5], &[5]])), "cage 2 takes row 2, column 2, which is already in a cage");
        let uneven = Layout { regions: Some(b"aabbaabbcccdccdd".to_vec()), ..Layout::classic(4) };
        assert_eq!(refusal(uneven), "the region at row 3, column 1 has 5 cells, and needs 4");
    }
}
