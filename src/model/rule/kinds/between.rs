//! The digits on a line lie strictly between those at its two ends.

use crate::model::grid::{Cell, DigitSet};
use crate::model::message::msg;
use crate::model::rule::clues::joining;
use crate::model::rule::mark::middle;
use crate::model::rule::{CellCount, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "between",
    cells: CellCount::AtLeast(2),
    fields: &[],
    lower,
    draw,
    name: |rule, size| msg::between_name(rule.cell(0, size), rule.last_cell(size)),
    meaning: |_, _| msg::between_meaning(),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let [first, ref inner @ .., last] = rule.cells[..] else { return };
    if inner.is_empty() {
        return;
    }
    lowering.filter(&rule.cells, |cells| narrow(cells, 2));
    let gap = lowering.most_in_a_house(inner) + 1;
    lowering.implied().pair(first, last, &|a, b| a.abs_diff(b) >= gap);
    lowering.pairs(&inner.iter().flat_map(|&cell| [[first, cell], [last, cell]]).collect::<Vec<_>>(), &|a, b| a != b);
    if gap > 2 {
        lowering.filter(&rule.cells, move |cells| narrow(cells, gap));
    }
}

/// The ends are at least `gap` apart.
fn narrow(cells: &mut [DigitSet], gap: usize) -> Option<DigitSet> {
    let [first, inner @ .., last] = cells else { return None };
    let (ceiling, floor) = (inner.iter().map(|it| it.most()).min()?, inner.iter().map(|it| it.least()).max()?);
    let rising = |low: DigitSet, high: DigitSet| {
        let low = low & DigitSet::within(1..ceiling.min((high.most() + 1).saturating_sub(gap)));
        let high = high - DigitSet::within(1..(floor + 1).max(low.least() + gap));
        let middle = DigitSet::within(low.least() + 1..high.most());
        let fits = inner.iter().all(|&digits| !(digits & middle).is_empty());
        if fits { [low, middle, high] } else { [DigitSet::EMPTY; 3] }
    };
    let (up, down) = (rising(*first, *last), rising(*last, *first));
    (*first, *last) = (up[0] | down[2], up[2] | down[0]);
    for digits in inner.iter_mut() { *digits &= up[1] | down[1]; }
    Some(DigitSet::EMPTY)
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let circle = |cell: Cell| Mark::disc(middle(cell, size), 80).stroked(Paint::Ink, 6);
    vec![joining(&rule.cells, size, 42, 9, Paint::GREY), circle(rule.cells[0]), circle(rule.cells[rule.cells.len() - 1])]
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn either_end_may_be_the_larger() {
        assert!(!breaks(&rule("between", &[0, 1, 6, 7], &[]), "12....23........"));
        assert!(!breaks(&rule("between", &[0, 1, 6, 7], &[]), "43....21........"));
        assert!(breaks(&rule("between", &[0, 1, 6, 7], &[]), "12....33........"));
        assert!(breaks(&rule("between", &[0, 1, 6, 7], &[]), ".4.............."));
    }
}
