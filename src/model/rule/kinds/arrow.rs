//! The digits along an arrow add up to its bulb, which is read as a decimal number.

use crate::model::message::msg;
use crate::model::rule::clues::{arrowhead, towards};
use crate::model::rule::mark::middles;
use crate::model::rule::{CellCount, Field, FieldType, Figure, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "arrow",
    cells: CellCount::AtLeast(2),
    fields: &[Field { name: "bulb", holds: FieldType::Count, default: Some(1) }],
    lower,
    draw,
    name: |rule, size| msg::arrow_name(rule.cell(0, size), rule.last_cell(size)),
    meaning: |rule, _| msg::arrow_meaning(rule.value()),
};

/// The longest rule cannot add up to a number of more figures.
const MOST_IN_BULB: usize = 4;

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let (bulb, shaft) = rule.cells.split_at(rule.value());
    if bulb.len() > MOST_IN_BULB {
        return lowering.never(&rule.cells);
    }
    let figures = (0..bulb.len()).map(|at| (bulb[at], -10i32.pow((bulb.len() - 1 - at) as u32)));
    lowering.sum(&figures.chain(shaft.iter().map(|&cell| (cell, 1))).collect::<Vec<_>>(), 0);
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let mut bulb = middles(&rule.cells, size);
    let mut shaft = bulb.split_off(rule.value());
    let mut marks = Vec::new();
    if let Some(&next) = shaft.first() {
        let start = bulb.iter().min_by_key(|from| (from.0 - next.0).pow(2) + (from.1 - next.1).pow(2));
        shaft.insert(0, towards(*start.unwrap_or(&next), next, 40, 0));
        let (before, last) = (shaft[shaft.len() - 2], shaft.len() - 1);
        shaft[last] = towards(shaft[last], before, -12, 0);
        marks.extend([arrowhead(before, shaft[last], 16), shaft].map(|line| Mark::line(line, 6, Paint::Ink)));
    }
    let (first, last) = (bulb[0], bulb[bulb.len() - 1]);
    let (centre, width, height) = (((first.0 + last.0) / 2, (first.1 + last.1) / 2), (first.0 - last.0).abs(), (first.1 - last.1).abs());
    if width.min(height) == 0 && width.max(height) == 100 * (bulb.len() as i32 - 1) {
        let pill = Figure::Box { centre, width: width + 80, height: height + 80, radius: 40, angle: 0 };
        marks.push(Mark::new(pill).stroked(Paint::Ink, 6));
    } else {
        marks.push(Mark::line(bulb, 80, Paint::GREY));
    }
    marks
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn the_shaft_adds_up_to_the_bulb() {
        assert!(!breaks(&rule("arrow", &[0, 1, 6], &[1]), "42....2........."));
        assert!(!breaks(&rule("arrow", &[0, 1, 6], &[1]), "31.............."));
        assert!(breaks(&rule("arrow", &[0, 1, 6], &[1]), "43....2........."));
        assert!(breaks(&rule("arrow", &[0, 1, 6], &[1]), "1..............."));
    }

    #[test]
    fn a_pill_is_read_as_one_number() {
        assert!(!breaks(&rule("arrow", &[0, 1, 2, 7, 8, 13], &[2]), "124....43....1.."));
        assert!(breaks(&rule("arrow", &[0, 1, 2, 7, 8, 13], &[2]), "214............."));
    }
}
