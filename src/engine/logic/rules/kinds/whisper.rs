//! Whisper lines: the middle digits have too few neighbours, and the rest go low and high by turns.

use super::pairs::{Tie, across};
use crate::engine::logic::rules::prelude::*;

pub fn find(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let before = found.len();
    found.extend(no_neighbour(grid, clue));
    if found.len() == before {
        found.extend(one_neighbour(grid, clue));
        found.extend(alternating(grid, clue));
        found.extend(Tie::all(clue).into_iter().filter_map(|tie| across(grid, clue, tie, Technique::WhisperGap)));
    }
}

fn neighbours_of(grid: &Candidates, clue: &Clue, digit: Digit) -> DigitSet {
    grid.digits().filter(|other| other.value().abs_diff(digit.value()) >= clue.rule.value()).collect()
}

fn no_neighbour(grid: &Candidates, clue: &Rc<Clue>) -> Option<Finding> {
    let middle = grid.digits().filter(|&digit| neighbours_of(grid, clue, digit).is_empty()).collect();
    let finding = clue.finding(grid, Technique::WhisperGap, grid.among(clue.cells, middle), |say, clue, story| {
        let text = msg::reason_whisper_middle(clue.rule.value(), say.any_digit(digits_of(say.victims)));
        story.line(clue.meaning(say), clue.drawn(say)).line(text, clue.drawn(say))
    });
    Some(finding?.reading(CellSet::EMPTY))
}

/// A cell between two that see each other needs two different neighbours.
fn one_neighbour(grid: &Candidates, clue: &Rc<Clue>) -> Option<Finding> {
    let lonely: DigitSet = grid.digits().filter(|&digit| neighbours_of(grid, clue, digit).len() == 1).collect();
    let flanked =
        clue.rule.cells.windows(3).filter(|run| grid.geometry.sees(run[0], run[2])).map(|run| run[1]).collect();
    let finding = clue.finding(grid, Technique::WhisperGap, grid.among(flanked, lonely), |say, clue, story| {
        let only = |digit| msg::reason_whisper_only(say.digit(digit), say.digits(neighbours_of(say.grid, clue, digit)));
        let cells = cells_of(say.victims);
        story
            .line(clue.meaning(say), clue.drawn(say))
            .line(msg::step_claim(Message::and(digits_of(say.victims).iter().map(only))), clue.drawn_at(say, cells))
            .line(msg::reason_whisper_flanked(cells.len(), say.cells(cells)), clue.drawn_at(say, cells))
    });
    Some(finding?.reading(CellSet::EMPTY))
}

fn alternating(grid: &Candidates, clue: &Rc<Clue>) -> Option<Finding> {
    let (size, gap, cells) = (grid.geometry.size(), clue.rule.value(), &clue.rule.cells);
    (cells.len() > 2 && 2 * gap >= size && gap < size).then_some(())?;
    let halves = [DigitSet::within(1..size - gap + 1), DigitSet::within(gap + 1..size + 1)];
    let half_of = |at: usize| Some((at, halves.iter().position(|&half| grid.possible(cells[at]).is_subset(half))?));
    let (start, half) = (0..cells.len()).filter_map(half_of).min_by_key(|&(at, _)| grid.possible(cells[at]).len())?;
    let wrong = |(at, &cell): (usize, &Cell)| all_but(grid, cell, halves[(half + start + at) % 2]);
    let (victims, source) = (cells.iter().enumerate().flat_map(wrong).collect(), cells[start]);
    let finding = clue.finding(grid, Technique::WhisperGap, victims, move |say, clue, story| {
        let [low, high] = halves.map(|half| say.any_digit(half));
        let known = msg::reason_whisper_known(say.cell(source), say.any_digit(say.grid.possible(source)), half == 0);
        story.line(msg::reason_whisper_turns(gap, low, high), clue.drawn(say)).line(known, clue.drawn(say))
    });
    Some(finding?.reading(CellSet::only(source)))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    const LINE: &str = "whisper r1c1,r1c2,r1c3,r2c4 5";
    const NO_FIVE: &str = "r1c1=12346789 r1c2=12346789 r1c3=12346789 r2c4=12346789";

    #[test]
    fn no_five_is_on_the_line() {
        assert_eq!(Sketch::ruled(LINE).finds(WhisperGap), ["-5@r1c1 -5@r1c2 -5@r1c3 -5@r2c4"]);
    }

    #[test]
    fn four_and_six_cannot_stand_between_cells_that_see_each_other() {
        assert_eq!(Sketch::ruled(LINE).and(NO_FIVE).finds(WhisperGap), ["-4@r1c2 -6@r1c2"]);
    }

    #[test]
    fn lows_and_highs_alternate() {
        let line = Sketch::ruled(LINE).and(NO_FIVE).and("r1c1=12");
        line.check(WhisperGap, "-9@r1c3 -1@r2c4", "r1c1=128");
    }
}
