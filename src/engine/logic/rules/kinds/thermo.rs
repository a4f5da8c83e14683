//! The room on a thermometer: each cell lies between the lowest and the highest that the whole line can run.

use crate::engine::logic::rules::prelude::*;

pub fn find(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    for is_highest in [false, true] {
        let Some(run) = extreme_run(grid, clue, is_highest) else { return };
        let beyond = |it: &Candidate| {
            let kept = |digit: &Digit| if is_highest { *digit <= it.digit } else { *digit >= it.digit };
            all_but(grid, it.cell, grid.digits().filter(kept).collect())
        };
        let victims = run.iter().flat_map(beyond).collect();
        found.extend(clue.finding(grid, Technique::ThermoRoom, victims, move |say, clue, story| {
            // The run as far as the last cell that loses something.
            let run = &run[..=run.iter().rposition(|it| !say.lost_in(it.cell).is_empty()).unwrap_or(0)];
            let (cells, open): (Vec<Cell>, Vec<Candidate>) =
                (run.iter().map(|it| it.cell).collect(), run.iter().copied().filter(|&it| say.grid.has(it)).collect());
            let digits = Message::and(run.iter().map(|it| say.digit(it.digit)));
            let drawing = clue.drawn_at(say, set_of(&cells));
            story
                .line(msg::reason_thermo_way(is_highest, clue.name(say), clue.rule.value() == 1), drawing.clone())
                .line(
                    msg::reason_thermo_run(is_highest, say.cells_in_order(&cells), digits),
                    drawing.marking(Role::Pattern, &open),
                )
        }));
    }
}

/// From the bulb at its lowest, or from the tip at its highest.
fn extreme_run(grid: &Candidates, clue: &Clue, is_highest: bool) -> Option<Vec<Candidate>> {
    let (mut cells, mut run) = (clue.rule.cells.clone(), Vec::<Candidate>::new());
    if is_highest {
        cells.reverse();
    }
    for cell in cells {
        let follows = |digit: &Digit| {
            run.last().is_none_or(|last| match *digit == last.digit {
                true => clue.rule.value() == 1 && !grid.geometry.sees(cell, last.cell),
                false => (*digit < last.digit) == is_highest,
            })
        };
        let fitting = grid.possible(cell).iter().filter(follows);
        run.push(cell.holding(if is_highest { fitting.max() } else { fitting.min() }?));
    }
    Some(run)
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn a_cell_is_no_lower_than_the_lowest_run() {
        let thermo = Sketch::ruled("thermo r1c1,r2c4,r3c7,r4c8 0").and("r2c4=1456");
        assert!(
            thermo
                .told(ThermoRoom, "-5@r4c8")
                .ends_with("At their lowest, r1c1, r2c4, r3c7 and r4c8 are 1, 4, 5 and 6.")
        );
        thermo.check(ThermoRoom, "-6@r1c1", "r2c4=14567");
    }

    #[test]
    fn a_slow_one_rises_only_where_its_cells_see_each_other() {
        assert_eq!(Sketch::ruled("thermo r3c3,r4c4,r4c5 1").finds(ThermoRoom), ["-1@r4c5", "-9@r3c3 -9@r4c4"]);
    }
}
