//! Hints, paths and ratings.

use super::{Candidate, Grade, Position, Step, Technique};
use crate::engine::logic::{self, Detail};
use crate::engine::solve::Verdict;
use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::grid::{self, Puzzle};
use crate::model::step::{self, Family, TechniqueSet};

/// What to tell a player who is stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The next step.
    Step(Box<Step>),
    /// The position cannot be finished until these are taken back, though the puzzle can.
    #[non_exhaustive]
    Mistake {
        /// Wrong entries.
        entries: Vec<Candidate>,
        /// Candidates that were wrongly struck out.
        strikes: Vec<Candidate>,
    },
}

/// The steps from a position, as far as they go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// Where it is unique, the steps reach the solution.
    pub verdict: Verdict,
    /// Each follows the one before.
    pub steps: Vec<Step>,
}

/// Solves as a person does.
///
/// ```
/// use ninefold::{Check, Explainer, Hint, Position, Puzzle};
///
/// let mut position = Position::from("1.3..4..2..3.3.1".parse::<Puzzle>()?);
/// while let Some(Hint::Step(step)) = Explainer::new().hint(&position) {
///     println!("{}: {}", step.technique(), step.text());
///     position.apply(&step);
/// }
/// assert_eq!(position.check(), Check::Solved);
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explainer {
    techniques: TechniqueSet,
}

impl Default for Explainer {
    fn default() -> Self {
        Self::new()
    }
}

impl Explainer {
    /// One that uses every technique.
    pub fn new() -> Self {
        Self { techniques: TechniqueSet::ALL }
    }

    /// Leaves out the techniques that rely on the puzzle having just one solution.
    #[must_use]
    pub fn without_uniqueness(self) -> Self {
        Self { techniques: self.techniques.without_family(Family::Uniqueness) }
    }

    /// A mistake, or else the next step. A position with one solution always has one, until it is solved.
    pub fn hint(&self, position: &Position) -> Option<Hint> {
        if position.is_partial() {
            return None;
        }
        let (inner, geometry) = (&position.0.position, position.puzzle().geometry());
        match logic::advise(
            inner,
            &Inquiry { question: Question::Hint(Default::default()), techniques: self.techniques },
        ) {
            Advice::Steps { steps, .. } | Advice::Hint { steps, .. } => {
                wrap(steps, position).pop().map(|step| Hint::Step(Box::new(step)))
            }
            Advice::Mistake(mistake) => {
                let entries = inner.entries().filter(|entry| mistake.wrong_entries.contains(&entry.cell));
                Some(Hint::Mistake {
                    entries: entries.map(|entry| Candidate::of(&entry, geometry)).collect(),
                    strikes: mistake.wrong_strikes.iter().map(|strike| Candidate::of(strike, geometry)).collect(),
                })
            }
        }
    }

    /// The whole way to the solution, simplest step first at each point.
    pub fn path(&self, position: &Position) -> Path {
        self.follow(position, logic::explain)
    }

    /// The way that hints take: from each digit to the next by the lightest argument found.
    pub fn short_path(&self, position: &Position) -> Path {
        self.follow(position, logic::explain_in_short)
    }

    fn follow(&self, position: &Position, explain: fn(&grid::Position, TechniqueSet, Detail) -> logic::Path) -> Path {
        if position.is_partial() {
            return Path { verdict: Verdict::Unknown, steps: Vec::new() };
        }
        let path = explain(&position.0.position, self.techniques, Detail::Text);
        Path { verdict: path.verdict, steps: wrap(path.steps, position) }
    }

    /// Every step that is open now, simplest first, but for forcing chains and nets.
    pub fn open_steps(&self, position: &Position) -> Vec<Step> {
        if position.is_partial() {
            return Vec::new();
        }
        wrap(logic::open_steps(&position.0.position, self.techniques), position)
    }
}

fn wrap(steps: Vec<step::Step>, position: &Position) -> Vec<Step> {
    steps.into_iter().map(|inner| Step { inner, geometry: position.puzzle().geometry().clone() }).collect()
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    /// By the hardest family of techniques that it needs.
    pub grade: Grade,
    /// On Sudoku Explainer's scale.
    pub rating: f64,
    /// Predicts how long a person takes. Only its order matters.
    pub effort: u32,
    /// The hardest technique on its path.
    pub hardest: Technique,
}

/// Rates a puzzle, if it has exactly one solution.
///
/// ```
/// let difficulty = ninefold::rate(&"1.3..4..2..3.3.1".parse()?).expect("it has one solution");
/// assert_eq!(difficulty.hardest.family(), "single");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
pub fn rate(puzzle: &Puzzle) -> Option<Difficulty> {
    let rated = logic::rate(puzzle)?;
    let rating = rated.rating.into();
    Some(Difficulty { grade: Grade(rated.grade), rating, effort: rated.effort, hardest: Technique(rated.hardest) })
}
