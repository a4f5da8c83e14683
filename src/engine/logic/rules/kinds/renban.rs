//! The runs that a renban line can be, and the digits that they all hold.

use crate::engine::logic::rules::prelude::*;

const MOST_LISTED_RUNS: usize = 5;

fn runs(grid: &Candidates, clue: &Clue) -> Vec<DigitSet> {
    let (cells, length) = (clue.digits(grid), clue.rule.cells.len());
    let anywhere = cells.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let fits = |run: &DigitSet| (*run & anywhere).len() == length && cells.iter().all(|&it| !(it & *run).is_empty());
    anywhere.iter().map(|first| DigitSet::within(first.value()..first.value() + length)).filter(fits).collect()
}

pub fn is_in_every_run(grid: &Candidates, clue: &Clue, digit: Digit) -> bool {
    runs(grid, clue).iter().all(|run| run.contains(digit))
}

pub fn find(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let runs = runs(grid, clue);
    let Some(in_any) = runs.iter().copied().reduce(|all, run| all | run) else { return };
    let filled: DigitSet = clue.cells.iter().filter_map(|cell| grid.value(cell)).collect();
    found.extend(clue.finding(grid, Technique::RenbanRun, grid.among(clue.cells, filled), |say, clue, story| {
        story.line(msg::reason_renban_repeat(clue.name(say), say.digits(digits_of(say.victims))), clue.drawn(say))
    }));
    found.extend(clue.finding(
        grid,
        Technique::RenbanRun,
        grid.among(clue.cells, grid.geometry.digits() - in_any),
        tell_runs,
    ));
    for digit in (runs.iter().fold(in_any, |all, &run| all & run) - filled).iter() {
        let places = clue.cells & grid.holders(digit);
        let Some(cell) = places.first().filter(|_| places.len() == 1) else { continue };
        found.extend(clue.finding(
            grid,
            Technique::RenbanRun,
            all_but(grid, cell, DigitSet::only(digit)),
            move |say, clue, story| {
                tell_runs(say, clue, story)
                    .line(msg::reason_renban_place(say.digit(digit), say.cell(cell)), clue.drawn(say))
                    .naming_digit()
            },
        ));
    }
}

/// Names what keeps the line from the other runs, and then those that are left.
pub fn tell_runs(say: Words, clue: &Clue, story: Story) -> Story {
    let (grid, length, runs) = (say.grid, clue.rule.cells.len(), runs(say.grid, clue));
    let mut story = story.line(msg::reason_renban(clue.name(say), length), clue.drawn(say));
    let all = (1..=grid.geometry.size() + 1 - length).map(|first| DigitSet::within(first..first + length));
    let mut barred: Vec<DigitSet> = all.filter(|run| !runs.contains(run)).collect();
    let misses = |cell: Cell, run: &DigitSet| (grid.possible(cell) & *run).is_empty();
    let mut reasons = Vec::new();
    while let Some((1.., cell)) =
        clue.cells.iter().map(|cell| (barred.iter().filter(|run| misses(cell, run)).count(), cell)).max()
    {
        barred.retain(|run| !misses(cell, run));
        reasons.push(msg::phrase_is(say.cell(cell), say.any_digit(grid.possible(cell))));
    }
    let anywhere = clue.cells.iter().fold(DigitSet::EMPTY, |all, cell| all | grid.possible(cell));
    if let Some(absent) = barred.into_iter().reduce(|all, run| all | run) {
        reasons.push(msg::reason_renban_lacks(say.any_digit(absent - anywhere)));
    }
    if !reasons.is_empty() {
        story = story.line(
            msg::reason_here(Message::list(
                reasons.into_iter().map(Into::into).collect(),
                msg::list_semicolon(),
                msg::list_comma_and(),
            )),
            clue.drawn(say),
        );
    }
    let ends = |run: &DigitSet| {
        Message::joined(run.first().into_iter().chain(run.iter().last()).map(|it| say.digit(it)), msg::reason_dash())
    };
    let text = match runs.len() <= MOST_LISTED_RUNS {
        true => msg::reason_renban_runs(Message::or(runs.iter().map(ends))),
        false => msg::reason_renban_digits(say.digits(runs.iter().fold(DigitSet::EMPTY, |all, &run| all | run))),
    };
    story.line(text, clue.drawn(say))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    const LINE: &str = "renban r3c3,r4c4,r4c5";

    #[test]
    fn one_cell_holds_the_run_near_it() {
        assert_eq!(
            Sketch::ruled(LINE).and("r3c3=12").told(RenbanRun, "-5@r4c4"),
            "The digits on the renban line at r3c3 make a run of 3. Here r3c3 is 1 or 2. So the run is 1–3 or 2–4."
        );
    }

    #[test]
    fn no_digit_repeats_and_one_that_every_run_has_takes_its_only_place() {
        assert!(Sketch::ruled(LINE).and("r3c3!=5").concludes(RenbanRun, "-5@r4c4 -5@r4c5"));
        Sketch::ruled(LINE).and("r3c3=12 r4c4=124 r4c5=234").check(RenbanRun, "+3@r4c5", "r4c4=1234");
    }
}
