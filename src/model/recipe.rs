//! Orders for new puzzles.

use serde::{Deserialize, Serialize};

use super::advice::Difficulty;
use super::grid::{Cell, Position};
use super::rule::Rule;
use super::rule::clues::share_edge;
use super::rule::kinds::ARE_BUILT_IN;
use crate::model::step::{Grade, Technique, TechniqueSet};

/// The sizes that the page offers.
pub const SIZES: [usize; 10] = [4, 6, 8, 9, 10, 12, 15, 16, 20, 25];

/// A rule that the generator can put on top of the classic ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Diagonal,
    Jigsaw,
    Killer,
    Thermo,
    Arrow,
    Kropki,
    Xv,
    Whisper,
    Renban,
    Sandwich,
    AntiKnight,
    Windoku,
    /// Any other listed rule. A puzzle may have one, though the generator makes none.
    Other,
}

impl Variant {
    /// Those that the generator makes.
    pub const ALL: &[Self] = Self::NAMED.split_at(Self::Other as usize).0;
    /// Those that every program knows, and those that are made of listed rules.
    pub const BASIC: &[Self] = Self::ALL.split_at(Self::Thermo as usize).0;
    pub const LISTED: &[Self] = Self::ALL.split_at(Self::Thermo as usize).1;
    pub const NAMED: &[Self] = &[
        Self::Diagonal,
        Self::Jigsaw,
        Self::Killer,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Xv,
        Self::Whisper,
        Self::Renban,
        Self::Sandwich,
        Self::AntiKnight,
        Self::Windoku,
        Self::Other,
    ];

    /// Its name in the command and in settings, which never changes.
    pub fn id(self) -> &'static str {
        const IDS: &str =
            "diagonal jigsaw killer thermo arrow kropki xv whisper renban sandwich anti-knight windoku other";
        IDS.split(' ').nth(self as usize).unwrap_or_default()
    }

    /// That of the daily variant.
    pub fn of_day(day: i32) -> Self {
        Self::LISTED[day.rem_euclid(Self::LISTED.len() as i32) as usize]
    }

    /// The one that a listed rule belongs to.
    pub fn of_rule(rule: &Rule, size: usize) -> Self {
        match rule.kind.id {
            "difference" | "ratio" => Self::Kropki,
            "sum" if matches!(rule.values[..], [5 | 10]) && share_edge(&rule.cells, size) => Self::Xv,
            "region" if Self::windows(size).contains(&rule.cells) => Self::Windoku,
            id => Self::LISTED.iter().copied().find(|variant| variant.id() == id).unwrap_or(Self::Other),
        }
    }

    /// The extra regions of a Windoku. A grid whose boxes are not square has none.
    pub fn windows(size: usize) -> Vec<Vec<Cell>> {
        let side = size.isqrt();
        let starts = || (1..side).map(move |at| 1 + (at - 1) * (side + 1)).filter(move |_| side * side == size);
        let window = |top: usize, left: usize| {
            (0..size).map(|at| Cell::new((top + at / side) * size + left + at % side)).collect()
        };
        starts().flat_map(|top| starts().map(move |left| window(top, left))).collect()
    }
}

/// Variants, alone or combined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variants([bool; Variant::NAMED.len()]);

impl Variants {
    pub const NONE: Self = Self([false; _]);

    /// Those that pass a test.
    pub fn those(has: impl Fn(Variant) -> bool) -> Self {
        Self(std::array::from_fn(|at| at < Variant::ALL.len() && has(Variant::ALL[at])))
    }

    pub fn has(self, variant: Variant) -> bool {
        self.0[variant as usize]
    }

    /// With the listed rules of a link that `link::write` gave.
    pub fn with_rules_in(self, link: &str) -> Self {
        match link.split('&').find_map(|field| field.strip_prefix("u=")) {
            None => self,
            Some(_) if !ARE_BUILT_IN => self.with(Variant::Other, true),
            Some(rules) => {
                let size = link.find('&').unwrap_or(0).saturating_sub("p=".len()).isqrt();
                let rules = super::link::read_rules(rules).ok().filter(|_| size > 0);
                let with = |all: Self, rule: &Rule| all.with(Variant::of_rule(rule, size), true);
                rules.map_or(self.with(Variant::Other, true), |rules| rules.iter().fold(self, with))
            }
        }
    }

    pub fn can_be_made(self) -> bool {
        !self.has(Variant::Other)
    }

    pub fn has_listed(self) -> bool {
        self.0[Variant::Thermo as usize..].contains(&true)
    }

    /// Whether cages, lines, dots or numbers outside do the work of most givens.
    pub fn has_clues(self) -> bool {
        self.has(Variant::Killer)
            || ARE_BUILT_IN && self.0[Variant::Thermo as usize..Variant::AntiKnight as usize].contains(&true)
    }

    /// A listed rule must matter, which takes more than a beginner's puzzle asks.
    pub fn easiest_grade(self) -> Grade {
        if self.has_listed() { Grade::Easy } else { Grade::Beginner }
    }

    /// The hardest grade that is made with these rules at this size. All from the easiest to it are made.
    /// Small grids have no room for more, and large ones would take too long to make.
    pub fn hardest_grade(self, size: usize) -> Grade {
        let is_mixed = self.has(Variant::Diagonal) || self.has(Variant::Jigsaw);
        match (size, self.has(Variant::Killer), is_mixed) {
            (..=5, ..) if self.has_listed() => Grade::Easy,
            (..=8, ..) if self.has_listed() => Grade::Medium,
            _ if self.has_listed() => Grade::Hard,
            (..=4, false, _) => Grade::Beginner,
            (..=4, true, _) => Grade::Easy,
            (..=7, true, true) | (13.., _, _) => Grade::Medium,
            (..=8, false, false) => Grade::Expert,
            (9, false, false) => Grade::Extreme,
            (9, false, true) => Grade::Master,
            _ => Grade::Hard,
        }
    }

    pub fn with(mut self, variant: Variant, is_on: bool) -> Self {
        self.0[variant as usize] = is_on;
        self
    }
}

/// The same recipe makes the same puzzle, natively and in wasm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub seed: u64,
    pub size: usize,
    pub variants: Variants,
    /// Where there is no puzzle of this grade, the nearest is made.
    pub grade: Option<Grade>,
    /// The puzzle can be solved with these alone.
    pub known: TechniqueSet,
    /// Its path uses this technique.
    pub practice: Option<Technique>,
    /// The givens look the same after a half turn.
    pub symmetric: bool,
}

impl Recipe {
    /// A symmetric classic 9×9 of any grade.
    pub fn new(seed: u64) -> Self {
        let (variants, known) = (Variants::NONE, TechniqueSet::ALL);
        Self { seed, size: 9, variants, grade: None, known, practice: None, symmetric: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Fresh(Recipe),
    /// `day` counts from 1 January 1970, by the player's own calendar.
    Daily {
        day: i32,
        grade: Grade,
    },
    /// The variants take turns.
    DailyVariant {
        day: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Made {
    /// For practice, the position at which the technique is the next step; otherwise the start.
    pub position: Position,
    pub difficulty: Difficulty,
}
