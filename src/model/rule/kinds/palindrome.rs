//! A line reads the same from either end.

use crate::model::message::msg;
use crate::model::rule::clues::{Texture, line};
use crate::model::rule::{CellCount, Lowering, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "palindrome",
    cells: CellCount::AtLeast(2),
    fields: &[],
    lower,
    draw: |rule, size| line(&rule.cells, size, 16, Paint::GREY, Texture::Barred),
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
