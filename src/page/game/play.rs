//! A puzzle, and all that the player has done to it.

use super::history::History;
use super::{Square, Summary};
use crate::model::grid::{Cell, DigitSet, Grid, Position, Puzzle};
use crate::model::link::{Linked, Shade};
use crate::model::validator::{Status, validate};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub puzzle: Puzzle,
    pub history: History,
    pub summary: Summary,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { history: History::new(puzzle.geometry().cell_count()), summary: Summary::new(&puzzle), puzzle }
    }

    pub fn squares(&self) -> &[Square] {
        self.history.squares()
    }

    pub fn square(&self, cell: Cell) -> &Square {
        &self.squares()[cell.index()]
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens()[cell].is_some()
    }

    /// The givens and the entries.
    pub fn values(&self) -> Grid {
        self.values_with(self.squares())
    }

    pub(super) fn values_with(&self, squares: &[Square]) -> Grid {
        self.puzzle.givens().values().iter().zip(squares).map(|(given, square)| given.or(square.entry)).collect()
    }

    pub fn position(&self) -> Position {
        self.position_with(self.squares())
    }

    pub(super) fn position_with(&self, squares: &[Square]) -> Position {
        let struck = squares.iter().map(|square| square.struck).collect();
        Position { puzzle: self.puzzle.clone(), values: self.values_with(squares), struck }
    }

    /// Each cell's corner and centre notes together.
    pub fn notes(&self) -> Vec<DigitSet> {
        self.squares().iter().map(|square| square.corner | square.centre).collect()
    }

    /// Once every empty cell has notes they are the player's candidates, and whatever they lack counts as struck.
    pub fn position_as_noted(&self) -> Position {
        let (mut position, notes) = (self.position(), self.notes());
        if position.values.values().iter().zip(&notes).all(|(value, notes)| value.is_some() || !notes.is_empty()) {
            for (at, candidates) in position.candidates().into_iter().enumerate() {
                position.struck[at] |= candidates - notes[at];
            }
        }
        position
    }

    pub fn linked(&self) -> Linked {
        let layer = |notes: fn(&Square) -> DigitSet| self.squares().iter().map(notes).collect();
        let mut shades = Vec::new();
        for (cell, square) in self.puzzle.geometry().cells().zip(self.squares()) {
            shades.extend(square.colour.map(|colour| Shade { cell, note: None, colour: colour as u8 }));
            for &(digit, colour) in &square.tints {
                shades.push(Shade { cell, note: Some(digit), colour: colour as u8 });
            }
        }
        let notes = [layer(|square| square.corner), layer(|square| square.centre)];
        Linked { position: self.position(), notes, shades }
    }

    /// While some of its rules are unknown, only its setter's solution can say that a board is solved.
    pub fn status(&self) -> Status {
        let is_confirmed = || self.stored_solution().is_some_and(|solution| self.mistakes(solution) == 0);
        match validate(&self.puzzle, &self.values()).status {
            Status::Solved if self.summary.partial.is_some() && !is_confirmed() => Status::Incomplete,
            status => status,
        }
    }

    pub fn stored_solution(&self) -> Option<&Grid> {
        self.puzzle.geometry().layout().stored_solution.as_ref().filter(|_| crate::page::IS_FULL)
    }

    pub fn percent_filled(&self) -> u8 {
        let open = self.puzzle.givens().values().iter().filter(|given| given.is_none()).count();
        let entered = self.squares().iter().filter(|square| square.entry.is_some()).count();
        (100 * entered).checked_div(open).unwrap_or(100) as u8
    }

    /// Whether the cell holds another digit than the solution's, or is empty with that digit struck out.
    pub fn is_mistaken(&self, cell: Cell, solution: &Grid) -> bool {
        let square = self.square(cell);
        solution[cell].is_some_and(|right| square.entry.map_or(square.struck.contains(right), |entry| entry != right))
    }

    pub fn mistakes(&self, solution: &Grid) -> usize {
        self.puzzle.geometry().cells().filter(|&cell| self.is_mistaken(cell, solution)).count()
    }

    /// How many empty cells that are otherwise right lack their true digit, where notes are the player's candidates.
    pub fn missing_notes(&self, solution: &Grid) -> usize {
        let noted = self.position_as_noted();
        let is_open = |cell| noted.values[cell].is_none() && !self.is_mistaken(cell, solution);
        solution
            .filled()
            .filter(|truth| is_open(truth.cell) && noted.struck[truth.cell.index()].contains(truth.digit))
            .count()
    }

    /// Undoes moves until nothing is wrong, and gives the cell of the last one undone.
    pub fn rewind(&mut self, solution: &Grid) -> Option<Cell> {
        let mut culprit = None;
        while self.history.can_undo()
            && let Some(cell) = self.puzzle.geometry().cells().find(|&cell| self.is_mistaken(cell, solution))
        {
            culprit = Some(cell);
            self.history.undo();
        }
        culprit
    }
}
