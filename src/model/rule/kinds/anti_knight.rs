//! Cells a knight's move apart hold different digits.

use crate::model::message::msg;
use crate::model::rule::{CellCount, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "anti-knight",
    cells: CellCount::None,
    fields: &[],
    lower: |_, lowering| lowering.distinct_by_moves(&[(1, -2), (1, 2), (2, -1), (2, 1)]),
    draw: |_, _| Vec::new(),
    name: |_, _| msg::anti_knight_name(),
    meaning: |_, _| msg::anti_knight_meaning(),
};

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn a_knights_move_apart_digits_differ_and_nothing_wraps_round() {
        let knights = rule("anti-knight", &[], &[]);
        assert!(breaks(&knights, "1.....1........."));
        assert!(breaks(&knights, "...1......1....."));
        assert!(!breaks(&knights, "...1.....1......"));
    }
}
