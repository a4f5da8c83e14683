//! Between and lockout lines: the ends must leave room for the line, and the line takes only what they leave.

use crate::engine::logic::rules::bounds::{lowest, peer_groups};
use crate::engine::logic::rules::prelude::*;

pub fn find(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let [first, ref inner @ .., last] = clue.rule.cells[..] else { return };
    let (is_between, inner) = (clue.rule.kind.id == "between", set_of(inner));
    let groups = peer_groups(grid.geometry, inner);
    let (mut ends, mut room) = ([DigitSet::EMPTY; 2], DigitSet::EMPTY);
    for (one, other) in grid.possible(first).iter().flat_map(|one| grid.possible(last).iter().map(move |it| (one, it)))
    {
        let (low, high) = (one.min(other).value(), one.max(other).value());
        let left = match is_between {
            true => DigitSet::within(low + 1..high),
            false if high - low >= clue.rule.value() => grid.geometry.digits() - DigitSet::within(low..high + 1),
            false => continue,
        };
        if groups.iter().all(|group| lowest(group.iter().map(|cell| grid.possible(cell) & left)).is_some()) {
            (ends, room) = ([ends[0] | DigitSet::only(one), ends[1] | DigitSet::only(other)], room | left);
        }
    }
    if ends[0].is_empty() {
        return;
    }
    let different = groups.first().map_or(0, CellSet::len);
    let victims = lost(grid, &[first, last], &ends);
    let has_victims = !victims.is_empty();
    found.extend(clue.finding(grid, Technique::LineEnds, victims, move |say, clue, story| {
        let story = story.line(clue.meaning(say), clue.drawn(say));
        [(first, last), (last, first)].into_iter().filter(|it| !say.lost_in(it.0).is_empty()).fold(
            story,
            |story, (end, other)| {
                let text =
                    msg::reason_end_no_room(say.cell(end), say.any_digit(say.lost_in(end)), say.cell(other), different);
                story.line(text, clue.drawn(say))
            },
        )
    }));
    let victims = if has_victims { Vec::new() } else { grid.among(inner, grid.geometry.digits() - room) };
    found.extend(clue.finding(grid, Technique::LineEnds, victims, move |say, clue, story| {
        let [one, other] =
            [first, last].map(|end| msg::phrase_is(say.cell(end), say.any_digit(say.grid.possible(end))));
        story
            .line(clue.meaning(say), clue.drawn(say))
            .line(msg::reason_ends_leave(one, other, say.any_digit(room)), clue.drawn(say))
    }));
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn five_different_digits_push_the_circles_apart() {
        let line = Sketch::ruled("between r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7");
        assert_eq!(line.finds(LineEnds), ["-4@r1c1 -5@r1c1 -6@r1c1 -4@r1c7 -5@r1c7 -6@r1c7"]);
    }

    #[test]
    fn a_line_takes_what_its_ends_leave() {
        let ends = "r1c1=23 r1c3=78";
        assert!(
            Sketch::ruled("between r1c1,r1c2,r1c3").and(ends).told(LineEnds, "-2@r1c2").ends_with("3, 4, 5, 6 or 7.")
        );
        assert!(
            Sketch::ruled("lockout r1c1,r1c2,r1c3 4").and(ends).told(LineEnds, "-3@r1c2").ends_with("1, 2, 8 or 9.")
        );
    }
}
