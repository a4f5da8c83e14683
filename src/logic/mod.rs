//! Solving as a person does: a ladder of techniques, each of whose steps is a proof.

mod advice;
mod batch;
mod candidates;
mod choose;
mod closure;
mod depends;
mod effort;
mod finding;
mod hint;
mod history;
mod ladder;
mod layouts;
mod limit;
mod links;
mod mistake;
mod net;
#[cfg(test)]
mod oracle;
mod path;
mod rating;
mod roster;
#[cfg(test)]
mod sketch;
#[cfg(test)]
mod snapshots;
mod sorting;
mod story;
mod sums;
mod survey;
mod techniques;
#[cfg(test)]
mod tests;
mod why;
mod words;

pub use advice::advise;
pub use candidates::Candidates;
pub use closure::Closure;
pub use finding::Finding;
pub use hint::position_needing;
#[cfg(test)]
pub use path::techniques_on_path;
pub use path::{explain, open_steps};
pub use rating::{Profile, rate};
pub use roster::Roster;
pub use story::Story;
pub use survey::Survey;
pub use words::{Detail, Words};
