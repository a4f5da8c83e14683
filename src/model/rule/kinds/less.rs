//! The first cell is less than each of the others.

use crate::model::message::msg;
use crate::model::rule::clues::signs;
use crate::model::rule::{CellCount, Lowering, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "less",
    cells: CellCount::AtLeast(2),
    fields: &[],
    lower,
    draw: |rule, size| signs(&rule.cells, size, false),
    name: |rule, size| msg::less_name(rule.cells.len() - 1, rule.cell(0, size), rule.cell(1, size)),
    meaning: |rule, _| if rule.cells.len() == 2 { msg::sign_meaning() } else { msg::less_meaning() },
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let pairs: Vec<_> = rule.cells[1..].iter().map(|&other| [rule.cells[0], other]).collect();
    lowering.pairs(&pairs, &|first, other| first < other);
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn the_first_cell_is_less_than_every_other() {
        assert!(!breaks(&rule("less", &[0, 1, 4], &[]), "23..4..........."));
        assert!(breaks(&rule("less", &[0, 1, 4], &[]), "2...1..........."));
        assert!(breaks(&rule("less", &[0, 1, 4], &[]), "22.............."));
    }
}
