//! A deduction as data: what it rests on, what it concludes, and how to say and draw it.

mod technique;

use std::fmt;

use serde::{Deserialize, Serialize};
pub use technique::{Family, Grade, Technique, TechniqueSet, Tier};

use crate::model::grid::{Candidate, Cell, Digit, DigitSet, HouseId, Position};
use crate::model::message::Message;
use crate::model::rule::RuleId;

/// Tenths on Sudoku Explainer's scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u8);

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
    /// The last: the whole argument and its conclusion.
    pub proof: Scene,
    /// For a chain or a net, the proof one inference at a time. Empty for other steps.
    pub walk: Vec<Inference>,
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

/// One move of a walk. Its drawing adds to those of the inferences that are still in force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    /// How many inner suppositions it lies in. A run of deeper inferences folds under the one before it,
    /// and is no longer in force once the walk is back at a lesser depth.
    pub depth: u8,
    pub scene: Scene,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// Tinted along their length.
    pub houses: Vec<HouseId>,
    /// Outlined. An empty one shows all of its candidates, whether or not the player keeps notes.
    pub cells: Vec<Cell>,
    /// Filled cells whose values the argument cites.
    pub witnesses: Vec<Cell>,
    /// Lines from a witness through the cells that it rules out, to the farthest.
    pub rays: Vec<(Cell, Cell)>,
    /// Shown whether or not the player keeps notes. Of two marks on one candidate, the later counts.
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub candidate: Candidate,
    pub role: Role,
}

/// What a marked candidate is to the argument. Sentences never rely on the colour that a role is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Part of the pattern.
    Pattern,
    /// A part that stands against the rest: a fin, the other colour, a rectangle's way out.
    Contrast,
    /// True under the supposition.
    On,
    /// False under the supposition.
    Off,
    Placed,
    Eliminated,
}

/// An arrow between two candidates, or groups of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}
