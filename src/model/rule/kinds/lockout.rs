//! The ends of a line differ by at least a given amount, and its other digits are below both or above both.

use crate::model::grid::{Cell, DigitSet};
use crate::model::message::msg;
use crate::model::rule::clues::joining;
use crate::model::rule::mark::middle;
use crate::model::rule::{CellCount, Field, Figure, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "lockout",
    cells: CellCount::AtLeast(2),
    fields: &[Field::VALUE],
    lower,
    draw,
    name: |rule, size| msg::lockout_name(rule.cell(0, size), rule.last_cell(size)),
    meaning: |rule, _| msg::lockout_meaning(rule.value()),
};

const BLUE: Paint = Paint::rgb(0x4a6fe0);

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let [first, ref inner @ .., last] = rule.cells[..] else { return };
    let (gap, size, different) = (rule.value(), lowering.size(), lowering.most_in_a_house(inner));
    lowering.pair(first, last, &|a, b| a.abs_diff(b) >= gap);
    lowering.filter(&rule.cells, move |cells| narrow(cells, gap));
    lowering.implied().pair(first, last, &|a, b| a.abs_diff(b) + different < size);
    lowering.pairs(&inner.iter().flat_map(|&cell| [[first, cell], [last, cell]]).collect::<Vec<_>>(), &|a, b| a != b);
}

fn narrow(cells: &mut [DigitSet], gap: usize) -> Option<DigitSet> {
    let [first, inner @ .., last] = cells else { return None };
    let (mut firsts, mut lasts, mut always_locked) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::from(u32::MAX));
    for one in first.iter() {
        for other in last.iter().filter(|other| other.value().abs_diff(one.value()) >= gap) {
            let locked = DigitSet::within(one.min(other).value()..one.max(other).value() + 1);
            if !inner.iter().any(|digits| digits.is_subset(locked)) {
                firsts.insert(one);
                lasts.insert(other);
                always_locked &= locked;
            }
        }
    }
    (*first, *last) = (firsts, lasts);
    for digits in inner.iter_mut() { *digits -= always_locked; }
    Some(DigitSet::EMPTY)
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let diamond = |cell: Cell| {
        let (x, y) = middle(cell, size);
        Mark::new(Figure::Polygon(vec![(x - 45, y), (x, y - 45), (x + 45, y), (x, y + 45)])).stroked(BLUE, 7)
    };
    vec![joining(&rule.cells, size, 40, 12, BLUE), diamond(rule.cells[0]), diamond(rule.cells[rule.cells.len() - 1])]
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn inner_digits_stay_outside_the_ends() {
        assert!(!breaks(&rule("lockout", &[0, 1, 6], &[2]), "14....3........."));
        assert!(!breaks(&rule("lockout", &[0, 1, 6], &[2]), "41....2........."));
        assert!(breaks(&rule("lockout", &[0, 1, 6], &[2]), "12....3........."));
        assert!(breaks(&rule("lockout", &[0, 1, 6], &[2]), "14....2........."));
    }
}
