//! Listed rules in a link. Each is its kind, its cells and its values, with full stops between; `_` parts two rules.

use super::fields::{read_cells, write_cells};
use super::{damaged, unknown_part};
use crate::model::message::{Key, Message};
use crate::model::rule::{Rule, RuleKind};

pub fn write_rules(rules: &[Rule]) -> String {
    let mut text = String::new();
    for rule in rules {
        text.extend([if text.is_empty() { "" } else { "_" }, rule.kind.id]);
        if !rule.cells.is_empty() || !rule.values.is_empty() {
            text.extend([".", &write_cells(&rule.cells)]);
        }
        for value in &rule.values {
            text += &format!(".{value}");
        }
    }
    text
}

pub fn read_rules(text: &str) -> Result<Vec<Rule>, Message> {
    let damaged = || damaged(Key("rules"), "u");
    let mut rules = Vec::new();
    for written in text.split_terminator('_') {
        let mut parts = written.split('.');
        let id = parts.next().unwrap_or_default();
        let kind = RuleKind::from_id(id).ok_or_else(|| unknown_part(id))?;
        let mut rule =
            Rule { kind, cells: read_cells(parts.next().unwrap_or_default()).ok_or_else(damaged)?, values: Vec::new() };
        for value in parts {
            rule.values.push(value.parse().map_err(|_| damaged())?);
        }
        rules.push(rule);
    }
    Ok(rules)
}
