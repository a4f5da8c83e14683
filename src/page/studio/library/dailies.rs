//! Which of the stored games are daily puzzles.

use super::{Library, Progress};
use crate::model::protocol::Request;
use crate::model::recipe::{Made, Order, Variant, Variants};
use crate::model::step::Grade;
use crate::page::game::calendar::{Day, Now};
use crate::page::game::{Game, Summary};
use crate::page::store::Listing;

/// A game that was last played longer ago is not taken for one of today's.
const RECENT_MS: u64 = 24 * 60 * 60 * 1000;

/// The classic puzzle of each grade and, with none, the variant.
pub fn daily_sorts() -> impl Iterator<Item = Option<Grade>> {
    Grade::OFFERED.into_iter().map(Some).chain([None])
}

pub fn daily_request(Day(day): Day, grade: Option<Grade>) -> Request {
    Request::Generate(grade.map_or(Order::DailyVariant { day }, |grade| Order::Daily { day, grade }))
}

pub fn daily_game(day: Day, made: Made) -> Game {
    let mut game = Game::new(made.position.puzzle);
    (game.summary.daily, game.summary.grade) = (Some(day), Some(made.difficulty.grade));
    game
}

fn daily_sort(summary: &Summary) -> Option<Grade> {
    summary.grade.filter(|_| !summary.kind.variants.has_listed())
}

impl Library {
    pub(super) fn dailies(&self, day: Day, grade: Option<Grade>) -> impl Iterator<Item = &Listing> {
        self.games.iter().filter(move |game| game.summary.daily == Some(day) && daily_sort(&game.summary) == grade)
    }

    /// A link does not say that its puzzle is a daily one. These ask for those of today that a recent game may be.
    pub fn dailies_to_compare(&self, now: Now) -> Vec<Request> {
        let may_be = |Listing { summary, .. }: &Listing, grade: Option<Grade>| {
            let variants = Variants::NONE.with(Variant::of_day(now.day.0), grade.is_none());
            let is_recent = now.ms.saturating_sub(summary.played) < RECENT_MS;
            is_recent && summary.daily.is_none() && summary.kind.variants == variants && daily_sort(summary) == grade
        };
        let unopened = daily_sorts().filter(|&grade| self.dailies(now.day, grade).next().is_none());
        let suspected = unopened.filter(|&grade| self.games.iter().any(|game| may_be(game, grade)));
        suspected.map(|grade| daily_request(now.day, grade)).collect()
    }

    /// Marks the game that is this daily puzzle, if there is one.
    pub fn recognise(&mut self, day: Day, made: Made) {
        let daily = daily_game(day, made);
        if self.games.iter().any(|game| game.summary.is_same_puzzle(&daily.summary) && !self.is_deleted(&game.key)) {
            self.store.put_back(daily.into());
            self.refresh();
        }
    }

    pub fn daily_progress(&self, day: Day, grade: Option<Grade>) -> Progress {
        let copies = self.dailies(day, grade).map(|game| Progress::of(game.is_solved(), game.is_begun));
        copies.max().unwrap_or(Progress::Untouched)
    }
}
