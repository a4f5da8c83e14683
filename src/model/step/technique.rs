//! The names of the techniques, their families, and the grades that they make.

use serde::{Deserialize, Serialize};

/// Declares an enum whose values have an id for programs and a name for people.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($value:ident $id:literal $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "u8", try_from = "u8")]
        pub enum $kind { $($value,)* }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$value,)*];

            /// Never changes, so it is what to store and to put in links.
            pub fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.id() == id)
            }
        }

        impl From<$kind> for u8 {
            fn from(value: $kind) -> u8 {
                value as u8
            }
        }

        impl TryFrom<u8> for $kind {
            type Error = &'static str;

            fn try_from(index: u8) -> Result<Self, Self::Error> {
                Self::ALL.get(usize::from(index)).copied().ok_or("out of range")
            }
        }
    };
}

/// Declares the techniques family by family.
macro_rules! techniques {
    ($($family:ident { $($value:ident $id:literal $name:literal,)* })*) => {
        named! {
            /// A way to deduce something. Within a family, the simpler come first.
            Technique { $($($value $id $name,)*)* }
        }

        impl Technique {
            pub fn family(self) -> Family {
                match self { $($(Self::$value)|* => Family::$family,)* }
            }
        }
    };
}

named! {
    Grade {
        Beginner "beginner" "Beginner",
        Easy "easy" "Easy",
        Medium "medium" "Medium",
        Hard "hard" "Hard",
        Expert "expert" "Expert",
        Master "master" "Master",
        Extreme "extreme" "Extreme",
    }
}

named! {
    /// A group of families. A path takes a step from a later tier only when no earlier one has any.
    Tier {
        Singles "singles" "Singles",
        Subsets "subsets" "Intersections and subsets",
        Patterns "patterns" "Fish, wings and other patterns",
        Chains "chains" "Chains and almost locked sets",
        Forcing "forcing" "Forcing chains and nets",
    }
}

named! {
    Family {
        Single "single" "Singles",
        Cage "cage" "Cages",
        Intersection "intersection" "Intersections",
        Subset "subset" "Subsets",
        Fish "fish" "Fish",
        SingleDigit "single-digit" "Single-digit patterns",
        Wing "wing" "Wings",
        Coloring "coloring" "Colouring",
        Uniqueness "uniqueness" "Uniqueness",
        Chain "chain" "Chains",
        Als "als" "Almost locked sets",
        Forcing "forcing" "Forcing",
    }
}

