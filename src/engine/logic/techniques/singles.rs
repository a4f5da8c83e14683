//! Singles: a cell with one candidate, or a digit with one place.

use super::prelude::*;

/// A house with one empty cell lacks one digit.
pub fn full_house(grid: &Survey, found: &mut Vec<Finding>) {
    for house in grid.geometry.houses().iter().rev() {
        let open = grid.empty_offsets(house);
        if !open.is_power_of_two() || !grid.wants_more(found) {
            continue;
        }
        let cell = house.cells[open.trailing_zeros() as usize];
        let (Some(digit), id) = (grid.of(cell).single(), house.id) else { continue };
        let tell = move |say: Words| {
            let (name, digit) = (say.house(id), say.digit(digit));
            let pattern = say.staging(|| msg::step_full_house_pattern(&name));
            let argument = msg::step_full_house(name, digit);
            let drawing = say.staging(|| draw().houses(&[id]));
            Story::new(say.look_at(&[id]), pattern, argument, drawing)
        };
        found.push(
            Finding::new(Technique::FullHouse, 10, tell).placing(cell.holding(digit)).because([Premise::Cell(cell)]),
        );
    }
}

/// A digit with one place left in a house goes there.
pub fn hidden_single(grid: &Survey, found: &mut Vec<Finding>) {
    // One in a box is the easiest to see.
    let (lines, boxes) = grid.geometry.houses().split_at(2 * grid.geometry.size());
    let (boxes, diagonals) = boxes.split_at(grid.geometry.size());
    for house in boxes.iter().chain(lines).chain(diagonals).filter(|house| grid.empty_offsets(house) != 0) {
        for digit in grid.digits_with(house, |offsets| offsets.count_ones() == 1).iter() {
            let placed = house.cells[grid.offsets(digit, house).trailing_zeros() as usize].holding(digit);
            let (id, rating) = (house.id, if house.kind == HouseKind::Box { 12 } else { 15 });
            let finding = Finding::new(Technique::HiddenSingle, rating, move |say| tell_hidden(say, placed, id));
            found.push(finding.placing(placed).because([Premise::InHouse(digit, id)]));
            if !grid.wants_more(found) {
                return;
            }
        }
    }
}

fn tell_hidden(say: Words, Candidate { cell, digit }: Candidate, id: HouseId) -> Story {
    let geometry = say.grid.geometry;
    let mut unexplained = (say.grid.empty() & geometry.house(id).set).without(cell);
    let mut holders = Vec::with_capacity(geometry.size());
    holders.extend(geometry.cells().filter(|&other| say.grid.value(other) == Some(digit)));
    let mut witnesses = CellSet::EMPTY;
    let reach = |witness: Cell, cells: CellSet| ((geometry.peers(witness) & cells).len(), witness);
    while !unexplained.is_empty()
        && let Some((1.., best)) = holders.iter().map(|&it| reach(it, unexplained)).max()
    {
        witnesses.insert(best);
        unexplained -= geometry.peers(best);
    }

    let (name, shown) = (say.house(id), say.digit(digit));
    let reason = match (witnesses.len(), unexplained.is_empty()) {
        (0, true) => msg::step_hidden_single_filled(),
        (0, false) => msg::step_hidden_single_ruled_out(say.cells(unexplained)),
        (_, true) => msg::step_hidden_single_blocked(say.cells(witnesses), &shown),
        (_, false) => msg::step_hidden_single_both(say.cells(unexplained), &shown, say.cells(witnesses)),
    };
    let pattern = say.staging(|| msg::step_hidden_single_pattern(&shown, &name));
    let argument = msg::step_hidden_single(shown, name, reason);
    let drawing = say.staging(|| {
        let others = (say.grid.empty() & geometry.house(id).set).without(cell);
        Drawing { rays: rays(say.grid, witnesses, others), ..draw().houses(&[id]).witnesses(witnesses) }
    });
    Story::new(say.look_at(&[id]), pattern, argument, drawing)
}

