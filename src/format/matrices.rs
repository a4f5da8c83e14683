//! Finding the puzzles in a JSON value: lines, arrays of rows, objects that hold one, and lists of any of those.

use super::value::Value;
use super::{Readings, cells, fpuzzles, json, line, unknown_rule};
use crate::grid::MAX_SIZE;

/// What people call the puzzle, in the order in which they are looked for.
const PUZZLE_KEYS: &str =
    "givens puzzle grid board sudoku quiz question problem mission initial clues cells rows matrix value values data";

fn is_scalar(value: &Value) -> bool {
    !matches!(value, Value::List(_) | Value::Object(_))
}

fn token(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Integer(number) => number.to_string(),
        Value::Text(text) => text.trim().into(),
        _ => "not a whole number".into(),
    }
}

/// One row of a grid, on a line of its own.
pub fn is_row(value: &Value) -> bool {
    let items = value.items();
    let is_small_puzzle = items.len() == 16 && items.iter().all(|item| item.number().is_none_or(|number| number <= 4));
    (4..=MAX_SIZE).contains(&items.len())
        && !is_small_puzzle
        && items.iter().all(|item| is_scalar(item) && item.text().len() <= 2)
}

/// A token for each cell, if the value is one grid.
fn tokens(value: &Value) -> Option<Result<Vec<String>, String>> {
    let of_text = |text: &str| {
        line::tokens(&super::decode::plain(text).replace(char::is_whitespace, ""))
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let row = |row: &Value| match row {
        Value::Text(text) if (4..=MAX_SIZE).contains(&text.chars().count()) => Some(of_text(text)),
        Value::List(items)
            if items.len() <= MAX_SIZE && items.iter().all(|it| is_scalar(it) && it.text().len() <= 4) =>
        {
            Some(items.iter().map(token).collect())
        }
        _ => None,
    };
    let items = value.items();
    if let Value::Text(text) = value {
        return Some(Ok(of_text(text)));
    }
    if items.first().is_some_and(|first| row(first).is_some() && !(first.text().len() == 16 && items.len() != 16)) {
        let mut all = Vec::new();
        for (number, item) in (1..).zip(items) {
            match row(item) {
                Some(row) if row.len() == items.len() => all.extend(row),
                Some(row) => {
                    return Some(Err(format!(
                        "row {number} has {} cells, and there are {} rows",
                        row.len(),
                        items.len()
                    )));
                }
                None => return Some(Err(format!("row {number} is not a list of cells"))),
            }
        }
        return Some(Ok(all));
    }
    (!items.is_empty() && items.iter().all(|it| is_scalar(it) && it.text().len() <= 4))
        .then(|| Ok(items.iter().map(token).collect()))
}

pub fn read(value: &Value, named: Option<&[char]>) -> Vec<Readings> {
    let mut found = Vec::new();
    collect(value, &Value::Null, named, &mut found);
    if found.is_empty() {
        found.push(Err("the JSON holds no puzzle: it needs “givens”, or an array of rows".into()));
    }
    found
}

fn collect(value: &Value, owner: &Value, named: Option<&[char]>, found: &mut Vec<Readings>) {
    if let Some(tokens) = tokens(value) {
        let read =
            |tokens: Vec<String>| json::read(&tokens.iter().map(String::as_str).collect::<Vec<_>>(), owner, named);
        return found.push(tokens.and_then(read));
    }
    value.items().iter().for_each(|item| collect(item, owner, named, found));
    if fpuzzles::is_one(value) {
        return found.push(fpuzzles::read(value).and_then(super::certain));
    }
    let holds_much =
        |inner: &Value| !is_scalar(inner) && !inner.is_empty() || cells::characters(inner.text()).len() >= 16;
    let entries = value.entries();
    let by_name = PUZZLE_KEYS.split(' ').find_map(|key| {
        entries.iter().find(|it| it.0.eq_ignore_ascii_case(key) && (holds_much(&it.1) || key == "givens"))
    });
    let Some((key, puzzle)) = by_name else {
        let unnamed = entries.iter().filter(|(key, inner)| !json::is_known(key) && holds_much(inner));
        return unnamed.for_each(|(_, inner)| collect(inner, value, named, found));
    };
    // In Ninefold's own format any unknown key may be a rule. Elsewhere a plain remark cannot be one.
    let may_be_rule = |inner: &Value| {
        key == "givens" || !inner.is_empty() && !matches!(inner, Value::Text(_) | Value::Integer(_) | Value::Fraction)
    };
    match entries.iter().find(|(other, inner)| other != key && !json::is_known(other) && may_be_rule(inner)) {
        Some((unknown, _)) => found.push(Err(unknown_rule(unknown))),
        None => collect(puzzle, value, named, found),
    }
}
