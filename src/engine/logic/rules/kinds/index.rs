//! A pointer and the digit that it points to say the same thing.

use super::pairs::Tie;
use crate::engine::logic::rules::prelude::*;

pub fn find(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let (pointer, ties) = (clue.rule.cells[0], Tie::all(clue));
    let Some(sought) = Digit::new(clue.rule.value(), grid.geometry.size()) else { return };
    let victims = |is_pointer: bool| -> Vec<Candidate> {
        ties.iter().filter(|tie| (tie.to == pointer) == is_pointer).flat_map(|tie| tie.victims(grid)).collect()
    };
    let opening = move |say: Words, clue: &Clue, story: Story| {
        let [first, last] = [1, clue.rule.cells.len() - 1].map(|at| say.cell(clue.rule.cells[at]));
        story.line(
            msg::reason_index(say.cell(pointer), say.digit(sought), first, last),
            clue.drawn_at(say, CellSet::only(pointer)),
        )
    };
    found.extend(clue.finding(grid, Technique::IndexPlace, victims(true), move |say, clue, story| {
        let target = |digit: Digit| clue.rule.cells[digit.value()];
        let closed: DigitSet =
            say.lost_in(pointer).iter().filter(|&it| !say.grid.possible(target(it)).contains(sought)).collect();
        let mut story = opening(say, clue, story);
        if !closed.is_empty() {
            let cells: CellSet = closed.iter().map(target).collect();
            let text = msg::reason_index_closed(
                say.digit(sought),
                say.any_cell(cells),
                say.cell(pointer),
                say.any_digit(closed),
            );
            story = story.line(text, clue.drawn_at(say, cells));
        }
        match say.lost_in(pointer) - closed {
            DigitSet::EMPTY => story,
            rest => {
                story.line(msg::reason_index_itself(say.cell(pointer), say.any_digit(rest), say.digit(sought)), draw())
            }
        }
    }));
    let mut in_line = victims(false);
    // Once the pointer is known, its digit goes in, and that clears the rest of the line.
    if let Some(&home) = grid.possible(pointer).single().map(|digit| &clue.rule.cells[digit.value()])
        && in_line.iter().any(|victim| victim.cell == home)
    {
        in_line.retain(|victim| victim.cell == home);
    }
    found.extend(clue.finding(grid, Technique::IndexPlace, in_line, move |say, clue, story| {
        let held = say.grid.possible(pointer);
        let cells: CellSet = held.iter().map(|digit| clue.rule.cells[digit.value()]).collect();
        let closed = cells_of(say.victims);
        let places: DigitSet = say.grid.digits().filter(|it| closed.contains(clue.rule.cells[it.value()])).collect();
        let (text, cells) = match held.len() <= places.len() {
            true => (
                msg::reason_index_points(
                    say.cell(pointer),
                    say.any_digit(held),
                    say.digit(sought),
                    say.any_cell(cells),
                ),
                cells,
            ),
            false => (
                msg::reason_index_misses(
                    say.cell(pointer),
                    say.any_digit(places),
                    say.digit(sought),
                    say.any_cell(closed),
                ),
                closed,
            ),
        };
        let story = opening(say, clue, story).line(text, clue.drawn_at(say, cells | CellSet::only(pointer)));
        if held.len() == 1 { story.naming_digit() } else { story }
    }));
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    const ROW: &str = "index r1c1,r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7,r1c8,r1c9 1";

    #[test]
    fn the_pointer_and_the_places_of_its_digit_agree() {
        assert_eq!(Sketch::ruled(ROW).and("r1c4=23").finds(IndexPlace), ["-4@r1c1"]);
        assert!(Sketch::ruled(ROW).and("r1c1!=7").concludes(IndexPlace, "+1@r1c7"));
        assert!(
            Sketch::ruled(ROW).and("r1c1=23").told(IndexPlace, "-1@r1c4").ends_with("so the 1 is at r1c2 or r1c3.")
        );
    }
}
