//! Orders for new puzzles.

use serde::{Deserialize, Serialize};

use super::advice::Difficulty;
use crate::model::grid::{Layout, Position};
use crate::model::step::{Grade, Technique, TechniqueSet};

/// The sizes that the page offers.
pub const SIZES: [usize; 10] = [4, 6, 8, 9, 10, 12, 15, 16, 20, 25];

/// A rule that the generator can put on top of the classic ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Diagonal,
    Jigsaw,
    Killer,
}

impl Variant {
    pub const ALL: &[Self] = &[Self::Diagonal, Self::Jigsaw, Self::Killer];

    /// Its name in the command and in settings, which never changes.
    pub fn id(self) -> &'static str {
        ["diagonal", "jigsaw", "killer"][self as usize]
    }

    pub fn is_in(self, layout: &Layout) -> bool {
        match self {
            Self::Diagonal => layout.diagonals.contains(&true),
            Self::Jigsaw => layout.regions.is_some(),
            Self::Killer => !layout.cages.is_empty(),
        }
    }
}

/// Variants, alone or combined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variants([bool; Variant::ALL.len()]);

impl Variants {
    pub const NONE: Self = Self([false; _]);

    /// Those that pass a test.
    pub fn those(has: impl Fn(Variant) -> bool) -> Self {
        Self(std::array::from_fn(|at| has(Variant::ALL[at])))
    }

    pub fn has(self, variant: Variant) -> bool {
        self.0[variant as usize]
    }

    /// The hardest grade that is made with these rules at this size. Every easier one is made too.
    /// Small grids have no room for more, and large ones would take too long to make.
    pub fn hardest_grade(self, size: usize) -> Grade {
        let is_mixed = self.has(Variant::Diagonal) || self.has(Variant::Jigsaw);
        match (size, self.has(Variant::Killer), is_mixed) {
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Made {
    /// For practice, the position at which the technique is the next step; otherwise the start.
    pub position: Position,
    pub difficulty: Difficulty,
}
