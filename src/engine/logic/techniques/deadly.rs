//! Other patterns that would allow a second solution: one that is partly entered, and one that fills the board.

use super::prelude::*;
use super::rectangles::{Rectangle, is_swappable, one_digit};

/// Entries, unlike givens, could be swapped too. So a rectangle that they have begun must not be completed.
pub fn avoidable_rectangle(grid: &Survey, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    let is_entry = |cell: &Cell| grid.value(*cell).is_some() & grid.puzzle.givens()[*cell].is_none();
    let entries: Vec<Cell> = geometry.cells().filter(is_entry).collect();
    let place = |cell: Cell| [0, 1].map(|line| usize::from(geometry.memberships(cell)[1 - line].1));
    let places: Vec<[usize; 2]> = entries.iter().map(|&cell| place(cell)).collect();
    for (&start, &[row, column]) in entries.iter().zip(&places) {
        for (&side, &at) in entries.iter().zip(&places).filter(|(_, at)| (at[0] == row) != (at[1] == column)) {
            let (Some(digit), Some(partner)) = (grid.value(start), grid.value(side)) else { continue };
            // The open corner lies opposite the first entry, in the second's other line.
            let in_row = at[0] == row;
            let line = geometry.house(geometry.memberships(side)[usize::from(in_row)].0);
            for offset in bits(grid.offsets(digit, line)) {
                let (open, last) =
                    if in_row { ([offset, at[1]], [offset, column]) } else { ([at[0], offset], [row, offset]) };
                let last = geometry.cell_at(last[0], last[1]);
                let is_entered = in_row && is_entry(&last) && grid.value(last) == Some(partner);
                if is_entered || grid.pairs().contains(last) && grid.has(last.holding(partner)) {
                    let rectangle = Rectangle::across(grid, open, [row, column], DigitSet::from_iter([digit, partner]));
                    found.extend(rectangle.and_then(|rectangle| avoiding(grid, rectangle)));
                }
            }
        }
    }
}

fn avoiding(grid: &Candidates, rectangle: Rectangle) -> Option<Finding> {
    let roof = rectangle.cells() & grid.empty();
    if roof.len() == 1 {
        let argue = move |say: Words, story: Story| {
            story.line(msg::step_avoidable_rectangle(say.cells(roof)), draw().cells(roof))
        };
        return rectangle.finding(grid, Technique::AvoidableRectangle, 57, grid.among(roof, rectangle.pair), argue);
    }
    let digit = (grid.digits_in(roof) - rectangle.pair).single()?;
    let roof = roof & grid.holders(digit);
    rectangle.finding(grid, Technique::AvoidableRectangle, 57, grid.victims(digit, roof), move |say, story| {
        one_digit(say, story, digit, roof)
    })
}

/// If every cell had two candidates, and every candidate two places in each house, solutions would come in pairs.
pub fn bug_plus_one(grid: &Survey, found: &mut Vec<Finding>) {
    let odd = grid.empty() - grid.pairs();
    let Some(cell) = odd.first().filter(|&cell| odd.len() == 1 && grid.of(cell).len() == 3) else { return };
    for digit in grid.of(cell).iter() {
        let pair = |other: Cell| (other, if other == cell { grid.of(cell).without(digit) } else { grid.of(other) });
        let pairs: Vec<_> = grid.empty().iter().map(pair).collect();
        if is_swappable(grid, &pairs) {
            let placed = cell.holding(digit);
            let finding = Finding::new(Technique::BugPlusOne, 56, move |say| tell_bug(say, placed));
            found.push(finding.placing(placed).because([Premise::Unique(pairs)]).straining(2));
        }
    }
}

fn tell_bug(say: Words, placed: Candidate) -> Story {
    let (name, digit, cell) = (say.cell(placed.cell), say.digit(placed.digit), CellSet::only(placed.cell));
    let pairs = draw().cells(cell).marking(Role::Pattern, &say.grid.within(say.grid.empty()));
    let spare = draw().cells(cell).marking(Role::Contrast, &[placed]);
    Story::new(say.look_around(cell))
        .line(msg::step_bug_pattern(name), pairs)
        .so_far()
        .line(msg::step_bug_without(&digit), spare.clone())
        .line(msg::step_bug_swap(), spare)
        .line(msg::step_bug_needed(digit), draw())
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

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
