//! The sorts of puzzle that New game offers by picture.

use super::Kind;
use crate::model::message::{Key, Message, msg};
use crate::model::recipe::{Variant, Variants};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Classic,
    Killer,
    Jigsaw,
    Diagonal,
    /// Lines, dots and the like, of which the player then picks one.
    Listed,
    OtherSize,
}

impl Style {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Killer, Self::Jigsaw, Self::Diagonal, Self::Listed, Self::OtherSize];

    /// Its name in an address and in the style sheets.
    pub fn id(self) -> &'static str {
        ["classic", "killer", "jigsaw", "diagonal", "variants", "sizes"][self as usize]
    }

    pub fn name(self) -> Message {
        msg::style_name(Key(self.id()))
    }

    pub fn rules(self) -> Message {
        msg::style_rules(Key(self.id()))
    }

    /// What choosing it makes.
    pub fn kind(self) -> Kind {
        let size = if self == Self::OtherSize { 6 } else { Kind::CLASSIC.size };
        let variants = Variants::those(|variant: Variant| variant.id() == self.id());
        Kind { size, variants: variants.with(Variant::Thermo, self == Self::Listed) }
    }

    /// Whether its picture shows as chosen. Rules that are combined each do.
    pub fn is_in(self, kind: Kind) -> bool {
        match self {
            Self::Classic => kind == Kind::CLASSIC,
            Self::Killer => kind.variants.has(Variant::Killer),
            Self::Jigsaw => kind.variants.has(Variant::Jigsaw),
            Self::Diagonal => kind.variants.has(Variant::Diagonal),
            Self::Listed => kind.variants.has_listed(),
            Self::OtherSize => kind.size != Kind::CLASSIC.size,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choosing_a_picture_lights_that_one_alone() {
        for chosen in Style::ALL {
            assert_eq!(Style::ALL.map(|style| style.is_in(chosen.kind())), Style::ALL.map(|style| style == chosen));
        }
    }
}
