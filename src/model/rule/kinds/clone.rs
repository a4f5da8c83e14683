//! Cells hold the same digit.

use crate::model::message::msg;
use crate::model::rule::clues::shade;
use crate::model::rule::{CellCount, Paint, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "clone",
    cells: CellCount::AtLeast(2),
    fields: &[],
    lower: |rule, lowering| lowering.apart(&rule.cells, 1, &|a, b| a == b),
    draw: |rule, size| rule.cells.iter().map(|&cell| shade(cell, size, SAND)).collect(),
    name: |rule, size| msg::clone_name(rule.cell(0, size), rule.last_cell(size)),
    meaning: |_, _| msg::clone_meaning(),
};

const SAND: Paint = Paint::rgb(0xc9a95c);

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn all_its_cells_agree() {
        assert!(!breaks(&rule("clone", &[0, 6, 9], &[]), "2.....2..2......"));
        assert!(breaks(&rule("clone", &[0, 6, 9], &[]), "2........3......"));
    }
}
