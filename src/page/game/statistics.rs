//! Figures from the puzzles that the player has finished.

use super::calendar::Day;
use super::{Finish, Kind, Summary};
use crate::model::step::Grade;
use crate::page::store::Listing;

/// Of the puzzles of one kind and grade.
#[derive(Debug, PartialEq, Eq)]
pub struct Statistics {
    /// In seconds, oldest first.
    pub times: Vec<u32>,
    pub best: u32,
    pub hints_in_best: u32,
    pub median: u32,
    pub hints: u32,
}

impl Statistics {
    /// `games` come latest first. A grade with no finish has no figures.
    pub fn of(games: &[Listing], kind: Kind, grade: Option<Grade>) -> Option<Self> {
        let mut counted: Vec<&Summary> = Vec::new();
        for Listing { summary, .. } in games.iter().rev() {
            let counts = summary.is_timed() && summary.kind == kind && summary.grade == grade;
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
        let hints_in_best = finishes.iter().find(|finish| finish.seconds == best)?.hints;
        Some(Self { times, best, hints_in_best, median, hints: finishes.iter().map(|finish| finish.hints).sum() })
    }
}

pub fn has_finish_on(games: &[Listing], day: Day) -> bool {
    games.iter().any(|game| game.summary.finish.is_some_and(|finish| finish.day == day))
}

/// Days in a row with a finish of any grade or kind, up to today or yesterday.
pub fn streak(games: &[Listing], today: Day) -> usize {
    let last = if has_finish_on(games, today) { today.0 } else { today.0 - 1 };
    (0..=last).rev().take_while(|&day| has_finish_on(games, Day(day))).count()
}

pub fn longest_streak(games: &[Listing]) -> usize {
    let finishes = games.iter().filter_map(|game| game.summary.finish);
    let last_days = finishes.filter(|finish| !has_finish_on(games, Day(finish.day.0.saturating_add(1))));
    last_days.map(|finish| streak(games, finish.day)).max().unwrap_or(0)
}

/// The kinds that have figures: the classic one, and then the latest played first.
pub fn kinds(games: &[Listing]) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for Listing { summary, .. } in games.iter().filter(|game| game.summary.is_timed()) {
        if !kinds.contains(&summary.kind) {
            kinds.insert(if summary.kind == Kind::CLASSIC { 0 } else { kinds.len() }, summary.kind);
        }
    }
    kinds
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::game::testing::small_game;

    fn finished(grade: Grade, day: i32, seconds: u32) -> Listing {
        let finish = Some(Finish { day: Day(day), seconds, hints: 2 });
        let (link, kind) = (format!("p={seconds}...."), Kind::CLASSIC);
        let summary = Summary { link, kind, grade: Some(grade), finish, ..small_game().summary };
        Listing { key: String::new(), summary, attempt: Default::default(), is_begun: true }
    }

    #[test]
    fn figures_follow_the_finishes_of_one_grade_and_count_a_puzzle_once() {
        let games = [300, 100, 100, 900, 200].map(|seconds| finished(Grade::Hard, 1, seconds));
        let wanted = Statistics { times: vec![200, 900, 100, 300], best: 100, hints_in_best: 2, median: 250, hints: 8 };
        assert_eq!(Statistics::of(&games, Kind::CLASSIC, Some(Grade::Hard)), Some(wanted));
        assert_eq!(Statistics::of(&games, Kind::CLASSIC, Some(Grade::Easy)), None);
        assert_eq!(Statistics::of(&games, Kind { size: 6, ..Kind::CLASSIC }, Some(Grade::Hard)), None);
    }

    #[test]
    fn a_streak_runs_across_grades_and_ends_at_a_missed_day() {
        let games = [finished(Grade::Medium, 9, 1), finished(Grade::Easy, 8, 2), finished(Grade::Easy, 6, 3)];
        assert_eq!([9, 10, 11].map(|today| streak(&games, Day(today))), [2, 2, 0]);
        assert_eq!(longest_streak(&games), 2);
    }
}
