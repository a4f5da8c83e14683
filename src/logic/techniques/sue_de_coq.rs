//! Sue de Coq: cells where a box meets a line, with a set in each that shares out their digits.

use super::prelude::*;

#[derive(Clone, Copy)]
struct Wing {
    house: HouseId,
    set: AlmostLocked,
}

/// The cells together are as many as their digits, and no digit can appear twice, so every digit appears.
pub fn sue_de_coq(grid: &Survey, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    let sets_in = |house: &House| -> Vec<Wing> {
        let inside = grid.sets().iter().filter(|set| set.cells.is_subset(house.set));
        inside.map(|&set| Wing { house: house.id, set }).collect()
    };
    let wings: Vec<Vec<Wing>> = geometry.houses().iter().map(sets_in).collect();
    for block in geometry.houses_of_kind(HouseKind::Box) {
        for line in geometry.houses().iter().filter(|line| line.kind < HouseKind::Box && line.set.intersects(block.set))
        {
            let crossing =
                masks(line.cells.iter().map(|&it| if block.set.contains(it) { grid.of(it).bits() } else { 0 }));
            choices(&crossing, 2..=3, geometry.size(), &mut |seats, digits| {
                let (core, digits) = (seated(line, seats), DigitSet::from(digits));
                let usable = |wing: &&Wing| (wing.set.digits & digits).len() > 1 && !wing.set.cells.intersects(core);
                let in_box: Vec<&Wing> = wings[block.id.index()].iter().filter(usable).collect();
                for &one in wings[line.id.index()].iter().filter(usable) {
                    for &&other in in_box.iter().filter(|other| (other.set.digits & one.set.digits & digits).is_empty())
                    {
                        let unshared = digits - one.set.digits - other.set.digits;
                        if unshared.len() + 2 == seats.count_ones() as usize
                            && !one.set.cells.intersects(other.set.cells)
                        {
                            found.extend(finding(grid, core, unshared, [one, other]));
                        }
                    }
                }
            });
        }
    }
}

fn finding(grid: &Candidates, core: CellSet, unshared: DigitSet, wings: [Wing; 2]) -> Option<Finding> {
    let victims = wings.map(|wing| grid.locked_victims(core | wing.set.cells, wing.set.digits | unshared)).concat();
    victims.first()?;
    let finding = Finding::new(Technique::SueDeCoq, 71, move |say| tell(say, core, unshared, wings));
    Some(finding.eliminating(victims).filling(core | wings[0].set.cells | wings[1].set.cells))
}

fn tell(say: Words, core: CellSet, unshared: DigitSet, wings: [Wing; 2]) -> Story {
    let (grid, houses) = (say.grid, wings.map(|wing| wing.house));
    let cells = core | wings[0].set.cells | wings[1].set.cells;
    let [in_line, in_box] = wings.map(|wing| format!("{} in {}", say.cells(wing.set.cells), say.house(wing.house)));
    let (names, number) = (say.cells(core), count(cells.len()));
    let pattern = format!("Take {names}, where a line meets a box, with {in_line} and {in_box}.");
    let room = wings.map(|wing| format!("{} in {}", say.digits(wing.set.digits), say.house(wing.house)));
    let crossing = (!unshared.is_empty()).then(|| format!("{} where they meet", say.digits(unshared)));
    let argument = format!(
        "Those {number} cells have room for just {number} digits, once each: {room}. All of them are needed, so no \
         other cell of that house can have them.",
        room = list(room.into_iter().chain(crossing), "and then")
    );
    let drawing = draw().houses(&houses).cells(cells).marks(Role::Pattern, &grid.within(cells));
    let drawing = drawing.marks(Role::Contrast, &grid.among(core | wings[1].set.cells, wings[1].set.digits));
    Story::continuing(say.look_at(&houses), pattern, &argument, drawing)
}

#[cfg(test)]
mod tests {
    use crate::logic::sketch::*;

    #[test]
    fn the_line_and_the_box_each_lose_their_own_digits() {
        let sketch = Sketch::new("r1c1=1234 r1c2=1234 r1c7=12 r3c3=34");
        sketch.check(SueDeCoq, "-1@r1c9 -2@r1c9 -3@r2c1", "r3c3=23");
    }
}
