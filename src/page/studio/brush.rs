//! Turning the cells that a setter has picked into listed rules, and taking rules away.

use crate::model::grid::{Cell, CellSet, Layout};
use crate::model::message::{Key, Message, msg};
use crate::model::rule::{CellCount, Rule};
use crate::page::game::samples::Sample;

/// What the setter types for a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    None,
    /// It starts as the sample's.
    Usual,
    /// It starts empty.
    Number,
    Digits,
}

/// The sort of rule that is being drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush(pub &'static Sample);

impl Brush {
    pub fn field(self) -> Field {
        match self.0.id {
            "arrow" | "difference" | "ratio" | "whisper" | "lockout" | "negative" | "no-ratio" | "no-sum" => {
                Field::Usual
            }
            "little-killer" | "loose-sum" | "sandwich" | "x-sum" | "skyscraper" | "room" => Field::Number,
            "quadruple" | "listed" => Field::Digits,
            _ => Field::None,
        }
    }

    pub fn label(self) -> Message {
        msg::brush_field(Key(self.0.id))
    }

    pub fn usual(self, size: usize) -> String {
        self.0.values(size).last().filter(|_| self.field() == Field::Usual).map(u16::to_string).unwrap_or_default()
    }

    pub fn holds_everywhere(self) -> bool {
        self.0.rule().kind.cells == CellCount::None
    }

    pub fn can_loop(self) -> bool {
        matches!(self.0.rule().kind.id, "whisper" | "entropic")
    }

    pub fn instruction(self) -> Message {
        msg::brush_instruction(Key(match self.0.id {
            _ if self.holds_everywhere() => "everywhere",
            "thermo" | "slow-thermo" | "arrow" => "bulb",
            "difference" | "ratio" | "sum" | "v" => "pair",
            "digits" | "even" | "listed" | "index" | "column-index" => "each",
            "sandwich" | "x-sum" | "skyscraper" | "room" | "little-killer" => "outside",
            "greater" | "less" => "first",
            "quadruple" | "region" | "clone" | "loose-sum" => "cells",
            _ => "line",
        }))
    }

    /// Adds its rules, or takes away one that holds everywhere and is there already. An error is a sentence.
    pub fn add(self, layout: &mut Layout, path: &[Cell], typed: &str) -> Result<(), Message> {
        let rule = Rule { values: self.values(typed, layout.size)?, ..self.0.rule() };
        if self.holds_everywhere() {
            let is_same = |other: &Rule| other.kind == rule.kind && other.values.starts_with(&rule.values);
            match layout.rules.iter().position(is_same) {
                Some(at) => _ = layout.rules.remove(at),
                None => layout.rules.push(rule),
            }
        } else {
            for new in self.over(rule, path, layout.size)? {
                // A clue takes the place of one that it would hide.
                let is_dot = |rule: &Rule| spared_by(rule, layout.size).is_some();
                let same_cells =
                    |other: &Rule| other.cells == new.cells || is_dot(other) && other.cells.iter().rev().eq(&new.cells);
                let is_rival = |other: &Rule| {
                    other.kind == new.kind || is_dot(other) && is_dot(&new) || is_outside(other) && is_outside(&new)
                };
                let hidden: Vec<Rule> =
                    layout.rules.iter().filter(|it| same_cells(it) && is_rival(it)).cloned().collect();
                layout.rules.retain(|other| !hidden.contains(other));
                layout.rules.push(new);
            }
        }
        spare_dots(layout);
        Ok(())
    }

    /// Takes away the rules of its kind on these cells or, if there are none, those of any kind.
    pub fn remove(self, layout: &mut Layout, cells: CellSet) {
        let is_on = |rule: &Rule| match is_outside(rule) || rule.kind.id == "index" {
            true => cells.contains(rule.cells[0]),
            false => rule.cells.iter().any(|&cell| cells.contains(cell)),
        };
        let kind = self.0.rule().kind;
        let has_own = layout.rules.iter().any(|rule| rule.kind == kind && is_on(rule));
        layout.rules.retain(|rule| !is_on(rule) || has_own && rule.kind != kind);
        spare_dots(layout);
    }

