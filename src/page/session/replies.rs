//! What the workers' replies do.

use super::jobs::BackgroundJob;
use super::{Ask, Job, Session, reports};
use crate::model::advice::{Advice, Difficulty};
use crate::model::exchange::ExchangeReply::{Exported, Imported};
use crate::model::grid::{Cell, Grid};
use crate::model::message::{Key, Message, msg};
use crate::model::outcome::Outcome;
use crate::model::protocol::Reply;
use crate::model::step::Step;
use crate::page::IS_FULL;
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::speech;
use crate::page::store::HINTS;

impl Session {
    /// No reply means that the worker failed.
    pub(super) fn take_reply(&mut self, reply: Option<Reply>) {
        let Some(job) = self.jobs.finish() else { return };
        match (job, reply) {
            (Job::Ask(ask, cell), Some(Reply::Advice(advice))) => self.take_advice(ask, cell, advice),
            (Job::Ask(Ask::Solve, _), Some(Reply::Solved(outcome))) => self.take_solution(&outcome),
            (Job::Ask(ask, _), Some(Reply::Solved(outcome))) => self.judge(&outcome, ask == Ask::Rewind),
            (Job::Recall, Some(Reply::Solved(Outcome::Unique(solution) | Outcome::Multiple(solution)))) => {
                self.playing.recall(&solution);
                self.board_changed();
            }
            (_, Some(Reply::Rated(difficulty))) => self.take_difficulty(difficulty),
            (Job::Generate, Some(Reply::Generated(Ok(made)))) => self.open_made(made),
            (_, Some(Reply::Exchanged(Imported(Ok(collection))))) if IS_FULL => self.take_collection(collection),
            (Job::Export(format), Some(Reply::Exchanged(Exported(Ok(exported))))) => self.hand_over(format, exported),
            (_, Some(Reply::Exchanged(Imported(Err(cause))))) if IS_FULL => self.refuse(Key("import"), cause),
            (_, Some(Reply::Generated(Err(cause)))) => self.notices.warn(cause),
            (_, Some(Reply::Exchanged(Exported(Err(cause))))) => self.notices.warn(cause),
            _ => self.notices.warn(msg::engine_restarted()),
        }
    }

    pub(super) fn take_background_reply(&mut self, reply: Reply) {
        match (self.jobs.finish_background(), reply) {
            (Some(BackgroundJob::Solution), Reply::Solved(Outcome::Unique(solution))) => {
                self.playing.set_solution(solution)
            }
            (Some(BackgroundJob::Grade), Reply::Rated(difficulty)) => self.take_difficulty(difficulty),
            (Some(BackgroundJob::NextPuzzle(recipe)), Reply::Generated(Ok(made))) => {
                self.jobs.keep_next_puzzle(recipe, made)
            }
            _ => {}
        }
    }

    pub(super) fn take_difficulty(&mut self, difficulty: Option<Difficulty>) {
        self.catch_up();
        self.playing.set_difficulty(difficulty, &mut self.store);
    }

    fn take_advice(&mut self, ask: Ask, cell: Cell, advice: Advice) {
        let topic = match (ask, &advice) {
            (Ask::LogicOnly(_), Advice::Steps { steps, remark }) => return self.take_run(steps, remark.text.clone()),
            (Ask::Why(_), _) => Topic::Why,
            (Ask::AllSteps, _) => Topic::AllSteps,
            (Ask::WalkThrough, _) => Topic::WalkThrough,
            _ => Topic::Hint,
        };
        let mut consultation = Consultation::new(topic, advice);
        if let Ask::Why(digit) = ask
            && consultation.is_run()
        {
            consultation.question = reports::question(&self.game().puzzle, cell, digit, consultation.steps.len());
        }
        if let Some(step) = consultation.step().filter(|_| topic == Topic::Hint) {
            self.store.count(HINTS, step.technique);
        }
        if consultation.mistake.is_some() || !consultation.steps.is_empty() {
            self.play(&mut |game| game.history.attempt.hints += u32::from(!game.history.attempt.is_won));
        }
        if consultation.plan.is_some() {
            self.last_plan = consultation.plan.clone();
        }
        self.consultation = Some(consultation);
    }

    fn take_run(&mut self, steps: &[Step], remark: Message) {
        self.play(&mut |game| {
            game.summary.assisted |= !steps.is_empty();
            game.apply(&steps.iter().collect::<Vec<_>>());
        });
        if !remark.is_empty() {
            let cells: usize = steps.iter().map(|step| step.place.len()).sum();
            self.notices.say(msg::logic_filled(cells).then(remark));
        }
    }

    fn take_solution(&mut self, outcome: &Outcome) {
        if let Outcome::Unique(solution) | Outcome::Multiple(solution) = outcome {
            self.play(&mut |game| {
                game.summary.assisted |= game.percent_filled() < 100;
                game.fill(solution);
            });
        }
        self.notices.say(reports::solving(outcome));
    }

    /// Check, or go back to the first mistake.
    pub(super) fn judge(&mut self, outcome: &Outcome, rewinds: bool) {
        match outcome {
            Outcome::Unique(solution) if rewinds && self.game().mistakes(solution) > 0 => self.rewind(solution),
            _ => self.notices.say(reports::checking(self.playing.game(), outcome, !self.strikes())),
        }
    }

    fn rewind(&mut self, solution: &Grid) {
        let mut culprit = self.controls.selection().cursor();
        self.play(&mut |game| culprit = game.rewind(solution).unwrap_or(culprit));
        self.controls.select_only(culprit);
        let place = speech::place(self.game().puzzle.geometry(), culprit);
        self.notices.say(msg::check_rewound(place));
    }
}
