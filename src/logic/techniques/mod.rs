//! The finders. Each reads the candidates, never the solution, and adds what it finds to a list.

pub mod fish;
pub mod intersections;
pub mod singles;
pub mod subsets;

/// What nearly every finder needs.
mod prelude {
    pub use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseId, HouseKind, MAX_SIZE, bits};
    pub use crate::logic::candidates::seated;
    pub use crate::logic::choose::{choices, masks};
    pub use crate::logic::story::draw;
    pub use crate::logic::words::{count, list};
    pub use crate::logic::{Candidates, Finding, Story, Survey, Words};
    pub use crate::step::{Premise, Role, Technique};
}
