//! What the page and the engine both speak of. It names neither, since each is built without the other.

pub mod advice;
pub mod diagnosis;
pub mod exchange;
pub mod grid;
pub mod link;
pub mod message;
pub mod outcome;
#[cfg(any(feature = "page", feature = "worker", test))]
pub mod protocol;
pub mod random;
pub mod recipe;
pub mod rule;
pub mod scanning;
pub mod step;
pub mod trace;
pub mod validator;
