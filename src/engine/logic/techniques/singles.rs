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
            let (name, shaded) = (say.shaded(&[id]), || say.staging(|| draw().shading(&[id])));
            Story::new(say.look_at(&[id]))
                .line(msg::step_full_house(&name), shaded())
                .pattern(say.staging(|| msg::step_full_house_pattern(name)))
                .line(msg::step_full_house_lacks(say.digit(digit)), shaded())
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

fn tell_hidden(say: Words, Candidate { digit, .. }: Candidate, id: HouseId) -> Story {
    let (name, shown) = (say.shaded(&[id]), say.digit(digit));
    let (blockers, unreached) = say.blockers(digit, say.closed_to(digit, id));
    let mut story = Story::new(say.look_at(&[id]))
        .line(msg::step_house_needs(&shown, &name), say.staging(|| draw().shading(&[id])))
        .pattern(say.staging(|| msg::step_hidden_single_pattern(&shown, name)));
    if !unreached.is_empty() {
        let earlier = unreached.iter().fold(draw(), |all, cell| all.with(Shape::Absent(cell.holding(digit))));
        let cells = Message::pointing(say.cells(unreached), msg::phrase_cells_there(count(unreached.len())));
        story = story.line(msg::step_hidden_single_earlier(cells), earlier.shading(&[id]));
    }
    if blockers.is_empty() {
        return story.line(msg::step_hidden_single_last(), draw().shading(&[id]));
    }
    let number = blockers.len();
    let ringed = say.staging(|| msg::phrase_ringed(number, &shown));
    let ringed = Message::pointing(msg::phrase_digit_at(shown, say.any_cell(blockers)), ringed);
    story.line(msg::step_hidden_single_blocked(ringed), say.scan(digit, id))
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
    let (grid, own) = (say.grid, CellSet::only(cell));
    let pattern = say.staging(|| msg::step_naked_single_pattern(say.this_cell(cell)));
    let mut story = Story::new(say.look_around(own)).pattern_with(pattern, draw().with(Shape::Goal(cell)));
    let (mut others, mut houses) = (grid.geometry.digits().without(digit), grid.geometry.houses_of(cell));
    let values = |cells: CellSet| cells.iter().filter_map(|it| grid.value(it)).collect::<DigitSet>();
    let ringing = |cells: CellSet, digits: DigitSet| {
        let holds = |&it: &Cell| grid.value(it).is_some_and(|value| digits.contains(value));
        say.staging(|| draw().witnesses(cells.iter().filter(holds).collect()).with(Shape::Goal(cell)))
    };
    // The house that rules out most comes first.
    while let Some(house) = houses.clone().rev().max_by_key(|house| (values(house.set) & others).len())
        && let seen = values(house.set) & others
        && !seen.is_empty()
    {
        let text = msg::step_naked_single_house(say.kind(house.id), say.digits(seen));
        story = story.line(text, ringing(house.set, seen).shading(&[house.id]));
        others -= seen;
    }
    let beyond = houses.by_ref().fold(grid.geometry.peers(cell), |beyond, house| beyond - house.set);
    let seen = values(beyond) & others;
    if let Some(blocker) = seen.first().and_then(|first| grid.blocker(cell.holding(first))) {
        let unit = say.shared(own | CellSet::only(blocker)).unwrap_or_default();
        story = story.line(msg::step_naked_single_unit(say.digits(seen), unit), ringing(beyond, seen));
    }
    if others != seen {
        let earlier = msg::step_naked_single_earlier(say.any_digit(others - seen));
        story = story.line(earlier, draw().with(Shape::Goal(cell)));
    }
    story.line(msg::step_only_left(say.digit(digit)), draw())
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
            step.text(),
            "7 goes in row 1, column 3. There must be one 7 in box 1. \
             Every other empty cell there sees the 7 at r2c5 or r3c8."
        );
    }
}
