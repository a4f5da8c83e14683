//! Puzzles for paper, and their solutions, gathered from the engine one at a time.

use crate::grid::{Position, Puzzle};
use crate::protocol::{Order, Outcome, Recipe, Reply, Request};

pub struct Item {
    pub start: Position,
    pub grade: &'static str,
    pub solution: Option<Position>,
}

#[derive(Default)]
pub struct Printout {
    pub items: Vec<Item>,
    pub fault: String,
    /// The recipes that are still to be made.
    wanted: Vec<Recipe>,
    pub is_ready: bool,
}

impl Printout {
    pub fn of(puzzle: Puzzle) -> (Self, Option<Request>) {
        let mut printout = Self::default();
        let request = printout.add(Position::start(puzzle), "");
        (printout, Some(request))
    }

    pub fn fresh(wanted: Vec<Recipe>) -> (Self, Option<Request>) {
        let mut printout = Self { wanted, ..Self::default() };
        let request = printout.order();
        (printout, request)
    }

    fn add(&mut self, start: Position, grade: &'static str) -> Request {
        self.items.push(Item { start: start.clone(), grade, solution: None });
        Request::Solve(start)
    }

    fn order(&mut self) -> Option<Request> {
        self.is_ready = self.wanted.is_empty();
        self.wanted.pop().map(|recipe| Request::Generate(Order::Fresh(recipe)))
    }

    /// Gives the next thing to ask.
    pub fn take(&mut self, reply: Option<Reply>) -> Option<Request> {
        match (reply, self.items.last_mut()) {
            (Some(Reply::Generated(Ok(made))), _) => {
                return Some(self.add(made.position, made.difficulty.grade.name()));
            }
            (Some(Reply::Solved(Outcome::Unique(values))), Some(item)) => {
                item.solution = Some(Position { values, ..item.start.clone() })
            }
            (Some(Reply::Solved(_)), _) => {
                self.fault = "This puzzle does not have exactly one solution, so none is printed.".into()
            }
            (Some(Reply::Generated(Err(cause))), _) => (self.fault, self.wanted) = (cause, Vec::new()),
            _ => (self.fault, self.wanted) = ("The engine failed. Please try again.".into(), Vec::new()),
        }
        self.order()
    }
}
