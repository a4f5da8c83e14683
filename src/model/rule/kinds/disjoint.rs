//! The cells at the same place in each box hold every digit once.

use crate::model::grid::{Cell, HouseKind};
use crate::model::message::msg;
use crate::model::rule::{CellCount, Lowering, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "disjoint",
    cells: CellCount::None,
    fields: &[],
    lower,
    draw: |_, _| Vec::new(),
    name: |_, _| msg::disjoint_name(),
    meaning: |_, _| msg::disjoint_meaning(),
};

fn lower(_: &Rule, lowering: &mut Lowering) {
    for place in 0..lowering.size() {
        let cells: Vec<Cell> = lowering.boxes().iter().map(|block| block.cells[place]).collect();
        lowering.house(HouseKind::Place, &cells);
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn no_digit_is_at_the_same_place_in_two_boxes() {
        assert!(!breaks(&rule("disjoint", &[], &[]), "1..........1...."));
        assert!(breaks(&rule("disjoint", &[], &[]), "1.........1....."));
    }
}
