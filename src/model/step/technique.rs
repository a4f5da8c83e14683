//! The names of the techniques, their families, and the grades that they make.

use serde::{Deserialize, Serialize};

use crate::model::message::{Message, msg};

/// Declares an enum whose values have an id for programs and a name for people.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($value:ident $id:literal $name:path,)* }) => {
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

            pub fn name(self) -> Message {
                const NAMES: &[Message] = &[$($name(),)*];
                NAMES[self as usize].clone()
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
    ($($family:ident { $($value:ident $id:literal $name:path,)* })*) => {
        named! {
            /// A way to deduce something. Within a family, the simpler come first.
            Technique { $($($value $id $name,)*)* }
        }

        impl Technique {
            pub const fn family(self) -> Family {
                match self { $($(Self::$value)|* => Family::$family,)* }
            }
        }
    };
}

named! {
    Grade {
        Beginner "beginner" msg::grade_beginner,
        Easy "easy" msg::grade_easy,
        Medium "medium" msg::grade_medium,
        Hard "hard" msg::grade_hard,
        Expert "expert" msg::grade_expert,
        Master "master" msg::grade_master,
        Extreme "extreme" msg::grade_extreme,
    }
}

named! {
    /// A group of families. A path takes a step from a later tier only when no earlier one has any.
    Tier {
        Singles "singles" msg::tier_singles,
        Subsets "subsets" msg::tier_subsets,
        Patterns "patterns" msg::tier_patterns,
        Chains "chains" msg::tier_chains,
        Forcing "forcing" msg::tier_forcing,
    }
}

named! {
    Family {
        Single "single" msg::family_single,
        Cage "cage" msg::family_cage,
        Rule "rule" msg::family_rule,
        Intersection "intersection" msg::family_intersection,
        Subset "subset" msg::family_subset,
        Fish "fish" msg::family_fish,
        SingleDigit "single-digit" msg::family_single_digit,
        Wing "wing" msg::family_wing,
        Coloring "coloring" msg::family_coloring,
        Uniqueness "uniqueness" msg::family_uniqueness,
        Chain "chain" msg::family_chain,
        Als "als" msg::family_als,
        Forcing "forcing" msg::family_forcing,
    }
}

techniques! {
    Single {
        FullHouse "full-house" msg::technique_full_house,
        HiddenSingle "hidden-single" msg::technique_hidden_single,
        NakedSingle "naked-single" msg::technique_naked_single,
    }
    Cage {
        CageCombination "cage-combination" msg::technique_cage_combination,
        CagePointing "cage-pointing" msg::technique_cage_pointing,
        InnieOutie "innie-outie" msg::technique_innie_outie,
    }
    Rule {
        ListedDigits "listed-digits" msg::technique_listed_digits,
        RulePair "rule-pair" msg::technique_rule_pair,
        ThermoRoom "thermo-room" msg::technique_thermo_room,
        RuleSum "rule-sum" msg::technique_rule_sum,
        WhisperGap "whisper-gap" msg::technique_whisper_gap,
        RenbanRun "renban-run" msg::technique_renban_run,
        QuadrupleDigits "quadruple-digits" msg::technique_quadruple_digits,
        LineEnds "line-ends" msg::technique_line_ends,
        LineGroups "line-groups" msg::technique_line_groups,
        IndexPlace "index-place" msg::technique_index_place,
        OutsideClue "outside-clue" msg::technique_outside_clue,
        RulePointing "rule-pointing" msg::technique_rule_pointing,
        RuleFillings "rule-fillings" msg::technique_rule_fillings,
        RuleClaiming "rule-claiming" msg::technique_rule_claiming,
        HouseSum "house-sum" msg::technique_house_sum,
        JoinedSums "joined-sums" msg::technique_joined_sums,
        RuleCandidates "rule-candidates" msg::technique_rule_candidates,
        TwoRules "two-rules" msg::technique_two_rules,
    }
    Intersection {
        Pointing "pointing" msg::technique_pointing,
        Claiming "claiming" msg::technique_claiming,
    }
    Subset {
        NakedPair "naked-pair" msg::technique_naked_pair,
        HiddenPair "hidden-pair" msg::technique_hidden_pair,
        NakedTriple "naked-triple" msg::technique_naked_triple,
        HiddenTriple "hidden-triple" msg::technique_hidden_triple,
        NakedQuad "naked-quad" msg::technique_naked_quad,
        HiddenQuad "hidden-quad" msg::technique_hidden_quad,
    }
    Fish {
        XWing "x-wing" msg::technique_x_wing,
        Swordfish "swordfish" msg::technique_swordfish,
        Jellyfish "jellyfish" msg::technique_jellyfish,
        FinnedXWing "finned-x-wing" msg::technique_finned_x_wing,
        SashimiXWing "sashimi-x-wing" msg::technique_sashimi_x_wing,
        FinnedSwordfish "finned-swordfish" msg::technique_finned_swordfish,
        SashimiSwordfish "sashimi-swordfish" msg::technique_sashimi_swordfish,
        FinnedJellyfish "finned-jellyfish" msg::technique_finned_jellyfish,
        SashimiJellyfish "sashimi-jellyfish" msg::technique_sashimi_jellyfish,
    }
    SingleDigit {
        Skyscraper "skyscraper" msg::technique_skyscraper,
        TwoStringKite "two-string-kite" msg::technique_two_string_kite,
        TurbotFish "turbot-fish" msg::technique_turbot_fish,
        EmptyRectangle "empty-rectangle" msg::technique_empty_rectangle,
    }
    Wing {
        XyWing "xy-wing" msg::technique_xy_wing,
        XyzWing "xyz-wing" msg::technique_xyz_wing,
        WWing "w-wing" msg::technique_w_wing,
        RemotePair "remote-pair" msg::technique_remote_pair,
        WxyzWing "wxyz-wing" msg::technique_wxyz_wing,
    }
    Coloring {
        SimpleColoring "simple-coloring" msg::technique_simple_coloring,
        MultiColoring "multi-coloring" msg::technique_multi_coloring,
    }
    Uniqueness {
        UniqueRectangle1 "unique-rectangle-1" msg::technique_unique_rectangle_1,
        UniqueRectangle2 "unique-rectangle-2" msg::technique_unique_rectangle_2,
        UniqueRectangle3 "unique-rectangle-3" msg::technique_unique_rectangle_3,
        UniqueRectangle4 "unique-rectangle-4" msg::technique_unique_rectangle_4,
        UniqueRectangle5 "unique-rectangle-5" msg::technique_unique_rectangle_5,
        UniqueRectangle6 "unique-rectangle-6" msg::technique_unique_rectangle_6,
        HiddenRectangle "hidden-rectangle" msg::technique_hidden_rectangle,
        AvoidableRectangle "avoidable-rectangle" msg::technique_avoidable_rectangle,
        BugPlusOne "bug-plus-one" msg::technique_bug_plus_one,
    }
    Chain {
        XChain "x-chain" msg::technique_x_chain,
        XyChain "xy-chain" msg::technique_xy_chain,
        Aic "aic" msg::technique_aic,
        GroupedAic "grouped-aic" msg::technique_grouped_aic,
        AlsAic "als-aic" msg::technique_als_aic,
        FinnedChain "finned-chain" msg::technique_finned_chain,
        RuleChain "rule-chain" msg::technique_rule_chain,
    }
    Als {
        SueDeCoq "sue-de-coq" msg::technique_sue_de_coq,
        AlsXz "als-xz" msg::technique_als_xz,
        AlsXyWing "als-xy-wing" msg::technique_als_xy_wing,
        AlsChain "als-chain" msg::technique_als_chain,
        DeathBlossom "death-blossom" msg::technique_death_blossom,
        SkLoop "sk-loop" msg::technique_sk_loop,
        Exocet "exocet" msg::technique_exocet,
        MultiSectorLockedSet "multi-sector-locked-set" msg::technique_multi_sector_locked_set,
    }
    Forcing {
        ForcingChain "forcing-chain" msg::technique_forcing_chain,
        ForcingNet "forcing-net" msg::technique_forcing_net,
        NestedNet "nested-net" msg::technique_nested_net,
    }
}

