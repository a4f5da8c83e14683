//! The questions that the player waits for, and their answers.

use super::{Ask, Effect, Lane, Session};
use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::exchange::{ExchangeReply, Format};
use crate::model::grid::{DigitSet, Grid, Position};
use crate::model::message::Message;
use crate::model::outcome::Outcome;
use crate::model::protocol::{Reply, Request};
use crate::model::step::{Step, TechniqueSet};
use crate::model::validator::combinations;
use crate::page::game::calendar::Day;
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::reading::Turn;
use crate::page::game::{Selection, speech};
use crate::page::store::HINTS;

const NO_SOLUTION: &str = "This puzzle has no solution: its givens cannot all be right.";
const UNDECIDED: &str = "The solver gave up before it could tell whether this puzzle has a solution.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Ask(Ask),
    Rate,
    /// Fills in a finished game that no longer has its moves.
    Recall,
    Generate(Option<Day>),
    Import,
    Export(Format),
}

impl Job {
    fn lane(self) -> Lane {
        if matches!(self, Self::Import | Self::Export(_)) { Lane::Files } else { Lane::Foreground }
    }
}

impl Session {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn start_job(&mut self, job: Job, request: Request) {
        self.effects.extend(self.job.replace(job).map(|older| Effect::Cancel(older.lane())));
        self.message.clear();
        self.alert.clear();
        self.effects.push(Effect::Work(job.lane(), Box::new(request)));
    }

    pub(super) fn stop(&mut self) {
        if let Some(job) = self.job.take() {
            self.effects.push(Effect::Cancel(job.lane()));
            self.message = "Stopped.".into();
        }
    }

    /// Ends a job that is about the board as it was.
    pub(super) fn drop_question(&mut self) {
        if matches!(self.job, Some(Job::Ask(_) | Job::Rate | Job::Recall)) {
            self.stop();
        }
    }

    pub(super) fn rate(&mut self) {
        self.start_job(Job::Rate, Request::Rate(self.game.position()));
    }

    pub(super) fn recall_solution(&mut self) {
        self.start_job(Job::Recall, Request::Solve(self.game.position()));
    }

    pub(super) fn report_missing_worker(&mut self) {
        if self.job.take().is_some() {
            self.alert = "Part of Ninefold could not be loaded. If you are online, it has been updated: reload.".into();
            self.needs_reload = true;
        }
    }

    pub(super) fn ask(&mut self, ask: Ask) {
        (self.sheet, self.is_paused, self.is_first_visit) = (None, false, false);
        self.alert.clear();
        if self.game.summary.partial.is_some() {
            self.message = "Ninefold does not know all of this puzzle’s rules, so its help could be false.".into();
            return;
        }
        self.asked_about = self.selection.cursor();
        let advise = |question, techniques| {
            Request::Advise(self.game.position(), Inquiry { question, techniques: self.settings.allowing(techniques) })
        };
        let request = match (ask, &mut self.consultation) {
            (Ask::Hint, Some(open)) if open.is_staged() => return open.turn(Turn::More),
            _ if self.job == Some(Job::Ask(ask)) => return,
            (Ask::AboutCell, _) => return self.offer_questions(),
            (Ask::Hint, _) => advise(Question::Hint, TechniqueSet::ALL),
            (Ask::Why(digit), _) => advise(Question::Why(self.selection.cursor(), digit), TechniqueSet::ALL),
            (Ask::AllSteps, _) => advise(Question::AllSteps, TechniqueSet::ALL),
            (Ask::WalkThrough, _) => advise(Question::Path, TechniqueSet::ALL),
            (Ask::LogicOnly(tier), _) => advise(Question::Path, TechniqueSet::up_to(tier)),
            (Ask::Solve, _) => Request::Solve(self.game.position()),
            (Ask::Check | Ask::Rewind, _) => Request::Solve(Position::start(self.game.puzzle.clone())),
        };
        self.start_job(Job::Ask(ask), request);
    }

    /// Opens the choice of what to ask about the selected cell, with its cage's combinations.
    pub(super) fn offer_questions(&mut self) {
        let (geometry, cell) = (self.game.puzzle.geometry(), self.selection.cursor());
        let mut consultation = Consultation::empty(Topic::Cell);
        consultation.remark.text = Message::verbatim(match self.selection.is_empty() {
            true => "Choose a cell to ask about.".into(),
            false => {
                format!("Ask about {}.{}", speech::place(geometry, cell), self.cage_combinations().unwrap_or_default())
            }
        });
        self.consultation = Some(consultation);
    }

    fn cage_combinations(&self) -> Option<String> {
        const MOST_SHOWN: usize = 24;
        let (geometry, values) = (self.game.puzzle.geometry(), self.game.values());
        let cage = &geometry.cages()[geometry.cage_of(self.selection.cursor())?];
        let held: DigitSet = cage.cells.iter().filter_map(|&cell| values[cell]).collect();
        let (sum, open) = (usize::from(cage.sum?), cage.cells.len() - held.len());
        let ways = combinations(geometry.digits() - held, open, sum.checked_sub(held.sum())?).take(MOST_SHOWN + 1);
        let mut ways: Vec<_> = ways.map(|way| speech::digits(self.game.puzzle.symbols(), way | held, "+")).collect();
        ways.first()?;
        if let Some(extra) = ways.get_mut(MOST_SHOWN) {
            *extra = "and more".into();
        }
        Some(format!(" Its cage can make {sum} as {}.", ways.join(", ")))
    }

