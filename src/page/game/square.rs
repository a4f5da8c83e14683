//! What a player can put in a cell.

use super::sketch::Stroke;
use crate::model::grid::{Digit, DigitSet};
use crate::model::message::{Key, Message, msg};

/// From Okabe and Ito's palette, which stays distinct under colour blindness. Saves and links hold the index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Blue,
    Orange,
    Green,
    Pink,
    Yellow,
    Grey,
}

impl Colour {
    pub const ALL: [Self; 6] = [Self::Blue, Self::Orange, Self::Green, Self::Pink, Self::Yellow, Self::Grey];

    /// Its class in the style sheets.
    pub fn id(self) -> &'static str {
        ["blue", "orange", "green", "pink", "yellow", "grey"][self as usize]
    }

    pub fn name(self) -> Message {
        msg::colour_name(Key(self.id()))
    }
}

/// The player's marks in one cell. Notes stay under an entry, and show again when it is erased.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub entry: Option<Digit>,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// Unlike a missing note, a strike claims that the digit cannot go here.
    pub struck: DigitSet,
    pub colour: Option<Colour>,
    /// Colours of single notes.
    pub tints: Vec<(Digit, Colour)>,
    /// The links and lines that start here.
    pub strokes: Vec<Stroke>,
}

/// The colour of a digit's note, among the `tints` of a square or a face.
pub fn tint_of(tints: &[(Digit, Colour)], digit: Digit) -> Option<Colour> {
    tints.iter().find(|tint| tint.0 == digit).map(|tint| tint.1)
}

impl Square {
    pub fn set_tint(&mut self, digit: Digit, colour: Option<Colour>) {
        self.tints.retain(|tint| tint.0 != digit);
        self.tints.extend(colour.map(|colour| (digit, colour)));
    }

    pub fn drop_note(&mut self, digit: Digit) {
        self.corner.remove(digit);
        self.centre.remove(digit);
    }

    /// Whether every digit in it belongs to a grid of this size.
    pub fn fits(&self, size: usize) -> bool {
        let single: DigitSet = self.entry.into_iter().chain(self.tints.iter().map(|tint| tint.0)).collect();
        (single | self.corner | self.centre | self.struck).is_subset(DigitSet::all(size))
    }
}
