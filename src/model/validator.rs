//! The validator: which houses, cages and cells break a rule.

use crate::model::grid::{Cage, Cell, CellSet, DigitSet, Geometry, Grid, HouseId, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Solved,
    Incomplete,
    Conflict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub status: Status,
    /// The houses in which a digit repeats.
    pub houses: Vec<HouseId>,
    /// By index, the cages that repeat a digit or cannot reach their sum.
    pub cages: Vec<usize>,
    /// Every cell of every clash.
    pub cells: CellSet,
}

/// The digits that a house or cage holds, and those that it holds more than once.
#[derive(Clone, Copy, Default)]
struct Tally {
    seen: DigitSet,
    repeated: DigitSet,
}

impl Tally {
    fn count(&mut self, digit: DigitSet) {
        self.repeated |= self.seen & digit;
        self.seen |= digit;
    }
}

/// Judges a board in one pass over its values, with a set for each house and cage.
pub fn validate(geometry: &Geometry, values: &Grid) -> Report {
    let mut houses = vec![Tally::default(); geometry.houses().len()];
    let mut cages = vec![Tally::default(); geometry.cages().len()];
    for placed in values.filled() {
        let digit = DigitSet::only(placed.digit);
        for (house, _) in geometry.memberships(placed.cell).iter() {
            houses[house.index()].count(digit);
        }
        if let Some(cage) = geometry.cage_of(placed.cell) {
            cages[cage].count(digit);
        }
    }

    let holding = |cells: &[Cell], digits: DigitSet| -> CellSet {
        cells.iter().copied().filter(|&cell| values[cell].is_some_and(|digit| digits.contains(digit))).collect()
    };
    let status = if values.is_full() { Status::Solved } else { Status::Incomplete };
    let mut report = Report { status, houses: Vec::new(), cages: Vec::new(), cells: CellSet::EMPTY };
    for (house, tally) in geometry.houses().iter().zip(houses).filter(|(_, tally)| !tally.repeated.is_empty()) {
        report.houses.push(house.id);
        report.cells |= holding(&house.cells, tally.repeated);
    }
    for (at, (cage, tally)) in geometry.cages().iter().zip(cages).enumerate() {
        let to_blame = match tally.repeated.is_empty() {
            true if can_reach_sum(cage, tally.seen, geometry.digits()) => continue,
            true => tally.seen,
            false => tally.repeated,
        };
        report.cages.push(at);
        report.cells |= holding(&cage.cells, to_blame);
    }
    if !report.houses.is_empty() || !report.cages.is_empty() {
        report.status = Status::Conflict;
    }
    report
}

/// The cells whose value is not among the digits that the puzzle allows there.
pub fn disallowed(puzzle: &Puzzle, values: &Grid) -> CellSet {
    let Some(limits) = puzzle.limits() else { return CellSet::EMPTY };
    values.filled().filter(|it| !limits[it.cell.index()].contains(it.digit)).map(|it| it.cell).collect()
}

/// Whether other digits, all different, can fill the cage up to its sum.
fn can_reach_sum(cage: &Cage, held: DigitSet, digits: DigitSet) -> bool {
    let Some(sum) = cage.sum else { return true };
    let missing = usize::from(sum).checked_sub(held.sum());
    missing.is_some_and(|missing| combinations(digits - held, cage.cells.len() - held.len(), missing).next().is_some())
}

/// Every way to pick `count` different digits from `pool` that add up to `sum`, smallest digits first.
pub fn combinations(pool: DigitSet, count: usize, sum: usize) -> impl Iterator<Item = DigitSet> {
    let mut pending = vec![(DigitSet::EMPTY, pool, count, sum)];
    std::iter::from_fn(move || {
        while let Some((picked, pool, count, sum)) = pending.pop() {
            if count == 0 && sum == 0 {
                return Some(picked);
            }
            let values = || pool.iter().map(|digit| digit.value());
            let Some(spare) = pool.len().checked_sub(count) else { continue };
            let reach = values().take(count).sum()..=values().skip(spare).sum();
            if let Some(lowest) = pool.first().filter(|_| reach.contains(&sum)) {
                let rest = pool.without(lowest);
                pending.push((picked, rest, count, sum));
                pending.push((picked | DigitSet::only(lowest), rest, count - 1, sum - lowest.value()));
            }
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::grid::{Digit, Layout};
    use crate::testing::seeded;

    const SOLVED: &str = "426571398857293146139468275971385624543726819682149753794632581265814937318957462";

    fn judge(line: &str) -> Report {
        let puzzle: Puzzle = line.parse().unwrap();
        validate(puzzle.geometry(), puzzle.givens())
    }

    #[test]
    fn a_board_is_solved_incomplete_or_in_conflict() {
        assert_eq!(judge(SOLVED).status, Status::Solved);
        assert_eq!(judge(&SOLVED.replacen('4', ".", 1)).status, Status::Incomplete);
        let report = judge(&SOLVED.replacen('4', "2", 1));
        let geometry = Geometry::standard();
        let houses: Vec<_> = report.houses.iter().map(|&id| geometry.house(id).to_string()).collect();
        assert_eq!((report.status, houses.join(" ")), (Status::Conflict, "r1 c1 b1".into()));
        assert_eq!(report.cells, [0, 1, 63].map(Cell::new).into_iter().collect());
    }

    #[test]
    fn a_cage_clashes_when_it_repeats_or_cannot_reach_its_sum() {
        let cage = Cage { sum: Some(7), cells: [1, 2, 6].map(Cell::new).into() };
        let geometry = Geometry::new(Layout { cages: vec![cage], ..Layout::classic(4) }).unwrap();
        let broken = |line: &str| validate(&geometry, &Grid::from_line(line).unwrap().0).cages == [0];
        assert!(!broken(".1.............."));
        assert!(!broken(".14...2........."));
        assert!(broken(".3.............."), "3 leaves 4 to two digits other than 3");
        assert!(broken(".2....2........."));
        assert!(broken(".12...3........."));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn clashing_cells_are_those_with_an_equal_peer(values in prop::collection::vec(0..30usize, 81)) {
            let grid: Grid = values.iter().map(|&value| Digit::new(value, 9)).collect();
            let meet = |a: usize, b: usize| a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
            let clashes = |&a: &usize| (1..=9).contains(&values[a]) && (0..81).any(|b| a != b && meet(a, b) && values[a] == values[b]);
            let wanted: CellSet = (0..81).filter(clashes).map(Cell::new).collect();
            prop_assert_eq!(validate(&Geometry::standard(), &grid).cells, wanted);
        }

        #[test]
        fn combinations_are_the_subsets_of_that_size_and_sum(pool in 0..512u32, count in 0..6usize, sum in 0..30usize) {
            let mut found: Vec<_> = combinations(pool.into(), count, sum).collect();
            found.sort();
            let fits = |set: &DigitSet| set.is_subset(pool.into()) && set.len() == count && set.sum() == sum;
            prop_assert_eq!(found, (0..512).map(DigitSet::from).filter(fits).collect::<Vec<_>>());
        }
    }
}
