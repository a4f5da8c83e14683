//! Each cell holds one of a few digits, such as the odd ones.

use crate::model::grid::DigitSet;
use crate::model::message::{Key, Message, msg};
use crate::model::rule::mark::middles;
use crate::model::rule::{CellCount, Field, FieldType, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "digits",
    cells: CellCount::AtLeast(1),
    fields: &[Field::required("digits", FieldType::Digits)],
    lower,
    draw,
    name: |rule, size| msg::digits_name(parity(rule, size), rule.cell(0, size)),
    meaning: |rule, size| msg::digits_meaning(parity(rule, size), rule.listed_digits(Message::or)),
};

fn allowed(rule: &Rule, size: usize) -> DigitSet {
    rule.values.iter().fold(DigitSet::EMPTY, |all, &value| all | DigitSet::valued(value.into())) & DigitSet::all(size)
}

fn parity(rule: &Rule, size: usize) -> Key {
    let odd: DigitSet = DigitSet::all(size).iter().step_by(2).collect();
    match allowed(rule, size) {
        digits if digits == odd => Key("odd"),
        digits if digits == DigitSet::all(size) - odd => Key("even"),
        _ => Key("mixed"),
    }
}

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let allowed = allowed(rule, lowering.size());
    lowering.filter(&rule.cells, move |cells| {
        for digits in cells.iter_mut() { *digits &= allowed; }
        Some(DigitSet::EMPTY)
    });
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let values: Vec<String> = allowed(rule, size).iter().map(|digit| digit.value().to_string()).collect();
    let text = values.join(if size > 9 { " " } else { "" });
    let mark = |(x, y)| match parity(rule, size).0 {
        "odd" => Mark::disc((x, y), 78).filled(Paint::GREY),
        "even" => Mark::square((x, y), 72).filled(Paint::GREY),
        _ => Mark::text((x, y + 36), (150 / text.len().max(1) as i32).min(20), &text),
    };
    middles(&rule.cells, size).into_iter().map(mark).collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn each_cell_holds_a_listed_digit() {
        assert!(!breaks(&rule("digits", &[0, 1], &[1, 3]), "13.............."));
        assert!(breaks(&rule("digits", &[0, 1], &[1, 3]), "12.............."));
        assert!(breaks(&rule("digits", &[0, 1], &[1, 3]), "4..............."));
        assert!(breaks(&rule("digits", &[0], &[9]), "................"));
    }
}
