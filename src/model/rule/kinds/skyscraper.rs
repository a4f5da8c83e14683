//! So many digits of a row or column are larger than all before them.

use crate::model::grid::{DigitSet, MAX_SIZE};
use crate::model::message::msg;
use crate::model::rule::clues::outside;
use crate::model::rule::{CellCount, Field, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "skyscraper",
    cells: CellCount::Line,
    fields: &[Field::VALUE],
    lower,
    draw,
    name: |rule, size| msg::skyscraper_name(rule.value(), rule.cell(0, size)),
    meaning: |_, _| msg::skyscraper_meaning(),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let seen = rule.value();
    if !(1..=lowering.size()).contains(&seen) {
        return lowering.never(&rule.cells);
    }
    let is_met = move |line: &[usize]| (0..line.len()).filter(|&at| line[..at].iter().all(|&it| it < line[at])).count() == seen;
    lowering.line_filter(&rule.cells, is_met, move |cells| narrow(cells, seen));
}

/// Goes along the line for what the tallest so far can be, by the number seen, and back for what leads to the clue.
fn narrow(cells: &mut [DigitSet], seen: usize) -> Option<DigitSet> {
    let size = cells.len();
    let above = |digits: DigitSet| DigitSet::within(digits.least() + 1..size + 1);
    let below = |digits: DigitSet| DigitSet::within(1..digits.most());
    let mut tallest = [[DigitSet::EMPTY; MAX_SIZE + 2]; MAX_SIZE];
    tallest[0][1] = cells[0];
    for at in 1..size {
        for count in 1..=seen {
            let (hiding, rising) = (tallest[at - 1][count] & above(cells[at]), cells[at] & above(tallest[at - 1][count - 1]));
            // The tallest of so many different digits is at least that high.
            tallest[at][count] = (hiding | rising) & DigitSet::within(at + 1..size + 1);
        }
    }
    tallest[size - 1][..seen].fill(DigitSet::EMPTY);
    for at in (1..size).rev() {
        let mut left = DigitSet::EMPTY;
        for count in 1..=seen {
            let (before, rising) = (tallest[at - 1][count], cells[at] & tallest[at][count + 1]);
            let hiding = before & tallest[at][count] & above(cells[at]);
            left |= cells[at] & below(hiding) | rising & above(before);
            tallest[at - 1][count] = hiding | before & below(rising);
        }
        cells[at] = left;
    }
    cells[0] = tallest[0][1];
    Some(DigitSet::EMPTY)
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let centre = outside(&rule.cells, size);
    vec![Mark::square(centre, 64).stroked(Paint::Ink, 4), Mark::text(centre, 44, rule.value())]
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn taller_digits_hide_shorter_ones() {
        assert!(!breaks(&rule("skyscraper", &[0, 1, 2, 3], &[2]), "3142............"));
        assert!(!breaks(&rule("skyscraper", &[0, 1, 2, 3], &[2]), "1423............"));
        assert!(!breaks(&rule("skyscraper", &[0, 1, 2, 3], &[2]), ".4.............."));
        assert!(breaks(&rule("skyscraper", &[0, 1, 2, 3], &[2]), "1342............"));
        assert!(breaks(&rule("skyscraper", &[0, 1, 2, 3], &[2]), "4..............."));
        assert!(breaks(&rule("skyscraper", &[0, 1, 2, 3], &[2]), "12.............."));
    }
}
