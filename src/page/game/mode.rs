//! The modes of entry.

use crate::model::message::{Message, msg};

/// What a digit key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Digit,
    Corner,
    Centre,
    Colour,
    /// Colours one note.
    Tint,
    /// Draws links and lines.
    Draw,
}

impl Mode {
    /// The mode that Space turns to.
    pub fn next(self) -> Self {
        match self {
            Self::Digit => Self::Corner,
            Self::Corner => Self::Centre,
            Self::Centre => Self::Colour,
            Self::Colour | Self::Tint | Self::Draw => Self::Digit,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Digit => msg::mode_digit(),
            Self::Corner => msg::mode_corner(),
            Self::Centre => msg::mode_centre(),
            Self::Colour => msg::mode_colour(),
            Self::Tint => msg::mode_tint(),
            Self::Draw => msg::mode_draw(),
        }
    }
}
