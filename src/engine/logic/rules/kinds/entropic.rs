//! Entropic, modular and parity lines: the groups of digits come round in a fixed order.

use crate::engine::logic::rules::prelude::*;

pub fn find(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let (cells, values) = (&clue.rule.cells, &clue.rule.values);
    let period = usize::from(values.iter().copied().max().unwrap_or(0)) + 1;
    for number in 0..period as u16 {
        let group: DigitSet = grid.digits().filter(|digit| values[digit.index()] == number).collect();
        let in_step = |at: usize| cells.iter().copied().skip(at % period).step_by(period).collect::<CellSet>();
        let out_of_step = |at: usize| (1..period).fold(CellSet::EMPTY, |all, ahead| all | in_step(at + ahead));
        for (at, &cell) in cells.iter().enumerate() {
            let held = grid.possible(cell);
            let is_in = held.is_subset(group);
            let victims = match is_in {
                true => [grid.among(in_step(at), grid.geometry.digits() - group), grid.among(out_of_step(at), group)]
                    .concat(),
                false if (held & group).is_empty() => grid.among(in_step(at), group),
                false => continue,
            };
            let finding = clue.finding(grid, Technique::LineGroups, victims, move |say, clue, story| {
                let text = msg::reason_group_known(is_in, say.cell(cell), say.any_digit(group), period);
                story.line(clue.meaning(say), clue.drawn(say)).line(text, clue.drawn(say))
            });
            found.extend(finding.map(|it| if it.place.is_empty() { it.reading(CellSet::only(cell)) } else { it }));
        }
        for run in cells.windows(period).filter(|_| period > 2) {
            let mut homes = run.iter().filter(|&&cell| !(grid.possible(cell) & group).is_empty());
            let (Some(&home), None, run) = (homes.next(), homes.next(), set_of(run)) else { continue };
            found.extend(clue.finding_at(
                grid,
                run,
                Technique::LineGroups,
                all_but(grid, home, group),
                move |say, clue, story| {
                    let text = msg::reason_group_home(say.cells(run), say.cell(home), say.any_digit(group));
                    story.line(clue.meaning(say), clue.drawn(say)).line(text, clue.drawn_at(say, run))
                },
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    const LINE: &str = "entropic r1c1,r1c2,r1c3,r1c4 0,0,0,1,1,1,2,2,2";

    #[test]
    fn a_group_comes_round_every_third_cell() {
        Sketch::ruled(LINE).and("r1c1=12").check(LineGroups, "-3@r1c3 -4@r1c4", "r1c1=124");
        Sketch::ruled(LINE).and("r1c1=49 r1c2=58").check(LineGroups, "-9@r1c3", "r1c2=158");
    }
}
