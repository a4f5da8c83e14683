//! Other patterns that would allow a second solution: one that is partly entered, and one that fills the board.

use super::prelude::*;
use super::rectangles::{Rectangle, is_swappable, one_digit};

/// Entries, unlike givens, could be swapped too. So a rectangle that they have begun must not be completed.
pub fn avoidable_rectangle(grid: &Survey, found: &mut Vec<Finding>) {
    let open: CellSet = grid.geometry.cells().filter(|&cell| grid.puzzle.givens()[cell].is_none()).collect();
    let entered = open - grid.empty();
    let mut entries = vec![CellSet::EMPTY; grid.geometry.size()];
    entered.iter().for_each(|cell| grid.value(cell).into_iter().for_each(|digit| entries[digit.index()].insert(cell)));
    for corner in grid.empty().iter().filter(|_| !entered.is_empty()) {
        for digit in grid.of(corner).iter() {
            let lines = grid.geometry.houses_of(corner).take(2).fold(CellSet::EMPTY, |lines, line| lines | line.set);
            let partners: DigitSet = (entered & lines).iter().filter_map(|cell| grid.value(cell)).collect();
            for partner in partners.iter() {
                let narrow = grid.holders(partner).iter().filter(|&cell| grid.of(cell).len() == 2).collect::<CellSet>();
                let usable = entries[digit.index()] | entries[partner.index()] | narrow;
                let rectangles = Rectangle::from_corner(grid, corner, DigitSet::from_iter([digit, partner]), usable);
                let begun = rectangles.filter(|rectangle| grid.value(rectangle.corners[2]) == Some(digit));
                found.extend(begun.filter_map(|rectangle| avoiding(grid, rectangle)));
            }
        }
    }
}

fn avoiding(grid: &Candidates, rectangle: Rectangle) -> Option<Finding> {
    let roof = rectangle.cells() & grid.empty();
    if roof.len() == 1 {
        let argue = move |say: Words| (format!("None is a given, and only {} is still open.", say.cells(roof)), draw());
        return rectangle.finding(Technique::AvoidableRectangle, 57, grid.among(roof, rectangle.pair), argue);
    }
    let digit = (grid.digits_in(roof) - rectangle.pair).single()?;
    let roof = roof & grid.holders(digit);
    rectangle
        .finding(Technique::AvoidableRectangle, 57, grid.victims(digit, roof), move |say| one_digit(say, digit, roof))
}

/// If every cell had two candidates, and every candidate two places in each house, solutions would come in pairs.
pub fn bug_plus_one(grid: &Survey, found: &mut Vec<Finding>) {
    let odd = grid.empty() - grid.cells_with(2);
    let Some(cell) = odd.first().filter(|&cell| odd.len() == 1 && grid.of(cell).len() == 3) else { return };
    for digit in grid.of(cell).iter() {
        let pair = |other: Cell| (other, if other == cell { grid.of(cell).without(digit) } else { grid.of(other) });
        let pairs: Vec<_> = grid.empty().iter().map(pair).collect();
        if is_swappable(grid, &pairs) {
            let placed = cell.holding(digit);
            let finding = Finding::new(Technique::BugPlusOne, 56, move |say| tell_bug(say, placed));
            found.push(finding.placing(placed).because([Premise::Unique(pairs)]));
        }
    }
}

fn tell_bug(say: Words, placed: Candidate) -> Story {
    let (name, digit, cell) = (say.cell(placed.cell), say.digit(placed.digit), CellSet::only(placed.cell));
    let pattern = format!("Every empty cell has two candidates, but for {name}, which has three.");
    let argument = format!(
        "Without the {digit} there, each candidate would have exactly two places in each of its houses. Any solution \
         could then be turned into another by taking the other digit in every cell, and this puzzle has just one."
    );
    let drawing = draw().cells(cell).marks(Role::Pattern, &say.grid.within(say.grid.empty()));
    Story::continuing(say.look_around(cell), pattern, &argument, drawing)
}

#[cfg(test)]
mod tests {
    use crate::logic::sketch::*;

    #[test]
    fn a_rectangle_of_entries_is_avoided_and_one_with_a_given_is_not() {
        Sketch::new("r1c1!=1 r2c1!=2 r1c4!=2").check(AvoidableRectangle, "-1@r2c4", "r1c4!=3");
        assert!(Sketch::of("1").and("r2c1!=2 r1c4!=2").finds(AvoidableRectangle).is_empty());
    }

    #[test]
    fn a_half_entered_rectangle_needs_its_way_out() {
        Sketch::new("r1c1!=1 r2c1!=2 r1c4=23 r2c4=13").check(AvoidableRectangle, "-3@r9c4", "r2c4=14");
    }

    #[test]
    fn bug_plus_one_needs_exactly_one_spare_candidate() {
        let sketch = Sketch::needing(BugPlusOne);
        let mut position = sketch.position();
        assert_eq!(sketch.finds(BugPlusOne).len(), 1);
        let entry = position.entries().last().unwrap();
        position.values[entry.cell] = None;
        assert!(Sketch::at(position).finds(BugPlusOne).is_empty());
    }
}
