//! Questions about the logic of a position, and their answers.

use serde::{Deserialize, Serialize};

use crate::model::grid::{Candidate, Cell, Digit, DigitSet};
use crate::model::step::{Grade, Rating, Scene, Step, Technique, TechniqueSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The next step, after any mistake.
    Hint(Reader),
    /// Why the digit cannot go in the cell or, without one, the shortest run found that settles the cell.
    Why(Cell, Option<Digit>),
    /// The steps that are open now, but for the forcing family: by technique, with those that give a digit first.
    AllSteps,
    /// Every step of the allowed techniques that is open now, forcing ones too, shortest first.
    Instances,
    /// The steps from here to the solution, or as far as the allowed techniques reach.
    Path,
}

/// What a hint knows of the player, besides their position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reader {
    /// What each cell shows, if anything. A removal that these already show is passed over.
    pub notes: Vec<DigitSet>,
    /// That of the last hint, to keep to if the player has.
    pub plan: Option<Plan>,
}

/// The steps towards a digit, and a hint's place among them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Each cell's candidates before the first step. The steps follow from these.
    pub start: Vec<DigitSet>,
    pub steps_done: usize,
    pub steps: usize,
}

/// A question, and the techniques that its answer may use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inquiry {
    pub question: Question,
    pub techniques: TechniqueSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// For `AllSteps` the steps are alternatives; otherwise each follows the one before. `remark` is what else
    /// there is to say, such as why the steps stop or why there are none; its text may be empty.
    Steps { steps: Vec<Step>, remark: Scene },
    /// The last step is the hint. Those before it remove only what the player's notes already lack.
    Hint { steps: Vec<Step>, plan: Plan },
    /// The position cannot be finished, though the puzzle can. It comes before any other answer.
    Mistake(Mistake),
}

/// What to take back, in the three stages of a hint. None of them gives away the right digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub wrong_entries: Vec<Cell>,
    pub wrong_strikes: Vec<Candidate>,
    pub stages: Box<[Scene; 3]>,
}

/// How hard a puzzle with one solution is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub grade: Grade,
    pub rating: Rating,
    /// Predicts how long a person takes; only its order matters.
    pub effort: u32,
    pub hardest: Technique,
    /// The techniques on the path, simplest first, with how often each is used.
    pub uses: Vec<(Technique, u16)>,
}
