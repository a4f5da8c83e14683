//! One more house, such as a window of a Windoku.

use crate::model::grid::HouseKind;
use crate::model::message::msg;
use crate::model::rule::{CellCount, RuleKind, Rule, Stroke};

pub const KIND: RuleKind = RuleKind {
    id: "region",
    cells: CellCount::House,
    fields: &[],
    lower: |rule, lowering| lowering.house(HouseKind::Extra, &rule.cells),
    draw,
    name: |cell| msg::region_name(cell),
    meaning: |_| msg::region_meaning(),
};

/// Each cell is shaded, and joined to those of its neighbours that are in the region too.
fn draw(rule: &Rule, size: usize) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for &cell in &rule.cells {
        let mates = crate::model::grid::neighbours(cell, size).filter(|next| rule.cells.contains(next));
        strokes.extend(mates.chain([cell]).map(|next| Stroke::through(&[cell, next], size, 88, "#6fb3a0")));
    }
    strokes
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn no_digit_repeats_in_it() {
        let centre = rule("region", &[5, 6, 9, 10], &[]);
        assert!(breaks(&centre, ".....1....1....."));
        assert!(!breaks(&centre, ".....1.........1"));
    }
}
