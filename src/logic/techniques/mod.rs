//! The finders. Each reads the candidates, never the solution, and adds what it finds to a list.

pub mod als;
pub mod cages;
pub mod chains;
pub mod coloring;
pub mod deadly;
pub mod death_blossom;
pub mod fish;
pub mod forcing;
pub mod innies;
pub mod intersections;
pub mod rectangles;
pub mod single_digit;
pub mod singles;
mod stems;
pub mod subsets;
pub mod sue_de_coq;
pub mod wings;

/// What nearly every finder needs.
mod prelude {
    pub use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseId, HouseKind, bits};
    pub use crate::logic::candidates::seated;
    pub use crate::logic::choose::{among_bits, choices, masks};
    pub use crate::logic::limit::Limit;
    pub use crate::logic::links::{AlmostLocked, Basis, Chain, Node, Strong, almost_locked_sets, conjugate_pairs};
    pub use crate::logic::story::draw;
    pub use crate::logic::words::{count, list};
    pub use crate::logic::{Candidates, Finding, Story, Survey, Words};
    pub use crate::step::{Drawing, Family, Premise, Role, Scene, Technique};
}
