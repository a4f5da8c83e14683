//! Looking back over a finished game: where it went slowly or wrong, what was open there, and what to practise.

mod moments;
mod pins;
#[cfg(test)]
mod tests;
mod timeline;

pub use moments::{Cause, Moment};
use moments::{MOST_OF_A_CAUSE, evident, is_short, possible_guesses};
pub use pins::spread;
pub use timeline::Timeline;

use crate::model::advice::{Advice, Inquiry, Question, Reader};
use crate::model::grid::{DigitSet, Position};
use crate::model::message::{Key, Message, msg};
use crate::model::protocol::{Reply, Request};
use crate::model::step::{Technique, TechniqueSet, Tier};
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::picture::{Face, Picture};
use crate::page::game::reading::Turn;
use crate::page::game::{Game, Selection};

/// What a moment costs, in seconds, besides the wait before it.
const COST_OF_A_MOMENT: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// To the board after so many events.
    Seek(usize),
    /// One event on, stopping at a moment.
    Advance,
    Previous,
    Next,
    Turn(Turn),
}

/// What the engine is asked about an event.
#[derive(Clone, Copy)]
enum Query {
    IsGuess(usize),
    WhatWasOpen(usize),
}

pub struct Review {
    pub timeline: Timeline,
    /// In the order of the game, and at most one to an event.
    pub moments: Vec<Moment>,
    /// How many events the board shows.
    pub shown: usize,
    /// How many moments of each `Cause` there were, those that are not dwelt on included.
    pub counts: [usize; Cause::ALL.len()],
    pub has_failed: bool,
    /// At the start, the summary comes before any moment there.
    is_at_summary: bool,
    /// The last is the one that the engine has.
    queries: Vec<Query>,
    techniques: TechniqueSet,
}

impl Review {
    pub fn new(game: Game, techniques: TechniqueSet) -> Option<Self> {
        let timeline = Timeline::of(game)?;
        let queries = possible_guesses(&timeline).into_iter().rev().map(Query::IsGuess).collect();
        let (moments, counts) = Default::default();
        let mut review =
            Self { timeline, moments, shown: 0, counts, has_failed: false, is_at_summary: true, queries, techniques };
        for cause in Cause::ALL {
            for at in evident(&review.timeline, cause) {
                review.add(at, cause);
            }
        }
        Some(review)
    }

    /// A guess after a stall takes the stall's place.
    fn add(&mut self, at: usize, cause: Cause) {
        self.counts[cause as usize] += 1;
        if self.counts[cause as usize] <= MOST_OF_A_CAUSE {
            if let Some(same) = self.moments.iter().position(|moment| moment.at == at) {
                self.counts[self.moments.remove(same).cause as usize] -= 1;
            }
            let place = self.moments.partition_point(|moment| moment.at < at);
            self.moments.insert(place, Moment::new(&self.timeline, at, cause));
            self.queries.push(Query::WhatWasOpen(at));
        }
    }

    fn moment_at(&self, at: usize) -> Option<&Moment> {
        self.moments.iter().find(|moment| moment.at == at)
    }

    /// What to ask the engine next. There is nothing once the review is whole.
    pub fn request(&self) -> Option<Request> {
        let (position, question, techniques) = match *self.queries.last()? {
            Query::IsGuess(at) => {
                let question = Question::Why(self.timeline.events[at].cell, None);
                (self.timeline.sound_position(at, at), question, TechniqueSet::up_to(Tier::Patterns))
            }
            Query::WhatWasOpen(at) => {
                (self.moment_at(at)?.position.clone(), Question::Hint(Reader::default()), self.techniques)
            }
        };
        Some(Request::Advise(position, Inquiry { question, techniques }))
    }

    pub fn is_working(&self) -> bool {
        !self.queries.is_empty()
    }

    /// No reply means that the worker failed.
    pub fn take(&mut self, reply: Option<Reply>) {
        match (self.queries.pop(), reply) {
            (Some(Query::IsGuess(at)), Some(Reply::Advice(Advice::Steps { steps, .. }))) => {
                if self.timeline.written(at).is_some_and(|written| !is_short(&steps, written)) {
                    self.add(at, Cause::Guess);
                }
            }
            (Some(Query::WhatWasOpen(at)), Some(Reply::Advice(advice))) => {
                if let Some(moment) = self.moments.iter_mut().find(|moment| moment.at == at) {
                    moment.open = Some(Consultation::new(Topic::Example, advice));
                }
            }
            _ => {
                self.queries.clear();
                self.has_failed = true;
            }
        }
    }

