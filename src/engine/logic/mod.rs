//! Solving as a person does: a ladder of techniques, each of whose steps is a proof.

mod candidates;
mod chains;
mod finding;
mod ladder;
mod nets;
mod path;
mod rating;
mod rules;
mod sorting;
mod sums;
mod techniques;
mod telling;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use candidates::Candidates;
pub use candidates::numbering::Numbering;
pub use candidates::survey::Survey;
pub use finding::Finding;
pub use path::advice::advise;
pub use path::closure::Closure;
pub use path::hint::position_needing;
#[cfg(test)]
pub use path::techniques_on_path;
pub use path::{Path, explain, explain_in_short, open_steps};
pub use rating::{Profile, rate};
pub use telling::story::Story;
pub use telling::words::{Detail, Words};
