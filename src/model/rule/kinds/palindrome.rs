//! A line reads the same from either end.

use crate::model::message::msg;
use crate::model::rule::{CellCount, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "palindrome",
    cells: CellCount::AtLeast(2),
    fields: &[],
    lower,
    draw: |rule, size| vec![Mark::through(&rule.cells, size, 20, Paint::GREY)],
    name: |rule, size| msg::palindrome_name(rule.cell(0, size)),
    meaning: |_, _| msg::palindrome_meaning(),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    lowering.pairs(&rule.mirrored(), &|a, b| a == b);
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn cells_equally_far_from_the_ends_agree() {
        assert!(!breaks(&rule("palindrome", &[1, 2, 7], &[]), ".14....1........"));
        assert!(breaks(&rule("palindrome", &[1, 2, 7], &[]), ".14....2........"));
    }
}
