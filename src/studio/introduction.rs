//! The rules, taught by filling in a 4×4.

use crate::game::picture::Picture;
use crate::game::{Select, Selection};
use crate::grid::{Cell, Digit, HouseKind, Position};
use crate::rules::{Status, validate};
use crate::step::Drawing;

const PUZZLE: &str = "12.4..12.1..4..1";

/// A cell to fill, its digit, the house that tells which, and what to say.
const TASKS: [(usize, usize, HouseKind, &str); 4] = [
    (2, 3, HouseKind::Row, "Each row holds 1, 2, 3 and 4, once each. Which digit does the top row lack?"),
    (11, 3, HouseKind::Column, "Right. Each column holds them once each too. Which digit does this column lack?"),
    (
        4,
        3,
        HouseKind::Box,
        "Good. So does each box with a heavy border. This box lacks 3 and 4, but the chosen \
         cell’s column already has a 4.",
    ),
    (5, 4, HouseKind::Box, "That is how to think: rule out what cannot be. Now finish the box."),
];

pub struct Introduction {
    position: Position,
    selection: Selection,
}

impl Default for Introduction {
    fn default() -> Self {
        let position = Position::start(PUZZLE.parse().expect("it is a puzzle line"));
        Self { position, selection: Selection::only(Cell::new(TASKS[0].0)) }
    }
}

impl Introduction {
    fn task(&self) -> Option<&'static (usize, usize, HouseKind, &'static str)> {
        TASKS.iter().find(|task| self.position.values[Cell::new(task.0)] != Digit::new(task.1, 4))
    }

    fn status(&self) -> Status {
        validate(self.position.puzzle.geometry(), &self.position.values).status
    }

    pub fn is_done(&self) -> bool {
        self.status() == Status::Solved
    }

    pub fn select(&mut self, select: Select) {
        if self.task().is_none() {
            self.selection.change(self.position.puzzle.geometry(), select);
        }
    }

    pub fn enter(&mut self, digit: Option<Digit>) {
        let cell = self.selection.cursor;
        if self.position.puzzle.givens()[cell].is_none() && !self.is_done() {
            self.position.values[cell] = digit;
        }
        let empty = self.position.puzzle.geometry().cells().find(|&cell| self.position.values[cell].is_none());
        let next = self.task().map(|task| Cell::new(task.0)).or(empty.filter(|_| self.status() != Status::Conflict));
        self.selection = Selection::only(next.unwrap_or(cell));
    }

    pub fn text(&self) -> &'static str {
        match (self.status(), self.task()) {
            (Status::Solved, _) => {
                "Solved! A full Sudoku works just the same, with the digits 1 to 9. Whenever you are stuck, Hint \
                 shows why the next move is right."
            }
            (Status::Conflict, _) => "That repeats a digit, so the clash lights up. Try another.",
            (_, Some(task)) => task.3,
            (_, None) => {
                "Those are all the rules. Fill in the rest: there is only one way, and you never need to guess."
            }
        }
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::of(&self.position);
        picture.show_conflicts();
        picture.show_selection(&self.selection);
        if let Some(&(cell, _, kind, _)) = self.task() {
            let houses = vec![picture.geometry.seats(Cell::new(cell))[kind as usize].0];
            picture.draw(Drawing { houses, ..Drawing::default() });
        }
        picture
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leads_to_the_solution_and_explains_a_slip() {
        let mut introduction = Introduction::default();
        introduction.enter(Digit::new(1, 4));
        assert!(introduction.text().contains("repeats"));
        [3, 3, 3, 4, 2, 4, 3, 2].into_iter().for_each(|value| introduction.enter(Digit::new(value, 4)));
        assert!(introduction.is_done());
    }
}
