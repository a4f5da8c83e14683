//! What a kind of rule must say of itself.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Field, Lowering, Mark, Rule, kinds};
use crate::model::message::Message;

pub struct RuleKind {
    /// Its `kind` in JSON and its name in links, so it never changes. Lower-case letters and hyphens.
    pub id: &'static str,
    pub cells: CellCount,
    pub fields: &'static [Field],
    /// What it means.
    pub lower: fn(&Rule, &mut Lowering),
    /// How it looks on a grid of this size.
    pub draw: fn(&Rule, usize) -> Vec<Mark>,
    /// What a sentence calls it, on a grid of this size: “the thermometer at r1c2”.
    pub name: fn(&Rule, usize) -> Message,
    /// A sentence that tells a player what it means, on a grid of this size.
    pub meaning: fn(&Rule, usize) -> Message,
}

/// How many cells a rule lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellCount {
    /// It holds all over the grid.
    None,
    /// A cell may come twice, as where a line closes a loop.
    AtLeast(usize),
    /// At least so many, all different.
    Different(usize),
    Two,
    /// As many as a row has, all different.
    House,
    /// A whole row or column, from either end.
    Line,
    /// Any cell, and then as many as a row has.
    OneAndHouse,
}

impl RuleKind {
    pub fn from_id(id: &str) -> Option<&'static Self> {
        kinds::ALL.iter().copied().find(|kind| kind.id == id)
    }
}

impl PartialEq for RuleKind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for RuleKind {}

impl std::fmt::Debug for RuleKind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

impl Serialize for RuleKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for &'static RuleKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = <&str>::deserialize(deserializer)?;
        RuleKind::from_id(id).ok_or_else(|| de::Error::custom(id))
    }
}
