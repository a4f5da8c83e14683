//! Listed rules under the keys that f-puzzles has for them.

use super::rules::{self, DIRECTIONS, INDEXERS, LINES, OUTSIDE, SWITCHES, line_values};
use crate::engine::format::named::Place;
use crate::engine::format::setting::Setting;
use crate::engine::format::value::Value;
use crate::model::grid::{Cell, DigitSet, Geometry};
use crate::model::rule::{Figure, Paint, Rule, RuleId};

/// Keys that f-puzzles draws for itself. Any other needs a picture too.
const DRAWN: &str = "thermometer palindrome betweenline";

struct Keys<'a> {
    geometry: &'a Geometry,
    all: Vec<(&'static str, Vec<Value>)>,
}

/// The keys for the puzzle's listed rules, or a rule that they would not bring back.
pub fn write(geometry: &Geometry) -> Result<Vec<(String, Value)>, RuleId> {
    let mut keys = Keys { geometry, all: Vec::new() };
    for (_, rule) in geometry.listed_rules() {
        keys.add(rule);
    }
    let is_switch = |key: &str| key == "nonconsecutive" || rules::meaning_of(&SWITCHES, key).is_some();
    let entry = |(key, list): (&str, Vec<Value>)| {
        (key.into(), if is_switch(key) { Value::Bool(true) } else { Value::List(list.into()) })
    };
    let written: Vec<(String, Value)> = keys.all.into_iter().map(entry).collect();

    let (puzzle, mut back) = (Value::Object(written.clone().into()), Setting::new(geometry.size()));
    back.layout.regions = geometry.layout().regions.clone();
    for key in rules::keys().filter(|key| !puzzle.get(key).is_empty()) {
        _ = rules::read(&mut back, &puzzle, key);
    }
    let claims = |rules: &[Rule]| rules.iter().flat_map(|rule| plain_claims(rule, geometry)).collect::<Vec<_>>();
    let (own, read) = (claims(&geometry.layout().rules), claims(&back.layout.rules));
    let is_lost = |rule: &Rule| plain_claims(rule, geometry).iter().any(|claim| !read.contains(claim));
    let is_gained = |rule: &Rule| read.iter().any(|claim| claim.kind == rule.kind && !own.contains(claim));
    geometry.listed_rules().find(|(_, rule)| is_lost(rule) || is_gained(rule)).map_or(Ok(written), |(id, _)| Err(id))
}

/// The digits that listed rules allow in a cell, where that is not just odd or even.
pub fn listed_digits(geometry: &Geometry, cell: Cell) -> DigitSet {
    let rules =
        geometry.listed_rules().map(|it| it.1).filter(|rule| rule.kind.id == "digits" && rule.cells.contains(&cell));
    rules.filter(|rule| parity(rule, geometry).is_none()).fold(geometry.digits(), |all, rule| all & digits_of(rule))
}

fn digits_of(rule: &Rule) -> DigitSet {
    rule.values.iter().fold(DigitSet::EMPTY, |all, &value| all | DigitSet::valued(value.into()))
}

fn parity(rule: &Rule, geometry: &Geometry) -> Option<&'static str> {
    let odd: DigitSet = geometry.digits().iter().step_by(2).collect();
    let own = digits_of(rule) & geometry.digits();
    [("odd", odd), ("even", geometry.digits() - odd)].into_iter().find(|it| it.1 == own).map(|it| it.0)
}

/// The rule in a form in which two ways of saying the same are equal.
fn plain_claims(rule: &Rule, geometry: &Geometry) -> Vec<Rule> {
    let (mut rule, kind) = (rule.clone(), rule.kind);
    let pair = |cells: [Cell; 2]| Rule { kind, cells: cells.into(), values: Vec::new() };
    match kind.id {
        "digits" => return Vec::new(),
        "clone" => return rule.cells.windows(2).map(|run| pair([run[0], run[1]])).collect(),
        "greater" | "less" => return rule.cells[1..].iter().map(|&other| pair([rule.cells[0], other])).collect(),
        "arrow" => rule.cells[usize::from(rule.values[0])..].sort_unstable(),
        "sum" => rule.cells.sort_unstable(),
        "negative" => {
            let mut setting = Setting::new(geometry.size());
            let spared: Vec<Vec<Cell>> =
                rule.values[2..].chunks(2).map(|it| it.iter().map(|&at| Cell::new(at.into())).collect()).collect();
            setting.add_ban(crate::engine::format::named::Ban::Sum, 0, &spared);
            rule.values.splice(2.., setting.layout.rules[0].values[2..].iter().copied());
        }
        _ => {}
    }
    vec![rule]
}

