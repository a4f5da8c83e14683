//! The cells of a grid that JSON gives as rows, a list or a line.

use super::value::Value;
use super::{MAX_LINE_BYTES, line, spaced};
use crate::model::grid::MAX_SIZE;
use crate::model::message::{Message, msg};

pub fn is_scalar(value: &Value) -> bool {
    !matches!(value, Value::List(_) | Value::LongList(_) | Value::Object(_))
}

fn token(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Integer(number) => number.to_string(),
        Value::Text(text) => text.trim().into(),
        _ => msg::import_json_not_a_number().text(),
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
pub fn tokens(value: &Value) -> Option<Result<Vec<String>, Message>> {
    let of_text = |text: &str| {
        line::tokens(&super::decode::plain(text).replace(char::is_whitespace, ""))
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let row = |row: &Value| match row {
        Value::Text(text) if (4..=MAX_SIZE).contains(&text.chars().count()) => {
            Some(of_text(&if text.len() == value.items().len() { text.replace(' ', ".") } else { text.to_string() }))
        }
        Value::List(items)
            if items.len() <= MAX_SIZE && items.iter().all(|it| is_scalar(it) && it.text().len() <= 4) =>
        {
            Some(items.iter().map(token).collect())
        }
        _ => None,
    };
    let items = value.items();
    match value {
        Value::Text(text) if text.len() > MAX_LINE_BYTES => return Some(Err(msg::import_json_many_cells())),
        Value::Text(text) => return Some(Ok(of_text(spaced::dotted_line(text).as_deref().unwrap_or(text)))),
        Value::LongList(members) => {
            let first = members.clone().next()?.ok()?;
            let is_one_grid = is_scalar(&first) && first.text().len() <= 4 || is_row(&first);
            return is_one_grid.then(|| Err(msg::import_json_many_cells()));
        }
        _ => {}
    }
    if items.first().is_some_and(|first| row(first).is_some() && !(first.text().len() == 16 && items.len() != 16)) {
        let mut all = Vec::new();
        for (number, item) in (1_usize..).zip(items) {
            match row(item) {
                Some(row) if row.len() == items.len() => all.extend(row),
                Some(row) => {
                    return Some(Err(msg::import_json_uneven_row(number, row.len(), items.len())));
                }
                None => return Some(Err(msg::import_json_not_a_row(number))),
            }
        }
        return Some(Ok(all));
    }
    (!items.is_empty() && items.iter().all(|it| is_scalar(it) && it.text().len() <= 4))
        .then(|| Ok(items.iter().map(token).collect()))
}
