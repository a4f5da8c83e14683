//! The ways to fill some cells so that they pass some tests, with different digits in those that see each other.

use super::bounds::{highest, lowest, peer_groups};
use crate::model::grid::{Cell, CellSet, Digit, DigitSet, Geometry};
use crate::model::rule::{Relation, Test};

/// The branches to spend on one question. One that takes more is too open for a person to settle.
const PATIENCE: usize = 400;

/// It takes and gives a set of digits for each of its cells, in their order.
#[derive(Clone, Default)]
pub struct Filler {
    pub cells: Vec<Cell>,
    /// For each cell, the places of those that it sees.
    peers: Vec<Vec<usize>>,
    checks: Vec<Check>,
}

#[derive(Clone)]
enum Check {
    Test(Vec<usize>, Test),
    /// Groups of places that see each other, each with its weight, and the total.
    Sum(Vec<(i32, Vec<usize>)>, i32),
    /// The digit is at one of these places.
    Holds(Digit, Vec<usize>),
}

/// A search that ran out of patience.
pub struct TooOpen;

impl Filler {
    pub fn with_relation(mut self, geometry: &Geometry, relation: &Relation) -> Self {
        self.places(geometry, &relation.cells);
        for part in &relation.parts {
            let cells = relation.cells_of(part);
            let test = match &part.test {
                Test::Sum { weights, total } => {
                    self = self.with_sum(geometry, &cells.into_iter().zip(weights.clone()).collect::<Vec<_>>(), *total);
                    continue;
                }
                Test::Pair(partners) if geometry.sees(cells[0], cells[1]) => {
                    Test::Pair(partners.iter().enumerate().map(|(at, it)| it.without(Digit::from_index(at))).collect())
                }
                test => test.clone(),
            };
            let places = self.places(geometry, &cells);
            self.checks.push(Check::Test(places, test));
        }
        self
    }

    pub fn with_sum(mut self, geometry: &Geometry, terms: &[(Cell, i32)], total: i32) -> Self {
        self.places(geometry, &terms.iter().map(|term| term.0).collect::<Vec<_>>());
        let mut groups = Vec::new();
        for (weight, cells) in by_weight(geometry, terms) {
            groups.push((weight, self.places(geometry, &cells.iter().collect::<Vec<_>>())));
        }
        self.checks.push(Check::Sum(groups, total));
        self
    }

    pub fn holding(mut self, geometry: &Geometry, digit: Digit, cells: CellSet) -> Self {
        let places = self.places(geometry, &cells.iter().collect::<Vec<_>>());
        self.checks.push(Check::Holds(digit, places));
        self
    }

    /// Takes in those of the cells that are new.
    fn places(&mut self, geometry: &Geometry, cells: &[Cell]) -> Vec<usize> {
        let place = |&cell: &Cell| {
            self.cells.iter().position(|&own| own == cell).unwrap_or_else(|| {
                let new = self.cells.len();
                let seen: Vec<usize> = (0..new).filter(|&at| geometry.sees(cell, self.cells[at])).collect();
                for &at in seen.iter() {
                    self.peers[at].push(new);
                }
                self.cells.push(cell);
                self.peers.push(seen);
                new
            })
        };
        cells.iter().map(place).collect()
    }

    /// Its tests of two cells: for each digit of the first, those that the second may hold.
    pub fn pairs(&self) -> impl Iterator<Item = ([Cell; 2], &[DigitSet])> {
        self.checks.iter().filter_map(|check| match check {
            Check::Test(places, Test::Pair(partners)) => Some(([0, 1].map(|at| self.cells[places[at]]), &**partners)),
            _ => None,
        })
    }

