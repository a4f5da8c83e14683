//! Box borders cut a line into stretches, which have the same sum.

use crate::model::grid::Cell;
use crate::model::message::msg;
use crate::model::rule::clues::{Texture, line};
use crate::model::rule::{CellCount, Lowering, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "region-sum",
    cells: CellCount::AtLeast(2),
    fields: &[],
    lower,
    draw: |rule, size| line(&rule.cells, size, 22, Paint::rgb(0x2aa8f2), Texture::Double),
    name: |rule, size| msg::region_sum_name(rule.cell(0, size)),
    meaning: |_, _| msg::region_sum_meaning(),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let share_box = |&a: &Cell, &b: &Cell| lowering.boxes().iter().any(|it| it.set.contains(a) && it.set.contains(b));
    let stretches: Vec<&[Cell]> = rule.cells.chunk_by(share_box).collect();
    lowering.same_sums(&stretches);
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn a_second_visit_to_a_box_is_a_new_stretch() {
        assert!(!breaks(&rule("region-sum", &[0, 1, 2, 5], &[]), "123..3.........."));
        assert!(breaks(&rule("region-sum", &[0, 1, 2, 5], &[]), "123..1.........."));
        assert!(breaks(&rule("region-sum", &[0, 1, 2, 5], &[]), "124............."));
    }
}
