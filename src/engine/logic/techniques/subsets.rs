//! Pairs, triples and quads: as many cells as digits, locked together in a house.

use super::prelude::*;

/// N cells of a house with N digits between them use those digits up.
pub fn naked<const N: usize>(grid: &Survey, found: &mut Vec<Finding>) {
    let kinds = [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)];
    naked_of(grid, N, kinds[N - 2], found);
}

fn naked_of(grid: &Survey, size: usize, (technique, rating): (Technique, u8), found: &mut Vec<Finding>) {
    let mut seen = Vec::new();
    for house in grid.changed_houses().filter(|house| grid.empty_offsets(house).count_ones() as usize > size) {
        let masks = masks(house.cells.iter().map(|&cell| grid.of(cell).bits()));
        choices(&masks[..house.cells.len()], size..=size, size, &mut |offsets, digits| {
            // If it takes nothing from this house, the rest is for the intersections or another house to find.
            let (digits, id) = (DigitSet::from(digits), house.id);
            if (grid.digits_at(house, !offsets) & digits).is_empty() {
                return;
            }
            let cells = cells_at(house, offsets);
            let victims = grid.locked_victims(cells, digits);
            if seen.contains(&cells) {
                return;
            }
            seen.push(cells);
            let tell = move |say: Words| {
                let marked = draw().shading(&[id]).cells(cells).marking(Role::Pattern, &say.grid.within(cells));
                let pattern =
                    msg::step_naked_subset_pattern(say.shaded(&[id]), say.cells(cells), say.any_digit(digits));
                Story::new(say.look_at(&[id]))
                    .line(pattern, marked.clone())
                    .so_far()
                    .line(msg::step_naked_subset(count(size), say.digits(digits)), marked.clone())
                    .line(say.used_up(cells), marked)
            };
            found.push(Finding::new(technique, rating, tell).eliminating(victims).filling(cells));
        });
    }
}

/// N digits with N places between them in a house leave no room there for any other.
pub fn hidden<const N: usize>(grid: &Survey, found: &mut Vec<Finding>) {
    let kinds = [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)];
    hidden_of(grid, N, kinds[N - 2], found);
}

fn hidden_of(grid: &Survey, size: usize, (technique, rating): (Technique, u8), found: &mut Vec<Finding>) {
    for house in grid.changed_houses().filter(|house| grid.empty_offsets(house).count_ones() as usize > size) {
        choices(grid.offsets_by_digit(house), size..=size, size, &mut |digits, offsets| {
            let (digits, id) = (DigitSet::from(digits), house.id);
            if grid.digits_at(house, offsets) == digits {
                return;
            }
            let cells = cells_at(house, offsets);
            let victims = grid.among(cells, grid.geometry.digits() - digits);
            let tell = move |say: Words| {
                let (mut story, name) = (Story::new(say.look_at(&[id])), say.shaded(&[id]));
                for digit in digits.iter() {
                    let places = say.places(digit, cells);
                    let text = msg::step_fits_only(&name, say.digit(digit), say.any_cell(cells_of(&places)));
                    story = story.line(text, say.scan(digit, id).marking(Role::Pattern, &places));
                }
                let marked = draw().shading(&[id]).cells(cells).marking(Role::Pattern, &say.grid.among(cells, digits));
                story
                    .pattern(msg::step_hidden_subset_pattern(name, say.digits(digits), say.cells(cells)))
                    .line(msg::step_hidden_subset(count(size)), marked)
                    .concluding(msg::step_claim(msg::phrase_can_only_be(say.cells(cells), say.any_digit(digits))))
            };
            let premises = digits.iter().map(|digit| Premise::InHouse(digit, id));
            found.push(Finding::new(technique, rating, tell).eliminating(victims).because(premises));
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn naked_subsets() {
        Sketch::new("r1c1=12 r1c9=12").check(NakedPair, "-2@r1c5", "r1c9=123");
        Sketch::new("r1c1=12 r1c5=23 r1c9=13").check(NakedTriple, "-3@r1c2", "r1c9=134");
        Sketch::new("r1c1=12 r4c1=23 r7c1=34 r9c1=14").check(NakedQuad, "-4@r2c1", "r9c1=145");
    }

    #[test]
    fn a_pair_in_two_houses_clears_both_at_once() {
        let finds = Sketch::new("r1c1=12 r1c2=12").finds(NakedPair);
        assert!(finds.len() == 1 && finds[0].contains("-1@r1c9") && finds[0].contains("-2@r3c3"));
    }

    #[test]
    fn hidden_subsets() {
        Sketch::new("1@r1=r1c1,r1c9 2@r1=r1c1,r1c9").check(HiddenPair, "-3@r1c9", "2@r1=r1c1,r1c5,r1c9");
        Sketch::new("1@r1=r1c1,r1c5 2@r1=r1c5,r1c9 3@r1=r1c1,r1c9").check(HiddenTriple, "-4@r1c5", "3@r1=r1c1,r1c8");
        let quad = Sketch::new("1@b1=r1c1,r2c2 2@b1=r2c2,r3c3 3@b1=r3c3,r1c2 4@b1=r1c2,r2c2");
        quad.check(HiddenQuad, "-5@r1c1", "4@b1=r1c2,r2c1");
    }
}
