//! The validator: the one definition of a conflict, for the board, `check` and the engine.

use super::grid::{Cage, Cell, CellSet, DigitSet, Grid, Puzzle, combinations};
use super::rule::RuleId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Solved,
    Incomplete,
    Conflict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub status: Status,
    /// In the order of the rules.
    pub breaches: Vec<Breach>,
    /// The cells that hold a digit which the puzzle does not allow there, as in a Sukaku.
    pub disallowed: CellSet,
    /// Every cell that is to blame for any of that.
    pub cells: CellSet,
}

/// A rule that the digits break, or leave no way to meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub rule: RuleId,
    /// The cells of the part of it that is broken, filled or not.
    pub extent: CellSet,
}

impl Report {
    pub fn breaks(&self, rule: RuleId) -> bool {
        self.breaches.iter().any(|breach| breach.rule == rule)
    }

    fn add(&mut self, rule: RuleId, cells: &[Cell], values: &Grid, to_blame: DigitSet) {
        let at = self.breaches.partition_point(|breach| breach.rule < rule);
        if !self.breaks(rule) {
            self.breaches.insert(at, Breach { rule, extent: CellSet::EMPTY });
        }
        for &cell in cells {
            self.breaches[at].extent.insert(cell);
            if values[cell].is_some_and(|digit| to_blame.contains(digit)) {
                self.cells.insert(cell);
            }
        }
    }
}

/// The digits that these cells hold, and those that they hold more than once.
fn tally(cells: &[Cell], values: &Grid) -> (DigitSet, DigitSet) {
    let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in cells.iter().filter_map(|&cell| values[cell]) {
        repeated |= seen & DigitSet::only(digit);
        seen.insert(digit);
    }
    (seen, repeated)
}

/// Judges values against the puzzle's rules. Its givens play no part.
pub fn validate(puzzle: &Puzzle, values: &Grid) -> Report {
    let geometry = puzzle.geometry();
    let barred = values.filled().filter(|placed| !puzzle.allowed(placed.cell).contains(placed.digit));
    let disallowed: CellSet = barred.map(|placed| placed.cell).collect();
    let mut report = Report { status: Status::Conflict, breaches: Vec::new(), disallowed, cells: disallowed };
    for (rule, cells) in geometry.units() {
        let (_, repeated) = tally(cells, values);
        if !repeated.is_empty() {
            report.add(rule, cells, values, repeated);
        }
    }
    for (at, cage) in geometry.cages().iter().enumerate() {
        let (seen, repeated) = tally(&cage.cells, values);
        if repeated.is_empty() && !can_reach_sum(cage, seen, geometry.digits()) {
            report.add(geometry.rule_of_cage(at), &cage.cells, values, seen);
        }
    }
    for relation in geometry.relations() {
        if !relation.has_room(&|cell| values[cell].map_or(geometry.digits(), DigitSet::only)) {
            report.add(relation.rule, &relation.cells, values, geometry.digits());
        }
    }
    if report.breaches.is_empty() && disallowed.is_empty() {
        report.status = if values.is_full() { Status::Solved } else { Status::Incomplete };
    }
    report
}

/// Whether other digits, all different, can fill the cage up to its sum.
fn can_reach_sum(cage: &Cage, held: DigitSet, digits: DigitSet) -> bool {
    let Some(sum) = cage.sum else { return true };
    let missing = usize::from(sum).checked_sub(held.sum());
    missing.is_some_and(|missing| !combinations(digits - held, cage.cells.len() - held.len(), missing, 1).is_empty())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::grid::{Digit, Geometry, Layout};
    use crate::testing::seeded;

    const SOLVED: &str = "426571398857293146139468275971385624543726819682149753794632581265814937318957462";

    fn judge(line: &str) -> Report {
        let puzzle: Puzzle = line.parse().unwrap();
        validate(&puzzle, puzzle.givens())
    }

    #[test]
    fn a_board_is_solved_incomplete_or_in_conflict() {
        assert_eq!(judge(SOLVED).status, Status::Solved);
        assert_eq!(judge(&SOLVED.replacen('4', ".", 1)).status, Status::Incomplete);
        let report = judge(&SOLVED.replacen('4', "2", 1));
        let geometry = Geometry::standard();
        let houses: Vec<_> = report.breaches.iter().map(|it| geometry.label(it.rule).to_string()).collect();
        assert_eq!((report.status, houses.join(" ")), (Status::Conflict, "r1 c1 b1".into()));
        assert_eq!(report.cells, [0, 1, 63].map(Cell::new).into_iter().collect());
    }

    #[test]
    fn a_cage_clashes_when_it_repeats_or_cannot_reach_its_sum() {
        let cage = Cage { sum: Some(7), cells: [1, 2, 6].map(Cell::new).into() };
        let geometry = Geometry::new(Layout { cages: vec![cage], ..Layout::classic(4) }).unwrap();
        let broken = |line: &str| {
            validate(&Puzzle::blank(geometry.clone()), &Grid::from_line(line).unwrap().0)
                .breaks(geometry.rule_of_cage(0))
        };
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
            prop_assert_eq!(validate(&Puzzle::blank(Geometry::standard()), &grid).cells, wanted);
        }
    }
}
