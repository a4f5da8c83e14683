//! Figures from the puzzles that the player has finished.

use super::calendar::Day;
use super::{Finish, Summary};
use crate::model::step::Grade;
use crate::page::store::Listing;

/// Of the classic puzzles of one grade.
#[derive(Debug, PartialEq, Eq)]
pub struct Statistics {
    /// In seconds, oldest first.
    pub times: Vec<u32>,
    pub best: u32,
    pub median: u32,
    pub hints: u32,
}

impl Statistics {
    /// `games` come latest first. A grade with no finish has no figures.
    pub fn of(games: &[Listing], grade: Grade) -> Option<Self> {
        let mut counted: Vec<&Summary> = Vec::new();
        for Listing { summary, .. } in games.iter().rev() {
            let counts = summary.is_classic() && summary.grade == Some(grade) && summary.finish.is_some();
            // A puzzle counts once, however many copies of it there are.
            if counts && !counted.iter().any(|other| other.link == summary.link) {
                counted.push(summary);
            }
        }
        let finishes: Vec<Finish> = counted.iter().filter_map(|summary| summary.finish).collect();
        let times: Vec<u32> = finishes.iter().map(|finish| finish.seconds).collect();
        // Inserting in order keeps a sort out of the download.
        let mut rising: Vec<u32> = Vec::new();
        for &time in &times {
            rising.insert(rising.partition_point(|&other| other < time), time);
        }
        let best = *rising.first()?;
        let median = rising[(rising.len() - 1) / 2].midpoint(rising[rising.len() / 2]);
        Some(Self { times, best, median, hints: finishes.iter().map(|finish| finish.hints).sum() })
    }
}

/// Days in a row with a finish of any grade or kind, up to today or yesterday.
pub fn streak(games: &[Listing], today: Day) -> usize {
    let has_finish = |day: &i32| games.iter().any(|game| game.summary.finish.is_some_and(|it| it.day.0 == *day));
    let last = if has_finish(&today.0) { today.0 } else { today.0 - 1 };
    (0..=last).rev().take_while(has_finish).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::game::Kind;
    use crate::page::game::testing::small_game;

    fn finished(grade: Grade, day: i32, seconds: u32) -> Listing {
        let finish = Some(Finish { day: Day(day), seconds, hints: 2 });
        let (link, kind) = (seconds.to_string(), Kind::CLASSIC);
        let summary = Summary { link, kind, grade: Some(grade), finish, ..small_game().summary };
        Listing { key: String::new(), summary, attempt: Default::default(), is_begun: true }
    }

    #[test]
    fn figures_follow_the_finishes_of_one_grade_and_count_a_puzzle_once() {
        let games = [300, 100, 100, 900, 200].map(|seconds| finished(Grade::Hard, 1, seconds));
        let wanted = Statistics { times: vec![200, 900, 100, 300], best: 100, median: 250, hints: 8 };
        assert_eq!(Statistics::of(&games, Grade::Hard), Some(wanted));
        assert_eq!(Statistics::of(&games, Grade::Easy), None);
    }

    #[test]
    fn a_streak_runs_across_grades_and_ends_at_a_missed_day() {
        let games = [finished(Grade::Medium, 9, 1), finished(Grade::Easy, 8, 2), finished(Grade::Easy, 6, 3)];
        assert_eq!([9, 10, 11].map(|today| streak(&games, Day(today))), [2, 2, 0]);
    }
}
