//! Cells add up to a total, and may repeat digits: an X, a V or a little killer.

use crate::model::grid::Cell;
use crate::model::message::{Key, msg};
use crate::model::rule::clues::{arrowhead, meeting_point, share_edge, tether, towards};
use crate::model::rule::mark::{middle, middles};
use crate::model::rule::{CellCount, Field, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "sum",
    cells: CellCount::AtLeast(1),
    fields: &[Field::VALUE],
    lower,
    draw,
    name: |rule, size| msg::sum_name(form(rule, size), rule.cell(0, size), rule.last_cell(size), rule.value()),
    meaning: |rule, size| msg::sum_meaning(form(rule, size), rule.value()),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    lowering.sum(&rule.cells.iter().map(|&cell| (cell, 1)).collect::<Vec<_>>(), rule.values[0].into());
}

fn form(rule: &Rule, size: usize) -> Key {
    Key(match rule.value() {
        5 if share_edge(&rule.cells, size) => "v",
        10 if share_edge(&rule.cells, size) => "x",
        _ if share_edge(&rule.cells, size) => "edge",
        _ if diagonal_step(&rule.cells, size).is_some() => "diagonal",
        _ => "cells",
    })
}

/// The way from one cell to the next, if they are a whole diagonal from edge to edge.
fn diagonal_step(cells: &[Cell], size: usize) -> Option<(i32, i32)> {
    let points = middles(cells, size);
    let is_inside = |(x, y): (i32, i32)| (0..100 * size as i32).contains(&x) && (0..100 * size as i32).contains(&y);
    [(100, 100), (-100, 100), (100, -100), (-100, -100)].into_iter().find(|step| {
        let at = |place: i32| (points[0].0 + place * step.0, points[0].1 + place * step.1);
        (0..).zip(&points).all(|(place, &point)| point == at(place))
            && !is_inside(at(-1))
            && !is_inside(at(points.len() as i32))
    })
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let (first, form) = (middle(rule.cells[0], size), form(rule, size).0);
    if let Some((x, y)) = diagonal_step(&rule.cells, size) {
        let clue = (first.0 - x, first.1 - y);
        let (tail, tip) = (towards(clue, first, 34, 0), towards(clue, first, 62, 0));
        let arrow = [vec![tail, tip], arrowhead(tail, tip, 10)].map(|line| Mark::line(line, 4, Paint::Ink).over());
        return arrow.into_iter().chain([Mark::text(clue, 46, rule.value())]).collect();
    }
    let text = if form.len() == 1 { form.to_ascii_uppercase() } else { rule.value().to_string() };
    let centre = if form == "cells" { (first.0 - 32, first.1 - 32) } else { meeting_point(&rule.cells, size) };
    let mut marks = Vec::from_iter((form == "cells").then(|| tether(&rule.cells, size)));
    marks.extend([Mark::disc(centre, 36).filled(Paint::Paper).over(), Mark::text(centre, 36, text)]);
    marks
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn digits_make_the_total_and_may_repeat() {
        assert!(!breaks(&rule("sum", &[1, 6, 11], &[6]), ".2....2....2...."));
        assert!(!breaks(&rule("sum", &[1, 6, 11], &[6]), ".4.............."));
        assert!(breaks(&rule("sum", &[1, 6, 11], &[6]), ".2....2....3...."));
        assert!(breaks(&rule("sum", &[1, 6, 11], &[6]), ".4....3........."));
        assert!(!breaks(&rule("sum", &[0, 1], &[5]), "14.............."));
        assert!(breaks(&rule("sum", &[0, 1], &[5]), "13.............."));
    }

    #[test]
    fn a_cell_that_is_listed_twice_counts_twice() {
        assert!(!breaks(&rule("sum", &[0, 1, 0], &[7]), "23.............."));
        assert!(breaks(&rule("sum", &[0, 1, 0], &[7]), "34.............."));
    }
}
