//! The finders. Each reads the candidates, never the solution, and adds what it finds to a list.

pub mod als;
pub mod cages;
pub mod chains;
pub mod choose;
pub mod coloring;
mod covers;
pub mod deadly;
pub mod death_blossom;
pub mod exocet;
mod finned_chain;
pub mod fish;
pub mod forcing;
pub mod innies;
pub mod intersections;
pub mod limit;
pub mod plain_sums;
pub mod rectangles;
pub mod sectors;
pub mod single_digit;
pub mod singles;
mod stems;
pub mod subsets;
pub mod sue_de_coq;
pub mod total;
pub mod wings;

/// What nearly every finder needs.
pub mod prelude {
    pub use crate::engine::logic::candidates::cells_at;
    pub use crate::engine::logic::chains::{
        AlmostLocked, Basis, Chain, Ending, Node, Strong, almost_locked_sets, conjugate_pairs,
    };
    pub use crate::engine::logic::techniques::choose::{among_bits, choices, masks};
    pub use crate::engine::logic::techniques::limit::Limit;
    pub use crate::engine::logic::telling::conclusion::{cells_of, digits_of};
    pub use crate::engine::logic::telling::drawing::draw;
    pub use crate::engine::logic::telling::words::{count, letter};
    pub use crate::engine::logic::{Candidates, Finding, Story, Survey, Words};
    pub use crate::model::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseId, HouseKind, bits};
    pub use crate::model::message::{Key, Message, msg};
    pub use crate::model::step::{Drawing, Premise, Role, Scene, Shape, Technique};
}
