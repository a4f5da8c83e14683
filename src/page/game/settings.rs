//! The player's preferences, stored as `name=value` pairs so that a release can add one.

use super::Kind;
use super::pairs::Pairs;
use crate::model::message::{Message, msg};
use crate::model::recipe::{Recipe, SIZES, Variant, Variants};
use crate::model::step::{Family, Grade, Technique, TechniqueSet};

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Candidates,
    DigitFirst,
    Conflicts,
    WrongDigits,
    Highlights,
    Places,
    Timer,
    LetterKeys,
    Uniqueness,
    Symmetric,
    /// The player has seen how this browser can lose their games.
    KnowsOfEviction,
    /// The player has written a note with Shift and a digit.
    NotesWithShift,
    Haptics,
    /// A killer's sums and combinations show under the board.
    Sums,
}

/// Each switch's stored name and its default, in the order of `Switch`.
const SWITCHES: [(&str, bool); 14] = [
    ("candidates", false),
    ("digit-first", false),
    ("conflicts", true),
    ("wrong-digits", false),
    ("highlights", true),
    ("places", false),
    ("timer", true),
    ("letter-keys", true),
    ("uniqueness", true),
    ("symmetric", true),
    ("knows-of-eviction", false),
    ("notes-with-shift", false),
    ("haptics", false),
    ("sums", false),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn id(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }

    pub fn name(self) -> Message {
        match self {
            Self::System => msg::theme_system(),
            Self::Light => msg::theme_light(),
            Self::Dark => msg::theme_dark(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Flip(Switch),
    Theme(Theme),
    Grade(Grade),
    Kind(Kind),
    Known(TechniqueSet),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    switches: [bool; SWITCHES.len()],
    pub theme: Theme,
    /// What New game makes.
    pub grade: Grade,
    pub size: usize,
    pub variants: Variants,
    pub known: TechniqueSet,
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Flip(switch) => self.switches[switch as usize] ^= true,
            Change::Theme(theme) => self.theme = theme,
            Change::Grade(grade) => self.grade = grade,
            Change::Kind(Kind { size, variants }) => (self.size, self.variants) = (size, variants),
            Change::Known(known) => self.known = known,
        }
    }

    /// The grades that this kind of puzzle comes at.
    pub fn grades(&self) -> &'static [Grade] {
        &Grade::ALL[self.variants.easiest_grade() as usize..=self.variants.hardest_grade(self.size) as usize]
    }

    /// The chosen grade, or the nearest that this kind has.
    pub fn nearest_grade(&self) -> Grade {
        self.grade.min(self.variants.hardest_grade(self.size)).max(self.variants.easiest_grade())
    }

    /// Those of these techniques that a hint may use.
    pub fn allowing(&self, techniques: TechniqueSet) -> TechniqueSet {
        if self.is_on(Switch::Uniqueness) { techniques } else { techniques.without_family(Family::Uniqueness) }
    }

    pub fn kind(&self) -> Kind {
        Kind { size: self.size, variants: self.variants }
    }

    pub fn recipe(&self, seed: u64) -> Recipe {
        // Finding an extreme puzzle can take a minute, so it comes from a stock of those that need a forcing chain.
        if self.nearest_grade() == Grade::Extreme {
            return Recipe { grade: Some(self.grade), practice: Some(Technique::ForcingChain), ..Recipe::new(seed) };
        }
        Recipe {
            size: self.size,
            variants: self.variants,
            grade: Some(self.nearest_grade()),
            known: self.allowing(self.known),
            symmetric: self.is_on(Switch::Symmetric),
            ..Recipe::new(seed)
        }
    }

    /// Whatever is missing or not understood takes its default.
    pub fn from_pairs(pairs: &Pairs) -> Self {
        Self {
            switches: SWITCHES.map(|(name, default)| pairs.get(name).map_or(default, |value| value == "on")),
            theme: Theme::ALL.into_iter().find(|theme| pairs.get("theme") == Some(theme.id())).unwrap_or(Theme::System),
            grade: pairs.get("grade").and_then(Grade::from_id).unwrap_or(Grade::Easy),
            size: SIZES.into_iter().find(|&size| size == pairs.count("size")).unwrap_or(9),
            variants: Variants::those(|variant| pairs.get(variant.id()) == Some("on")),
            known: TechniqueSet::ALL.keeping(|technique| pairs.get(technique.id()) != Some("off")),
        }
    }

    /// Names that a later release has added stay as they are.
    pub fn write_into(&self, pairs: &mut Pairs) {
        for ((name, _), on) in SWITCHES.iter().zip(self.switches) {
            pairs.set(name, if on { "on" } else { "off" });
        }
        for &variant in Variant::ALL {
            pairs.set(variant.id(), if self.variants.has(variant) { "on" } else { "off" });
        }
        pairs.set("theme", self.theme.id());
        pairs.set("grade", self.grade.id());
        pairs.set("size", &self.size.to_string());
        for &technique in Technique::ALL {
            match self.known.contains(technique) {
                true => pairs.remove(technique.id()),
                false => pairs.set(technique.id(), "off"),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::step::Tier;

    #[test]
    fn a_grade_that_a_kind_lacks_is_not_offered_and_not_forgotten() {
        let mut settings = Settings::from_pairs(&Pairs::default());
        settings.change(Change::Grade(Grade::Extreme));
        assert_eq!(settings.recipe(0).grade, Some(Grade::Extreme));
        settings.change(Change::Kind(Kind { size: 16, ..Kind::CLASSIC }));
        assert_eq!(settings.grades(), [Grade::Beginner, Grade::Easy, Grade::Medium]);
        assert_eq!(settings.recipe(0).grade, Some(Grade::Medium));
        settings.change(Change::Kind(Kind::CLASSIC));
        assert_eq!(settings.recipe(0).grade, Some(Grade::Extreme));
    }

    #[test]
    fn every_change_survives_storage() {
        let mut pairs = Pairs::read("later=yes").unwrap();
        let mut settings = Settings::from_pairs(&pairs);
        let known = Change::Known(TechniqueSet::up_to(Tier::Subsets));
        let flips = [
            Change::Kind(Kind { size: 16, variants: Variants::NONE.with(Variant::Killer, true) }),
            Change::Flip(Switch::Conflicts),
        ];
        for change in [known, Change::Theme(Theme::Dark), Change::Grade(Grade::Hard)].into_iter().chain(flips) {
            let before = settings.clone();
            settings.change(change);
            assert_ne!(settings, before);
            settings.write_into(&mut pairs);
            assert_eq!(Settings::from_pairs(&Pairs::read(&pairs.write()).unwrap()), settings);
        }
        assert_eq!(pairs.get("later"), Some("yes"));
        assert_eq!(["diagonal", "jigsaw", "killer"].map(|name| pairs.get(name).unwrap()), ["off", "off", "on"]);
    }
}
