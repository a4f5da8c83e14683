//! Innies and outies: whole houses have a known total, so the cages in them fix the sum of what is left over.

use super::prelude::*;
use super::total::Total;
use crate::model::step::Rating;

/// The most empty cells that a leftover sum may have.
const MOST_CELLS: usize = 4;
/// A digit from adding up no more numbers than this is sooner found than by narrowing cages.
const MOST_EARLY_TERMS: usize = 10;
pub const EARLY_RATING: Rating = Rating(32);

#[derive(Clone)]
struct Leftover {
    houses: Vec<HouseId>,
    cages: Vec<usize>,
    /// The filled cells that lie in the houses and in none of the cages, and the other way round.
    filled: [CellSet; 2],
    /// Outies stick out of the houses; innies are in them, and outside the cages.
    sticks_out: bool,
    total: Total,
}

/// One cell is left over, and the sum is short.
pub fn early(grid: &Survey, found: &mut Vec<Finding>) {
    for leftover in leftovers(grid).into_iter().filter(Leftover::is_early) {
        leftover.add_findings(grid, found);
    }
}

pub fn innie_outie(grid: &Survey, found: &mut Vec<Finding>) {
    for leftover in leftovers(grid).into_iter().filter(|leftover| !leftover.is_early()) {
        leftover.add_findings(grid, found);
    }
}

fn leftovers(grid: &Candidates) -> Vec<Leftover> {
    let (geometry, mut leftovers) = (grid.geometry, Vec::new());
    if geometry.cages().is_empty() {
        return leftovers;
    }
    let cages: Vec<CellSet> = geometry.cages().iter().map(|cage| cage.cells.iter().copied().collect()).collect();
    for houses in regions(grid) {
        let region = houses.iter().fold(CellSet::EMPTY, |region, &id| region | geometry.house(id).set);
        let (open, whole) = (region & grid.empty(), houses.len() * geometry.digits().sum());
        for sticks_out in [false, true] {
            // A cage whose other side is filled counts as well as one that lies wholly on this side.
            let counts = |cells: CellSet| {
                cells.is_subset(region)
                    || cells.intersects(open) && (sticks_out || (cells & grid.empty()).is_subset(open))
            };
            let counted = |&at: &usize| geometry.cages()[at].sum.is_some() && counts(cages[at]);
            let chosen: Vec<usize> = (0..cages.len()).filter(counted).collect();
            let covered = chosen.iter().fold(CellSet::EMPTY, |covered, &at| covered | cages[at]);
            let cells = if sticks_out { (covered - region) & grid.empty() } else { open - covered };
            if chosen.is_empty() || !(1..=MOST_CELLS).contains(&cells.len()) || sticks_out && !open.is_subset(covered) {
                continue;
            }
            let filled = [region - covered, covered - region].map(|cells| cells - grid.empty());
            let caged: usize = chosen.iter().filter_map(|&at| geometry.cages()[at].sum).map(usize::from).sum();
            let [inside, outside] = filled.map(|cells| values(grid, cells).iter().sum::<usize>());
            let (have, want) = (caged + inside, whole + outside);
            if let Some(sum) = if sticks_out { have.checked_sub(want) } else { want.checked_sub(have) } {
                leftovers.push(Leftover {
                    houses: houses.clone(),
                    cages: chosen,
                    filled,
                    sticks_out,
                    total: Total { cells, sum },
                });
            }
        }
    }
    leftovers
}