/// As people scan: from each witness along its row and its column, as far as it rules out any of the cells.
fn rays(grid: &Candidates, witnesses: CellSet, cells: CellSet) -> Vec<(Cell, Cell)> {
    let mut rays = Vec::new();
    for witness in witnesses.iter() {
        for line in grid.geometry.houses_of(witness).filter(|house| house.kind < HouseKind::Box) {
            let farthest = (cells & line.set).iter().max_by_key(|cell| cell.index().abs_diff(witness.index()));
            rays.extend(farthest.map(|end| (witness, end)));
        }
    }
    rays
}

/// A cell with one candidate left holds it.
pub fn naked_single(grid: &Survey, found: &mut Vec<Finding>) {
    for cell in grid.empty().iter() {
        if let Some(digit) = grid.of(cell).single().filter(|_| grid.wants_more(found)) {
            let finding = Finding::new(Technique::NakedSingle, 23, move |say| tell_naked(say, cell.holding(digit)));
            found.push(finding.placing(cell.holding(digit)).because([Premise::Cell(cell)]));
        }
    }
}

fn tell_naked(say: Words, Candidate { cell, digit }: Candidate) -> Story {
    let others = say.grid.geometry.digits().without(digit);
    let witnesses: CellSet = others.iter().filter_map(|other| say.grid.blocker(cell.holding(other))).collect();
    let seen: DigitSet = witnesses.iter().filter_map(|witness| say.grid.value(witness)).collect();
    let (place, digit, taken, earlier) =
        (say.place(cell), say.digit(digit), say.digits(seen), say.any_digit(others - seen));
    let houses: Vec<_> = say.grid.geometry.houses_of(cell).map(|house| house.id).collect();
    let cage = say.grid.geometry.cage_of(cell).map(|_| msg::phrase_kind_cage());
    let set = say.grid.geometry.distinct_sets().iter().find(|set| set.cells.contains(&cell));
    let peers = set.map(|set| msg::phrase_kind_peers(say.grid.geometry.rule_name(set.rule)));
    let around = Message::and(houses.iter().map(|&id| say.kind(id)).chain(cage).chain(peers));
    let argument = match (seen.is_empty(), seen == others) {
        (true, _) => msg::step_naked_single_ruled_out(digit, &place),
        (_, true) => msg::step_naked_single_blocked(around, &place, taken, digit),
        _ => msg::step_naked_single_both(around, &place, taken, earlier, digit),
    };
    let pattern = say.staging(|| msg::step_naked_single_pattern(place));
    let drawing = say.staging(|| draw().houses(&houses).witnesses(witnesses));
    Story::new(say.look_around(CellSet::only(cell)), pattern, argument, drawing)
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn full_house() {
        assert_eq!(Sketch::of("1234.6789").finds(FullHouse), ["+5@r1c5"]);
        assert!(Sketch::of("1234..789").finds(FullHouse).is_empty());
    }

    #[test]
    fn hidden_single() {
        assert_eq!(Sketch::new("7@r2=r2c4").finds(HiddenSingle), ["+7@r2c4"]);
        assert!(Sketch::new("7@r2=r2c4,r2c9").finds(HiddenSingle).is_empty());
    }

    #[test]
    fn naked_single() {
        assert_eq!(Sketch::new("r5c5=3").finds(NakedSingle), ["+3@r5c5"]);
        assert!(Sketch::new("r5c5=34").finds(NakedSingle).is_empty());
    }

    #[test]
    fn a_hidden_single_cites_the_digits_that_block_the_other_cells() {
        let step = Sketch::of(concat!("12.......", "....7....", ".......7.")).step(HiddenSingle);
        assert_eq!(step.look.text, "Look at box 1.");
        assert_eq!(
            step.proof.text,
            "There must be one 7 in box 1. The 7s at r2c5 and r3c8 rule out every empty cell there but one. \
             So 7 goes in row 1, column 3."
        );
    }
}