    pub fn is_in(self, layout: &Layout, typed: &str) -> bool {
        let (kind, values) = (self.0.rule().kind, self.values(typed, layout.size));
        values.is_ok_and(|values| layout.rules.iter().any(|rule| rule.kind == kind && rule.values.starts_with(&values)))
    }

    fn values(self, typed: &str, size: usize) -> Result<Vec<u16>, Message> {
        let typed: String = typed.trim().chars().map(crate::model::grid::western).collect();
        let mut values = self.0.values(size);
        match self.field() {
            Field::None => {}
            Field::Digits => {
                let mut words: Vec<&str> = typed.split([' ', ',']).filter(|word| !word.is_empty()).collect();
                if size <= 9 {
                    words = words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
                }
                let digit = |word: &&str| word.parse().ok().filter(|digit| (1..=size as u16).contains(digit));
                let digits: Option<Vec<u16>> = words.iter().map(digit).collect();
                values = digits.filter(|digits| !digits.is_empty()).ok_or_else(|| msg::brush_wants_digits(size))?;
            }
            Field::Usual | Field::Number => {
                values.pop();
                values.push(typed.parse().map_err(|_| msg::brush_wants_number(self.label()))?);
            }
        }
        Ok(values)
    }

    fn over(self, rule: Rule, path: &[Cell], size: usize) -> Result<Vec<Rule>, Message> {
        let on = |cells: &[Cell]| Rule { cells: cells.into(), ..rule.clone() };
        let pointer = |cell: &Cell| {
            let (row, column) = (cell.index() / size, cell.index() % size);
            let (first, stride, place) =
                if self.0.id == "index" { (row * size, 1, column) } else { (column, size, row) };
            let line = (0..size).map(|at| Cell::new(first + at * stride));
            Rule { cells: [*cell].into_iter().chain(line).collect(), values: vec![place as u16 + 1], ..rule.clone() }
        };
        let rules: Vec<Rule> = match self.0.id {
            "digits" | "even" | "listed" => path.chunks(1).map(on).collect(),
            "index" | "column-index" => path.iter().map(pointer).collect(),
            "difference" | "ratio" | "sum" | "v" => path.windows(2).map(on).collect(),
            "little-killer" => Vec::from_iter(ray(path, size, true).map(|cells| on(&cells))),
            "room" => Vec::from_iter(ray(path, size, false).map(|cells| on(&[&cells[..1], &cells].concat()))),
            "sandwich" | "x-sum" | "skyscraper" => Vec::from_iter(ray(path, size, false).map(|cells| on(&cells))),
            "region" if path.len() != size => return Err(msg::editor_region_size(size, path.len())),
            "region" => vec![on(&path.iter().copied().collect::<CellSet>().iter().collect::<Vec<_>>())],
            "arrow" if !(1..path.len()).contains(&rule.value()) => Vec::new(),
            _ => Vec::from_iter((path.len() > 1).then(|| on(path))),
        };
        if rules.is_empty() { Err(self.instruction()) } else { Ok(rules) }
    }
}

fn is_outside(rule: &Rule) -> bool {
    rule.kind.cells == CellCount::Line
}

/// From edge to edge, the way that a path starts. One cell on an edge gives the line that leads in from it.
fn ray(path: &[Cell], size: usize, is_diagonal: bool) -> Option<Vec<Cell>> {
    let (last, place) =
        (size as isize - 1, |cell: &Cell| ((cell.index() / size) as isize, (cell.index() % size) as isize));
    let ((row, column), inwards) = (place(path.first()?), |at: isize| isize::from(at == 0) - isize::from(at == last));
    let way = path.get(1).map(place).map_or((inwards(row), inwards(column)), |next| (next.0 - row, next.1 - column));
    let fits = if is_diagonal { way.0.abs() == 1 && way.1.abs() == 1 } else { way.0.abs() + way.1.abs() == 1 };
    let places = (-last..=last).map(|steps| (row + steps * way.0, column + steps * way.1));
    let inside = places.filter(|&(row, column)| row.min(column) >= 0 && row.max(column) <= last);
    fits.then(|| inside.map(|(row, column)| Cell::new(row as usize * size + column as usize)).collect())
}

