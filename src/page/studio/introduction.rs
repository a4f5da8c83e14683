//! The rules, taught by filling in a 4×4.

use crate::model::grid::{Cell, Digit, HouseKind, Position};
use crate::model::message::{Message, msg};
use crate::model::step::{Drawing, Shape};
use crate::model::validator::{Status, validate};
use crate::page::game::picture::Picture;
use crate::page::game::{Select, Selection};

const PUZZLE: &str = "12.4..12.1..4..1";
const SOLUTION: [usize; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

/// A cell to fill, the house that tells which, and what to say.
static TASKS: [(usize, HouseKind, Message); 4] = [
    (2, HouseKind::Row, msg::introduction_row()),
    (11, HouseKind::Column, msg::introduction_column()),
    (4, HouseKind::Box, msg::introduction_box()),
    (5, HouseKind::Box, msg::introduction_finish_box()),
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
    fn task(&self) -> Option<&'static (usize, HouseKind, Message)> {
        TASKS.iter().find(|task| self.position.values[Cell::new(task.0)] != Digit::new(SOLUTION[task.0], 4))
    }

    fn mistake(&self) -> Option<Cell> {
        let mut entries = self.position.entries();
        entries.find(|entry| entry.digit.value() != SOLUTION[entry.cell.index()]).map(|entry| entry.cell)
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.position.puzzle.geometry().cells().filter(|&cell| self.position.values[cell].is_none())
    }

    fn stuck_cells(&self) -> Vec<Cell> {
        let candidates = self.position.candidates();
        self.empty_cells().filter(|cell| candidates[cell.index()].is_empty()).take(1).collect()
    }

    fn status(&self) -> Status {
        validate(&self.position.puzzle, &self.position.values).status
    }

    pub fn is_done(&self) -> bool {
        self.status() == Status::Solved
    }

    pub fn select(&mut self, select: Select) {
        // A mistake keeps the cursor, so that there is never a second to untangle.
        if self.task().is_none() && self.mistake().is_none() {
            self.selection.change(self.position.puzzle.geometry(), select);
        }
    }

    pub fn enter(&mut self, digit: Option<Digit>) {
        let cell = self.selection.cursor();
        if self.position.puzzle.givens()[cell].is_none() && !self.is_done() {
            self.position.values[cell] = digit;
        }
        let next = self.mistake().or(self.task().map(|task| Cell::new(task.0))).or(self.empty_cells().next());
        self.selection = Selection::only(next.unwrap_or(cell));
    }

    pub fn text(&self) -> Message {
        match (self.status(), self.task()) {
            (Status::Solved, _) => msg::introduction_solved(),
            (Status::Conflict, _) => msg::introduction_clash(),
            _ if self.mistake().is_some() => msg::introduction_stuck(),
            (_, Some(task)) => task.2.clone(),
            (_, None) => msg::introduction_rest(),
        }
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::of(&self.position);
        picture.show_conflicts();
        picture.show_selection(&self.selection);
        if let Some(&(cell, kind, _)) = self.task() {
            let house = picture.geometry.memberships(Cell::new(cell))[kind as usize].0;
            picture.draw(Drawing(vec![Shape::Shaded(house)]));
        } else if self.status() != Status::Conflict {
            picture.draw(Drawing(self.stuck_cells().into_iter().map(Shape::Cell).collect()));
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
        assert!(introduction.text().text().contains("repeats"));
        for value in [3, 3, 3, 4, 2, 4, 3, 2] {
            introduction.enter(Digit::new(value, 4));
        }
        assert!(introduction.is_done());
    }

    #[test]
    fn every_wrong_digit_is_explained_and_can_be_put_right() {
        let mut quiet_mistakes = 0;
        for (cell, wrong) in (0..16).flat_map(|cell| (1..=4).map(move |value| (Cell::new(cell), value))) {
            let mut introduction = Introduction::default();
            if wrong == SOLUTION[cell.index()] || introduction.position.values[cell].is_some() {
                continue;
            }
            for task in &TASKS {
                introduction.enter(Digit::new(SOLUTION[task.0], 4));
            }
            introduction.select(Select::Tap(cell));
            introduction.enter(Digit::new(wrong, 4));
            assert!(introduction.text().text().contains("Try another") && introduction.selection.cursor() == cell);
            if introduction.status() != Status::Conflict {
                assert_eq!(introduction.picture().drawing.0.len(), 1);
                quiet_mistakes += 1;
            }
            for _ in 0..5 {
                introduction.enter(Digit::new(SOLUTION[introduction.selection.cursor().index()], 4));
            }
            assert!(introduction.is_done());
        }
        assert!(quiet_mistakes > 0);
    }
}
