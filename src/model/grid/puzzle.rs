//! A puzzle, its values and its solution.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Digit, DigitSet, Geometry, Symbols};

/// A value or a blank for each cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid(Vec<Option<Digit>>);

impl Grid {
    pub fn blank(size: usize) -> Self {
        Self(vec![None; size * size])
    }

    pub fn values(&self) -> &[Option<Digit>] {
        &self.0
    }

    /// The cells that hold a value, with it.
    pub fn filled(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.0.iter().enumerate().filter_map(|(at, &value)| Some(Cell::new(at).holding(value?)))
    }

    pub fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// Whether it has this size's number of cells, and no digit above the size.
    pub fn fits(&self, size: usize) -> bool {
        self.0.len() == size * size && self.0.iter().flatten().all(|digit| digit.value() <= size)
    }

    /// One character a cell, with `.` for a blank.
    pub fn line(&self, symbols: &Symbols) -> String {
        self.0.iter().map(|value| value.map_or('.', |digit| symbols.character(digit))).collect()
    }
}

impl From<Vec<Option<Digit>>> for Grid {
    fn from(values: Vec<Option<Digit>>) -> Self {
        Self(values)
    }
}

impl FromIterator<Option<Digit>> for Grid {
    fn from_iter<I: IntoIterator<Item = Option<Digit>>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Self::Output {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Self::Output {
        &mut self.0[cell.index()]
    }
}

/// A Sudoku of any size from 4×4 to 25×25: its rules and its givens, which may clash.
///
/// It parses from a puzzle line, and displays as one.
///
/// ```
/// let puzzle: ninefold::Puzzle = "1030040020030301".parse()?;
/// assert_eq!(puzzle.size(), 4);
/// assert_eq!(puzzle.to_string(), "1.3..4..2..3.3.1");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    geometry: Arc<Geometry>,
    givens: Grid,
    limits: Option<Vec<DigitSet>>,
    symbols: Symbols,
}

impl Puzzle {
    /// The givens must fit the geometry: readers check that first, so as to name the place.
    pub(crate) fn new(geometry: Arc<Geometry>, givens: Grid) -> Self {
        assert!(givens.fits(geometry.size()), "the givens do not fit the grid");
        Self { geometry, givens, limits: None, symbols: Symbols::Standard }
    }

    pub(crate) fn blank(geometry: Arc<Geometry>) -> Self {
        let givens = Grid::blank(geometry.size());
        Self::new(geometry, givens)
    }

    /// The same rules and symbols, with other givens.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self { limits: self.limits.clone(), symbols: self.symbols.clone(), ..Self::new(self.geometry.clone(), givens) }
    }

    /// Makes it a rule that each cell takes one of these digits, as in a Sukaku.
    pub(crate) fn with_limits(self, mut limits: Vec<DigitSet>) -> Self {
        let digits = self.geometry.digits();
        limits.resize(self.geometry.cell_count(), digits);
        for limit in &mut limits {
            *limit &= digits;
        }
        Self { limits: limits.iter().any(|&limit| limit != digits).then_some(limits), ..self }
    }

    pub(crate) fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The number of rows, which is also the number of columns and of digits.
    pub fn size(&self) -> usize {
        self.geometry.size()
    }

    pub(crate) fn geometry(&self) -> &Arc<Geometry> {
        &self.geometry
    }

    pub(crate) fn givens(&self) -> &Grid {
        &self.givens
    }

    pub(crate) fn limits(&self) -> Option<&[DigitSet]> {
        self.limits.as_deref()
    }

    /// The digits that the puzzle's own rules allow in a cell, before any value is considered.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        self.limits().map_or(self.geometry.digits(), |limits| limits[cell.index()])
    }

    pub(crate) fn symbols(&self) -> &Symbols {
        &self.symbols
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.givens.line(&Symbols::Standard))
    }
}

/// Serde for the worker's messages, kept off the public type so that its shape is no promise.
/// Stored games have a format of their own.
pub mod wire {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::Puzzle;
    use crate::model::grid::{DigitSet, Geometry, Grid, Layout, Symbols};

    pub fn serialize<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
        (puzzle.geometry.layout(), &puzzle.givens, &puzzle.limits, &puzzle.symbols).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        let (layout, givens, limits, symbols) =
            <(Layout, Grid, Option<Vec<DigitSet>>, Symbols)>::deserialize(deserializer)?;
        let geometry = Geometry::new(layout).map_err(de::Error::custom)?;
        if !givens.fits(geometry.size()) {
            return Err(de::Error::custom("the givens do not fit the grid"));
        }
        Ok(Puzzle::new(geometry, givens).with_limits(limits.unwrap_or_default()).with_symbols(symbols))
    }
}

/// A full grid that keeps every rule of its puzzle. It displays as a puzzle line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(pub(crate) Grid);

impl Solution {
    /// Each cell's value, from 1, in reading order.
    pub fn values(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.filled().map(|placed| placed.digit.value())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.line(&Symbols::Standard))
    }
}
