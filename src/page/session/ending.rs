//! What the player is shown once they have solved a puzzle.

use super::Playing;
use crate::model::message::{Message, msg};
use crate::model::recipe::SIZES;
use crate::model::step::Grade;
use crate::page::game::calendar::{Day, duration};
use crate::page::game::statistics::{Statistics, streak};
use crate::page::game::{Game, Kind};
use crate::page::store::{KeptPuzzle, Store};

#[derive(Debug)]
pub struct Ending {
    /// Of this kind and grade, this game included. A game whose time does not count has none.
    pub statistics: Option<Statistics>,
    /// It beats every other time, and there is another.
    pub is_best: bool,
    pub streak: usize,
    pub next: Next,
}

/// What one tap plays next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    InCollection(KeptPuzzle),
    Alike(Kind, Grade),
    /// The generator makes nothing like it, so the player chooses.
    Any,
}

impl Ending {
    pub(super) fn of(playing: &Playing, store: &mut Store, today: Day) -> Option<Self> {
        let Game { summary, history, .. } = playing.game();
        if !playing.is_solved() || !history.attempt.is_won {
            return None;
        }
        let (games, seconds) = (store.games().0, history.attempt.seconds());
        let statistics = Statistics::of(&games, summary.kind, summary.grade).filter(|_| summary.is_timed());
        let is_first_finish = summary.finish.is_some_and(|finish| finish.seconds == seconds);
        let beats_all =
            |it: &Statistics| it.times.len() > 1 && it.times.iter().filter(|&&time| time <= seconds).count() == 1;
        let next = match (store.next_in_collection(&summary.link), summary.grade) {
            (Some(puzzle), _) => Next::InCollection(puzzle),
            (None, Some(grade)) if summary.kind.variants.can_be_made() && SIZES.contains(&summary.kind.size) => {
                Next::Alike(summary.kind, grade)
            }
            _ => Next::Any,
        };
        let is_best = is_first_finish && statistics.as_ref().is_some_and(beats_all);
        Some(Self { statistics, is_best, streak: streak(&games, today), next })
    }

    /// What the player can tell a friend. It holds no digit of the solution.
    pub(super) fn result(&self, game: &Game) -> Message {
        let attempt = game.history.attempt;
        let result = msg::result_solved(game.summary.caption(), duration(attempt.seconds()), attempt.hints);
        result.then(if self.streak > 1 { msg::result_streak(self.streak) } else { Message::EMPTY })
    }
}
