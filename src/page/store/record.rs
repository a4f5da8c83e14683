//! One stored copy of a game, and how two copies become one.

use super::encoding;
use crate::model::link;
use crate::page::game::history::History;
use crate::page::game::{Game, Summary};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub summary: Summary,
    pub history: History,
}

impl Record {
    pub fn write(&self) -> String {
        encoding::write(&self.summary, &self.history)
    }

    /// The game, unless the record contradicts itself.
    pub fn into_game(self) -> Option<Game> {
        let puzzle = link::read(&self.summary.link).ok()?.position.puzzle;
        self.history.fits(&puzzle).then_some(Game { puzzle, history: self.history, summary: self.summary })
    }

    /// Whether the player has solved it, now or before a restart.
    pub fn is_solved(&self) -> bool {
        self.history.attempt.is_won || self.summary.finish.is_some()
    }

    /// Whether no move would be lost if the other were dropped.
    pub fn contains(&self, other: &Self) -> bool {
        let has_its_play = match other.history.is_archived() {
            true => self.summary.finish == other.summary.finish,
            false => self.history.extends(&other.history),
        };
        has_its_play && self.summary.is_same_puzzle(&other.summary)
    }

    /// How far it has come, to order two copies of which one contains the other.
    pub fn progress(&self) -> [usize; 3] {
        [self.history.moves.len(), self.history.done, self.history.attempt.is_won.into()]
    }

    /// Joins a copy that it contains, or that contains it.
    pub fn merge(&mut self, mut other: Self) {
        if other.progress() > self.progress() {
            std::mem::swap(self, &mut other);
        }
        let (kept, dropped) = (&mut self.summary, other.summary);
        kept.finish = kept.finish.or(dropped.finish);
        kept.assisted |= dropped.assisted;
        kept.take_details(dropped);
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { summary: game.summary, history: game.history }
    }
}
