//! The digits on a line all differ and form an unbroken run, in any order.

use crate::model::message::msg;
use crate::model::rule::{CellCount, Lowering, Rule, RuleKind, Stroke};

pub const KIND: RuleKind = RuleKind {
    id: "renban",
    cells: CellCount::Different(2),
    fields: &[],
    lower,
    draw: |rule, size| vec![Stroke::through(&rule.cells, size, 22, PURPLE)],
    name: |cell| msg::renban_name(cell),
    meaning: |_| msg::renban_meaning(),
};

const PURPLE: &str = "#b36ae2";

/// `n` different digits form a run exactly when no two are `n` or more apart.
fn lower(rule: &Rule, lowering: &mut Lowering) {
    let cells = &rule.cells;
    if cells.len() > lowering.size() {
        // Its digits cannot all differ. Saying so at once spares the solver a pigeonhole search.
        lowering.pair(cells[0], cells[1], &|_, _| false);
        return;
    }
    for (at, &first) in cells.iter().enumerate() {
        for &second in &cells[at + 1..] {
            lowering.pair(first, second, &|a, b| a != b && a.abs_diff(b) < cells.len());
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn digits_form_a_run_in_any_order() {
        let renban = rule("renban", &[0, 1, 6], &[]);
        assert!(!breaks(&renban, "31....2........."));
        assert!(!breaks(&renban, "24....3........."));
        assert!(breaks(&renban, "12....4........."));
        assert!(breaks(&renban, "1.....4........."));
    }

    #[test]
    fn no_digit_repeats_even_in_cells_that_share_no_house() {
        assert!(breaks(&rule("renban", &[0, 1, 6], &[]), "21....2........."));
    }

    #[test]
    fn a_line_that_outruns_the_digits_cannot_be_met() {
        let empty = "................";
        assert!(breaks(&rule("renban", &[0, 1, 2, 3, 7], &[]), empty));
        assert!(!breaks(&rule("renban", &[0, 1, 2, 3], &[]), empty));
    }
}
