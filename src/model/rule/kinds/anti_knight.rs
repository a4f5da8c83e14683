//! Cells a knight's move apart hold different digits.

use crate::model::grid::Cell;
use crate::model::message::msg;
use crate::model::rule::{CellCount, RuleKind, Lowering, Rule};

pub const KIND: RuleKind = RuleKind {
    id: "anti-knight",
    cells: CellCount::None,
    fields: &[],
    lower,
    draw: |_, _| Vec::new(),
    name: |_| msg::anti_knight_name(),
    meaning: |_| msg::anti_knight_meaning(),
};

/// Down and across. The moves up are the same pairs from their other ends.
const MOVES: [(usize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

fn lower(_: &Rule, lowering: &mut Lowering) {
    let size = lowering.size();
    for from in 0..size * size {
        for (down, across) in MOVES {
            let (row, column) = (from / size + down, (from % size).wrapping_add_signed(across));
            if row < size && column < size {
                lowering.distinct(&[Cell::new(from), Cell::new(row * size + column)]);
            }
        }
    }
}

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
