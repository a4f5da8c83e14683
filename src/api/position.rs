//! A puzzle part of the way through.

use std::fmt;

use super::{Error, Step};
use crate::engine::format::write_line;
use crate::engine::solve::{Verdict, solve};
use crate::model::exchange::Document;
use crate::model::grid::{self, Cell, Digit, Geometry, Puzzle};
use crate::model::message::msg;
use crate::model::validator::{Status, validate};

/// A digit in a cell. All three count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
    /// Its value, whatever symbols the puzzle uses.
    pub digit: usize,
}

impl Candidate {
    pub(crate) fn of(candidate: &grid::Candidate, geometry: &Geometry) -> Self {
        let (row, column) = (geometry.row(candidate.cell) + 1, geometry.column(candidate.cell) + 1);
        Self { row, column, digit: candidate.digit.value() }
    }
}

/// What the digits on a board amount to. It says nothing of whether the board can be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// Every cell is filled, and no rule is broken.
    Solved,
    /// No rule is broken yet.
    Incomplete,
    /// The rules that are broken, such as `r4`, `b2`, `k3` or `x1`, and then the cells, such as `r4c7`, that hold a
    /// digit which the puzzle does not allow there.
    Conflict(Vec<String>),
}

/// A [`Puzzle`] with a player's entries and the candidates that they have struck out.
///
/// It displays as a line of all its digits, in the puzzle's own symbols.
///
/// ```
/// use ninefold::{Check, Position, Puzzle};
///
/// let mut position = Position::from("1.3..4..2..3.3.1".parse::<Puzzle>()?);
/// position.set(1, 2, Some(3))?;
/// assert_eq!(position.check(), Check::Conflict(vec!["r1".into(), "c2".into()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(pub(crate) Document);

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        Self(grid::Position::start(puzzle).into())
    }
}

impl Position {
    /// Its rules and givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.0.position.puzzle
    }

    /// Whether its file or link states rules that Ninefold does not know. It then has no verdict and no steps.
    pub fn is_partial(&self) -> bool {
        self.0.partial.is_some()
    }

    /// The digit in a cell, given or entered. Rows and columns count from 1.
    pub fn get(&self, row: usize, column: usize) -> Option<usize> {
        self.0.position.values[self.cell(row, column)?].map(Digit::value)
    }

    /// Enters a digit, or with none erases the cell.
    ///
    /// # Errors
    /// If the cell is a given or off the board, or the digit is not one of the puzzle's.
    pub fn set(&mut self, row: usize, column: usize, digit: Option<usize>) -> Result<(), Error> {
        let open = self.cell(row, column).filter(|&cell| self.puzzle().givens()[cell].is_none());
        let cell = open.ok_or_else(|| Error(msg::library_closed_cell(row, column)))?;
        let size = self.puzzle().size();
        let digit = digit.map(|value| Digit::new(value, size).ok_or_else(|| Error(msg::library_no_digit(value, size))));
        self.0.position.values[cell] = digit.transpose()?;
        Ok(())
    }

    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let lines = 1..=self.puzzle().size();
        (lines.contains(&row) && lines.contains(&column)).then(|| self.puzzle().geometry().cell_at(row - 1, column - 1))
    }

    /// Enters the step's digits and strikes out what it removes. A step of a puzzle with other rules changes nothing.
    pub fn apply(&mut self, step: &Step) {
        if step.geometry == *self.puzzle().geometry() {
            self.0.position.take(&step.inner);
        }
    }

    /// Judges the digits against the rules.
    pub fn check(&self) -> Check {
        let (geometry, report) = (self.puzzle().geometry(), validate(self.puzzle(), &self.0.position.values));
        let rules = report.breaches.iter().map(|breach| geometry.label(breach.rule).to_string());
        let cells = report.disallowed.iter().map(|cell| geometry.cell_name(cell));
        match report.status {
            Status::Solved => Check::Solved,
            Status::Incomplete => Check::Incomplete,
            Status::Conflict => Check::Conflict(rules.chain(cells).collect()),
        }
    }

    /// Solves on from the entries and strikes.
    pub fn solve(&self) -> Verdict {
        let position = &self.0.position;
        // Copying the puzzle would take a tenth of the time that solving it does.
        let struck = position.struck.iter().fold(0, |any, digits| any | digits.bits());
        if self.is_partial() {
            Verdict::Unknown
        } else if struck == 0 && position.values == *position.puzzle.givens() {
            solve(&position.puzzle)
        } else {
            solve(&position.as_puzzle())
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut line = String::new();
        write_line(&self.0.position.values, self.puzzle().symbols(), &mut line);
        f.write_str(&line)
    }
}
