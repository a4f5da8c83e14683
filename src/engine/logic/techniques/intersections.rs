//! Locked candidates: a digit confined to where two houses cross.

use super::prelude::*;

/// A digit confined to one line within a box is absent from the rest of that line.
pub fn pointing(grid: &Survey, found: &mut Vec<Finding>) {
    for block in grid.changed_houses().filter(|house| house.kind == HouseKind::Box) {
        confined(grid, block, (Technique::Pointing, 26), found);
    }
}

/// A digit confined to one box within a line is absent from the rest of that box.
pub fn claiming(grid: &Survey, found: &mut Vec<Finding>) {
    for line in grid.changed_houses().filter(|house| house.kind != HouseKind::Box) {
        confined(grid, line, (Technique::Claiming, 28), found);
    }
}

fn confined(grid: &Survey, base: &House, (technique, rating): (Technique, u8), found: &mut Vec<Finding>) {
    for digit in suspects(grid, base).iter() {
        let places = grid.places(digit, base);
        let victims = grid.seeing(digit, places);
        if victims.is_empty() {
            continue;
        }
        let base = base.id;
        let tell = move |say: Words| tell(say, digit, base, places);
        let finding = Finding::new(technique, rating, tell).eliminating(grid.victims(digit, places));
        found.push(finding.because([Premise::InHouse(digit, base)]));
    }
}

fn tell(say: Words, digit: Digit, base: HouseId, places: CellSet) -> Story {
    let (shown, victims) = (say.digit(digit), cells_of(say.victims));
    let marked = || say.staging(|| draw().marking(Role::Pattern, &say.places(digit, places)));
    let confined = msg::step_fits_only(say.shaded(&[base]), &shown, say.marked(places));
    let story =
        Story::new(say.look_for(digit, &[base])).line(confined, say.scan(digit, base).under(&marked())).so_far();
    // On jigsaws and diagonals a cell can see every place without one house holding them all.
    let mut covers = places.iter().flat_map(|cell| say.grid.geometry.houses_of(cell));
    let Some(cover) = covers.find(|house| (places | victims).is_subset(house.set)).map(|house| [house.id]) else {
        return story.line(msg::step_whichever(say.denial(say.victims)), marked());
    };
    let rest = Message::pointing(say.cells(victims), msg::phrase_rest_of_framed(say.kind(cover[0])));
    story
        .line(msg::step_confined(say.framed(&cover), &shown), marked().framing(&cover))
        .concluding(msg::step_remove_from(shown, rest))
}

/// The digits that may be confined. In a classic grid that takes a crossing, with places beyond it on one side only.
fn suspects(grid: &Candidates, base: &House) -> DigitSet {
    let (geometry, several) = (grid.geometry, grid.digits_with(base, |offsets| offsets.count_ones() > 1));
    if !geometry.layout().is_classic() {
        return several;
    }
    let mut suspects = DigitSet::EMPTY;
    for crossing in geometry.overlaps().crossings(base.id) {
        let confined = several & grid.digits_with(base, |offsets| offsets & !crossing.offsets == 0);
        let (other, beyond) = (geometry.house(crossing.other), !geometry.overlaps().shared(crossing.other, base.id));
        suspects |= confined.iter().filter(|&digit| grid.offsets(digit, other) & beyond != 0).collect();
    }
    suspects
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn pointing() {
        assert_eq!(Sketch::new("4@b1=r1c1,r1c3").finds(Pointing), ["-4@r1c4 -4@r1c5 -4@r1c6 -4@r1c7 -4@r1c8 -4@r1c9"]);
        assert!(Sketch::new("4@b1=r1c1,r1c3,r2c2").finds(Pointing).is_empty());
    }

    #[test]
    fn claiming() {
        assert_eq!(Sketch::new("4@r1=r1c1,r1c3").finds(Claiming), ["-4@r2c1 -4@r2c2 -4@r2c3 -4@r3c1 -4@r3c2 -4@r3c3"]);
        assert!(Sketch::new("4@r1=r1c1,r1c4").finds(Claiming).is_empty());
    }
}
