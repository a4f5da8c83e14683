//! Figures from the classic puzzles that the player has finished.

use super::calendar::Day;
use super::{Finish, Kind, Summary};
use crate::step::Grade;

#[derive(Debug, PartialEq, Eq)]
pub struct Statistics {
    /// In seconds, oldest first.
    pub times: Vec<u32>,
    pub best: u32,
    pub median: u32,
    pub hints: u32,
    /// Days in a row with a finish, up to today or yesterday.
    pub streak: usize,
}

impl Statistics {
    /// `games` come latest first. A grade with no finish has no figures.
    pub fn of(games: &[Summary], grade: Grade, today: Day) -> Option<Self> {
        let counted = games.iter().rev().filter(|game| game.kind == Kind::CLASSIC && game.grade() == Some(grade));
        let finishes: Vec<Finish> = counted.filter_map(|game| game.finish).collect();
        let times: Vec<u32> = finishes.iter().map(|finish| finish.seconds).collect();
        // Inserting in order keeps a sort out of the download.
        let mut rising: Vec<u32> = Vec::new();
        times.iter().for_each(|&time| rising.insert(rising.partition_point(|&other| other < time), time));
        let best = *rising.first()?;
        let median = rising[(rising.len() - 1) / 2].midpoint(rising[rising.len() / 2]);
        let played = |day: &i32| finishes.iter().any(|finish| finish.day.0 == *day);
        let last = if played(&today.0) { today.0 } else { today.0 - 1 };
        let streak = (0..=last).rev().take_while(played).count();
        Some(Self { times, best, median, hints: finishes.iter().map(|finish| finish.hints).sum(), streak })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::small_game;

    #[test]
    fn figures_follow_the_finishes_of_one_grade() {
        let game = |(day, seconds)| {
            let mut summary = small_game().summary;
            summary.set_grade(Grade::Hard);
            (summary.kind, summary.finish) = (Kind::CLASSIC, Some(Finish { day: Day(day), seconds, hints: 2 }));
            summary
        };
        let games = [(9, 300), (8, 100), (8, 900), (6, 200)].map(game);
        let wanted = Statistics { times: vec![200, 900, 100, 300], best: 100, median: 250, hints: 8, streak: 2 };
        assert_eq!(Statistics::of(&games, Grade::Hard, Day(10)), Some(wanted));
        assert_eq!(Statistics::of(&games, Grade::Hard, Day(11)).unwrap().streak, 0);
        assert_eq!(Statistics::of(&games, Grade::Easy, Day(10)), None);
    }
}