fn values(grid: &Candidates, cells: CellSet) -> Vec<usize> {
    cells.iter().filter_map(|cell| grid.value(cell)).map(Digit::value).collect()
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
    fn is_early(&self) -> bool {
        self.total.cells.len() == 1 && self.cages.len() + (self.filled[0] | self.filled[1]).len() <= MOST_EARLY_TERMS
    }

    fn add_findings(&self, grid: &Survey, found: &mut Vec<Finding>) {
        let Total { cells, sum } = self.total;
        let rating = if self.is_early() { EARLY_RATING.0 } else { 28 + 4 * cells.len().max(2) as u8 };
        let start = || {
            let (houses, told) = (self.houses.iter().map(|&house| Premise::House(house)), self.clone());
            let finding = Finding::new(Technique::InnieOutie, rating, move |say| told.tell(say));
            // A full cage is just its digits.
            let is_open =
                |&&at: &&usize| grid.geometry.cages()[at].cells.iter().any(|&cell| grid.value(cell).is_none());
            finding.because(houses.chain(self.cages.iter().filter(is_open).map(|&at| Premise::Cage(at))))
        };
        if cells.len() > 1 {
            return self.total.narrow(grid, &start, found);
        }
        for &placed in grid.within(cells).iter().filter(|it| it.digit.value() == sum) {
            found.push(start().placing(placed).reading(cells).straining((self.filled[0] | self.filled[1]).len() / 2));
        }
    }

    fn tell(&self, say: Words) -> Story {
        let (grid, Total { cells, sum }, name) = (say.grid, self.total, say.shaded(&self.houses));
        let (each, shaded) = (grid.geometry.digits().sum(), || draw().shading(&self.houses));
        let whole = each * self.houses.len();
        let sums =
            self.cages.iter().filter_map(|&at| grid.geometry.cages()[at].sum).map(usize::from).collect::<Vec<_>>();
        let mut have: usize = sums.iter().sum();
        let worked = |terms: &[usize], joint: Message, result: usize| match terms.len() {
            1 => Message::verbatim(result),
            _ => msg::phrase_equals(Message::joined(terms.iter().copied(), joint), result),
        };
        let cages = self.cages.iter().fold(shaded(), |drawing, &at| drawing.with(Shape::Cage(at)));
        let names = Message::and(self.cages.iter().map(|&at| say.cage(at)));
        let names = Message::pointing(names, msg::phrase_these_cages(sums.len()));
        let mut story = Story::new(say.look_at(&self.houses))
            .line(msg::step_houses_total(&name, self.houses.len(), each, whole), shaded())
            .line(msg::step_cages_total(names, worked(&sums, msg::phrase_added(), have)), cages)
            .pattern(msg::step_houses_total(name, self.houses.len(), each, whole).then(msg::step_leftover_pattern()));
        for (is_inside, filled) in [true, false].into_iter().zip(self.filled).filter(|side| !side.1.is_empty()) {
            let (terms, change) =
                ([vec![have], values(grid, filled)].concat(), values(grid, filled).iter().sum::<usize>());
            let ringed = Message::pointing(say.cells(filled), msg::phrase_ringed_digits(filled.len()));
            have = if is_inside { have + change } else { have.saturating_sub(change) };
            let text = match is_inside {
                true => msg::step_with_inside(ringed, worked(&terms, msg::phrase_added(), have)),
                false => msg::step_without_outside(ringed, worked(&terms, msg::phrase_minus(), have)),
            };
            story = story.line(text, shaded().witnesses(filled));
        }
        let (names, drawing) = match cells.first().filter(|_| cells.len() == 1) {
            Some(only) => (say.this_cell(only), shaded()),
            None => (say.cells(cells), shaded().cells(cells)),
        };
        let story = match self.sticks_out {
            true => story.line(msg::step_outies(worked(&[have, whole], msg::phrase_minus(), sum), names), drawing),
            false => story.line(msg::step_innies(worked(&[whole, have], msg::phrase_minus(), sum), names), drawing),
        };
        if cells.len() == 1 { story } else { self.total.tell(say, story) }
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

    #[test]
    fn digits_on_either_side_are_counted_in() {
        let sketch = Sketch::caged("18=r1c1,r1c2,r1c3,r1c4 21=r1c5,r1c6,r1c7,r2c7").and("r2c7!=3 r1c8!=2");
        assert_eq!(
            sketch.step(InnieOutie).lines.iter().skip(2).map(|line| line.scene.text.text()).collect::<Vec<_>>(),
            [
                "With r1c8, that makes 39 + 2 = 41.",
                "Without r2c7, outside, it is 41 − 3 = 38.",
                "That leaves 45 − 38 = 7 for row 1, column 9."
            ]
        );
    }
}
