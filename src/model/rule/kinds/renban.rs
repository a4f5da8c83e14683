//! The digits on a line all differ and form an unbroken run, in any order.

use crate::model::grid::DigitSet;
use crate::model::message::msg;
use crate::model::rule::clues::{Texture, line};
use crate::model::rule::{CellCount, Lowering, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "renban",
    cells: CellCount::Different(2),
    fields: &[],
    lower,
    draw: |rule, size| line(&rule.cells, size, 24, PURPLE, Texture::Plain),
    name: |rule, size| msg::renban_name(rule.cell(0, size)),
    meaning: |_, _| msg::renban_meaning(),
};

const PURPLE: Paint = Paint::rgb(0xc655e8);

/// `n` different digits form a run exactly when no two are `n` or more apart.
fn lower(rule: &Rule, lowering: &mut Lowering) {
    let cells = &rule.cells;
    if cells.len() > lowering.size() {
        return lowering.never(cells);
    }
    for places in 1..cells.len() {
        lowering.apart(cells, places, &|a, b| a != b && a.abs_diff(b) < cells.len());
    }
    lowering.implied().filter(cells, narrow_to_runs);
}

fn narrow_to_runs(cells: &mut [DigitSet]) -> Option<DigitSet> {
    let anywhere = cells.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let runs = anywhere.iter().map(|first| DigitSet::within(first.value()..first.value() + cells.len()));
    let fits = |run: &DigitSet| {
        (*run & anywhere).len() == cells.len() && cells.iter().all(|&digits| !(digits & *run).is_empty())
    };
    let (in_any, in_all) = runs.filter(fits).map(|run| (run, run)).reduce(|all, run| (all.0 | run.0, all.1 & run.1))?;
    for digits in cells.iter_mut() { *digits &= in_any; }
    Some(in_all)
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
