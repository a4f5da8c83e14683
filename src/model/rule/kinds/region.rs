//! One more house, such as a window of a Windoku.

use crate::model::grid::{Cell, HouseKind, neighbours};
use crate::model::message::{Key, msg};
use crate::model::rule::clues::meeting_point;
use crate::model::rule::{CellCount, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "region",
    cells: CellCount::House,
    fields: &[],
    lower: |rule, lowering| lowering.house(HouseKind::Extra, &rule.cells),
    draw,
    name: |rule, size| msg::region_name(is_diagonal(rule, size), rule.cell(0, size)),
    meaning: |rule, size| msg::region_meaning(is_diagonal(rule, size)),
};

const GREEN: Paint = Paint::rgb(0x6fb3a0);

fn is_diagonal(rule: &Rule, size: usize) -> Key {
    let places = || rule.cells.iter().map(|cell| (cell.index() / size, cell.index() % size));
    (places().all(|(row, column)| row == column) || places().all(|(row, column)| row + column == size - 1)).into()
}

/// Each cell is shaded, and joined to those of its neighbours that are in the region too.
fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    if is_diagonal(rule, size) == true.into() {
        let (side, is_falling) = (100 * size as i32, rule.cells.contains(&Cell::new(0)));
        let ends = if is_falling { [(0, 0), (side, side)] } else { [(side, 0), (0, side)] };
        return vec![Mark::line(ends.into(), 5, Paint::rgb(0x3478e5))];
    }
    let mut marks = Vec::new();
    for &cell in &rule.cells {
        let mates = neighbours(cell, size).filter(|next| rule.cells.contains(next));
        marks.extend(mates.chain([cell]).map(|next| Mark::square(meeting_point(&[cell, next], size), 88).filled(GREEN)));
    }
    marks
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
