//! Two cells differ by a given amount: a white Kropki dot.

use crate::model::message::msg;
use crate::model::rule::clues::dot;
use crate::model::rule::{CellCount, Field, Paint, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "difference",
    cells: CellCount::Two,
    fields: &[Field::VALUE],
    lower: |rule, lowering| lowering.apart(&rule.cells, 1, &|a, b| a.abs_diff(b) == rule.value()),
    draw: |rule, size| dot(&rule.cells, size, Paint::WHITE, Some(rule.values[0]).filter(|&value| value != 1)),
    name: |rule, size| msg::difference_name(rule.cell(0, size), rule.cell(1, size)),
    meaning: |rule, _| msg::difference_meaning(rule.value()),
};

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn either_cell_may_be_the_larger() {
        assert!(!breaks(&rule("difference", &[0, 1], &[2]), "13.............."));
        assert!(!breaks(&rule("difference", &[0, 1], &[2]), "42.............."));
        assert!(breaks(&rule("difference", &[0, 1], &[2]), "12.............."));
    }
}
