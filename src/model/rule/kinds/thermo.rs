//! Digits rise from the bulb. On a slow thermometer they only never fall.

use crate::model::message::msg;
use crate::model::rule::mark::middle;
use crate::model::rule::{CellCount, Field, FieldType, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "thermo",
    cells: CellCount::AtLeast(2),
    fields: &[Field { name: "slow", holds: FieldType::Flag, default: Some(0) }],
    lower,
    draw,
    name: |rule, size| msg::thermo_name(rule.cell(0, size)),
    meaning: |rule, _| if is_slow(rule) { msg::thermo_slow_meaning() } else { msg::thermo_meaning() },
};

fn is_slow(rule: &Rule) -> bool {
    rule.value() == 1
}

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let least_rise = if is_slow(rule) { 0 } else { 1 };
    lowering.apart(&rule.cells, 1, &|before, after| after >= before + least_rise);
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let bulb = Mark::disc(middle(rule.cells[0], size), 78).filled(Paint::GREY);
    vec![bulb, Mark::through(&rule.cells, size, if is_slow(rule) { 14 } else { 30 }, Paint::GREY)]
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn digits_must_rise_and_leave_room_to() {
        let thermo = rule("thermo", &[0, 1, 6], &[0]);
        assert!(!breaks(&thermo, "12....4........."));
        assert!(breaks(&thermo, "13....3........."));
        assert!(breaks(&thermo, ".4.............."));
    }

    #[test]
    fn on_a_slow_one_they_may_stay() {
        let slow = rule("thermo", &[0, 1, 6], &[1]);
        assert!(!breaks(&slow, "13....3........."));
        assert!(breaks(&slow, "13....2........."));
    }
}
