//! Ninefold's JSON puzzle, which carries every rule and all progress.

use super::alphabet::parse_symbols;
use super::cells::{self, digit_list, with_puzzle, write_digits};
use super::partial::Unread;
use super::value::{Value, list, quote};
use super::{MAX_LINE_BYTES, Readings, excerpt, jigsaw, line, matrices, titled, unknown_rule, variant};
use crate::model::exchange::{Document, Reading};
use crate::model::grid::{Cage, Cell, Digit, DigitSet, HouseKind, Layout, Symbols};

const KEYS: &str = "regions diagonals cages symbols entries allowed struck notes partial";

/// Keys that describe a puzzle, and cannot be rules.
const DESCRIPTIONS: &str = "title name comment comments description author source url date created id _id uid \
    size solution solutions solved answer verdict difficulty level grade rating seed clues tags version licence \
    license meta metadata note $schema";

pub fn is_listed(key: &str, keys: &str) -> bool {
    keys.split(' ').any(|listed| listed.eq_ignore_ascii_case(key))
}

pub fn is_description(key: &str) -> bool {
    is_listed(key, DESCRIPTIONS)
}

pub fn is_rule(key: &str) -> bool {
    matches!(key, "regions" | "diagonals" | "cages")
}

pub fn is_known(key: &str) -> bool {
    KEYS.split(' ').any(|known| known == key) || is_description(key)
}

/// Reads the givens, a token a cell, under the rules and with the progress that the object states.
pub fn read(tokens: &[&str], object: &Value, named: Option<&[char]>) -> Readings {
    let is_repeated = |key: &&str| object.entries().iter().filter(|(own, _)| own == key).count() > 1;
    if let Some(key) = KEYS.split(' ').chain(["givens"]).find(is_repeated) {
        return Err(format!("the key “{key}” appears twice"));
    }
    let is_too_long = |key: &&str| object.get(key).text().len() > MAX_LINE_BYTES;
    if let Some(key) = KEYS.split(' ').filter(|&key| key != "notes").find(is_too_long) {
        return Err(format!("“{key}” is longer than the limit of {} kB", MAX_LINE_BYTES >> 10));
    }
    let (mut layout, mut unread) = (read_layout(object, line::size_of(tokens.len())?)?, Unread::default());
    variant::read(object, &mut layout, &mut unread);
    let own = Some(object.get("symbols").text()).filter(|text| !text.is_empty()).map(parse_symbols).transpose()?;
    let partial = Some(object.get("partial").text()).filter(|clause| !clause.is_empty()).map(super::one_line);
    let mut readings = Vec::new();
    for Reading { label, document } in cells::read(tokens, &layout, own.as_deref().or(named))? {
        let document = Document { partial: partial.clone(), ..read_progress(document, object)? };
        let mut reading = Reading { label, document };
        unread.judge(&mut reading);
        readings.push(reading);
    }
    let title = if object.get("title").is_empty() { object.get("name") } else { object.get("title") };
    titled(titled(Ok(readings), title.text(), variant::prose(object)), "", object.get("comment").text())
}

fn read_layout(object: &Value, size: usize) -> Result<Layout, String> {
    let mut layout = Layout::classic(size);
    match object.get("regions") {
        regions if regions.is_empty() => {}
        Value::Text(text) => {
            let symbols: Vec<char> = text.chars().filter(|symbol| !symbol.is_whitespace()).collect();
            layout.regions = Some(jigsaw::numbered(&symbols));
        }
        regions => match matrices::tokens(regions) {
            Some(labels) => layout.regions = Some(jigsaw::numbered(&labels?)),
            None => return Err("“regions” must be a line, or rows, with one symbol for each cell".into()),
        },
    }
    let wrong_diagonals = "“diagonals” must be true, false, or a list of \"d1\" and \"d2\"";
    match object.get("diagonals") {
        Value::Null => {}
        Value::Bool(both) => layout.diagonals = [*both; 2],
        Value::List(names) => {
            for name in names.iter() {
                layout.diagonals[["d1", "d2"].iter().position(|&own| own == name.text()).ok_or(wrong_diagonals)?] =
                    true;
            }
        }
        _ => return Err(wrong_diagonals.into()),
    }
    if !matches!(object.get("cages"), Value::Null | Value::List(_)) {
        return Err("“cages” must be a list".into());
    }
    for (number, cage) in (1..).zip(object.get("cages").items()) {
        if let Some((key, _)) = cage.entries().iter().find(|(key, _)| key != "sum" && key != "cells") {
            return Err(format!("cage {number}: {}", unknown_rule(key)));
        }
        layout.cages.push(read_cage(cage.get("cells"), cage.get("sum"), number, size)?);
    }
    Ok(layout)
}

