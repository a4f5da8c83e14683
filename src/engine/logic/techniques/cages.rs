//! What one cage's sum says of its own cells and of their neighbours.

use super::prelude::*;
use crate::engine::logic::sums::{Fillings, fillings, remainder};

/// A cage with a sum, as far as it is still open.
#[derive(Clone, Copy)]
struct OpenCage {
    at: usize,
    cells: CellSet,
    sum: usize,
}

fn open_cages<'a>(grid: &'a Candidates) -> impl Iterator<Item = OpenCage> + 'a {
    grid.geometry.cages().iter().enumerate().filter_map(|(at, cage)| {
        let cells = cage.cells.iter().copied().collect::<CellSet>() & grid.empty();
        Some(OpenCage { at, cells, sum: remainder(cage, grid)? }).filter(|_| !cells.is_empty())
    })
}

impl OpenCage {
    fn fillings(&self, grid: &Candidates, required: DigitSet) -> Option<Fillings> {
        let digits: Vec<DigitSet> = self.cells.iter().map(|cell| grid.of(cell)).collect();
        fillings(&digits, self.sum, required).filter(|fillings| !fillings.combinations.is_empty())
    }

    fn unused(&self, grid: &Candidates, fillings: &Fillings) -> Vec<Candidate> {
        let unused = |(cell, &used): (Cell, &DigitSet)| grid.among(CellSet::only(cell), grid.of(cell) - used);
        self.cells.iter().zip(&fillings.by_cell).flat_map(unused).collect()
    }

    /// `premise` is said before the combinations, and `argument` after.
    fn tell(&self, say: Words, required: DigitSet, premise: Message, argument: Message) -> Story {
        let combinations = self.fillings(say.grid, required).map(|it| it.combinations).unwrap_or_default();
        let (cage, names, sum) = (say.cage(self.at), say.cells(self.cells), self.sum);
        let written = |digits: &DigitSet| Message::joined(digits.iter().map(Digit::value), msg::phrase_plus());
        let ways = match combinations.len() {
            _ if self.cells.len() == 1 => Message::EMPTY,
            ..=8 => msg::step_cage_combinations(Message::or(combinations.iter().map(written))),
            many => msg::step_cage_many_combinations(many),
        };
        let pattern = premise.then(msg::step_cage_sum(&cage, names, sum)).then(ways);
        let drawing = draw().cells(self.cells);
        let look = Scene { text: msg::step_cage_look(cage), drawing: drawing.clone() };
        Story::continuing(look, pattern, argument, drawing.marks(Role::Pattern, &say.grid.among(self.cells, required)))
    }
}

/// A candidate that is in no filling of its cage is false.
pub fn combination(grid: &Survey, found: &mut Vec<Finding>) {
    for cage in open_cages(grid) {
        let Some(fillings) = cage.fillings(grid, DigitSet::EMPTY) else { continue };
        let victims = cage.unused(grid, &fillings);
        if !victims.is_empty() {
            let tell =
                move |say: Words| cage.tell(say, DigitSet::EMPTY, Message::EMPTY, msg::step_no_other_candidate());
            let finding = Finding::new(Technique::CageCombination, 20, tell).because([Premise::Cage(cage.at)]);
            found.push(match (cage.cells.first(), &fillings.by_cell[..]) {
                (Some(cell), &[only]) => {
                    only.first().into_iter().fold(finding, |it, digit| it.placing(cell.holding(digit)))
                }
                _ => finding.eliminating(victims),
            });
        }
    }
}

/// A digit that a cage needs is gone from the cells that see all of its places there.
/// And a digit that a house can get only from a cage is one that the cage needs.
pub fn pointing(grid: &Survey, found: &mut Vec<Finding>) {
    for cage in open_cages(grid) {
        let Some(fillings) = cage.fillings(grid, DigitSet::EMPTY) else { continue };
        let needed = fillings.combinations.iter().fold(grid.geometry.digits(), |needed, &digits| needed & digits);
        let victims = grid.locked_victims(cage.cells, needed);
        if !victims.is_empty() {
            let digits: DigitSet = victims.iter().map(|victim| victim.digit).collect();
            let tell = move |say: Words| {
                let names = say.digits(digits);
                let argument = msg::step_cage_pointing(names);
                cage.tell(say, digits, Message::EMPTY, argument)
            };
            found.push(
                Finding::new(Technique::CagePointing, 28, tell).eliminating(victims).because([Premise::Cage(cage.at)]),
            );
        }
        for digit in (grid.digits_in(cage.cells) - needed).iter() {
            found.extend(claiming(grid, cage, digit));
        }
    }
}

fn claiming(grid: &Candidates, cage: OpenCage, digit: Digit) -> Option<Finding> {
    let mut houses = (cage.cells & grid.holders(digit)).iter().flat_map(|cell| grid.geometry.houses_of(cell));
    let house = houses.find(|house| grid.places(digit, house).is_subset(cage.cells))?.id;
    let victims = cage.unused(grid, &cage.fillings(grid, DigitSet::only(digit))?);
    victims.first()?;
    let tell = move |say: Words| {
        let premise = msg::step_cage_claiming(say.digit(digit), say.house(house));
        cage.tell(say, DigitSet::only(digit), premise, msg::step_no_other_candidate())
    };
    let premises = [Premise::Cage(cage.at), Premise::InHouse(digit, house)];
    Some(Finding::new(Technique::CagePointing, 30, tell).eliminating(victims).because(premises))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn combination() {
        Sketch::caged("10=r1c1,r1c2").and("r1c1=12").check(CageCombination, "-7@r1c2", "r1c1=123");
        assert_eq!(Sketch::caged("10=r1c1,r1c2").and("r1c1!=3").finds(CageCombination), ["+7@r1c2"]);
    }

    #[test]
    fn a_digit_in_every_combination_points_out_of_the_cage() {
        Sketch::caged("10=r1c1,r1c2,r1c3").and("r1c1=17").check(CagePointing, "-1@r1c9", "r1c1=127");
    }

    #[test]
    fn a_house_can_force_a_digit_into_a_cage() {
        Sketch::caged("10=r1c1,r1c2").and("9@r1=r1c1,r1c2").check(CagePointing, "-2@r1c1", "9@r1=r1c1,r1c2,r1c3");
    }
}
