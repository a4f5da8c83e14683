//! What the list of games, the calendar and the statistics know of a game.

use serde::{Deserialize, Serialize};

use super::calendar::Day;
use crate::grid::Puzzle;
use crate::link;
use crate::step::Grade;

/// A puzzle's size and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    pub size: usize,
    pub diagonal: bool,
    pub jigsaw: bool,
    pub killer: bool,
}

impl Kind {
    pub const CLASSIC: Self = Self { size: 9, diagonal: false, jigsaw: false, killer: false };

    /// Such as "9×9 diagonal killer".
    pub fn name(self) -> String {
        let rules = [(self.diagonal, " diagonal"), (self.jigsaw, " jigsaw"), (self.killer, " killer")];
        rules.iter().filter(|rule| rule.0).fold(format!("{0}×{0}", self.size), |name, rule| name + rule.1)
    }

    fn of(puzzle: &Puzzle) -> Self {
        let layout = puzzle.geometry().layout();
        let (diagonal, jigsaw) = (layout.diagonals.contains(&true), layout.regions.is_some());
        Self { size: layout.size, diagonal, jigsaw, killer: !layout.cages.is_empty() }
    }
}

/// The first time that the player solved a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub day: Day,
    pub seconds: u32,
    pub hints: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The puzzle, as `link::write` gives it. It is also the game's identity.
    pub link: String,
    pub kind: Kind,
    /// The user's text, from a file.
    pub title: String,
    /// A grade's id, or empty.
    grade: String,
    pub daily: Option<Day>,
    /// When it was last played, in milliseconds since 1970.
    pub played: u64,
    pub elapsed_ms: u64,
    pub percent_filled: u8,
    pub hints: u32,
    /// Solve or Logic only has filled cells in, so a finish is not the player's own.
    pub assisted: bool,
    pub finish: Option<Finish>,
}

impl Summary {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            link: link::write(puzzle),
            kind: Kind::of(puzzle),
            title: String::new(),
            grade: String::new(),
            daily: None,
            played: 0,
            elapsed_ms: 0,
            percent_filled: 0,
            hints: 0,
            assisted: false,
            finish: None,
        }
    }

    pub fn grade(&self) -> Option<Grade> {
        Grade::from_id(&self.grade)
    }

    pub fn set_grade(&mut self, grade: Grade) {
        self.grade = grade.id().into();
    }

    pub fn seconds(&self) -> u32 {
        (self.elapsed_ms / 1000) as u32
    }

    /// Such as "Hard · 16×16 killer".
    pub fn caption(&self) -> String {
        let kind = (self.kind != Kind::CLASSIC).then(|| self.kind.name().replace("9×9 ", ""));
        let parts = [self.daily.map(|_| "Daily"), self.grade().map(Grade::name), kind.as_deref()];
        let shown: Vec<&str> = parts.into_iter().flatten().collect();
        if shown.is_empty() { "Sudoku".into() } else { shown.join(" · ") }
    }
}
