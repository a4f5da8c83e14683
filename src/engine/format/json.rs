//! Reading Ninefold's JSON puzzle, which carries every rule and all progress.

use super::alphabet::parse_symbols;
use super::cells::cell_named;
use super::cells::{self, digit_list, with_puzzle};
use super::fields;
use super::grid_tokens;
use super::json_grid;
use super::json_keys::KEYS;
use super::partial::{self, Unread};
use super::value::Value;
use super::{MAX_LINE_BYTES, Readings, excerpt, jigsaw, rules, titled, unknown_rule, variant};
use crate::model::exchange::{Document, Reading};
use crate::model::grid::{Cage, Cell, DigitSet, Layout};
use crate::model::message::{Message, msg};

/// Reads the givens, a token a cell, under the rules and with the progress that the object states.
pub fn read(tokens: &[&str], object: &Value, named: Option<&[char]>) -> Readings {
    let is_repeated = |key: &&str| object.entries().iter().filter(|(own, _)| own == key).count() > 1;
    if let Some(key) = KEYS.split(' ').chain(["givens"]).find(is_repeated) {
        return Err(msg::import_json_repeated_key(key));
    }
    let is_too_long = |key: &&str| object.get(key).text().len() > MAX_LINE_BYTES;
    if let Some(key) = KEYS.split(' ').filter(|&key| key != "notes" && key != "drawings").find(is_too_long) {
        return Err(msg::import_json_long_value(key, MAX_LINE_BYTES >> 10));
    }
    let (mut layout, mut unread) = (read_layout(object, fields::size_of(tokens.len())?)?, Unread::default());
    variant::read(object, &mut layout, &mut unread);
    let own = Some(object.get("symbols").text()).filter(|text| !text.is_empty()).map(parse_symbols).transpose()?;
    let partial = Some(object.get("partial").text()).filter(|clause| !clause.is_empty()).map(super::one_line);
    let mut readings = Vec::new();
    for Reading { label, document, .. } in grid_tokens::read(tokens, &layout, own.as_deref().or(named))? {
        let mut reading = Reading::new(label, read_progress(document, object)?);
        partial::restore(&mut reading, partial.as_deref());
        if partial.is_some() {
            let solution = super::setting::read_solution(object.get("solution"), layout.size);
            partial::keep_solution(&mut reading.document, &solution);
        }
        unread.judge(&mut reading);
        readings.push(reading);
    }
    let title = if object.get("title").is_empty() { object.get("name") } else { object.get("title") };
    titled(titled(Ok(readings), title.text(), variant::prose(object)), "", object.get("comment").text())
}

fn read_layout(object: &Value, size: usize) -> Result<Layout, Message> {
    let mut layout = Layout::classic(size);
    match object.get("regions") {
        regions if regions.is_empty() => {}
        Value::Text(text) => {
            let symbols: Vec<char> = text.chars().filter(|symbol| !symbol.is_whitespace()).collect();
            layout.regions = Some(jigsaw::numbered(&symbols));
        }
        regions => match json_grid::tokens(regions) {
            Some(labels) => layout.regions = Some(jigsaw::numbered(&labels?)),
            None => return Err(msg::import_json_regions()),
        },
    }
    let wrong_diagonals = msg::import_json_diagonals;
    match object.get("diagonals") {
        Value::Null => {}
        Value::Bool(both) => layout.diagonals = [*both; 2],
        Value::List(names) => {
            for name in names.iter() {
                layout.diagonals
                    [["d1", "d2"].iter().position(|&own| own == name.text()).ok_or_else(wrong_diagonals)?] = true;
            }
        }
        _ => return Err(wrong_diagonals()),
    }
    if !matches!(object.get("cages"), Value::Null | Value::List(_)) {
        return Err(msg::import_json_cages());
    }
    for (number, cage) in (1..).zip(object.get("cages").items()) {
        if let Some((key, _)) = cage.entries().iter().find(|(key, _)| key != "sum" && key != "cells") {
            return Err(msg::import_json_in_cage(number, unknown_rule(key)));
        }
        layout.cages.push(read_cage(cage.get("cells"), cage.get("sum"), number, size)?);
    }
    let drawings = Some(object.get("drawings")).filter(|it| it.is_empty() || !it.text().is_empty());
    layout.drawings =
        drawings.and_then(|it| crate::model::link::read_drawings(it.text())).ok_or_else(|| unknown_rule("drawings"))?;
    if rules::is_list_of_rules(object.get("rules")) {
        layout.rules = rules::read(object.get("rules"), size)?;
    }
    Ok(layout)
}

pub fn read_cage(names: &Value, sum: &Value, number: usize, size: usize) -> Result<Cage, Message> {
    let sum = match sum.number().and_then(|sum| u16::try_from(sum).ok()) {
        None if !sum.is_empty() => return Err(msg::import_json_cage_sum(number)),
        sum => sum,
    };
    let mut cells = Vec::new();
    for name in names.items().iter().map(Value::text) {
        let off_board = || msg::import_json_cage_cell(number, excerpt(name), size);
        cells.push(cell_named(name, size).ok_or_else(off_board)?);
    }
    Ok(Cage { sum, cells })
}

fn read_progress(mut document: Document, object: &Value) -> Result<Document, Message> {
    let (size, symbols) = (document.position.puzzle.size(), document.position.puzzle.symbols().clone());
    let lists = |key: &str| -> Result<Option<Vec<DigitSet>>, Message> {
        let items = object.get(key).items();
        match items.len() {
            // Elsewhere, notes are a remark.
            0 if key == "notes" || object.get(key).is_empty() => return Ok(None),
            count if count != size * size => {
                return Err(msg::import_json_digit_lists(key, size * size));
            }
            _ => {}
        }
        let digits = |(at, item): (usize, &Value)| {
            let digits = digit_list(item.text(), &symbols, size).filter(|_| matches!(item, Value::Text(_)));
            digits.ok_or_else(|| msg::import_json_digit_list(key, cells::place(at, size)))
        };
        items.iter().enumerate().map(digits).collect::<Result<_, _>>().map(Some)
    };
    if !object.get("entries").is_empty() {
        let entries = cells::characters(object.get("entries").text());
        if entries.len() != size * size {
            return Err(msg::import_json_entries(size * size));
        }
        for (at, token) in entries.into_iter().enumerate().filter(|&(_, token)| token != ".") {
            let digit = digit_list(token, &symbols, size).and_then(DigitSet::single);
            let digit = digit.ok_or_else(|| cells::stray(token, at, size))?;
            if *document.position.values[Cell::new(at)].get_or_insert(digit) != digit {
                return Err(msg::import_json_entry_differs(cells::place(at, size)));
            }
        }
    }
    if let Some(struck) = lists("struck")? {
        document.position.struck = struck;
    }
    if let Some(notes) = lists("notes")? {
        cells::set_notes(&mut document, notes);
    }
    Ok(match lists("allowed")? {
        Some(allowed) => with_puzzle(document, |puzzle| puzzle.with_limits(allowed)),
        None => document,
    })
}