    /// Drops digits until no one test has more to say. It gives nothing if there is plainly no filling.
    pub fn narrow(&self, digits: &mut [DigitSet]) -> Option<()> {
        let count = |digits: &[DigitSet]| digits.iter().try_fold(0, |sum, it| it.first().map(|_| sum + it.len()));
        let (mut before, mut own) = (count(digits)?, Vec::new());
        loop {
            for (at, peers) in self.peers.iter().enumerate() {
                if let Some(only) = digits[at].single() {
                    for &peer in peers.iter() {
                        digits[peer].remove(only);
                    }
                }
            }
            for check in &self.checks {
                check.narrow(digits, &mut own)?;
            }
            match count(digits)? {
                after if after == before => return Some(()),
                after => before = after,
            }
        }
    }

    pub fn narrowed(&self, mut digits: Vec<DigitSet>) -> Option<Vec<DigitSet>> {
        self.narrow(&mut digits).map(|()| digits)
    }

    /// Shows `visit` fillings until it says to stop, and tells whether it did. Digits in `seen` are tried last.
    fn search(
        &self,
        mut digits: Vec<DigitSet>,
        seen: &[DigitSet],
        patience: &mut usize,
        visit: &mut dyn FnMut(Vec<DigitSet>) -> bool,
    ) -> Result<bool, TooOpen> {
        *patience = patience.checked_sub(1).ok_or(TooOpen)?;
        if self.narrow(&mut digits).is_none() {
            return Ok(false);
        }
        let Some(at) = (0..digits.len()).filter(|&at| digits[at].len() > 1).min_by_key(|&at| digits[at].len()) else {
            return Ok(visit(digits));
        };
        let (open, old) = (digits[at], seen.get(at).copied().unwrap_or_default());
        for digit in (open - old).iter().chain((open & old).iter()) {
            digits[at] = DigitSet::only(digit);
            if self.search(digits.clone(), seen, patience, visit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn is_impossible(&self, digits: Vec<DigitSet>) -> bool {
        matches!(self.search(digits, &[], &mut PATIENCE.clone(), &mut |_| true), Ok(false))
    }

    /// Every filling, if there are some and no more than `most`.
    pub fn few(&self, digits: Vec<DigitSet>, most: usize) -> Option<Vec<Vec<DigitSet>>> {
        let mut all = Vec::new();
        let outcome = self.search(digits, &[], &mut PATIENCE.clone(), &mut |filling| {
            all.push(filling);
            all.len() > most
        });
        all.sort_unstable_by(|one, other| one.iter().map(|it| it.bits()).cmp(other.iter().map(|it| it.bits())));
        (matches!(outcome, Ok(false)) && !all.is_empty()).then_some(all)
    }

    /// Leaves each cell the digits that it takes in some filling, and any that are too open to tell.
    pub fn used(&self, digits: Vec<DigitSet>) -> Option<Vec<DigitSet>> {
        let mut left = self.narrowed(digits)?;
        let mut seen = vec![DigitSet::EMPTY; left.len()];
        for at in 0..left.len() {
            while let Some(digit) = (left[at] - seen[at]).first() {
                let (mut trial, mut found) = (left.clone(), Vec::new());
                trial[at] = DigitSet::only(digit);
                let outcome = self.search(trial, &seen, &mut PATIENCE.clone(), &mut |filling| {
                    found = filling;
                    true
                });
                match outcome {
                    Ok(true) => {
                        for (seen, digit) in seen.iter_mut().zip(found) {
                            *seen |= digit;
                        }
                    }
                    Ok(false) => left[at].remove(digit),
                    Err(TooOpen) => return self.narrowed(left),
                }
            }
        }
        self.narrowed(left)
    }
}

/// Cells of one weight that see each other go together.
pub fn by_weight(geometry: &Geometry, terms: &[(Cell, i32)]) -> Vec<(i32, CellSet)> {
    let mut groups: Vec<(i32, CellSet)> = Vec::new();
    for &(_, weight) in terms {
        if groups.iter().all(|group| group.0 != weight) {
            let cells = terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
            groups.extend(peer_groups(geometry, cells).into_iter().map(|group| (weight, group)));
        }
    }
    groups
}

impl Check {
    fn narrow(&self, digits: &mut [DigitSet], own: &mut Vec<DigitSet>) -> Option<()> {
        match self {
            Self::Test(places, test) => {
                own.clear();
                for &place in places {
                    own.push(Some(digits[place]).filter(|it| !it.is_empty())?);
                }
                test.narrow(own)?;
                for (&place, left) in places.iter().zip(own) {
                    digits[place] &= *left;
                }
            }
            Self::Sum(groups, total) => narrow_sum(digits, groups, *total)?,
            Self::Holds(digit, places) => {
                let mut homes = places.iter().filter(|&&place| digits[place].contains(*digit));
                if let (&only, None) = (homes.next()?, homes.next()) {
                    digits[only] = DigitSet::only(*digit);
                }
            }
        }
        Some(())
    }
}

fn narrow_sum(digits: &mut [DigitSet], groups: &[(i32, Vec<usize>)], total: i32) -> Option<()> {
    let reach = |digits: &[DigitSet], (weight, places): &(i32, Vec<usize>), spared: usize| {
        let cells = places.iter().filter(|&&place| place != spared).map(|&place| digits[place]);
        let ends = [lowest(cells.clone())?, highest(cells)?].map(|it| weight * it.sum() as i32);
        Some((ends[0].min(ends[1]), ends[0].max(ends[1])))
    };
    let (mut least, mut most) = (0, 0);
    for group in groups {
        let own = reach(digits, group, usize::MAX)?;
        (least, most) = (least + own.0, most + own.1);
    }
    (least..=most).contains(&total).then_some(())?;
    let spare = (total - least).min(most - total);
    for group in groups {
        let span = group.1.iter().fold(DigitSet::EMPTY, |all, &place| all | digits[place]);
        if group.0.abs() * (span.most() as i32 - span.least() as i32) <= spare {
            continue;
        }
        let own = reach(digits, group, usize::MAX)?;
        for &place in &group.1 {
            if digits[place].len() > 1 {
                let rest = reach(digits, group, place)?;
                let room = total - (most - own.1 + rest.1)..=total - (least - own.0 + rest.0);
                digits[place] =
                    digits[place].iter().filter(|it| room.contains(&(group.0 * it.value() as i32))).collect();
            }
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::grid::Layout;
    use crate::model::random::Random;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn the_digits_used_are_those_of_some_filling(seed: u64) {
            let random = &mut Random::new(seed);
            let geometry = Geometry::new(Layout { rules: vec![crate::testing::any_rule(4, random)], ..Layout::classic(4) });
            let Ok(geometry) = geometry else { return Ok(()) };
            let Some(relation) = geometry.relations().first() else { return Ok(()) };
            let cells = &relation.cells;
            let digits: Vec<DigitSet> = cells.iter().map(|_| (random.below(16) as u32 | 1 << random.below(4)).into()).collect();
            let mut wanted: Option<Vec<DigitSet>> = None;
            for code in 0..1usize << (2 * cells.len()) {
                let digit = |at: usize| DigitSet::valued(1 + (code >> (2 * at) & 3));
                let clashes = |at: usize| (0..at).any(|it| digit(it) == digit(at) && geometry.sees(cells[it], cells[at]));
                if (0..cells.len()).all(|at| digit(at).is_subset(digits[at]) && !clashes(at))
                    && relation.has_room(&|cell| digit(cells.iter().position(|&it| it == cell).unwrap()))
                {
                    let wanted = wanted.get_or_insert(vec![DigitSet::EMPTY; cells.len()]);
                    for (at, wanted) in wanted.iter_mut().enumerate() {
                        *wanted |= digit(at);
                    }
                }
            }
            prop_assert_eq!(Filler::default().with_relation(&geometry, relation).used(digits), wanted);
        }
    }
}
