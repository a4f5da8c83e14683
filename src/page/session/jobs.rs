//! The workers' jobs: the one that the player waits for, and those that prepare what they may want next.

use super::{Ask, Effect, Lane, Playing};
use crate::model::exchange::Format;
use crate::model::grid::{Cell, Position};
use crate::model::protocol::Request;
use crate::model::random::Random;
use crate::model::recipe::{Made, Order, Recipe};
use crate::page::game::settings::{Settings, Switch};

/// Rating a larger grid can take minutes, so it waits to be asked for.
const RATED_UNASKED_UP_TO: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// With the cell that the cursor was on.
    Ask(Ask, Cell),
    Rate,
    /// Fills in a finished game that no longer has its moves.
    Recall,
    Generate,
    Import,
    Export(Format),
    /// Waits for the full program.
    Load,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackgroundJob {
    Solution,
    Grade,
    NextPuzzle(Recipe),
}

impl Job {
    fn lane(self) -> Lane {
        if matches!(self, Self::Import | Self::Export(_)) { Lane::Files } else { Lane::Foreground }
    }

    /// Whether its answer holds only for the board as it was.
    pub fn is_about_board(self) -> bool {
        matches!(self, Self::Ask(..) | Self::Rate | Self::Recall)
    }
}

pub struct Jobs {
    awaited: Option<Job>,
    /// The latest word on the awaited job.
    pub progress: Option<String>,
    /// In the order in which their replies will come.
    background: Vec<BackgroundJob>,
    next_puzzle: Option<(Recipe, Made)>,
    random: Random,
    effects: Vec<Effect>,
}

impl Jobs {
    pub fn new(seed: u64) -> Self {
        Self {
            awaited: None,
            progress: None,
            background: Vec::new(),
            next_puzzle: None,
            random: Random::new(seed),
            effects: Vec::new(),
        }
    }

    pub fn awaited(&self) -> Option<Job> {
        self.awaited
    }

    /// It takes the place of any that is awaited.
    pub fn start(&mut self, job: Job, request: Request) {
        self.stop();
        (self.awaited, self.progress) = (Some(job), None);
        self.effects.push(Effect::Work(job.lane(), Box::new(request)));
    }

    pub fn await_program(&mut self) {
        self.stop();
        (self.awaited, self.progress) = (Some(Job::Load), None);
    }

    /// Tells whether there was a job to stop.
    pub fn stop(&mut self) -> bool {
        let Some(job) = self.awaited.take() else { return false };
        self.effects.push(Effect::Cancel(job.lane()));
        true
    }

    /// The job that a reply has come for.
    pub fn finish(&mut self) -> Option<Job> {
        self.awaited.take()
    }

    /// Sends for whatever is wanted, and is neither at hand nor on its way.
    pub fn prepare(&mut self, playing: &Playing, settings: &Settings) {
        let (game, recipe) = (playing.game(), settings.recipe(0));
        if self.background.iter().any(|job| matches!(job, BackgroundJob::NextPuzzle(other) if *other != recipe)) {
            self.stop_background();
        }
        let start = Position::start(game.puzzle.clone());
        let knows_rules = game.summary.partial.is_none();
        if knows_rules && settings.is_on(Switch::WrongDigits) && playing.solution().is_none() {
            self.send_for(BackgroundJob::Solution, Request::Solve(start.clone()));
        }
        if knows_rules && game.summary.grade.is_none() && start.puzzle.size() <= RATED_UNASKED_UP_TO {
            self.send_for(BackgroundJob::Grade, Request::Rate(start));
        }
        let can_make = crate::page::IS_FULL || !recipe.variants.has_listed();
        if can_make && self.next_puzzle.as_ref().is_none_or(|(made_by, _)| *made_by != recipe) {
            let request = self.fresh_puzzle(settings);
            self.send_for(BackgroundJob::NextPuzzle(recipe), request);
        }
    }

    /// A request for a new puzzle, with a seed of its own.
    pub fn fresh_puzzle(&mut self, settings: &Settings) -> Request {
        Request::Generate(Order::Fresh(settings.recipe(self.random.next_u64())))
    }

    fn send_for(&mut self, job: BackgroundJob, request: Request) {
        if !self.background.contains(&job) {
            self.background.push(job);
            self.effects.push(Effect::Work(Lane::Background, Box::new(request)));
        }
    }

    pub fn stop_background(&mut self) {
        if !self.background.is_empty() {
            self.background.clear();
            self.effects.push(Effect::Cancel(Lane::Background));
        }
    }

    /// The background job that a reply has come for.
    pub fn finish_background(&mut self) -> Option<BackgroundJob> {
        (!self.background.is_empty()).then(|| self.background.remove(0))
    }

    /// A worker that has failed answers nothing more. Nobody is waiting for these, so they go in silence.
    pub fn forget_background(&mut self) {
        self.background.clear();
    }

    pub fn keep_next_puzzle(&mut self, recipe: Recipe, made: Made) {
        self.next_puzzle = Some((recipe, made));
    }

    /// The puzzle that was prepared, if it is still of the kind that is wanted.
    pub fn take_next_puzzle(&mut self, settings: &Settings) -> Option<Made> {
        let (recipe, made) = self.next_puzzle.take()?;
        (recipe == settings.recipe(0)).then_some(made)
    }

    pub fn move_effects_to(&mut self, effects: &mut Vec<Effect>) {
        effects.append(&mut self.effects);
    }
}
