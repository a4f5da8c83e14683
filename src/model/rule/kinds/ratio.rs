//! Of two cells, one is so many times the other: a black Kropki dot.

use crate::model::message::msg;
use crate::model::rule::clues::dot;
use crate::model::rule::{CellCount, Field, Paint, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "ratio",
    cells: CellCount::Two,
    fields: &[Field::VALUE],
    lower: |rule, lowering| lowering.apart(&rule.cells, 1, &|a, b| a == b * rule.value() || b == a * rule.value()),
    draw: |rule, size| dot(&rule.cells, size, Paint::BLACK, Some(rule.values[0]).filter(|&value| value != 2)),
    name: |rule, size| msg::ratio_name(rule.cell(0, size), rule.cell(1, size)),
    meaning: |rule, _| msg::ratio_meaning(rule.value()),
};

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn either_cell_may_be_the_multiple() {
        assert!(!breaks(&rule("ratio", &[0, 1], &[2]), "12.............."));
        assert!(!breaks(&rule("ratio", &[0, 1], &[2]), "42.............."));
        assert!(breaks(&rule("ratio", &[0, 1], &[2]), "14.............."));
        assert!(breaks(&rule("ratio", &[0, 1], &[2]), "3..............."));
    }
}
