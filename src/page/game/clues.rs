//! Which listed rule a tap or a selection is about.

use crate::model::grid::{Cell, Geometry};
use crate::model::rule::mark::Point;
use crate::model::rule::{CellCount, Layer, RuleId};

/// How far from a clue a finger may land, in hundredths of a cell. Within the grid it must leave the cells their taps.
const REACH_INSIDE: i32 = 22;
const REACH_OUTSIDE: i32 = 60;

/// The dot, letter or number that is nearest to a point, if any is near.
pub fn clue_at(geometry: &Geometry, (x, y): Point) -> Option<RuleId> {
    let mut near = Vec::new();
    for ((id, _), marks) in geometry.listed_rules().zip(geometry.marks()) {
        for mark in marks.iter().filter(|mark| mark.layer == Layer::Over) {
            let distance = (mark.start().0 - x).abs().max((mark.start().1 - y).abs());
            let reach = if mark.leaves_grid(geometry.size()) { REACH_OUTSIDE } else { REACH_INSIDE };
            near.extend((distance <= reach).then_some((distance, id)));
        }
    }
    near.into_iter().min().map(|(_, id)| id)
}

/// The rules that are drawn in a cell, or on its edge.
pub fn rules_on(geometry: &Geometry, cell: Cell) -> Vec<RuleId> {
    let is_on = |rule: &crate::model::rule::Rule| match rule.kind.cells {
        CellCount::Line => false,
        CellCount::OneAndHouse => rule.cells[0] == cell,
        _ => rule.cells.contains(&cell),
    };
    geometry.listed_rules().filter(|(_, rule)| is_on(rule)).map(|(id, _)| id).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Layout;
    use crate::testing::rule;

    #[test]
    fn a_tap_finds_a_dot_or_an_outside_clue_and_leaves_the_cells_alone() {
        let rules = vec![rule("ratio", &[0, 1], &[2]), rule("sandwich", &[0, 1, 2, 3], &[3])];
        let geometry = Geometry::new(Layout { rules, ..Layout::classic(4) }).unwrap();
        let ids: Vec<RuleId> = geometry.listed_rules().map(|(id, _)| id).collect();
        assert_eq!(
            [(110, 45), (-30, 80), (50, 50)].map(|at| clue_at(&geometry, at)),
            [Some(ids[0]), Some(ids[1]), None]
        );
        assert_eq!(rules_on(&geometry, Cell::new(1)), ids[..1]);
    }
}
