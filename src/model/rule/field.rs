//! What a rule states beside its cells, and how that is held in `Rule::values`.

use super::Rule;

pub struct Field {
    pub name: &'static str,
    pub holds: FieldType,
    /// Without one, the field is required, unless it is a list of pairs.
    pub default: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldType {
    /// 0 or 1.
    Flag,
    Number,
    /// From 1 to the number of the rule's cells.
    Count,
    /// One of these words, by its place among them.
    Word(&'static [&'static str]),
    /// A list of digits. One that the grid lacks is allowed, and is in no cell.
    Digits,
    /// Lists that share out the digits: for each digit, the place of its list.
    Groups,
    /// A list of pairs of cells, by their indices.
    Pairs,
}

impl Field {
    pub const VALUE: Self = Self::required("value", FieldType::Number);

    pub const fn required(name: &'static str, holds: FieldType) -> Self {
        Self { name, holds, default: None }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.holds, FieldType::Digits | FieldType::Groups | FieldType::Pairs)
    }

    fn accepts(&self, values: &[u16], rule: &Rule, size: usize) -> bool {
        let all_below = |limit: usize| values.iter().all(|&value| usize::from(value) < limit);
        match self.holds {
            FieldType::Digits => true,
            FieldType::Groups => {
                let has_none_before = |&group: &u16| group > 0 && !values.contains(&(group - 1));
                values.len() == size && !values.iter().any(has_none_before)
            }
            FieldType::Pairs => values.len().is_multiple_of(2) && all_below(size * size),
            _ if values.len() != 1 => false,
            FieldType::Flag => all_below(2),
            FieldType::Number => true,
            FieldType::Count => values[0] > 0 && all_below(rule.cells.len() + 1),
            FieldType::Word(words) => all_below(words.len()),
        }
    }
}

impl Rule {
    /// Each field, with its values.
    pub fn fields(&self) -> impl Iterator<Item = (&'static Field, &[u16])> {
        self.kind.fields.iter().enumerate().map(|(at, field)| {
            let end = if field.is_list() { self.values.len() } else { at + 1 };
            (field, self.values.get(at..end).unwrap_or_default())
        })
    }

    /// The name of a field whose value is out of place, or "" if there are values to spare.
    pub fn bad_field(&self, size: usize) -> Option<&'static str> {
        let bad = self.fields().find(|(field, values)| !field.accepts(values, self, size));
        let has_spare = self.fields().map(|(_, values)| values.len()).sum::<usize>() < self.values.len();
        bad.map(|(field, _)| field.name).or(has_spare.then_some(""))
    }
}
