//! Things that are known by an id. A release can add more of each, and never changes an id.

use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::model::message::msg;
use crate::model::{exchange, recipe, step};

macro_rules! named {
    ($(#[$doc:meta])* $name:ident($inner:ty)) => {
        $(#[$doc])*
        ///
        /// It parses from its id, and displays as it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(pub(crate) $inner);

        impl $name {
            /// Every one that this release has.
            pub fn all() -> impl Iterator<Item = Self> {
                <$inner>::ALL.iter().copied().map(Self)
            }

            /// Its name for programs.
            pub fn id(self) -> &'static str {
                self.0.id()
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(id: &str) -> Result<Self, Error> {
                let unknown = || Error(msg::library_unknown_id(id, crate::model::message::Message::or(Self::all().map(Self::id))));
                Self::all().find(|known| known.id() == id).ok_or_else(unknown)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(self.id())
            }
        }
    };
}

named! {
    /// How hard a puzzle is: `beginner`, `easy`, `medium`, `hard`, `expert`, `master` or `extreme`.
    Grade(step::Grade)
}

named! {
    /// A way to deduce something, such as `hidden-single` or `x-wing`.
    Technique(step::Technique)
}

named! {
    /// A rule that the generator can add: `diagonal`, `jigsaw`, `killer`, `thermo`, `arrow`, `kropki`, `xv`, `whisper`,
    /// `renban`, `sandwich`, `anti-knight` or `windoku`.
    Variant(recipe::Variant)
}

named! {
    /// What a puzzle can be written as, such as `line`, `json`, `sdk` or `svg`.
    Format(exchange::Format)
}

impl Technique {
    /// The id of its family, such as `fish`.
    pub fn family(self) -> &'static str {
        self.0.family().id()
    }
}