techniques! {
    Single {
        FullHouse "full-house" "Full house",
        HiddenSingle "hidden-single" "Hidden single",
        NakedSingle "naked-single" "Naked single",
    }
    Cage {
        CageCombination "cage-combination" "Cage combination",
        CagePointing "cage-pointing" "Cage pointing",
        InnieOutie "innie-outie" "Innies and outies",
    }
    Intersection {
        Pointing "pointing" "Pointing",
        Claiming "claiming" "Claiming",
    }
    Subset {
        NakedPair "naked-pair" "Naked pair",
        HiddenPair "hidden-pair" "Hidden pair",
        NakedTriple "naked-triple" "Naked triple",
        HiddenTriple "hidden-triple" "Hidden triple",
        NakedQuad "naked-quad" "Naked quad",
        HiddenQuad "hidden-quad" "Hidden quad",
    }
    Fish {
        XWing "x-wing" "X-wing",
        Swordfish "swordfish" "Swordfish",
        Jellyfish "jellyfish" "Jellyfish",
        FinnedXWing "finned-x-wing" "Finned X-wing",
        SashimiXWing "sashimi-x-wing" "Sashimi X-wing",
        FinnedSwordfish "finned-swordfish" "Finned swordfish",
        SashimiSwordfish "sashimi-swordfish" "Sashimi swordfish",
        FinnedJellyfish "finned-jellyfish" "Finned jellyfish",
        SashimiJellyfish "sashimi-jellyfish" "Sashimi jellyfish",
    }
    SingleDigit {
        Skyscraper "skyscraper" "Skyscraper",
        TwoStringKite "two-string-kite" "Two-string kite",
        TurbotFish "turbot-fish" "Turbot fish",
        EmptyRectangle "empty-rectangle" "Empty rectangle",
    }
    Wing {
        XyWing "xy-wing" "XY-wing",
        XyzWing "xyz-wing" "XYZ-wing",
        WWing "w-wing" "W-wing",
        RemotePair "remote-pair" "Remote pair",
        WxyzWing "wxyz-wing" "WXYZ-wing",
    }
    Coloring {
        SimpleColoring "simple-coloring" "Simple colouring",
        MultiColoring "multi-coloring" "Multi-colouring",
    }
    Uniqueness {
        UniqueRectangle1 "unique-rectangle-1" "Unique rectangle, type 1",
        UniqueRectangle2 "unique-rectangle-2" "Unique rectangle, type 2",
        UniqueRectangle3 "unique-rectangle-3" "Unique rectangle, type 3",
        UniqueRectangle4 "unique-rectangle-4" "Unique rectangle, type 4",
        UniqueRectangle5 "unique-rectangle-5" "Unique rectangle, type 5",
        UniqueRectangle6 "unique-rectangle-6" "Unique rectangle, type 6",
        HiddenRectangle "hidden-rectangle" "Hidden rectangle",
        AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle",
        BugPlusOne "bug-plus-one" "BUG+1",
    }
    Chain {
        XChain "x-chain" "X-chain",
        XyChain "xy-chain" "XY-chain",
        Aic "aic" "Alternating chain",
        GroupedAic "grouped-aic" "Grouped chain",
        AlsAic "als-aic" "Chain through almost locked sets",
    }
    Als {
        SueDeCoq "sue-de-coq" "Sue de Coq",
        AlsXz "als-xz" "ALS-XZ",
        AlsXyWing "als-xy-wing" "ALS-XY-wing",
        AlsChain "als-chain" "ALS chain",
        DeathBlossom "death-blossom" "Death blossom",
    }
    Forcing {
        ForcingChain "forcing-chain" "Forcing chain",
        ForcingNet "forcing-net" "Forcing net",
        NestedNet "nested-net" "Nested forcing net",
    }
}

impl Family {
    pub fn tier(self) -> Tier {
        match self {
            Self::Single => Tier::Singles,
            Self::Cage | Self::Intersection | Self::Subset => Tier::Subsets,
            Self::Fish | Self::SingleDigit | Self::Wing | Self::Coloring | Self::Uniqueness => Tier::Patterns,
            Self::Chain | Self::Als => Tier::Chains,
            Self::Forcing => Tier::Forcing,
        }
    }
}

impl Technique {
    pub fn tier(self) -> Tier {
        self.family().tier()
    }
}

impl Grade {
    /// The grades that puzzles are made at.
    pub const OFFERED: [Self; 6] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The tier of the hardest step in a puzzle of this grade.
    pub fn tier(self) -> Tier {
        match self {
            Self::Beginner | Self::Easy => Tier::Singles,
            Self::Medium => Tier::Subsets,
            Self::Hard => Tier::Patterns,
            Self::Expert | Self::Master => Tier::Chains,
            Self::Extreme => Tier::Forcing,
        }
    }
}

/// The techniques that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TechniqueSet(u64);

const _: () = assert!(Technique::ALL.len() <= u64::BITS as usize);

impl TechniqueSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX >> (u64::BITS as usize - Technique::ALL.len()));

    pub const fn of(techniques: &[Technique]) -> Self {
        match techniques {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn up_to(tier: Tier) -> Self {
        Self::ALL.keeping(|technique| technique.tier() <= tier)
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 == 1
    }

    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u8)
    }

    pub fn keeping(self, wanted: impl Fn(Technique) -> bool) -> Self {
        self.iter().filter(|&technique| wanted(technique)).collect()
    }

    pub fn without_family(self, family: Family) -> Self {
        self.keeping(|technique| technique.family() != family)
    }

    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::NONE, Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_id_finds_its_own_technique() {
        assert!(Technique::ALL.iter().all(|&technique| Technique::from_id(technique.id()) == Some(technique)));
        assert_eq!(Technique::from_id("guess"), None);
    }

    #[test]
    fn a_tier_includes_those_before_it() {
        assert_eq!(TechniqueSet::up_to(Tier::Singles).iter().count(), 3);
        assert_eq!(TechniqueSet::up_to(Tier::Forcing), TechniqueSet::ALL);
    }
}
