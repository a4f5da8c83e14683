//! Empty cells that must add up to a sum: the rest of a cage, or what cages leave of some houses.

use super::prelude::*;
use crate::engine::logic::ladder::Reach;
use crate::engine::logic::sums::fillings;
use crate::model::grid::{Remainder, combinations};

/// More combinations than this are not listed.
pub const MOST_LISTED: usize = 5;
/// With more removals than this, a step is told by what it leaves.
const MOST_TOLD_REMOVALS: usize = 3;

#[derive(Clone, Copy)]
pub struct Total {
    pub cells: CellSet,
    pub sum: usize,
}

/// "1+3+9 or 2+3+8".
pub fn listed(combinations: &[DigitSet]) -> Message {
    let written = |digits: &DigitSet| Message::joined(digits.iter().map(Digit::value), msg::phrase_plus());
    Message::or(combinations.iter().map(written))
}

impl Total {
    fn is_distinct(&self, grid: &Candidates) -> bool {
        self.cells.iter().all(|cell| self.cells.without(cell).is_subset(grid.geometry.peers(cell)))
    }

    pub fn is_listable(&self, grid: &Candidates) -> bool {
        self.few_combinations(grid, grid.digits_in(self.cells)).is_some()
    }

    /// For each cell, the digits that it takes in some filling. There is nothing if the cells are too open to tell.
    fn fits(&self, grid: &Candidates) -> Option<Vec<DigitSet>> {
        let cells: Vec<Cell> = self.cells.iter().collect();
        if self.is_distinct(grid) {
            let digits: Vec<DigitSet> = cells.iter().map(|&cell| grid.of(cell)).collect();
            return Some(fillings(&digits, self.sum, DigitSet::EMPTY)?.by_cell);
        }
        let mut used = vec![DigitSet::EMPTY; cells.len()];
        fill(grid, &cells, self.sum, &mut Vec::new(), &mut used);
        Some(used)
    }

    fn can_be_made(&self, grid: &Candidates) -> bool {
        self.fits(grid).is_none_or(|fits| !fits[0].is_empty())
    }

    /// The candidates that have no part in any of these fillings.
    pub fn unused(&self, grid: &Candidates, by_cell: &[DigitSet]) -> Vec<Candidate> {
        let unused = |(cell, &used): (Cell, &DigitSet)| grid.among(CellSet::only(cell), grid.of(cell) - used);
        self.cells.iter().zip(by_cell).flat_map(unused).collect()
    }

    fn plain_digits(&self, available: DigitSet) -> DigitSet {
        Remainder { cells: self.cells, sum: self.sum, available }.digits()
    }

    /// The combinations of these digits, if there are few enough to list.
    fn few_combinations(&self, grid: &Candidates, available: DigitSet) -> Option<(Vec<DigitSet>, DigitSet)> {
        let found = combinations(available, self.cells.len(), self.sum, MOST_LISTED + 1);
        let used = found.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        (found.len() <= MOST_LISTED && self.is_distinct(grid)).then_some((found, used))
    }

    /// Adds a finding for the candidates that are in no filling: for all at once, or else in the parts that are each
    /// one argument. `start` makes a finding with its premises, and with a teller that ends in `Total::tell`.
    pub fn narrow(&self, grid: &Survey, start: &dyn Fn() -> Finding, found: &mut Vec<Finding>) {
        let Some(fits) = self.fits(grid).filter(|fits| !fits[0].is_empty()) else { return };
        let victims = self.unused(grid, &fits);
        let mut add = |keep: &dyn Fn(&Candidate) -> bool, reads: CellSet, strain: usize| {
            let part: Vec<Candidate> = victims.iter().copied().filter(keep).collect();
            if !part.is_empty() {
                found.push(start().eliminating(part).reading(reads).straining(strain));
            }
        };
        let others = self.cells.len() - 1;
        if grid.reach == Reach::Best || victims.is_empty() {
            return add(&|_| true, self.cells, 0);
        }
        if let Some((combinations, used)) = self.few_combinations(grid, grid.digits_in(self.cells)) {
            add(&|victim| !used.contains(victim.digit), self.cells, combinations.len() / 2 + others / 2);
        }
        for cell in self.cells.iter() {
            add(&|victim| victim.cell == cell, self.cells.without(cell), (others - 1) * others);
        }
    }