    pub(super) fn finish_job(&mut self, reply: Option<Reply>) {
        match (self.job.take(), reply) {
            (None, _) => {}
            (Some(Job::Ask(ask)), Some(Reply::Advice(advice))) => self.take_advice(ask, advice),
            (Some(Job::Ask(Ask::Solve)), Some(Reply::Solved(outcome))) => self.take_solution(outcome),
            (Some(Job::Ask(ask)), Some(Reply::Solved(outcome))) => self.judge(outcome, ask == Ask::Rewind),
            (Some(Job::Recall), Some(Reply::Solved(Outcome::Unique(solution) | Outcome::Multiple(solution)))) => {
                self.game.fill(&solution);
                self.board_changed();
            }
            (_, Some(Reply::Rated(difficulty))) => self.take_difficulty(difficulty),
            (Some(Job::Generate(day)), Some(Reply::Generated(Ok(made)))) => self.open_made(made, day),
            (_, Some(Reply::Exchanged(ExchangeReply::Imported(Ok(collection))))) => self.take_collection(collection),
            (Some(Job::Export(format)), Some(Reply::Exchanged(ExchangeReply::Exported(Ok(exported))))) => {
                self.hand_over(format, exported)
            }
            (_, Some(Reply::Exchanged(ExchangeReply::Imported(Err(cause))))) => self.refuse("That", &cause.text()),
            (_, Some(Reply::Generated(Err(cause)))) => self.alert = cause.text(),
            (_, Some(Reply::Exchanged(ExchangeReply::Exported(Err(cause))))) => self.alert = cause.text(),
            _ => self.alert = "The engine failed, and has been restarted. Your game is safe: please try again.".into(),
        }
    }

    fn take_advice(&mut self, ask: Ask, advice: Advice) {
        let topic = match (ask, &advice) {
            (Ask::LogicOnly(_), Advice::Steps { steps, remark }) => return self.take_run(steps, &remark.text.text()),
            (Ask::Why(_), _) => Topic::Why,
            (Ask::AllSteps, _) => Topic::AllSteps,
            (Ask::WalkThrough, _) => Topic::WalkThrough,
            _ => Topic::Hint,
        };
        let mut consultation = Consultation::new(topic, advice);
        if let Ask::Why(digit) = ask
            && consultation.is_run()
        {
            let (puzzle, steps) =
                (&self.game.puzzle, speech::counted(consultation.steps.len(), "One step", "{} steps"));
            let cell = puzzle.geometry().cell_name(self.asked_about);
            consultation.question = match digit.map(|digit| puzzle.symbols().show(digit)) {
                Some(digit) => format!("Can {cell} be {digit}? {steps} will tell."),
                None => format!("What goes in {cell}? {steps} will tell."),
            };
        }
        if let Some(step) = consultation.step().filter(|_| topic == Topic::Hint) {
            self.store.count(HINTS, step.technique);
        }
        if consultation.mistake.is_some() || !consultation.steps.is_empty() {
            self.play(&mut |game| game.history.attempt.hints += u32::from(!game.history.attempt.is_won));
        }
        self.consultation = Some(consultation);
    }

    fn take_run(&mut self, steps: &[Step], remark: &str) {
        self.play(&mut |game| {
            game.summary.assisted |= !steps.is_empty();
            game.apply(&steps.iter().collect::<Vec<_>>());
        });
        if !remark.is_empty() {
            let filled = speech::counted(steps.iter().map(|step| step.place.len()).sum(), "one cell", "{} cells");
            self.message = format!("Logic filled {filled}. {remark}");
        }
    }

    fn take_solution(&mut self, outcome: Outcome) {
        if let Outcome::Unique(solution) | Outcome::Multiple(solution) = &outcome {
            self.play(&mut |game| {
                game.summary.assisted |= game.percent_filled() < 100;
                game.fill(solution);
            });
        }
        self.message = match outcome {
            Outcome::Unique(_) => "Solved. Undo takes the solution off again.",
            Outcome::Multiple(_) => "There is more than one solution, and this is one of them.",
            Outcome::None { puzzle_has_one: false } => NO_SOLUTION,
            Outcome::None { puzzle_has_one: true } => {
                "There is no solution with your entries, though the puzzle has one. Hint can find the mistake."
            }
            Outcome::Unknown => UNDECIDED,
        }
        .into();
    }

    /// Check, or go back to the first mistake.
    fn judge(&mut self, outcome: Outcome, rewinds: bool) {
        self.message = match outcome {
            Outcome::Unique(solution) => self.compare(&solution, rewinds),
            Outcome::Multiple(_) => {
                "This puzzle has more than one solution, so no digit is simply wrong. Hint finds dead ends.".into()
            }
            Outcome::None { .. } => NO_SOLUTION.into(),
            Outcome::Unknown => UNDECIDED.into(),
        };
    }

    fn compare(&mut self, solution: &Grid, rewinds: bool) -> String {
        match self.game.mistakes(solution) {
            0 => "No mistakes so far.".into(),
            count if !rewinds => {
                let mistakes = speech::counted(count, "is one mistake", "are {} mistakes");
                format!("There {mistakes}. Hint shows where, and the menu can take you back to the first.")
            }
            _ => {
                let mut culprit = self.selection.cursor();
                self.play(&mut |game| culprit = game.rewind(solution).unwrap_or(culprit));
                self.selection = Selection::only(culprit);
                format!(
                    "Back to just before your first mistake, at {}.",
                    speech::place(self.game.puzzle.geometry(), culprit)
                )
            }
        }
    }
}
