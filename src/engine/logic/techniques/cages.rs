//! What one cage's sum says of its own cells and of their neighbours.

use super::prelude::*;
use super::total::{MOST_LISTED, Total, listed};
use crate::engine::logic::sums::{Fillings, fillings};
use crate::model::grid::{Remainder, combinations};

/// A cage with a sum, as far as it is still open.
#[derive(Clone, Copy)]
pub struct OpenCage {
    pub at: usize,
    pub rest: Remainder,
}

pub fn open_cages<'a>(grid: &'a Candidates) -> impl Iterator<Item = OpenCage> + 'a {
    let open = |(at, cage)| Some(OpenCage { at, rest: Remainder::of(cage, grid.values(), grid.geometry.digits())? });
    grid.geometry.cages().iter().enumerate().filter_map(open)
}

impl OpenCage {
    fn total(&self) -> Total {
        Total { cells: self.rest.cells, sum: self.rest.sum }
    }

    fn fillings(&self, grid: &Candidates, required: DigitSet) -> Option<Fillings> {
        let digits: Vec<DigitSet> = self.rest.cells.iter().map(|cell| grid.of(cell)).collect();
        fillings(&digits, self.rest.sum, required).filter(|fillings| !fillings.combinations.is_empty())
    }

    fn filled(&self, say: Words) -> CellSet {
        say.grid.geometry.cages()[self.at].cells.iter().copied().collect::<CellSet>() - self.rest.cells
    }

    /// "9", or "15 − 6 = 9".
    pub fn sum(&self, say: Words) -> Message {
        let whole = say.grid.geometry.cages()[self.at].sum.map_or(0, usize::from);
        let values = self.filled(say).iter().filter_map(|cell| say.grid.value(cell)).map(Digit::value);
        match whole == self.rest.sum {
            true => Message::verbatim(whole),
            false => msg::phrase_equals(
                Message::joined([whole].into_iter().chain(values), msg::phrase_minus()),
                self.rest.sum,
            ),
        }
    }

    pub fn drawn(&self) -> Drawing {
        draw().with(Shape::Cage(self.at))
    }

    /// Starts with what its empty cells must make.
    fn story(&self, say: Words) -> Story {
        let name = Message::pointing(say.cage(self.at), msg::phrase_this_cage());
        let look = Scene { text: msg::step_look_at(&name), drawing: self.drawn() };
        let (cells, number) = (self.rest.cells, count(self.rest.cells.len()));
        let story = Story::new(look);
        if cells.len() == 1 {
            let story = story.pattern_with(msg::step_cage_last_pattern(&name), self.drawn());
            return story.line(msg::step_cage_last(name, self.sum(say)), self.drawn());
        }
        story.line(msg::step_cage_sum(number, name, self.sum(say)), self.drawn().cells(cells)).so_far()
    }

    fn finding(self, technique: Technique, rating: u8, tell: impl Fn(Words, Story) -> Story + 'static) -> Finding {
        Finding::new(technique, rating, move |say| tell(say, self.story(say))).because([Premise::Cage(self.at)])
    }
}

/// A cage's last cell takes what is left of its sum.
pub fn last_cell(grid: &Survey, found: &mut Vec<Finding>) {
    for cage in open_cages(grid).filter(|cage| cage.rest.cells.len() == 1) {
        for &placed in grid.within(cage.rest.cells).iter().filter(|it| it.digit.value() == cage.rest.sum) {
            found.push(cage.finding(Technique::CageCombination, 20, |_, story| story).placing(placed));
        }
    }
}

/// A candidate that is in no filling of its cage is false.
pub fn combination(grid: &Survey, found: &mut Vec<Finding>) {
    for cage in open_cages(grid).filter(|cage| cage.rest.cells.len() > 1) {
        let start = || cage.finding(Technique::CageCombination, 20, move |say, story| cage.total().tell(say, story));
        cage.total().narrow(grid, &start, found);
    }
}

/// A digit that a cage needs is gone from the cells that see all of its places there.
/// And a digit that a house can get only from a cage is one that the cage needs.
pub fn pointing(grid: &Survey, found: &mut Vec<Finding>) {
    for cage in open_cages(grid) {
        let (cells, Some(fillings)) = (cage.rest.cells, cage.fillings(grid, DigitSet::EMPTY)) else { continue };
        let needed = fillings.combinations.iter().fold(grid.geometry.digits(), |needed, &digits| needed & digits);
        let victims = grid.locked_victims(cells, needed);
        if !victims.is_empty() {
            let finding = cage.finding(Technique::CagePointing, 28, move |say, story| tell_pointing(say, story, cage));
            found.push(finding.eliminating(victims).straining(cells.len() / 2 + fillings.combinations.len() / 2));
        }
        for digit in (grid.digits_in(cells) - needed).iter() {
            found.extend(claiming(grid, cage, digit));
        }
    }
}

/// The combinations that the cage's candidates can make, if they are few, and whether its sum alone allows no more.
fn ways(say: Words, cage: OpenCage, required: DigitSet) -> Option<(Message, bool)> {
    let (Remainder { cells, sum, available }, made) = (cage.rest, cage.fillings(say.grid, required)?.combinations);
    let plain = combinations(available - required, cells.len() - required.len(), sum - required.sum(), MOST_LISTED + 1);
    (made.len() <= MOST_LISTED).then(|| (listed(&made), made.len() == plain.len()))
}

fn tell_pointing(say: Words, story: Story, cage: OpenCage) -> Story {
    let (digits, cells) = (digits_of(say.victims), cage.rest.cells);
    let marked = || cage.drawn().cells(cells).marking(Role::Pattern, &say.grid.among(cells, digits));
    let story = match ways(say, cage, DigitSet::EMPTY) {
        Some((ways, is_plain)) => story
            .line(
                if is_plain { msg::step_sum_only(ways) } else { msg::step_cage_ways(ways) },
                cage.drawn().cells(cells),
            )
            .line(msg::step_cage_holds(say.digits(digits)), marked()),
        None => story.line(msg::step_cage_needs(say.digits(digits)), marked()),
    };
    story.line(say.used_up(cells), marked())
}

fn claiming(grid: &Candidates, cage: OpenCage, digit: Digit) -> Option<Finding> {
    let (cells, required) = (cage.rest.cells, DigitSet::only(digit));
    let mut houses = (cells & grid.holders(digit)).iter().flat_map(|cell| grid.geometry.houses_of(cell));
    let house = houses.find(|house| grid.places(digit, house).is_subset(cells))?.id;
    let victims = cage.total().unused(grid, &cage.fillings(grid, required)?.by_cell);
    victims.first()?;
    let tell = move |say: Words, story: Story| {
        let places = say.places(digit, cells & say.grid.geometry.house(house).set);
        let confined = msg::step_cage_claiming(say.shaded(&[house]), say.digit(digit));
        let left = match ways(say, cage, required) {
            Some((ways, is_plain)) => msg::step_cage_ways_with(say.digit(digit), is_plain, ways),
            None => msg::step_cage_left_with(say.digit(digit)),
        };
        let story = story.line(confined, say.scan(digit, house).marking(Role::Pattern, &places));
        story.line(left, cage.drawn().cells(cells)).leaving()
    };
    let finding = cage.finding(Technique::CagePointing, 30, tell).eliminating(victims);
    Some(finding.because([Premise::InHouse(digit, house)]).straining(2 * (cells.len() - 1)))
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
