//! A pointer’s digit says at which place in a line of cells a given digit is.

use crate::model::message::{Key, msg};
use crate::model::rule::clues::{outside, shade};
use crate::model::rule::mark::middle;
use crate::model::rule::{CellCount, Field, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "index",
    cells: CellCount::OneAndHouse,
    fields: &[Field::VALUE],
    lower,
    draw,
    name: |rule, size| msg::index_name(form(rule, size), rule.cell(0, size), rule.value()),
    meaning: |rule, size| msg::index_meaning(form(rule, size), rule.cell(0, size), rule.cell(1, size), rule.last_cell(size), rule.value()),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let (pointer, line, value) = (rule.cells[0], &rule.cells[1..], rule.value());
    for (place, &cell) in (1..).zip(line) {
        lowering.pair(pointer, cell, &|pointed, digit| pointed != place || digit == value);
    }
    if lowering.most_in_a_house(line) == line.len() {
        for (place, &cell) in (1..).zip(line) {
            lowering.implied().pair(pointer, cell, &|pointed, digit| pointed == place || digit != value);
        }
    }
}

fn form(rule: &Rule, size: usize) -> Key {
    let (pointer, line) = (rule.cells[0], &rule.cells[1..]);
    let shares = |part: fn(usize, usize) -> usize| line.iter().all(|cell| part(cell.index(), size) == part(pointer.index(), size));
    let (is_row, is_column) = (shares(|cell, size| cell / size), shares(|cell, size| cell % size));
    let is_own_place = rule.cells.get(rule.value()) == Some(&pointer) && rule.value() > 0 && line.is_sorted();
    Key(match () {
        () if is_own_place && is_row => "row",
        () if is_own_place && is_column => "column",
        () if pointer == line[0] && (is_row || is_column) => "room",
        () => "cells",
    })
}

/// A bar in a tinted cell lies the way that its digit counts.
fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let (x, y) = middle(rule.cells[0], size);
    let tinted = |paint, bar: [(i32, i32); 2]| vec![shade(rule.cells[0], size, paint), Mark::line(bar.into(), 6, Paint::Ink)];
    match form(rule, size).0 {
        "row" => tinted(Paint::rgb(0xe07070), [(x - 25, y + 42), (x + 25, y + 42)]),
        "column" => tinted(Paint::rgb(0x5c9fe0), [(x - 42, y - 25), (x - 42, y + 25)]),
        "room" => vec![Mark::text(outside(&rule.cells[1..], size), 44, format!("#{}", rule.value()))],
        _ => vec![shade(rule.cells[0], size, Paint::rgb(0x7cc07c)), Mark::text((x - 30, y - 32), 24, format!("#{}", rule.value()))],
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn the_pointer_gives_the_place_of_the_value() {
        assert!(!breaks(&rule("index", &[0, 0, 1, 2, 3], &[1]), "3.1............."));
        assert!(!breaks(&rule("index", &[0, 0, 1, 2, 3], &[1]), "1..............."));
        assert!(!breaks(&rule("index", &[0, 0, 1, 2, 3], &[1]), "3.11............"));
        assert!(breaks(&rule("index", &[0, 0, 1, 2, 3], &[1]), "3.2............."));
    }
}