/// Whether a dot or a letter on an edge spares it from the bans on sums, or from those on differences and ratios.
fn spared_by(rule: &Rule, size: usize) -> Option<bool> {
    let is_mark = matches!(rule.kind.id, "difference" | "ratio" | "sum");
    (is_mark && crate::model::rule::clues::share_edge(&rule.cells, size)).then_some(rule.kind.id == "sum")
}

/// A ban holds wherever no mark says otherwise, however the marks have changed.
fn spare_dots(layout: &mut Layout) {
    let (rules, size) = (layout.rules.clone(), layout.size);
    for ban in layout.rules.iter_mut().filter(|rule| rule.kind.id == "negative") {
        let marks = rules.iter().filter(|rule| spared_by(rule, size) == Some(ban.values[0] == 2));
        let pairs: Vec<u16> = marks.flat_map(|rule| &rule.cells).map(|cell| cell.index() as u16).collect();
        ban.values.splice(2.., pairs);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Geometry;
    use crate::testing::rule;

    fn draw(layout: &mut Layout, id: &str, path: &[usize], typed: &str) -> Result<(), Message> {
        Brush(Sample::named(id).unwrap()).add(layout, &path.iter().copied().map(Cell::new).collect::<Vec<_>>(), typed)
    }

    #[test]
    fn every_brush_draws_its_own_sample() {
        for sample in Sample::ALL {
            let (brush, wanted, mut layout) = (Brush(sample), sample.rule(), Layout::classic(Sample::SIZE));
            let typed = wanted.values.iter().skip(usize::from(wanted.kind.id == "negative")).map(u16::to_string);
            let path = match sample.id {
                "index" | "column-index" | "room" | "sandwich" => &wanted.cells[..1],
                "little-killer" | "x-sum" | "skyscraper" => &wanted.cells[..2],
                _ => &wanted.cells,
            };
            let rule = Rule {
                cells: if brush.holds_everywhere() { Vec::new() } else { wanted.cells.clone() },
                ..wanted.clone()
            };
            brush.add(&mut layout, path, &typed.collect::<String>()).unwrap();
            assert_eq!(layout.rules, [rule], "{}", sample.id);
            assert!(Geometry::new(layout).is_ok());
        }
    }

    #[test]
    fn a_dot_replaces_another_on_its_edge_and_a_ban_follows_the_dots() {
        let mut layout = Layout::classic(4);
        draw(&mut layout, "negative", &[], "1").unwrap();
        draw(&mut layout, "ratio", &[1, 0], "2").unwrap();
        draw(&mut layout, "difference", &[0, 1], "1").unwrap();
        assert_eq!(layout.rules, [rule("negative", &[], &[0, 1, 0, 1]), rule("difference", &[0, 1], &[1])]);
        Brush(&Sample::ALL[0]).remove(&mut layout, CellSet::only(Cell::new(1)));
        assert_eq!(layout.rules, [rule("negative", &[], &[0, 1])]);
        draw(&mut layout, "negative", &[], "1").unwrap();
        assert!(layout.rules.is_empty());
    }

    #[test]
    fn what_cannot_be_drawn_is_explained() {
        let layout = &mut Layout::classic(9);
        assert!(draw(layout, "sandwich", &[40], "10").unwrap_err().text().contains("edge"));
        assert!(draw(layout, "sandwich", &[1], "ten").unwrap_err().text().contains("number"));
        assert!(draw(layout, "quadruple", &[0, 1, 9, 10], "10").unwrap_err().text().contains("1 to 9"));
    }
}
