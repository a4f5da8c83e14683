//! Why a call failed.

use std::fmt;

use crate::model::message::Message;

/// Why something could not be read, written or made. It displays the cause and the place, in words that may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Message);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
