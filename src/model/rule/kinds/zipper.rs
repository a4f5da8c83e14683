//! Cells equally far from the middle of a line have the same sum, which is the middle digit if there is one.

use crate::model::grid::Cell;
use crate::model::message::msg;
use crate::model::rule::clues::meeting_point;
use crate::model::rule::{CellCount, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "zipper",
    cells: CellCount::AtLeast(2),
    fields: &[],
    lower,
    draw,
    name: |rule, size| msg::zipper_name(rule.cell(0, size)),
    meaning: |_, _| msg::zipper_meaning(),
};

const LILAC: Paint = Paint::rgb(0x9d8cf0);

/// One cell, or the two that it lies between.
fn centre(cells: &[Cell]) -> &[Cell] {
    &cells[(cells.len() - 1) / 2..=cells.len() / 2]
}

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let (pairs, mut parts) = (rule.mirrored(), vec![centre(&rule.cells)]);
    parts.extend(pairs[..(rule.cells.len() - 1) / 2].iter().map(|pair| &pair[..]));
    lowering.same_sums(&parts);
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let knot = Mark::disc(meeting_point(centre(&rule.cells), size), 44).filled(LILAC);
    vec![Mark::through(&rule.cells, size, 16, LILAC), knot]
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn mirrored_cells_add_up_alike() {
        assert!(!breaks(&rule("zipper", &[0, 1, 2], &[]), "143............."));
        assert!(breaks(&rule("zipper", &[0, 1, 2], &[]), "142............."));
        assert!(breaks(&rule("zipper", &[0, 1, 2], &[]), ".1.............."));
        assert!(!breaks(&rule("zipper", &[0, 1, 2, 3], &[]), "1234............"));
        assert!(breaks(&rule("zipper", &[0, 1, 2, 3], &[]), "1243............"));
    }
}
