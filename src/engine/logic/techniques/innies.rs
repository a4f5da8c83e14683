//! Innies and outies: whole houses have a known total, so the cages in them fix the sum of what is left over.

use super::prelude::*;

/// The most empty cells that a leftover sum may have.
const MOST_CELLS: usize = 4;

#[derive(Clone)]
struct Leftover {
    houses: Vec<HouseId>,
    cages: Vec<usize>,
    /// Outies stick out of the houses; innies are in them, and outside the cages.
    sticks_out: bool,
    cells: CellSet,
    sum: usize,
}

pub fn innie_outie(grid: &Survey, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    if geometry.cages().is_empty() {
        return;
    }
    let cages: Vec<CellSet> = geometry.cages().iter().map(|cage| cage.cells.iter().copied().collect()).collect();
    for houses in regions(grid) {
        let region = houses.iter().fold(CellSet::EMPTY, |region, &id| region | geometry.house(id).set);
        let total = houses.len() * geometry.digits().sum();
        for sticks_out in [false, true] {
            let counts = |cells: CellSet| if sticks_out { cells.intersects(region) } else { cells.is_subset(region) };
            let counted = |&at: &usize| geometry.cages()[at].sum.is_some() && counts(cages[at]);
            let chosen: Vec<usize> = (0..cages.len()).filter(counted).collect();
            let covered = chosen.iter().fold(CellSet::EMPTY, |covered, &at| covered | cages[at]);
            let caged: usize = chosen.iter().filter_map(|&at| geometry.cages()[at].sum).map(usize::from).sum();
            let (cells, sum) = match sticks_out {
                true => (covered - region, caged.checked_sub(total).filter(|_| region.is_subset(covered))),
                false => (region - covered, total.checked_sub(caged)),
            };
            let Some(sum) = sum.filter(|_| !chosen.is_empty()) else { continue };
            found.extend(Leftover { houses: houses.clone(), cages: chosen, sticks_out, cells, sum }.finding(grid));
        }
    }
}

/// Each house, each run of neighbouring rows or columns, and each two boxes that touch.
fn regions(grid: &Candidates) -> Vec<Vec<HouseId>> {
    let geometry = grid.geometry;
    let mut regions: Vec<Vec<HouseId>> = geometry.houses().iter().map(|house| vec![house.id]).collect();
    for length in 2..=geometry.size().div_ceil(2) {
        for kind in [HouseKind::Row, HouseKind::Column] {
            regions
                .extend(geometry.houses_of_kind(kind).windows(length).map(|run| run.iter().map(|it| it.id).collect()));
        }
    }
    let boxes = geometry.houses_of_kind(HouseKind::Box);
    for (at, one) in boxes.iter().enumerate() {
        let caged =
            one.cells.iter().filter_map(|&cell| geometry.cage_of(cell)).flat_map(|at| &geometry.cages()[at].cells);
        let reach: CellSet = caged.copied().collect();
        regions.extend(
            boxes[at + 1..].iter().filter(|other| other.set.intersects(reach)).map(|other| vec![one.id, other.id]),
        );
    }
    regions
}

impl Leftover {
    fn finding(self, grid: &Candidates) -> Option<Finding> {
        let open: Vec<Cell> = (self.cells & grid.empty()).iter().collect();
        if !(1..=MOST_CELLS).contains(&open.len()) {
            return None;
        }
        let left =
            self.sum.checked_sub(self.cells.iter().filter_map(|cell| grid.value(cell)).map(Digit::value).sum())?;
        let mut used = vec![DigitSet::EMPTY; open.len()];
        fill(grid, &open, left, &mut Vec::new(), &mut used);
        let unused = |(&cell, &used): (&Cell, &DigitSet)| grid.among(CellSet::only(cell), grid.of(cell) - used);
        let victims: Vec<Candidate> = open.iter().zip(&used).flat_map(unused).collect();
        let digit = used[0].first().filter(|_| !victims.is_empty())?;
        let houses = self.houses.iter().map(|&house| Premise::House(house));
        let premises: Vec<_> = houses.chain(self.cages.iter().map(|&at| Premise::Cage(at))).collect();
        let rating = 28 + 4 * open.len() as u8;
        let finding = Finding::new(Technique::InnieOutie, rating, move |say| self.tell(say, left)).because(premises);
        Some(if open.len() == 1 { finding.placing(open[0].holding(digit)) } else { finding.eliminating(victims) })
    }

    fn tell(&self, say: Words, left: usize) -> Story {
        let (grid, sum) = (say.grid, self.sum);
        let (houses, total) = (say.houses(&self.houses), self.houses.len() * grid.geometry.digits().sum());
        let (names, open) = (say.cells(self.cells), self.cells & grid.empty());
        let cages = match self.sticks_out {
            true => msg::step_outies(total + sum, names, sum),
            false => msg::step_innies(total - sum, names, sum),
        };
        let pattern = msg::step_houses_total(houses, total).then(cages);
        let rest = if open == self.cells { Message::EMPTY } else { msg::step_sum_left(left, say.cells(open)) };
        let argument = rest.then(msg::step_no_other_candidate());
        let drawing = draw().houses(&self.houses).cells(open).witnesses(self.cells - open);
        Story::continuing(say.look_at(&self.houses), pattern, argument, drawing)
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

    #[test]
    fn an_innie_is_what_the_cages_leave_of_a_house() {
        let sketch = Sketch::caged("18=r1c1,r1c2,r1c3,r1c4 20=r1c5,r1c6,r1c7,r1c8");
        assert!(sketch.concludes(InnieOutie, "+7@r1c9"));
        assert!(!Sketch::caged("18=r1c1,r1c2,r1c3,r1c4 20=r1c5,r1c6,r1c7,r2c7").concludes(InnieOutie, "+7@r1c9"));
    }

    #[test]
    fn an_outie_is_what_the_cages_have_beyond_it() {
        let sketch = Sketch::caged("18=r1c1,r1c2,r1c3,r1c4 31=r1c5,r1c6,r1c7,r1c8,r1c9,r2c9");
        assert!(sketch.concludes(InnieOutie, "+4@r2c9"));
    }
}
