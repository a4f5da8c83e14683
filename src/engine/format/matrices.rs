//! Finding the puzzles in a JSON value: lines, arrays of rows, objects that hold one, and lists of any of those.

use super::json_grid::{is_scalar, tokens};
use super::json_keys;
use super::value::Value;
use super::{Readings, fpuzzles, gnome, json, unknown_rule, variant};
use crate::model::message::{Message, msg};

/// Far more than any puzzle has. Each puzzle in an object looks through them all.
const MOST_OWNER_KEYS: usize = 100;
/// What people call the puzzle, in the order in which they are looked for.
const PUZZLE_KEYS: &str =
    "givens puzzle grid board sudoku quiz question problem mission initial clues cells rows matrix value values data";

/// Walks the value as its puzzles are asked for. There is at least one, or the cause.
pub fn read(value: Value, named: Option<&[char]>) -> impl Iterator<Item = Readings> + Send + use<> {
    let named = named.map(<[char]>::to_vec);
    let mut levels = vec![Level::of(vec![value], Value::Null)];
    let mut has_any = false;
    std::iter::from_fn(move || {
        while let Some(level) = levels.last_mut() {
            match level.values.next().map(|value| visit(value?, &level.owner, named.as_deref())) {
                None => drop(levels.pop()),
                Some(Ok(Visit::Inside(level))) => levels.push(level),
                Some(Ok(Visit::Puzzle(readings))) => {
                    has_any = true;
                    return Some(readings);
                }
                Some(Err(cause)) => {
                    has_any = true;
                    return Some(Err(cause));
                }
            }
        }
        let is_first = !std::mem::replace(&mut has_any, true);
        is_first.then(|| Err(msg::import_json_no_puzzle()))
    })
}

/// Values that are still to be searched, and the object whose rules and title hold for them.
struct Level {
    values: Box<dyn Iterator<Item = Result<Value, Message>> + Send>,
    owner: Value,
}

impl Level {
    fn of(values: Vec<Value>, owner: Value) -> Self {
        Self { values: Value::List(values.into()).into_items(), owner }
    }
}

enum Visit {
    Puzzle(Readings),
    Inside(Level),
}

fn visit(value: Value, owner: &Value, named: Option<&[char]>) -> Result<Visit, Message> {
    if let Some(tokens) = tokens(&value) {
        return Ok(Visit::Puzzle(json::read(&tokens?.iter().map(String::as_str).collect::<Vec<_>>(), owner, named)));
    }
    let Value::Object(entries) = &value else {
        return Ok(Visit::Inside(Level { values: value.into_items(), owner: owner.clone() }));
    };
    if super::sudokumaker::is_one(&value) {
        return Ok(Visit::Puzzle(super::sudokumaker::read(&value)));
    }
    if fpuzzles::is_one(&value) {
        return Ok(Visit::Puzzle(fpuzzles::read(&value)));
    }
    if gnome::is_one(&value) {
        return Ok(Visit::Puzzle(gnome::read(&value)));
    }
    let holds_much = |inner: &Value| !is_scalar(inner) && !inner.is_empty() || inner.text().chars().nth(15).is_some();
    let by_name = PUZZLE_KEYS.split(' ').find_map(|key| {
        entries.iter().find(|it| it.0.eq_ignore_ascii_case(key) && (holds_much(&it.1) || key == "givens"))
    });
    let Some((key, puzzle)) = by_name else {
        let is_unnamed = |key: &str, inner: &Value| !json_keys::is_known(key) && !variant::tells(key, inner);
        let unnamed = entries.iter().filter(|(key, inner)| is_unnamed(key, inner) && holds_much(inner));
        return Ok(Visit::Inside(Level::of(unnamed.map(|(_, inner)| inner.clone()).collect(), owning(&value, owner))));
    };
    // In Ninefold's own format any unknown key may be a rule. Elsewhere a plain remark is left to `variant`.
    let may_be_rule = |other: &str, inner: &Value| {
        let is_remark = inner.is_empty() || matches!(inner, Value::Text(_) | Value::Integer(_) | Value::Fraction(_));
        key == "givens" || !is_remark && !variant::is_understood(other, inner)
    };
    let is_read = |other: &str, inner: &Value| {
        json_keys::is_known(other) || other == "rules" && super::rules::is_list_of_rules(inner)
    };
    match entries.iter().find(|(other, inner)| other != key && !is_read(other, inner) && may_be_rule(other, inner)) {
        Some((unknown, _)) => Err(unknown_rule(unknown)),
        None => Ok(Visit::Inside(Level::of(vec![puzzle.clone()], owning(&value, owner)))),
    }
}

/// What an object says of the puzzles in it, with the rules that the object around it states for them all.
fn owning(object: &Value, outer: &Value) -> Value {
    let own = object
        .entries()
        .iter()
        .filter(|(key, value)| json_keys::is_known(key) || key == "givens" || variant::tells(key, value));
    let inherited = outer.entries().iter().filter(|(key, value)| {
        (variant::tells(key, value) || json_keys::is_rule(key)) && matches!(object.get(key), Value::Null)
    });
    Value::Object(own.chain(inherited).take(MOST_OWNER_KEYS).cloned().collect())
}
