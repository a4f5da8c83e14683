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
            let pattern = say.staging(|| format!("Only one cell of {name} is empty. Which digit is missing?"));
            let argument = format!("Only one cell of {name} is empty, and the only digit that it lacks is {digit}.");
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

    let (name, shown, seen) = (say.house(id), say.digit(digit), say.cells(witnesses));
    let earlier = say.cells(unexplained);
    let reason = match (witnesses.len(), unexplained.is_empty()) {
        (0, true) => "Its other cells are filled.".into(),
        (0, false) => format!("It has already been ruled out of {earlier}."),
        (1, true) => format!("The {shown} at {seen} rules out every empty cell there but one."),
        (_, true) => format!("The {shown}s at {seen} rule out every empty cell there but one."),
        (_, false) => format!(
            "It has already been ruled out of {earlier}, and the {shown} at {seen} blocks all the rest but one."
        ),
    };
    let pattern = say.staging(|| format!("There is only one place for {shown} in {name}."));
    let argument = format!("There must be one {shown} in {name}. {reason}");
    Story::new(say.look_at(&[id]), pattern, argument, say.staging(|| draw().houses(&[id]).witnesses(witnesses)))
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
    let cage = say.grid.geometry.cage_of(cell).map(|_| "cage".into());
    let around = list(houses.iter().map(|&id| say.kind(id).into()).chain(cage), "and");
    let argument = match (seen.is_empty(), seen == others) {
        (true, _) => format!("Every digit but {digit} has already been ruled out of {place}."),
        (_, true) => {
            format!("Between them, the {around} of the cell at {place} already hold {taken}. Only {digit} is left.")
        }
        _ => format!(
            "Between them, the {around} of the cell at {place} already hold {taken}, \
             and it is known not to be {earlier}. Only {digit} is left."
        ),
    };
    let pattern = format!("Only one digit still fits the cell at {place}.");
    let drawing = draw().houses(&houses).witnesses(witnesses);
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