    /// The moment that the board is at.
    pub fn moment(&self) -> Option<&Moment> {
        self.moment_at(self.shown).filter(|_| !self.is_at_summary)
    }

    pub fn is_at_summary(&self) -> bool {
        self.is_at_summary
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.timeline.events.len()
    }

    pub fn act(&mut self, action: ReviewAction) {
        let (end, shown) = (self.timeline.events.len(), self.shown);
        let mut places = self.moments.iter().map(|moment| moment.at);
        let first_ahead = shown + usize::from(!self.is_at_summary);
        let to = match action {
            ReviewAction::Seek(to) => Some(to.min(end)).filter(|&to| to > 0),
            ReviewAction::Advance => Some(first_ahead.min(end)),
            ReviewAction::Previous => places.rfind(|&at| at < shown),
            ReviewAction::Next => places.find(|&at| at >= first_ahead).or(Some(end)),
            ReviewAction::Turn(turn) => {
                let moment = self.moments.iter_mut().find(|moment| moment.at == shown);
                return moment.and_then(|moment| moment.open.as_mut()).map_or((), |open| open.turn(turn));
            }
        };
        (self.shown, self.is_at_summary) = (to.unwrap_or(0), to.is_none());
    }

    pub fn picture(&self) -> Picture {
        if let Some(Moment { at, cause, position, open: Some(open) }) = self.moment() {
            let mut picture = Picture::of(&open.position(position.clone()));
            if open.step().is_some_and(|step| step.technique.tier() > Tier::Singles) {
                picture.show_candidates();
            }
            if matches!(cause, Cause::Mistake | Cause::Guess) {
                picture.show_selection(&Selection::only(self.timeline.events[*at].cell));
            }
            open.draw_on(&mut picture);
            self.show_wrong_digits(&mut picture, at + usize::from(*cause == Cause::Mistake));
            return picture;
        }
        let Timeline { puzzle, solution, .. } = &self.timeline;
        let mut picture = Picture::of(&Position {
            values: self.timeline.values_before(self.shown),
            ..Position::start(puzzle.clone())
        });
        for (face, right) in picture.faces.iter_mut().zip(solution.values()) {
            face.wrong = face.value.is_some() && face.value != *right;
        }
        if let Some(latest) = self.shown.checked_sub(1).and_then(|at| self.timeline.written(at)) {
            picture.show_selection(&Selection::only(latest.cell));
        }
        picture
    }

    /// A step is found without them, so they show only in the cells that it does not rest on.
    fn show_wrong_digits(&self, picture: &mut Picture, events: usize) {
        for wrong in self.timeline.values_before(events).filled().filter(|&it| !self.timeline.is_right(it)) {
            let face = &mut picture.faces[wrong.cell.index()];
            if face.marked.is_empty() && !face.is_cited {
                *face = Face { value: Some(wrong.digit), wrong: true, corner: DigitSet::EMPTY, ..face.clone() };
            }
        }
    }

    /// Such as "2 stalls and one hint".
    pub fn summary(&self) -> Message {
        let counted = Cause::ALL.into_iter().zip(self.counts).filter(|&(_, count)| count > 0);
        let counted = Message::and(counted.map(|(cause, count)| msg::review_count(Key(cause.id()), count)));
        let summary = match counted.is_empty() {
            true if self.is_working() || self.has_failed => Message::EMPTY,
            true => msg::review_clean(),
            false => msg::review_summary(counted),
        };
        let has_more = self.counts.iter().any(|&count| count > MOST_OF_A_CAUSE);
        let summary = summary.then(if has_more { msg::review_some_marked(MOST_OF_A_CAUSE) } else { Message::EMPTY });
        summary.then(if self.timeline.is_timed { Message::EMPTY } else { msg::review_untimed() })
    }

    /// The technique whose moments cost the most, and how many it has.
    pub fn to_practise(&self) -> Option<(Technique, usize)> {
        let with = |technique| self.moments.iter().filter(move |moment| moment.technique() == Some(technique));
        let cost = |&technique: &Technique| -> u64 {
            with(technique).map(|moment| u64::from(self.timeline.wait(moment.at)) + u64::from(COST_OF_A_MOMENT)).sum()
        };
        let met = self.moments.iter().filter_map(Moment::technique).filter(|it| it.is_taught());
        met.max_by_key(cost).map(|technique| (technique, with(technique).count()))
    }
}
