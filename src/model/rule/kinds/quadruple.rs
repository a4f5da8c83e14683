//! Each listed digit is in the cells, at least as often as it is listed.

use crate::model::grid::DigitSet;
use crate::model::message::{Message, msg};
use crate::model::rule::clues::{meeting_point, tether};
use crate::model::rule::mark::middles;
use crate::model::rule::{CellCount, Field, FieldType, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "quadruple",
    cells: CellCount::AtLeast(1),
    fields: &[Field::required("digits", FieldType::Digits)],
    lower,
    draw,
    name: |rule, size| msg::quadruple_name(rule.listed_digits(Message::and), rule.cell(0, size)),
    meaning: |_, _| msg::quadruple_meaning(),
};

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let mut values = rule.values.clone();
    values.sort_unstable();
    let wanted: Vec<_> = values.chunk_by(u16::eq).map(|run| (DigitSet::valued(run[0].into()), run.len())).collect();
    lowering.filter(&rule.cells, move |cells| narrow(cells, &wanted));
}

fn narrow(cells: &mut [DigitSet], wanted: &[(DigitSet, usize)]) -> Option<DigitSet> {
    let has_any = |cell: DigitSet, digits: DigitSet| !(cell & digits).is_empty();
    let (mut missing, mut to_place) = (DigitSet::EMPTY, 0);
    for &(digit, times) in wanted {
        if cells.iter().filter(|&&cell| has_any(cell, digit)).count().checked_sub(times)? == 0 {
            for cell in cells.iter_mut().filter(|cell| has_any(**cell, digit)) { *cell = digit; }
        }
    }
    for &(digit, times) in wanted {
        let placed = cells.iter().filter(|&&cell| cell == digit).count();
        if placed < times {
            (missing, to_place) = (missing | digit, to_place + times - placed);
        }
    }
    let is_open = |cell: DigitSet| cell.len() > 1 && has_any(cell, missing);
    if cells.iter().filter(|&&cell| is_open(cell)).count().checked_sub(to_place)? == 0 {
        for cell in cells.iter_mut().filter(|cell| is_open(**cell)) { *cell &= missing; }
    }
    Some(missing)
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let (x, y) = meeting_point(&rule.cells, size);
    let is_round_it = |point: &(i32, i32)| point.0.abs_diff(x) <= 50 && point.1.abs_diff(y) <= 50;
    let mut marks = Vec::from_iter((!middles(&rule.cells, size).iter().all(is_round_it)).then(|| tether(&rule.cells, size)));
    marks.push(Mark::disc((x, y), 60).filled(Paint::Paper).stroked(Paint::Ink, 3).over());
    let rows = rule.values.chunks(rule.values.len().div_ceil(2).max(2));
    let top = y - 11 * (rows.len() as i32 - 1);
    for (at, row) in (0..).zip(rows) {
        let text = row.iter().map(u16::to_string).collect::<Vec<_>>().join(if size > 9 { " " } else { "" });
        marks.push(Mark::text((x, top + 22 * at), (90 / text.len() as i32).min(25), text));
    }
    marks
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn each_digit_is_there_as_often_as_it_is_listed() {
        assert!(!breaks(&rule("quadruple", &[1, 2, 5, 6], &[2, 2, 3]), ".23..12........."));
        assert!(!breaks(&rule("quadruple", &[1, 2, 5, 6], &[2, 2, 3]), ".1.............."));
        assert!(breaks(&rule("quadruple", &[1, 2, 5, 6], &[2, 2, 3]), ".23..14........."));
        assert!(breaks(&rule("quadruple", &[1, 2, 5, 6], &[2, 2, 3]), ".14............."));
    }
}
