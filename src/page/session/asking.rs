//! The questions that the player puts to the engine.

use super::{Ask, Job, Session, reports};
use crate::model::advice::{Inquiry, Question};
use crate::model::grid::Position;
use crate::model::message::msg;
use crate::model::protocol::Request;
use crate::model::step::TechniqueSet;
use crate::page::game::consultation::Consultation;
use crate::page::game::reading::Turn;

impl Session {
    pub(super) fn ask(&mut self, ask: Ask) {
        self.sheet = None;
        self.playing.unpause();
        self.playing.end_first_visit();
        self.notices.clear_alert();
        let (game, cursor) = (self.playing.game(), self.controls.selection().cursor());
        if game.summary.partial.is_some() {
            return self.notices.say(msg::ask_unknown_rules());
        }
        let advise = |question, techniques| {
            Request::Advise(game.position(), Inquiry { question, techniques: self.settings.allowing(techniques) })
        };
        let request = match (ask, &mut self.consultation) {
            (Ask::Hint, Some(open)) if open.is_staged() => return open.turn(Turn::More),
            _ if matches!(self.jobs.awaited(), Some(Job::Ask(awaited, _)) if awaited == ask) => return,
            (Ask::AboutCell, _) => return self.offer_questions(),
            (Ask::Hint, _) => advise(Question::Hint, TechniqueSet::ALL),
            (Ask::Why(digit), _) => advise(Question::Why(cursor, digit), TechniqueSet::ALL),
            (Ask::AllSteps, _) => advise(Question::AllSteps, TechniqueSet::ALL),
            (Ask::WalkThrough, _) => advise(Question::Path, TechniqueSet::ALL),
            (Ask::LogicOnly(tier), _) => advise(Question::Path, TechniqueSet::up_to(tier)),
            (Ask::Solve, _) => Request::Solve(game.position()),
            (Ask::Check | Ask::Rewind, _) => Request::Solve(Position::start(game.puzzle.clone())),
        };
        self.start_job(Job::Ask(ask, cursor), request);
    }

    /// Opens the choice of what to ask about the selected cell.
    pub(super) fn offer_questions(&mut self) {
        let invitation = reports::invitation(self.game(), self.controls.selection());
        self.consultation = Some(Consultation::about_cell(invitation));
    }
}
