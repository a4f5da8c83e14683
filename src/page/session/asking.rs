//! The questions that the player puts to the engine.

use super::{Ask, Job, Session, reports};
use crate::model::advice::{Inquiry, Question, Reader};
use crate::model::grid::{DigitSet, Position};
use crate::model::message::{Message, msg};
use crate::model::outcome::Outcome;
use crate::model::protocol::Request;
use crate::model::step::TechniqueSet;
use crate::page::game::consultation::Consultation;
use crate::page::game::reading::Turn;
use crate::page::game::settings::Switch;

impl Session {
    pub(super) fn ask(&mut self, ask: Ask) {
        self.sheet = None;
        self.playing.unpause();
        self.playing.end_first_visit(self.now);
        self.notices.clear_alert();
        let (game, cursor) = (self.playing.game(), self.controls.selection().cursor());
        if let Some(solution) = game.stored_solution().filter(|_| matches!(ask, Ask::Check | Ask::Rewind)) {
            return self.judge(&Outcome::Unique(solution.clone()), ask == Ask::Rewind);
        }
        if game.summary.partial.is_some() {
            let offer = if game.stored_solution().is_some() { msg::ask_stored_solution() } else { Message::EMPTY };
            return self.notices.say(msg::ask_unknown_rules().then(offer));
        }
        if ask == Ask::Hint && self.playing.is_solved() {
            return self.notices.say(reports::board(game, self.playing.status()));
        }
        if let Some(open) = self.consultation.as_mut().filter(|open| ask == Ask::Hint && open.is_staged()) {
            return open.turn(Turn::More);
        }
        let advise = |question, techniques| {
            let position = if ask == Ask::Hint { self.position_for_hints() } else { game.position() };
            Request::Advise(position, Inquiry { question, techniques: self.settings.allowing(techniques) })
        };
        let request = match ask {
            _ if matches!(self.jobs.awaited(), Some(Job::Ask(awaited, _)) if awaited == ask) => return,
            Ask::AboutCell => return self.offer_questions(),
            Ask::Hint => {
                let reader = Reader { notes: self.notes_for_hints(), plan: self.last_plan.clone() };
                advise(Question::Hint(reader), TechniqueSet::ALL)
            }
            Ask::Why(digit) => advise(Question::Why(cursor, digit), TechniqueSet::ALL),
            Ask::AllSteps => advise(Question::AllSteps, TechniqueSet::ALL),
            Ask::WalkThrough => advise(Question::Path, TechniqueSet::ALL),
            Ask::LogicOnly(tier) => advise(Question::Path, TechniqueSet::up_to(tier)),
            Ask::Solve => Request::Solve(game.position()),
            Ask::Check | Ask::Rewind => Request::Solve(Position::start(game.puzzle.clone())),
        };
        self.start_job(Job::Ask(ask, cursor), request);
    }

    /// Where candidates are automatic the notes are hidden, and so say nothing.
    pub(super) fn position_for_hints(&self) -> Position {
        if self.strikes() { self.game().position() } else { self.game().position_as_noted() }
    }

    /// What the player sees in each cell.
    fn notes_for_hints(&self) -> Vec<DigitSet> {
        if self.settings.is_on(Switch::Candidates) { self.game().plain_candidates() } else { self.game().notes() }
    }

    /// Opens the choice of what to ask about the selected cell.
    pub(super) fn offer_questions(&mut self) {
        let invitation = reports::invitation(self.game(), self.controls.selection());
        self.consultation = Some(Consultation::about_cell(invitation));
    }
}