pub fn read_cage(names: &Value, sum: &Value, number: usize, size: usize) -> Result<Cage, String> {
    let sum = match sum.number().and_then(|sum| u16::try_from(sum).ok()) {
        None if !sum.is_empty() => return Err(format!("the sum of cage {number} is not a whole number in range")),
        sum => sum,
    };
    let mut cells = Vec::new();
    for name in names.items().iter().map(Value::text) {
        let off_board = || format!("cage {number} lists “{}”, which is no cell of a {size}×{size} grid", excerpt(name));
        cells.push(cell_named(name, size).ok_or_else(off_board)?);
    }
    Ok(Cage { sum, cells })
}

fn cell_named(name: &str, size: usize) -> Option<Cell> {
    let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size);
    Some(Cell::new(index(row)? * size + index(column)?))
}

fn read_progress(mut document: Document, object: &Value) -> Result<Document, String> {
    let (size, symbols) = (document.position.puzzle.size(), document.position.puzzle.symbols().clone());
    let lists = |key: &str| -> Result<Option<Vec<DigitSet>>, String> {
        let items = object.get(key).items();
        match items.len() {
            // Elsewhere, notes are a remark.
            0 if key == "notes" || object.get(key).is_empty() => return Ok(None),
            count if count != size * size => {
                return Err(format!("“{key}” must list the digits of {} cells", size * size));
            }
            _ => {}
        }
        let digits = |(at, item): (usize, &Value)| {
            let digits = digit_list(item.text(), &symbols, size).filter(|_| matches!(item, Value::Text(_)));
            digits.ok_or_else(|| format!("“{key}” does not list digits for {}", cells::place(at, size)))
        };
        items.iter().enumerate().map(digits).collect::<Result<_, _>>().map(Some)
    };
    if !object.get("entries").is_empty() {
        let entries = cells::characters(object.get("entries").text());
        if entries.len() != size * size {
            return Err(format!("“entries” must be a line of {} cells", size * size));
        }
        for (at, token) in entries.into_iter().enumerate().filter(|&(_, token)| token != ".") {
            let digit = digit_list(token, &symbols, size).and_then(DigitSet::single);
            let digit = digit.ok_or_else(|| cells::stray(token, at, size))?;
            if *document.position.values[Cell::new(at)].get_or_insert(digit) != digit {
                return Err(format!("the entry at {} differs from the given there", cells::place(at, size)));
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

pub fn write(document: &Document) -> String {
    let Document { position, notes, title, comment, partial } = document;
    let (puzzle, symbols) = (&position.puzzle, position.puzzle.symbols());
    let geometry = puzzle.geometry();
    let mut text = format!("{{\"givens\":{}", quote(&puzzle.givens().line(symbols)));
    let mut add = |key: &str, value: String| text += &format!(",\"{key}\":{value}");
    if geometry.layout().regions.is_some() {
        let label = |cell| Symbols::Standard.character(Digit::from_index(geometry.box_of(cell).number - 1));
        add("regions", quote(&geometry.cells().map(label).collect::<String>()));
    }
    match geometry.houses_of_kind(HouseKind::Diagonal) {
        [] => {}
        [only] => add("diagonals", format!("[\"{only}\"]")),
        _ => add("diagonals", "true".into()),
    }
    if !geometry.cages().is_empty() {
        let cage = |cage: &Cage| {
            let sum = cage.sum.map(|sum| format!("\"sum\":{sum},")).unwrap_or_default();
            format!("{{{sum}\"cells\":{}}}", list(&mut cage.cells.iter().map(|&cell| quote(&geometry.cell_name(cell)))))
        };
        add("cages", list(&mut geometry.cages().iter().map(cage)));
    }
    if let Symbols::Custom(alphabet) = symbols {
        add("symbols", quote(&alphabet.iter().collect::<String>()));
    }
    if position.entries().next().is_some() {
        let mut entries = position.values.clone();
        for given in puzzle.givens().filled() {
            entries[given.cell] = None;
        }
        add("entries", quote(&entries.line(symbols)));
    }
    for (key, sets) in
        [("allowed", puzzle.limits().unwrap_or_default()), ("struck", &position.struck), ("notes", notes)]
    {
        if sets.iter().any(|digits| !digits.is_empty()) {
            add(key, list(&mut sets.iter().map(|&digits| quote(&write_digits(digits, symbols)))));
        }
    }
    for (key, words) in [("title", title.as_str()), ("comment", comment), ("partial", partial.as_deref().unwrap_or(""))]
    {
        if !words.is_empty() {
            add(key, quote(words));
        }
    }
    text + "}"
}
