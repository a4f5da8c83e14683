//! The first X cells of a row or column add up to a total, X being the first digit.

use crate::model::grid::{DigitSet, MAX_SIZE};
use crate::model::message::msg;
use crate::model::rule::clues::outside;
use crate::model::rule::split::{Side, Split};
use crate::model::rule::{CellCount, Field, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "x-sum",
    cells: CellCount::Line,
    fields: &[Field::VALUE],
    lower,
    draw,
    name: |rule, size| msg::x_sum_name(rule.value(), rule.cell(0, size)),
    meaning: |_, _| msg::x_sum_meaning(),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let (digits, total) = (DigitSet::all(lowering.size()), rule.value());
    let splits: Vec<Option<Split>> =
        digits.iter().map(|x| Some(Split::new(digits.without(x), total.checked_sub(x.value())?))).collect();
    let is_met = move |line: &[usize]| line[..line[0]].iter().sum::<usize>() == total;
    lowering.line_filter(&rule.cells, is_met, move |cells| narrow(cells, &splits));
}

/// For each X there is a split of the other digits.
fn narrow(cells: &mut [DigitSet], splits: &[Option<Split>]) -> Option<DigitSet> {
    let mut left = [DigitSet::EMPTY; MAX_SIZE];
    for x in cells[0].iter() {
        let side = |cells: &[DigitSet]| Side::of(cells.iter().map(|digits| digits.without(x)));
        let share = || splits[x.index()].as_ref()?.share(side(&cells[1..x.value()])?, side(&cells[x.value()..])?);
        let Some((summed, rest)) = share() else { continue };
        left[0].insert(x);
        for left in left[1..x.value()].iter_mut() { *left |= summed; }
        for left in left[x.value()..cells.len()].iter_mut() { *left |= rest; }
    }
    for (digits, left) in cells.iter_mut().zip(left) { *digits &= left; }
    Some(DigitSet::EMPTY)
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let centre = outside(&rule.cells, size);
    vec![Mark::disc(centre, 72).stroked(Paint::Ink, 4), Mark::text(centre, 42, rule.value())]
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn the_first_digit_says_how_many_are_summed() {
        assert!(!breaks(&rule("x-sum", &[3, 2, 1, 0], &[6]), "1342............"));
        assert!(!breaks(&rule("x-sum", &[3, 2, 1, 0], &[6]), "4213............"));
        assert!(breaks(&rule("x-sum", &[3, 2, 1, 0], &[6]), "4312............"));
        assert!(breaks(&rule("x-sum", &[3, 2, 1, 0], &[6]), "...4............"));
    }
}
