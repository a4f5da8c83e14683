//! The named rules of an f-puzzles puzzle.

use crate::engine::format::cells::cell_named;
use crate::engine::format::excerpt;
use crate::engine::format::named::{Along, Ban, Place};
use crate::engine::format::setting::Setting;
use crate::engine::format::value::Value;
use crate::model::grid::Cell;
use crate::model::message::{Message, msg};
use crate::model::rule::mark::middles;
use crate::model::rule::{Mark, Paint, remainders, thirds};

/// The key of each sort of line, and its kind.
pub const LINES: [(&str, &str); 11] = [
    ("thermometer", "thermo"),
    ("slowthermometer", "thermo"),
    ("palindrome", "palindrome"),
    ("renban", "renban"),
    ("betweenline", "between"),
    ("regionsumline", "region-sum"),
    ("zipperline", "zipper"),
    ("whispers", "whisper"),
    ("lockout", "lockout"),
    ("entropicline", "entropic"),
    ("modularline", "entropic"),
];
pub const OUTSIDE: [(&str, &str); 3] = [("sandwichsum", "sandwich"), ("xsum", "x-sum"), ("skyscraper", "skyscraper")];
pub const INDEXERS: [(&str, Along); 3] =
    [("columnindexer", Along::Row), ("rowindexer", Along::Column), ("boxindexer", Along::Box)];
pub const DIRECTIONS: [(&str, Place); 4] = [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];
pub const SWITCHES: [(&str, &str); 3] =
    [("antiknight", "anti-knight"), ("antiking", "anti-king"), ("disjointgroups", "disjoint")];
const OTHERS: &str = "arrow difference ratio xv odd even maximum minimum quadruple clone extraregion littlekillersum \
    nonconsecutive negative";

pub fn meaning_of<T: Copy>(table: &[(&str, T)], key: &str) -> Option<T> {
    table.iter().find(|row| row.0 == key).map(|row| row.1)
}

pub fn keys() -> impl Iterator<Item = &'static str> {
    let tables = LINES.into_iter().chain(OUTSIDE).chain(SWITCHES).map(|row| row.0);
    tables.chain(INDEXERS.map(|row| row.0)).chain(OTHERS.split_whitespace())
}

/// `R0C3` is above the third column.
pub fn place_named(name: &str) -> Option<(f64, f64)> {
    let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let number = |text: &str| Value::from(text).decimal();
    Some((number(row)? - 1.0, number(column)? - 1.0))
}

/// What a line of this key states, where the entry does not.
pub fn line_values(key: &str, size: usize) -> Vec<u16> {
    match key {
        "thermometer" => vec![0],
        "slowthermometer" => vec![1],
        "whispers" => vec![size.div_ceil(2) as u16],
        "lockout" => vec![4],
        "entropicline" => thirds(size),
        "modularline" => remainders(size),
        _ => Vec::new(),
    }
}

struct Entry<'a> {
    key: &'a str,
    value: &'a Value,
    size: usize,
}

impl Entry<'_> {
    fn cell(&self, name: &Value) -> Result<Cell, Message> {
        cell_named(name.text(), self.size)
            .ok_or_else(|| self.fault(msg::rule_cell_unknown(excerpt(name.text()), self.size)))
    }

    fn list(&self, names: &Value) -> Result<Vec<Cell>, Message> {
        names.items().iter().map(|name| self.cell(name)).collect()
    }

    fn cells(&self) -> Result<Vec<Cell>, Message> {
        self.list(self.value.get("cells"))
    }

    fn lines(&self) -> Result<Vec<Vec<Cell>>, Message> {
        self.value.get("lines").items().iter().map(|line| self.list(line)).collect()
    }

    fn number(&self, value: &Value) -> Result<Option<u16>, Message> {
        let number = || value.number().and_then(|number| u16::try_from(number).ok());
        let wrong = || self.fault(msg::rule_field_wrong("value", msg::rule_wants_number()));
        (!value.is_empty()).then(|| number().ok_or_else(wrong)).transpose()
    }

    fn outside(&self, cells: impl Fn(Place) -> Option<Vec<Cell>>) -> Result<Vec<Cell>, Message> {
        let name = self.value.get("cell").text();
        let place =
            place_named(name).map(|(row, column)| (row.clamp(-2.0, 99.0) as isize, column.clamp(-2.0, 99.0) as isize));
        place.and_then(cells).ok_or_else(|| self.fault(msg::import_not_outside(excerpt(name))))
    }

    fn fault(&self, cause: Message) -> Message {
        msg::import_in_key(self.key, cause)
    }
}