    /// Goes on from the fact that the cells make the sum.
    pub fn tell(&self, say: Words, story: Story) -> Story {
        let story = if say.victims.len() > MOST_TOLD_REMOVALS { story.leaving() } else { story };
        let (grid, all) = (say.grid, say.grid.geometry.digits());
        for available in [all, grid.digits_in(self.cells)] {
            let explains = |(_, used): &(_, DigitSet)| (*used & digits_of(say.victims)).is_empty();
            if let Some((combinations, _)) = self.few_combinations(grid, available).filter(explains) {
                let text = match available == all {
                    true => msg::step_sum_only(listed(&combinations)),
                    false => {
                        msg::step_sum_without(say.any_digit(self.plain_digits(all) - available), listed(&combinations))
                    }
                };
                return story.line(text, draw().cells(self.cells));
            }
        }
        cells_of(say.victims).iter().fold(story, |story, cell| self.tell_cell(say, story, cell))
    }

    /// What the other cells leave for this one.
    fn tell_cell(&self, say: Words, mut story: Story, cell: Cell) -> Story {
        let (grid, others) = (say.grid, self.cells.without(cell));
        let makes = |&sum: &usize| Self { cells: others, sum }.can_be_made(grid);
        let sums = 1..=others.len() * grid.geometry.size();
        let (least, most) = (sums.clone().find(makes).unwrap_or(0), sums.rev().find(makes).unwrap_or(0));
        let (mut high, mut low, mut between) = (DigitSet::EMPTY, DigitSet::EMPTY, Vec::new());
        for &victim in say.victims.iter().filter(|victim| victim.cell == cell) {
            match self.sum.saturating_sub(victim.digit.value()) {
                rest if rest < least => high.insert(victim.digit),
                rest if rest > most => low.insert(victim.digit),
                _ => between.push(victim),
            }
        }
        let (names, name, drawing) = (say.cells(others), say.cell(cell), || draw().cells(self.cells));
        if !high.is_empty() {
            story = story.line(msg::step_sum_least(&names, least, &name, self.sum - least), drawing());
        }
        if !low.is_empty() {
            story = story.line(msg::step_sum_most(&names, most, &name, self.sum - most), drawing());
        }
        for repeats in [false, true] {
            let rest = |victim: &Candidate| self.sum - victim.digit.value();
            let part: Vec<Candidate> = between.iter().copied().filter(|it| makes(&rest(it)) == repeats).collect();
            if !part.is_empty() {
                let (digits, rests) = (say.any_digit(digits_of(&part)), Message::or(part.iter().map(rest)));
                let text = match repeats {
                    true => msg::step_sum_repeats(&name, digits, &names, rests),
                    false => msg::step_sum_gap(&name, digits, &names, rests),
                };
                story = story.line(text, drawing().marking(Role::Eliminated, &part));
            }
        }
        story
    }
}

/// Adds to `used` the digits of every filling. Cells that do not see each other may hold the same digit.
fn fill(grid: &Candidates, cells: &[Cell], sum: usize, chosen: &mut Vec<Digit>, used: &mut [DigitSet]) {
    let Some(&cell) = cells.get(chosen.len()) else {
        for (used, &mut digit) in used.iter_mut().zip(chosen) {
            used.insert(digit);
        }
        return;
    };
    let taken: DigitSet =
        cells.iter().zip(&*chosen).filter(|it| grid.geometry.sees(cell, *it.0)).map(|it| *it.1).collect();
    let is_last = chosen.len() + 1 == cells.len();
    for digit in (grid.of(cell) - taken).iter().filter(|it| if is_last { it.value() == sum } else { it.value() < sum })
    {
        chosen.push(digit);
        fill(grid, cells, sum - digit.value(), chosen, used);
        chosen.pop();
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    fn told(sketch: &Sketch, victim: &str) -> String {
        let at = sketch.finds(CageCombination).iter().rposition(|found| found.contains(victim)).unwrap();
        sketch.steps(CageCombination)[at].lines.last().unwrap().scene.text.text()
    }

    #[test]
    fn a_removal_is_told_by_what_the_other_cells_can_make() {
        let cage = || Sketch::caged("15=r1c1,r1c2,r1c3");
        let bounded = cage().and("r1c1=456 r1c2=456 r1c3=3457");
        assert_eq!(told(&bounded, "-7@r1c3"), "r1c1 and r1c2 make at most 11, so r1c3 is at least 4.");
        let gap = cage().and("r1c1=15 r1c2=26 r1c3=468");
        assert_eq!(told(&gap, "-6@r1c3"), "For r1c3 to be 6, r1c1 and r1c2 would have to make 9, which they cannot.");
    }
}
