//! The digits in a circle must find room in the cells round it.

use crate::engine::logic::rules::prelude::*;

pub fn find(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let (cells, mut missing) = (&clue.rule.cells, Vec::new());
    let count = |is_so: &dyn Fn(Cell) -> bool| cells.iter().filter(|&&cell| is_so(cell)).count();
    for digit in grid.digits() {
        let listed = clue.rule.values.iter().filter(|&&value| usize::from(value) == digit.value()).count();
        let wanted = listed.saturating_sub(count(&|cell| grid.value(cell) == Some(digit)));
        missing.extend(std::iter::repeat_n(digit, wanted));
        if wanted > 0 && count(&|cell| grid.of(cell).contains(digit)) == wanted {
            let places = clue.cells & grid.holders(digit);
            let victims = grid.among(places, grid.geometry.digits().without(digit));
            found.extend(clue.finding(grid, Technique::QuadrupleDigits, victims, move |say, clue, story| {
                story
                    .line(
                        msg::reason_quadruple_place(clue.name(say), wanted, say.digit(digit), say.cells(places)),
                        clue.drawn(say),
                    )
                    .naming_digit()
            }));
        }
    }
    let digits: DigitSet = missing.iter().copied().collect();
    let can_take = |cell: Cell| !(grid.of(cell) & digits).is_empty();
    if missing.len() > 1 && count(&can_take) == missing.len() {
        let places: CellSet = clue.cells.iter().filter(|&cell| can_take(cell)).collect();
        let victims = grid.among(places, grid.geometry.digits() - digits);
        found.extend(clue.finding(grid, Technique::QuadrupleDigits, victims, move |say, clue, story| {
            let missing = Message::and(missing.iter().map(|&digit| say.digit(digit)));
            story.line(msg::reason_quadruple_full(clue.name(say), missing, say.cells(places)), clue.drawn(say))
        }));
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn digits_fill_as_many_cells_as_can_take_them() {
        let circle = Sketch::ruled("quadruple r3c3,r3c4,r4c3,r4c4 1,2,3");
        circle.clone().and("r3c3=789").check(QuadrupleDigits, "-9@r4c4", "r3c3=1789");
        circle.and("r3c3=23 r3c4=234 r4c3=29").check(QuadrupleDigits, "+1@r4c4", "r3c3=123");
    }
}
