//! Sue de Coq: cells where a box meets a line, with a set in each that shares out their digits.

use super::prelude::*;

#[derive(Clone, Copy)]
struct Wing {
    house: HouseId,
    cells: CellSet,
    digits: DigitSet,
}

/// The cells together are as many as their digits, and no digit can appear twice, so every digit appears.
pub fn sue_de_coq(grid: &Survey, found: &mut Vec<Finding>) {
    let (geometry, sets) = (grid.geometry, grid.sets());
    let sets_in = |id| &sets[sets.partition_point(|set| set.house < id)..sets.partition_point(|set| set.house <= id)];
    let mut in_box: Vec<&AlmostLocked> = Vec::new();
    for block in geometry.houses_of_kind(HouseKind::Box) {
        let box_sets = sets_in(block.id);
        for crossing in geometry.overlaps().crossings(block.id).iter().filter(|it| it.other < block.id) {
            if !grid.has_changed(block.id) && !grid.has_changed(crossing.other) {
                continue;
            }
            let (line, line_sets) = (geometry.house(crossing.other), sets_in(crossing.other));
            let shared = masks(bits(crossing.offsets).map(|offset| grid.of(block.cells[offset]).bits()));
            choices(&shared, 2..=3, geometry.size(), &mut |chosen, digits| {
                let (size, digits) = (chosen.count_ones() as usize, DigitSet::from(digits));
                if digits.len() < size + 2 {
                    return;
                }
                let [box_core, line_core] = [crossing.offsets, geometry.overlaps().shared(line.id, block.id)]
                    .map(|offsets| among_bits(offsets, chosen));
                let fits =
                    |set: &AlmostLocked, core: u32| (set.offsets & core == 0) & ((set.digits & digits).len() > 1);
                in_box.clear();
                in_box.extend(box_sets.iter().filter(|set| fits(set, box_core)));
                for one in line_sets.iter().filter(|set| !in_box.is_empty() && fits(set, line_core)) {
                    for &other in in_box.iter().filter(|other| (other.digits & one.digits & digits).is_empty()) {
                        let unshared = digits - one.digits - other.digits;
                        let takes = |house, set: &AlmostLocked, core: u32| {
                            !(grid.digits_at(house, !(set.offsets | core)) & (set.digits | unshared)).is_empty()
                        };
                        if unshared.len() + 2 == size && (takes(line, one, line_core) || takes(block, other, box_core))
                        {
                            let wing = |set: &AlmostLocked| Wing {
                                house: set.house,
                                cells: set.cells(grid),
                                digits: set.digits,
                            };
                            found.extend(finding(grid, cells_at(line, line_core), unshared, [one, other].map(wing)));
                        }
                    }
                }
            });
        }
    }
}

fn finding(grid: &Candidates, core: CellSet, unshared: DigitSet, wings: [Wing; 2]) -> Option<Finding> {
    let victims = wings.map(|wing| grid.locked_victims(core | wing.cells, wing.digits | unshared)).concat();
    victims.first().filter(|_| !wings[0].cells.intersects(wings[1].cells))?;
    let finding = Finding::new(Technique::SueDeCoq, 71, move |say| tell(say, core, unshared, wings));
    Some(finding.eliminating(victims).filling(core | wings[0].cells | wings[1].cells).straining(5))
}

fn tell(say: Words, core: CellSet, unshared: DigitSet, wings: [Wing; 2]) -> Story {
    let (grid, houses) = (say.grid, wings.map(|wing| wing.house));
    let cells = core | wings[0].cells | wings[1].cells;
    let whole = || draw().cells(core).set(0, wings[0].cells).set(1, wings[1].cells);
    let all = Message::pointing(say.cells(cells), msg::phrase_outlined_cells(count(cells.len())));
    let pattern = msg::step_sue_de_coq_cells(all, say.digits(grid.digits_in(cells)));
    let mut story = Story::new(say.look_at(&houses)).line(pattern, whole()).so_far();
    for (wing, role) in wings.into_iter().zip([Role::Pattern, Role::Contrast]) {
        let drawing = whole().shading(&[wing.house]).marking(role, &grid.among(core | wing.cells, wing.digits));
        story = story.line(msg::step_sue_de_coq_once(say.digits(wing.digits), say.house(wing.house)), drawing);
    }
    if !unshared.is_empty() {
        let drawing = whole().marking(Role::On, &grid.among(core, unshared));
        story = story.line(msg::step_sue_de_coq_once(say.digits(unshared), say.cells(core)), drawing);
    }
    story.line(msg::step_sue_de_coq(count(cells.len())), whole()).line(say.used_up(cells), whole().shading(&houses))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn the_line_and_the_box_each_lose_their_own_digits() {
        let sketch = Sketch::new("r1c1=1234 r1c2=1234 r1c7=12 r3c3=34");
        sketch.check(SueDeCoq, "-1@r1c9 -2@r1c9 -3@r2c1", "r3c3=23");
    }
}
