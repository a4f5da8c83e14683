//! The digits between the 1 and the highest digit of a row or column add up to a total.

use crate::model::grid::{DigitSet, MAX_SIZE};
use crate::model::message::msg;
use crate::model::rule::clues::outside;
use crate::model::rule::split::{Side, Split};
use crate::model::rule::{CellCount, Field, Lowering, Mark, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "sandwich",
    cells: CellCount::Line,
    fields: &[Field::VALUE],
    lower,
    draw: |rule, size| vec![Mark::text(outside(&rule.cells, size), 48, rule.value())],
    name: |rule, size| msg::sandwich_name(rule.value(), rule.line_name(size)),
    meaning: |_, size| msg::sandwich_meaning(size),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let (size, total) = (lowering.size(), rule.value());
    let is_met = move |line: &[usize]| {
        let [low, high] = [1, size].map(|crust| line.iter().position(|&digit| digit == crust));
        low.zip(high).is_some_and(|(low, high)| line[low.min(high) + 1..low.max(high)].iter().sum::<usize>() == total)
    };
    let split = Split::new(DigitSet::within(2..size), total);
    lowering.line_filter(&rule.cells, is_met, move |cells| narrow(cells, &split));
}

fn narrow(cells: &mut [DigitSet], split: &Split) -> Option<DigitSet> {
    let (size, mut left) = (cells.len(), [DigitSet::EMPTY; MAX_SIZE]);
    let (low, high, pool) = (DigitSet::valued(1), DigitSet::valued(size), DigitSet::within(2..size));
    let side = |cells: &[DigitSet], from: Side| cells.iter().try_fold(from, |side, &digits| side.with(digits & pool));
    for start in (0..size).filter(|&start| !cells[start].is_subset(pool)) {
        let Some(before) = side(&cells[..start], Side::default()) else { break };
        for end in (start + 1..size).filter(|end| split.suits(end - start - 1)) {
            let fits = |&(first, last): &(DigitSet, DigitSet)| first.is_subset(cells[start]) && last.is_subset(cells[end]);
            let crusts = [(low, high), (high, low)].into_iter().filter(fits);
            let Some((first, last)) = crusts.reduce(|a, b| (a.0 | b.0, a.1 | b.1)) else { continue };
            let sides = side(&cells[start + 1..end], Side::default()).zip(side(&cells[end + 1..], before));
            let Some((filling, rest)) = sides.and_then(|(inside, others)| split.share(inside, others)) else { continue };
            for (at, left) in left[..size].iter_mut().enumerate() {
                *left |= match at {
                    _ if at == start => first,
                    _ if at == end => last,
                    _ if (start..end).contains(&at) => filling,
                    _ => rest,
                };
            }
        }
    }
    for (digits, left) in cells.iter_mut().zip(left) { *digits &= left; }
    Some(DigitSet::EMPTY)
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn the_crusts_may_come_in_either_order() {
        assert!(!breaks(&rule("sandwich", &[0, 1, 2, 3], &[3]), "1342............"));
        assert!(!breaks(&rule("sandwich", &[0, 1, 2, 3], &[3]), "2431............"));
        assert!(breaks(&rule("sandwich", &[0, 1, 2, 3], &[3]), "1243............"));
        assert!(breaks(&rule("sandwich", &[0, 1, 2, 3], &[3]), "14.............."));
        assert!(!breaks(&rule("sandwich", &[0, 1, 2, 3], &[0]), ".41............."));
        assert!(breaks(&rule("sandwich", &[0, 1, 2, 3], &[0]), "4.1............."));
    }

    #[test]
    fn a_repeated_digit_is_no_fault_of_the_rule() {
        assert!(!breaks(&rule("sandwich", &[0, 1, 2, 3], &[3]), "1343............"));
        assert!(!breaks(&rule("sandwich", &[0, 1, 2, 3], &[3]), ".3.3............"));
    }
}
