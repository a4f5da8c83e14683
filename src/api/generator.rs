//! New puzzles.

use super::{Error, Grade, Technique, Variant};
use crate::engine::generate;
use crate::model::grid::Puzzle;
use crate::model::recipe::Recipe;

/// Makes puzzles that have exactly one solution. Unless told otherwise, they are symmetric classic 9×9s of any grade.
///
/// ```
/// let generator = ninefold::Generator::new().grade("medium".parse()?);
/// let puzzle = generator.generate(7)?;
/// assert_eq!(ninefold::rate(&puzzle).map(|it| it.grade.id()), Some("medium"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Generator(Recipe);

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

impl Generator {
    /// One with the defaults.
    pub fn new() -> Self {
        Self(Recipe::new(0))
    }

    /// The number of rows, from 4 to 25.
    pub fn size(self, size: usize) -> Self {
        Self(Recipe { size, ..self.0 })
    }

    /// The grade that `rate` gives the puzzle. Where the size and variants have no such grade, it is the nearest.
    pub fn grade(self, grade: Grade) -> Self {
        Self(Recipe { grade: Some(grade.0), ..self.0 })
    }

    /// Adds a variant to those asked for before.
    pub fn variant(self, variant: Variant) -> Self {
        Self(Recipe { variants: self.0.variants.with(variant.0, true), ..self.0 })
    }

    /// The puzzle's path uses this technique.
    pub fn needing(self, technique: Technique) -> Self {
        Self(Recipe { practice: Some(technique.0), ..self.0 })
    }

    /// The puzzle can be solved with these techniques alone.
    pub fn known(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        Self(Recipe { known: techniques.into_iter().map(|technique| technique.0).collect(), ..self.0 })
    }

    /// Whether the givens look the same after a half turn.
    pub fn symmetric(self, symmetric: bool) -> Self {
        Self(Recipe { symmetric, ..self.0 })
    }

    /// Within one release, a seed makes the same puzzle on every target.
    ///
    /// # Errors
    /// If no such puzzle exists, or none turns up within the generator's budget.
    pub fn generate(&self, seed: u64) -> Result<Puzzle, Error> {
        Ok(self.graded(seed)?.0)
    }

    /// With the grade that it came out at.
    pub(crate) fn graded(&self, seed: u64) -> Result<(Puzzle, Grade), Error> {
        let (position, profile) = generate::unrated(&Recipe { seed, ..self.0.clone() }).map_err(Error)?;
        Ok((position.puzzle, Grade(profile.grade)))
    }
}
