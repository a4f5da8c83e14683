//! Puzzles for paper, and their solutions, gathered from the engine one at a time.

use super::print_sheet::PrintSheet;
use crate::model::grid::Position;
use crate::model::message::{Message, msg};
use crate::model::outcome::Outcome;
use crate::model::protocol::{Reply, Request};
use crate::model::recipe::{Order, Recipe};

#[derive(Default)]
pub struct Printout {
    pub sheet: PrintSheet,
    /// For each puzzle that has been solved so far, its solution if it has just one.
    pub solutions: Vec<Option<Position>>,
    pub fault: Message,
    /// The recipes that are still to be made.
    wanted: Vec<Recipe>,
}

impl Printout {
    pub fn new(sheet: PrintSheet, wanted: Vec<Recipe>) -> Self {
        Self { sheet, wanted, ..Self::default() }
    }

    pub fn is_ready(&self) -> bool {
        self.wanted.is_empty() && self.solutions.len() == self.sheet.puzzles.len()
    }

    fn unsolved(&self) -> Option<Position> {
        self.sheet.puzzles.get(self.solutions.len()).map(|(puzzle, _)| Position::start(puzzle.clone()))
    }

    /// The next thing to ask.
    pub fn request(&self) -> Option<Request> {
        let order = || self.wanted.last().map(|recipe| Request::Generate(Order::Fresh(recipe.clone())));
        self.unsolved().map(Request::Solve).or_else(order)
    }

    pub fn take(&mut self, reply: Option<Reply>) {
        match reply {
            Some(Reply::Generated(Ok(made))) => {
                self.wanted.pop();
                self.sheet.puzzles.push((made.position.puzzle, Some(made.difficulty.grade)));
            }
            Some(Reply::Solved(Outcome::Unique(values))) => {
                self.solutions.push(self.unsolved().map(|start| Position { values, ..start }));
            }
            Some(Reply::Solved(_)) => {
                self.solutions.push(None);
                self.fault = msg::print_no_solution();
            }
            Some(Reply::Generated(Err(cause))) => self.give_up(cause),
            _ => self.give_up(msg::engine_failed()),
        }
    }

    fn give_up(&mut self, fault: Message) {
        self.fault = fault;
        self.wanted.clear();
        self.solutions.resize(self.sheet.puzzles.len(), None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::studio::route::Route;

    fn gathered(mut printout: Printout) -> Printout {
        while let Some(request) = printout.request() {
            printout.take(Some(crate::engine::service::answer(request)));
        }
        printout
    }

    #[test]
    fn its_address_brings_back_the_same_puzzles_and_solutions() {
        let sheet = PrintSheet { has_solutions: true, ..PrintSheet::default() };
        let made = gathered(Printout::new(sheet, (1..=4).map(Recipe::new).collect()));
        let Ok(Route::Print(sheet)) = Route::read(&made.sheet.address()) else { panic!() };
        let again = gathered(Printout::new(sheet, Vec::new()));
        assert!(again.is_ready() && again.solutions.iter().flatten().count() == 4);
        assert_eq!((again.sheet, again.solutions), (made.sheet, made.solutions));
    }
}