impl Keys<'_> {
    fn push(&mut self, key: &'static str, entry: Value) {
        match self.all.iter_mut().find(|own| own.0 == key) {
            Some(own) if own.1.iter().any(|it| !it.text().is_empty() && it.text() == entry.text()) => {}
            Some(own) => own.1.push(entry),
            None => self.all.push((key, vec![entry])),
        }
    }

    fn place(&self, cell: Cell) -> Place {
        (self.geometry.row(cell) as isize, self.geometry.column(cell) as isize)
    }

    fn names(&self, cells: &[Cell]) -> Value {
        Value::list(cells.iter().map(|&cell| name(self.place(cell))))
    }

    fn add(&mut self, rule: &Rule) {
        let (kind, cells, size) = (rule.kind.id, &rule.cells, self.geometry.size());
        let value = || ("value", Value::from(rule.values.first().map(u16::to_string).unwrap_or_default().as_str()));
        let (listed, first) =
            (("cells", self.names(cells)), cells.first().map(|&cell| self.place(cell)).unwrap_or_default());
        let key_for = |table: &[(&'static str, &str)]| table.iter().find(|row| row.1 == kind).map(|row| row.0);
        let is_own =
            |row: &&(&str, &str)| row.1 == kind && (line_values(row.0, size) == rule.values || kind == "whisper");
        if let Some(&(key, _)) = LINES.iter().find(is_own) {
            let lines = ("lines", Value::list([listed.1]));
            self.push(key, Value::object([lines].into_iter().chain((kind == "whisper").then(value))));
            return self.picture(key, rule);
        }
        match kind {
            "arrow" => {
                let (bulb, shaft) = cells.split_at(rule.value());
                let apart = |&&cell: &&Cell| {
                    shaft
                        .first()
                        .map(|&next| self.place(next))
                        .map(|(row, column)| (self.place(cell).0 - row).pow(2) + (self.place(cell).1 - column).pow(2))
                };
                let line: Vec<Cell> = bulb.iter().min_by_key(apart).into_iter().chain(shaft).copied().collect();
                self.push(
                    kind,
                    Value::object([("cells", self.names(bulb)), ("lines", Value::list([self.names(&line)]))]),
                );
            }
            "difference" | "ratio" => self.push(kind, Value::object([listed, value()])),
            "sum"
                if cells.len() == 2
                    && matches!(rule.value(), 5 | 10)
                    && crate::model::rule::clues::share_edge(cells, size) =>
            {
                self.push("xv", Value::object([listed, ("value", if rule.value() == 5 { "V" } else { "X" }.into())]));
            }
            "sum" => {
                let setting = Setting::new(size);
                let before = |way: Place| (first.0 - way.0, first.1 - way.1);
                let is_outside = |(row, column): Place| row.min(column) < 0 || row.max(column) >= size as isize;
                let fits =
                    |row: &&(&str, Place)| is_outside(before(row.1)) && setting.ray(before(row.1), row.1) == *cells;
                if let Some(&(direction, way)) = DIRECTIONS.iter().find(fits) {
                    let entry = [("cell", name(before(way))), listed, ("direction", direction.into()), value()];
                    self.push("littlekillersum", Value::object(entry));
                }
            }
            "digits" => {
                for (key, &cell) in parity(rule, self.geometry).into_iter().cycle().zip(cells) {
                    self.push(key, Value::object([("cell", name(self.place(cell)))]));
                }
            }
            "greater" => self.push("maximum", Value::object([("cell", name(first))])),
            "less" => self.push("minimum", Value::object([("cell", name(first))])),
            "quadruple" => {
                let digits = rule.values.iter().map(|&digit| Value::Integer(digit.into()));
                self.push(kind, Value::object([listed, ("values", Value::list(digits))]));
            }
            "clone" => {
                let [ones, others] = [&cells[..cells.len() - 1], &cells[1..]].map(|cells| self.names(cells));
                self.push(kind, Value::object([("cells", ones), ("cloneCells", others)]));
            }
            "region" => self.push("extraregion", Value::object([listed])),
            "index" => {
                let brings_it = |row: &&(&str, _)| {
                    let mut setting = Setting::new(size);
                    setting.layout.regions = self.geometry.layout().regions.clone();
                    setting.add_index(cells[0], row.1);
                    setting.layout.rules == [rule.clone()]
                };
                if let Some(&(key, _)) = INDEXERS.iter().find(brings_it) {
                    self.push(key, Value::object([("cells", self.names(&cells[..1]))]));
                    self.push(
                        "cage",
                        Value::object([
                            ("cells", self.names(&cells[..1])),
                            ("outlineC", "#C77C7C".into()),
                            ("fromConstraint", key.into()),
                        ]),
                    );
                }
            }
            "negative" => match rule.value() {
                0 => self.push("nonconsecutive", Value::Null),
                1 => self.push("negative", "ratio".into()),
                _ => self.push("negative", "xv".into()),
            },
            _ => {
                if let Some(key) = key_for(&OUTSIDE) {
                    let second = self.place(cells[1]);
                    let clue = name((2 * first.0 - second.0, 2 * first.1 - second.1));
                    self.push(key, Value::object([("cell", clue.clone()), value()]));
                    if kind != "sandwich" {
                        self.push(
                            "text",
                            Value::object([("cells", Value::list([clue])), value(), ("fromConstraint", key.into())]),
                        );
                    }
                } else if let Some(key) = key_for(&SWITCHES) {
                    self.push(key, Value::Null);
                }
            }
        }
    }

    /// A line in the colour that Ninefold gives the rule.
    fn picture(&mut self, key: &'static str, rule: &Rule) {
        let marks = (rule.kind.draw)(rule, self.geometry.size());
        let line = marks.iter().find(|mark| matches!(mark.figure, Figure::Line(_)));
        if let Some(Paint::Colour(channels)) = line.map(|mark| mark.stroke).filter(|_| !DRAWN.contains(key)) {
            let colour = format!("#{:06x}", u32::from_be_bytes(channels) >> 8);
            let lines = ("lines", Value::list([self.names(&rule.cells)]));
            let entry = [
                lines,
                ("outlineC", colour.as_str().into()),
                ("width", Value::Fraction(0.3)),
                ("fromConstraint", key.into()),
            ];
            self.push("line", Value::object(entry));
        }
    }
}

fn name((row, column): Place) -> Value {
    format!("R{}C{}", row + 1, column + 1).as_str().into()
}
