//! What the background worker prepares: the solution, the grade and the next puzzle.

use super::{Effect, Lane, Session};
use crate::model::advice::Difficulty;
use crate::model::grid::Position;
use crate::model::outcome::Outcome;
use crate::model::protocol::{Reply, Request};
use crate::model::recipe::{Order, Recipe};
use crate::page::game::settings::Switch;

/// Rating a larger grid can take minutes, so it waits to be asked for.
const RATED_UNASKED_UP_TO: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackgroundJob {
    Solution,
    Grade,
    NextPuzzle(Recipe),
}

impl Session {
    /// Asks for whatever is wanted, and is neither at hand nor on its way.
    pub(super) fn run_background_jobs(&mut self) {
        let (start, recipe) = (Position::start(self.game.puzzle.clone()), self.settings.recipe(0));
        if self.background_jobs.iter().any(|job| matches!(job, BackgroundJob::NextPuzzle(other) if *other != recipe)) {
            self.drop_background_jobs();
        }
        let knows_rules = self.game.summary.partial.is_none();
        if knows_rules && self.settings.is_on(Switch::WrongDigits) && self.solution.is_none() {
            self.send_for(BackgroundJob::Solution, Request::Solve(start.clone()));
        }
        if knows_rules && self.game.summary.grade.is_none() && start.puzzle.size() <= RATED_UNASKED_UP_TO {
            self.send_for(BackgroundJob::Grade, Request::Rate(start));
        }
        if self.next_puzzle.as_ref().is_none_or(|(made_by, _)| *made_by != recipe) {
            let order = Order::Fresh(self.settings.recipe(self.random.next_u64()));
            self.send_for(BackgroundJob::NextPuzzle(recipe), Request::Generate(order));
        }
    }

    fn send_for(&mut self, job: BackgroundJob, request: Request) {
        if !self.background_jobs.contains(&job) {
            self.background_jobs.push_back(job);
            self.effects.push(Effect::Work(Lane::Background, Box::new(request)));
        }
    }

    pub(super) fn drop_background_jobs(&mut self) {
        if !std::mem::take(&mut self.background_jobs).is_empty() {
            self.effects.push(Effect::Cancel(Lane::Background));
        }
    }

    /// Nobody is waiting for a background job, so one that fails is dropped in silence.
    pub(super) fn finish_background_job(&mut self, reply: Option<Reply>) {
        match (self.background_jobs.pop_front(), reply) {
            (_, None) => self.background_jobs.clear(),
            (Some(BackgroundJob::Solution), Some(Reply::Solved(Outcome::Unique(solution)))) => {
                self.solution = Some(solution)
            }
            (Some(BackgroundJob::Grade), Some(Reply::Rated(difficulty))) => self.take_difficulty(difficulty),
            (Some(BackgroundJob::NextPuzzle(recipe)), Some(Reply::Generated(Ok(made)))) => {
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