impl Family {
    pub fn tier(self) -> Tier {
        match self {
            Self::Single => Tier::Singles,
            Self::Cage | Self::Rule | Self::Intersection | Self::Subset => Tier::Subsets,
            Self::Fish | Self::SingleDigit | Self::Wing | Self::Coloring | Self::Uniqueness => Tier::Patterns,
            Self::Chain | Self::Als => Tier::Chains,
            Self::Forcing => Tier::Forcing,
        }
    }
}

impl Technique {
    /// Those that have a lesson and practice puzzles. The rest are taught by the lessons on the kinds of rule.
    pub const TAUGHT: &[Self] = {
        const SIFTED: ([Technique; Technique::ALL.len()], usize) = {
            let (mut taught, mut count, mut at) = ([Technique::FullHouse; _], 0, 0);
            while at < Technique::ALL.len() {
                if Technique::ALL[at].is_taught() {
                    taught[count] = Technique::ALL[at];
                    count += 1;
                }
                at += 1;
            }
            (taught, count)
        };
        SIFTED.0.split_at(SIFTED.1).0
    };

    pub const fn is_taught(self) -> bool {
        !matches!(self.family(), Family::Rule) && !matches!(self, Self::RuleChain)
    }

    pub fn tier(self) -> Tier {
        match self {
            // These say that nothing fits, and not why, so they come last before forcing.
            Self::RuleCandidates | Self::TwoRules => Tier::Chains,
            _ => self.family().tier(),
        }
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
pub struct TechniqueSet([u64; Technique::ALL.len().div_ceil(64)]);

impl TechniqueSet {
    pub const NONE: Self = Self([0; _]);
    pub const ALL: Self = Self::of(Technique::ALL);

    pub const fn of(techniques: &[Technique]) -> Self {
        let (mut set, mut at) = (Self::NONE, 0);
        while at < techniques.len() {
            set = set.with(techniques[at]);
            at += 1;
        }
        set
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(own, other)| own & other != 0)
    }

    pub fn up_to(tier: Tier) -> Self {
        Self::ALL.keeping(|technique| technique.tier() <= tier)
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0[technique as usize / 64] >> (technique as usize % 64) & 1 == 1
    }

    pub const fn with(mut self, technique: Technique) -> Self {
        self.0[technique as usize / 64] |= 1 << (technique as usize % 64);
        self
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
