//! What the background worker prepares: the solution, the grade and the next puzzle.

use super::{Effect, Lane, Session};
use crate::game::settings::Switch;
use crate::grid::Position;
use crate::protocol::{Difficulty, Order, Outcome, Recipe, Reply, Request};

/// Rating a larger grid can take minutes, so it waits to be asked for.
const RATED_UNASKED_UP_TO: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Solution,
    Grade,
    NextPuzzle(Recipe),
}

impl Session {
    /// Asks for whatever is wanted, and is neither at hand nor on its way.
    pub(super) fn run_errands(&mut self) {
        let (start, recipe) = (Position::start(self.game.puzzle.clone()), self.settings.recipe(0));
        if self.errands.iter().any(|errand| matches!(errand, Errand::NextPuzzle(other) if *other != recipe)) {
            self.drop_errands();
        }
        let knows_rules = self.game.summary.partial.is_none();
        if knows_rules && self.settings.is_on(Switch::WrongDigits) && self.solution.is_none() {
            self.send_for(Errand::Solution, Request::Solve(start.clone()));
        }
        if knows_rules && self.game.summary.grade.is_none() && start.puzzle.size() <= RATED_UNASKED_UP_TO {
            self.send_for(Errand::Grade, Request::Rate(start));
        }
        if self.next_puzzle.as_ref().is_none_or(|(made_by, _)| *made_by != recipe) {
            let order = Order::Fresh(self.settings.recipe(self.random.next_u64()));
            self.send_for(Errand::NextPuzzle(recipe), Request::Generate(order));
        }
    }

    fn send_for(&mut self, errand: Errand, request: Request) {
        if !self.errands.contains(&errand) {
            self.errands.push_back(errand);
            self.effects.push(Effect::Work(Lane::Background, Box::new(request)));
        }
    }

    pub(super) fn drop_errands(&mut self) {
        if !std::mem::take(&mut self.errands).is_empty() {
            self.effects.push(Effect::Cancel(Lane::Background));
        }
    }

    /// Nobody is waiting for an errand, so one that fails is dropped in silence.
    pub(super) fn finish_errand(&mut self, reply: Option<Reply>) {
        match (self.errands.pop_front(), reply) {
            (_, None) => self.errands.clear(),
            (Some(Errand::Solution), Some(Reply::Solved(Outcome::Unique(solution)))) => self.solution = Some(solution),
            (Some(Errand::Grade), Some(Reply::Rated(difficulty))) => self.take_difficulty(difficulty),
            (Some(Errand::NextPuzzle(recipe)), Some(Reply::Generated(Ok(made)))) => {
                self.next_puzzle = Some((recipe, made))
            }
            _ => {}
        }
    }

    pub(super) fn take_difficulty(&mut self, difficulty: Option<Difficulty>) {
        if let Some(difficulty) = &difficulty {
            self.catch_up();
            self.game.summary.grade = Some(difficulty.grade);
            self.save();
        }
        self.difficulty = difficulty;
    }
}
