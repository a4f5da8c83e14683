//! The `rules` of a JSON puzzle. Each kind says what fields it has, so a new one needs nothing here.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::cells::cell_named;
use super::value::Value;
use super::{excerpt, unknown_rule};
use crate::model::grid::{Cell, Geometry};
use crate::model::message::{Message, msg};
use crate::model::rule::{CellCount, Field, FieldType, Rule, RuleKind};

/// Other programs put prose or names under the same key.
pub fn is_list_of_rules(value: &Value) -> bool {
    value.items().iter().any(|item| matches!(item, Value::Object(_)))
}

pub fn read(list: &Value, size: usize) -> Result<Vec<Rule>, Message> {
    let numbered = (1usize..).zip(list.items());
    numbered.map(|(number, rule)| read_rule(rule, size).map_err(|cause| msg::rule_in_json(number, cause))).collect()
}

fn read_rule(object: &Value, size: usize) -> Result<Rule, Message> {
    let id = Some(object.get("kind").text()).filter(|id| !id.is_empty()).ok_or_else(msg::rule_without_kind)?;
    let kind = RuleKind::from_id(&id.to_ascii_lowercase()).ok_or_else(|| unknown_rule(id))?;
    let is_known = |key: &str| matches!(key, "kind" | "cells") || kind.fields.iter().any(|field| field.name == key);
    if let Some((key, _)) = object.entries().iter().find(|(key, _)| !is_known(key)) {
        return Err(unknown_rule(key));
    }
    let cells = object.get("cells").items().iter().map(|name| read_cell(name, size)).collect::<Result<_, _>>()?;
    let mut values = Vec::new();
    for field in kind.fields {
        values.extend(read_field(object.get(field.name), field, kind, size)?);
    }
    Ok(Rule { kind, cells, values })
}

fn read_cell(name: &Value, size: usize) -> Result<Cell, Message> {
    cell_named(name.text(), size).ok_or_else(|| msg::rule_cell_unknown(excerpt(name.text()), size))
}

fn read_field(value: &Value, field: &Field, kind: &RuleKind, size: usize) -> Result<Vec<u16>, Message> {
    let number = |value: &Value| value.number().and_then(|it| u16::try_from(it).ok());
    let (read, wanted) = match (field.holds, value) {
        (FieldType::Pairs, Value::Null) => return Ok(Vec::new()),
        (_, Value::Null) => {
            return Ok(vec![field.default.ok_or_else(|| msg::rule_field_missing(kind.id, field.name))?]);
        }
        (FieldType::Flag, Value::Bool(is_on)) => return Ok(vec![u16::from(*is_on)]),
        (FieldType::Flag, _) => (None, msg::rule_wants_flag()),
        (FieldType::Number | FieldType::Count, _) => (number(value).map(|it| vec![it]), msg::rule_wants_number()),
        (FieldType::Word(words), _) => {
            let at = words.iter().position(|word| word.eq_ignore_ascii_case(value.text()));
            (at.map(|at| vec![at as u16]), Message::or(words.iter().copied()))
        }
        (FieldType::Digits, _) => {
            (list(value).and_then(|it| it.iter().map(number).collect()), msg::rule_wants_digits())
        }
        (FieldType::Groups, _) => (read_groups(value, size), msg::rule_wants_groups(size)),
        (FieldType::Pairs, _) => {
            let pairs = list(value).filter(|pairs| pairs.iter().all(|pair| pair.items().len() == 2));
            let index = |name| read_cell(name, size).map(|cell| cell.index() as u16);
            let cells = pairs.map(|pairs| pairs.iter().flat_map(Value::items).map(index).collect());
            (cells.transpose()?, msg::rule_wants_pairs())
        }
    };
    read.ok_or_else(|| msg::rule_field_wrong(field.name, wanted))
}

fn list(value: &Value) -> Option<&[Value]> {
    matches!(value, Value::List(_)).then(|| value.items())
}

fn read_groups(value: &Value, size: usize) -> Option<Vec<u16>> {
    let mut group_of = vec![None; size];
    for (group, digits) in (0..).zip(value.items()) {
        for digit in list(digits).filter(|digits| !digits.is_empty())? {
            if group_of.get_mut(digit.number()?.checked_sub(1)?)?.replace(group).is_some() {
                return None;
            }
        }
    }
    group_of.into_iter().collect()
}

/// A rule as JSON writes it, without the fields that have their defaults.
pub struct Written<'a>(pub &'a Rule, pub &'a Geometry);

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(rule, geometry) = self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", rule.kind.id)?;
        if rule.kind.cells != CellCount::None {
            map.serialize_entry("cells", &rule.cells.iter().map(|&cell| geometry.cell_name(cell)).collect::<Vec<_>>())?;
        }
        for (field, values) in rule.fields() {
            let name = field.name;
            match field.holds {
                _ if field.default.is_some_and(|default| values == [default]) => (),
                FieldType::Flag => map.serialize_entry(name, &(values == [1]))?,
                FieldType::Number | FieldType::Count => map.serialize_entry(name, &values[0])?,
                FieldType::Word(words) => map.serialize_entry(name, words[usize::from(values[0])])?,
                FieldType::Digits => map.serialize_entry(name, values)?,
                FieldType::Groups => {
                    let members = |group| (1..=values.len()).filter(|digit| values[digit - 1] == group).collect();
                    let groups = (0..).map(members).take_while(|digits: &Vec<_>| !digits.is_empty());
                    map.serialize_entry(name, &groups.collect::<Vec<_>>())?;
                }
                FieldType::Pairs if values.is_empty() => (),
                FieldType::Pairs => {
                    let names = |pair: &[u16]| [pair[0], pair[1]].map(|at| geometry.cell_name(Cell::new(at.into())));
                    map.serialize_entry(name, &values.chunks(2).map(names).collect::<Vec<_>>())?;
                }
            }
        }
        map.end()
    }
}