/// Takes the rules under one of `keys`.
pub fn read(setting: &mut Setting, puzzle: &Value, key: &str) -> Result<(), Message> {
    let size = setting.size();
    let entries = |key| puzzle.get(key).items().iter().map(move |value| Entry { key, value, size });
    let pairs = |keys: &[&'static str]| {
        keys.iter().flat_map(|key| entries(key)).map(|it| it.cells()).collect::<Result<Vec<_>, _>>()
    };
    match key {
        "maximum" | "minimum" => {
            let cells: Vec<Cell> = entries(key).map(|it| it.cell(it.value.get("cell"))).collect::<Result<_, _>>()?;
            setting.add_extremes(if key == "maximum" { "greater" } else { "less" }, &cells);
        }
        "nonconsecutive" => setting.add_ban(Ban::Difference, 1, &pairs(&["difference", "ratio"])?),
        "negative" => {
            for name in
                puzzle.get(key).items().iter().chain([puzzle.get(key)]).map(Value::text).filter(|it| !it.is_empty())
            {
                match name {
                    "ratio" => {
                        let used = entries("ratio").map(|it| Ok(it.number(it.value.get("value"))?.unwrap_or(2)));
                        let (used, spared) =
                            (used.collect::<Result<Vec<u16>, Message>>()?, pairs(&["difference", "ratio"])?);
                        let mut used = if used.is_empty() { vec![2] } else { used };
                        used.sort_unstable();
                        used.dedup();
                        for ratio in used {
                            setting.add_ban(Ban::Ratio, ratio, &spared);
                        }
                    }
                    "xv" => {
                        let spared = pairs(&["xv"])?;
                        for sum in [5, 10] {
                            setting.add_ban(Ban::Sum, sum, &spared);
                        }
                    }
                    // Some programs use this list for fog.
                    "foglight" => {}
                    _ => setting.unread.add_rule(&format!("{key}: {name}")),
                }
            }
        }
        _ => match meaning_of(&SWITCHES, key) {
            Some(kind) => setting.add(kind, Vec::new(), &[]),
            None if puzzle.get(key).items().is_empty() => setting.unread.add_rule(key),
            None => entries(key).try_for_each(|entry| read_entry(setting, &entry))?,
        },
    }
    Ok(())
}

fn read_entry(setting: &mut Setting, entry: &Entry) -> Result<(), Message> {
    let (key, stated) = (entry.key, entry.value.get("value"));
    if let Some(kind) = meaning_of(&LINES, key) {
        let own = if matches!(kind, "whisper" | "lockout") { entry.number(stated)? } else { None };
        let values = own.map_or_else(|| line_values(key, entry.size), |value| vec![value]);
        for line in entry.lines()? {
            setting.add_line(kind, line, &values);
        }
    } else if let Some(kind) = meaning_of(&OUTSIDE, key) {
        if let Some(value) = entry.number(stated)? {
            setting.add(kind, entry.outside(|place| setting.line_from(place))?, &[value]);
        }
    } else if let Some(along) = meaning_of(&INDEXERS, key) {
        for cell in entry.cells()? {
            setting.add_index(cell, along);
        }
    }
    match key {
        "arrow" if !setting.add_arrows(entry.cells()?, entry.lines()?) => {
            let circles = middles(&entry.cells()?, entry.size).into_iter();
            setting.draw(circles.map(|centre| Mark::disc(centre, 80).stroked(Paint::Ink, 6)));
        }
        "difference" => setting.add(key, entry.cells()?, &[entry.number(stated)?.unwrap_or(1)]),
        "ratio" => setting.add(key, entry.cells()?, &[entry.number(stated)?.unwrap_or(2)]),
        "xv" => {
            let sum = match stated.text().trim() {
                "X" | "x" => Some(10),
                "V" | "v" => Some(5),
                "XV" => Some(15),
                _ => entry.number(stated)?,
            };
            if let Some(sum) = sum {
                setting.add("sum", entry.cells()?, &[sum]);
            }
        }
        "odd" | "even" => setting.add_parity(entry.cell(entry.value.get("cell"))?, key == "odd"),
        "quadruple" => {
            let digits = entry.value.get("values").items().iter().map(|digit| entry.number(digit));
            let digits: Vec<u16> = digits.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
            setting.add(key, entry.cells()?, &digits);
        }
        "clone" => {
            for (one, other) in entry.cells()?.into_iter().zip(entry.list(entry.value.get("cloneCells"))?) {
                setting.add(key, vec![one, other], &[]);
            }
        }
        "extraregion" => setting.add_extra_region(entry.cells()?),
        "littlekillersum" => {
            if let Some(sum) = entry.number(stated)? {
                let way = meaning_of(&DIRECTIONS, &entry.value.get("direction").text().to_ascii_uppercase());
                let cells = entry.outside(|place| Some(setting.ray(place, way?)).filter(|ray| !ray.is_empty()))?;
                setting.add("sum", cells, &[sum]);
            }
        }
        _ => {}
    }
    Ok(())
}
