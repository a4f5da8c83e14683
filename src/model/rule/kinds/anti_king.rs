//! Cells that touch at a corner hold different digits.

use crate::model::message::msg;
use crate::model::rule::{CellCount, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "anti-king",
    cells: CellCount::None,
    fields: &[],
    lower: |_, lowering| lowering.distinct_by_moves(&[(1, -1), (1, 1)]),
    draw: |_, _| Vec::new(),
    name: |_, _| msg::anti_king_name(),
    meaning: |_, _| msg::anti_king_meaning(),
};

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn digits_that_touch_at_a_corner_differ_and_nothing_wraps_round() {
        assert!(!breaks(&rule("anti-king", &[], &[]), "...1....1......."));
        assert!(breaks(&rule("anti-king", &[], &[]), ".1....1........."));
        assert!(breaks(&rule("anti-king", &[], &[]), "..1..1.........."));
    }
}
