//! What the list of games, the calendar and the statistics know of a game.

use super::calendar::Day;
use crate::model::grid::Puzzle;
use crate::model::link;
use crate::model::recipe::Variant;
use crate::model::step::Grade;

/// A puzzle's size and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let (diagonal, jigsaw) = (Variant::Diagonal.is_in(layout), Variant::Jigsaw.is_in(layout));
        Self { size: layout.size, diagonal, jigsaw, killer: !layout.cages.is_empty() }
    }
}

/// The first time that the player solved a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub day: Day,
    pub seconds: u32,
    pub hints: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The puzzle, as `link::write` gives it.
    pub link: String,
    pub kind: Kind,
    /// The user's text, from a file.
    pub title: String,
    /// The setter's rules, or another remark from a file. It is the user's text too.
    pub comment: String,
    /// What of the puzzle's rules Ninefold does not know, if anything.
    pub partial: Option<String>,
    pub grade: Option<Grade>,
    pub daily: Option<Day>,
    /// When it was added or last moved in, in milliseconds since 1970. It orders lists, and decides nothing.
    pub played: u64,
    pub percent_filled: u8,
    /// The solution came from Solve, Logic only or a link, so a finish is not the player's own.
    pub assisted: bool,
    pub finish: Option<Finish>,
}

impl Summary {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            link: link::write(puzzle),
            kind: Kind::of(puzzle),
            title: String::new(),
            comment: String::new(),
            partial: None,
            grade: None,
            daily: None,
            played: 0,
            percent_filled: 0,
            assisted: false,
            finish: None,
        }
    }

    /// Two puzzles with unknown rules can have the same link, so their words must agree too.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        let words_agree = self.title == other.title && self.comment == other.comment;
        self.link == other.link
            && self.partial.is_some() == other.partial.is_some()
            && (self.partial.is_none() || words_agree)
    }

    /// Takes what it lacks of another's knowledge of the same puzzle.
    pub fn take_details(&mut self, other: Self) {
        (self.grade, self.daily) = (self.grade.or(other.grade), self.daily.or(other.daily));
        for (own, theirs) in [(&mut self.title, other.title), (&mut self.comment, other.comment)] {
            if own.is_empty() {
                *own = theirs;
            }
        }
    }

    /// Such as "Hard · 16×16 killer".
    pub fn caption(&self) -> String {
        let kind = (self.kind != Kind::CLASSIC).then(|| self.kind.name().replace("9×9 ", ""));
        let grade = self.grade.map(|grade| grade.name().text());
        let parts = [self.daily.map(|_| "Daily"), grade.as_deref(), kind.as_deref()];
        let shown: Vec<&str> = parts.into_iter().flatten().collect();
        if shown.is_empty() { "Sudoku".into() } else { shown.join(" · ") }
    }
}
