//! Digits rise from the bulb. On a slow thermometer they only never fall.

use crate::model::message::msg;
use crate::model::rule::{CellCount, Field, RuleKind, Lowering, Rule, Stroke};

pub const KIND: RuleKind = RuleKind {
    id: "thermo",
    cells: CellCount::AtLeast(2),
    fields: &[Field { name: "slow", is_flag: true, default: Some(0) }],
    lower,
    draw,
    name: |cell| msg::thermo_name(cell),
    meaning: |rule| if is_slow(rule) { msg::thermo_slow_meaning() } else { msg::thermo_meaning() },
};

const GREY: &str = "#8a8f98";

fn is_slow(rule: &Rule) -> bool {
    rule.values[0] == 1
}

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let least_rise = if is_slow(rule) { 0 } else { 1 };
    for step in rule.cells.windows(2) {
        lowering.pair(step[0], step[1], &|before, after| after >= before + least_rise);
    }
}

fn draw(rule: &Rule, size: usize) -> Vec<Stroke> {
    let width = if is_slow(rule) { 14 } else { 30 };
    vec![Stroke::through(&rule.cells[..1], size, 78, GREY), Stroke::through(&rule.cells, size, width, GREY)]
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
