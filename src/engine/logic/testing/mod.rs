//! What the techniques are tested with.

pub mod oracle;
pub mod sketch;
mod snapshots;
