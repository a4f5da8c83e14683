//! Neighbours on a line differ by at least a given amount.

use crate::model::message::msg;
use crate::model::rule::clues::meeting_point;
use crate::model::rule::clues::{Texture, line};
use crate::model::rule::{CellCount, Field, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "whisper",
    cells: CellCount::AtLeast(2),
    fields: &[Field::VALUE],
    lower: |rule, lowering| lowering.apart(&rule.cells, 1, &|a, b| a.abs_diff(b) >= rule.value()),
    draw,
    name: |rule, size| msg::whisper_name(rule.cell(0, size)),
    meaning: |rule, _| msg::whisper_meaning(rule.value()),
};

/// The usual line is green. Any other is orange, and shows its value.
fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let is_usual = rule.value() == size.div_ceil(2);
    let mut marks = line(&rule.cells, size, 22, Paint::rgb(if is_usual { 0x1fbf45 } else { 0xff9420 }), Texture::Stitched);
    marks.extend((!is_usual).then(|| Mark::text(meeting_point(&rule.cells[..2], size), 24, rule.value())));
    marks
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn only_neighbours_need_differ_so_much() {
        assert!(!breaks(&rule("whisper", &[0, 1, 6], &[2]), "13....1........."));
        assert!(breaks(&rule("whisper", &[0, 1, 6], &[2]), "12.............."));
        assert!(breaks(&rule("whisper", &[0, 1, 6, 0], &[2]), "13....1........."));
    }
}
