//! The `rules` of a JSON puzzle. Each kind says what fields it has, so a new one needs nothing here.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::cells::cell_named;
use super::value::Value;
use super::{excerpt, unknown_rule};
use crate::model::grid::Geometry;
use crate::model::message::{Message, msg};
use crate::model::rule::{CellCount, Field, Rule, RuleKind};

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
    let cell =
        |name: &Value| cell_named(name.text(), size).ok_or_else(|| msg::rule_cell_unknown(excerpt(name.text()), size));
    let cells = object.get("cells").items().iter().map(cell).collect::<Result<_, _>>()?;
    let values =
        kind.fields.iter().map(|field| read_field(object.get(field.name), field, kind)).collect::<Result<_, _>>()?;
    Ok(Rule { kind, cells, values })
}

fn read_field(value: &Value, field: &Field, kind: &RuleKind) -> Result<u16, Message> {
    match value {
        Value::Null => field.default.ok_or_else(|| msg::rule_field_missing(kind.id, field.name)),
        Value::Bool(is_on) if field.is_flag => Ok(u16::from(*is_on)),
        _ if field.is_flag => Err(msg::rule_field_not_flag(field.name)),
        _ => value.number().and_then(|it| it.try_into().ok()).ok_or_else(|| msg::rule_field_not_number(field.name)),
    }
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
        for (field, &value) in
            rule.kind.fields.iter().zip(&rule.values).filter(|(field, value)| field.default != Some(**value))
        {
            match field.is_flag {
                true => map.serialize_entry(field.name, &(value == 1))?,
                false => map.serialize_entry(field.name, &value)?,
            }
        }
        map.end()
    }
}
