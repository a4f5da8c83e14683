//! The modes of entry.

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
}

impl Mode {
    /// The mode that Space turns to.
    pub fn next(self) -> Self {
        match self {
            Self::Digit => Self::Corner,
            Self::Corner => Self::Centre,
            Self::Centre => Self::Colour,
            Self::Colour | Self::Tint => Self::Digit,
        }
    }

    pub fn name(self) -> &'static str {
        ["Digit", "Corner", "Centre", "Colour", "Note colour"][self as usize]
    }
}
