//! A deduction as data: what it rests on, what it concludes, and how to say and draw it.

mod drawing;
mod technique;

use std::fmt;

pub use drawing::{Drawing, Link, Role, Shape};
use serde::{Deserialize, Serialize};
pub use technique::{Family, Grade, Technique, TechniqueSet, Tier};

use crate::model::grid::{Candidate, Cell, Digit, DigitSet, HouseId, Position};
use crate::model::message::{Message, msg};
use crate::model::rule::RuleId;

/// Tenths on Sudoku Explainer's scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u8);

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// Something that a step takes as known, besides the candidates and the rule that nothing repeats.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Premise {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit goes somewhere in the house.
    InHouse(Digit, HouseId),
    /// The house holds every digit.
    House(HouseId),
    /// The cage with this index is filled and adds up to its sum.
    Cage(usize),
    /// The listed rule holds, and each of its cells holds one of its candidates.
    Rule(RuleId),
    /// One of these cells takes a digit outside its pair, or there would be a second solution.
    Unique(Vec<(Cell, DigitSet)>),
}

/// A proof that digits go in, or candidates come out. The page draws it without knowing the technique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub premises: Vec<Premise>,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    /// A hint's first stage: where to look.
    pub look: Scene,
    /// The second: the pattern, without what follows from it. The technique's name is not in the text.
    pub pattern: Scene,
    /// The last: the conclusion, and the drawing of the whole argument.
    pub proof: Scene,
    /// The argument, which is read under the conclusion.
    pub lines: Vec<Inference>,
    /// What the step opens. It may be empty.
    pub outlook: Message,
}

impl Step {
    /// Its last stage without a break, and without the arguments within inner suppositions.
    pub fn text(&self) -> Message {
        let mut sentences = Vec::with_capacity(self.lines.len() + 2);
        sentences.push((&self.proof.text).into());
        sentences.extend(self.lines.iter().filter(|line| line.depth == 0).map(|line| (&line.scene.text).into()));
        sentences.push((&self.outlook).into());
        Message::list(sentences, msg::sentence_gap(), msg::sentence_gap())
    }

    /// Whether it places a digit, or leaves a single that does.
    pub fn gives_digit(&self) -> bool {
        !self.place.is_empty() || !self.outlook.is_empty()
    }
}

impl Position {
    pub fn take(&mut self, step: &Step) {
        for placed in &step.place {
            self.values[placed.cell] = Some(placed.digit);
        }
        for gone in &step.eliminate {
            self.struck[gone.cell.index()].insert(gone.digit);
        }
    }
}

/// Words, and what the board shows while they are read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub text: Message,
    pub drawing: Drawing,
}

/// One line of an argument. Its drawing lies over those of the earlier lines that are still in force.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    /// How many inner suppositions it lies in. A run of deeper lines folds under the one before it,
    /// and is no longer in force once the argument is back at a lesser depth.
    pub depth: u8,
    /// Which case of a split it is in, from 1, or 0 outside any. One case is not in force in another.
    pub case: u8,
    pub scene: Scene,
}
