//! What rules lower to. The validator, the solvers and the techniques know nothing else.

use std::sync::Arc;

use super::relation::Shared;
use super::{Label, Relation, RuleId, Test};
use crate::model::grid::{Cage, Cell, CellSet, Digit, DigitSet, House, HouseId, HouseKind};

const MOST_GROUPS_PAIRED: usize = 6;

/// Cells whose digits differ. They are peers: a digit in one leaves the others' candidates without a step.
#[derive(Debug)]
pub struct Distinct {
    pub rule: RuleId,
    pub cells: Vec<Cell>,
}

#[derive(Default)]
pub struct Primitives {
    /// Cells that hold every digit once, in the order of `HouseKind` as far as the diagonals.
    pub houses: Vec<House>,
    /// The rule of each cage: cells whose digits differ and may have to make a sum. No two overlap.
    pub cages: Vec<(RuleId, Cage)>,
    pub distinct: Vec<Distinct>,
    /// In the order of the rules. One that lists cells has at most one.
    pub relations: Vec<Relation>,
    /// For each rule.
    pub labels: Vec<Label>,
}

/// Takes what one rule means.
pub struct Lowering<'a> {
    size: usize,
    rule: RuleId,
    is_implied: bool,
    into: &'a mut Primitives,
}

impl Primitives {
    pub fn units(&self) -> Vec<(RuleId, &[Cell])> {
        let mut units = Vec::new();
        for house in &self.houses {
            units.push((house.rule, &house.cells[..]));
        }
        for (rule, cage) in &self.cages {
            units.push((*rule, &cage.cells[..]));
        }
        for set in &self.distinct {
            units.push((set.rule, &set.cells[..]));
        }
        units
    }

    /// Begins the next rule.
    pub fn rule(&mut self, label: Label, size: usize) -> Lowering<'_> {
        self.labels.push(label);
        Lowering { size, rule: RuleId(self.labels.len() as u16 - 1), is_implied: false, into: self }
    }
}

impl Lowering<'_> {
    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The boxes, or the jigsaw regions.
    pub fn boxes(&self) -> &[House] {
        &self.into.houses[2 * self.size..3 * self.size]
    }

    /// The most of these cells that lie in one house, each counted once.
    pub fn most_in_a_house(&self, cells: &[Cell]) -> usize {
        let set: CellSet = cells.iter().copied().collect();
        self.into.houses.iter().map(|house| (house.set & set).len()).max().unwrap_or(0)
    }

    /// These cells, as many as a row has, hold every digit once.
    pub fn house(&mut self, kind: HouseKind, cells: &[Cell]) {
        let (houses, set) = (&mut self.into.houses, cells.iter().copied().collect::<CellSet>());
        let number = match kind {
            HouseKind::Place => houses.iter().filter(|house| house.rule == self.rule).count() + 1,
            _ => self.into.labels[usize::from(self.rule.0)].number,
        };
        let id = HouseId::new(houses.len());
        houses.push(House { id, kind, rule: self.rule, number, cells: set.iter().collect(), set });
    }

    pub fn cage(&mut self, cage: Cage) {
        self.into.cages.push((self.rule, cage));
    }

    /// Every two cells that one of these moves joins. A move goes so far down and so far across.
    pub fn joined_by(&self, moves: &[(usize, isize)]) -> Vec<[Cell; 2]> {
        let (size, mut pairs) = (self.size, Vec::new());
        for from in 0..size * size {
            for &(down, across) in moves {
                let (row, column) = (from / size + down, (from % size).wrapping_add_signed(across));
                if row < size && column < size {
                    pairs.push([Cell::new(from), Cell::new(row * size + column)]);
                }
            }
        }
        pairs
    }

    /// Cells that one of these moves joins are peers.
    pub fn distinct_by_moves(&mut self, moves: &[(usize, isize)]) {
        for pair in self.joined_by(moves) {
            self.into.distinct.push(Distinct { rule: self.rule, cells: pair.into() });
        }
    }

    /// The digits of two cells, as numbers from 1, pass a test.
    pub fn pair(&mut self, first: Cell, second: Cell, holds: &dyn Fn(usize, usize) -> bool) {
        self.pairs(&[[first, second]], holds);
    }

    pub fn pairs(&mut self, pairs: &[[Cell; 2]], holds: &dyn Fn(usize, usize) -> bool) {
        let test = self.table(holds);
        for pair in pairs {
            // A cell that is paired with itself has just the one digit.
            let own = (pair[0] == pair[1]).then(|| self.table(&|one, other| one == other && holds(one, other)));
            self.part(pair, own.unwrap_or_else(|| test.clone()));
        }
    }

    /// The same of every two cells that are so many places apart in a list.
    pub fn apart(&mut self, cells: &[Cell], places: usize, holds: &dyn Fn(usize, usize) -> bool) {
        self.pairs(&cells.windows(places + 1).map(|run| [run[0], run[places]]).collect::<Vec<_>>(), holds);
    }

    /// The same of many pairs of different cells, each of which is a relation by itself.
    pub fn each_pair(&mut self, pairs: &[[Cell; 2]], holds: &dyn Fn(usize, usize) -> bool) {
        let test = self.table(holds);
        for pair in pairs {
            self.begin_relation();
            self.part(pair, test.clone());
        }
    }

    /// The cells' digits, each times its weight, add up to the total.
    pub fn sum(&mut self, terms: &[(Cell, i32)], total: i32) {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for &(cell, weight) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights): (Vec<_>, Vec<_>) = merged.into_iter().filter(|term| term.1 != 0).unzip();
        // As a pair, two cells also make links for chains.
        let is_implied = self.is_implied;
        if let (&[first, second], &[one, other]) = (&cells[..], &weights[..]) {
            self.pair(first, second, &|a, b| a as i32 * one + b as i32 * other == total);
            self.is_implied = true;
        }
        self.part(&cells, Test::Sum { weights, total });
        self.is_implied = is_implied;
    }

    /// Each group of cells has the same sum.
    pub fn same_sums(&mut self, groups: &[&[Cell]]) {
        let Some(shortest) = (0..groups.len()).min_by_key(|&at| groups[at].len()) else { return };
        for at in (0..groups.len()).filter(|&at| at != shortest) {
            self.same_sum(groups[shortest], groups[at]);
        }
        // One cell's candidates pass on all that is known of the sum. Those of several do not.
        if groups[shortest].len() > 1 && groups.len() <= MOST_GROUPS_PAIRED {
            for at in (0..groups.len()).filter(|&at| at != shortest) {
                for other in (0..at).filter(|&other| other != shortest) {
                    self.implied().same_sum(groups[other], groups[at]);
                }
            }
        }
    }

    fn same_sum(&mut self, some: &[Cell], others: &[Cell]) {
        let terms = some.iter().map(|&cell| (cell, -1)).chain(others.iter().map(|&cell| (cell, 1)));
        self.sum(&terms.collect::<Vec<_>>(), 0);
    }

    /// The cells pass a `Filter`, which gets their digits in this order.
    pub fn filter(&mut self, cells: &[Cell], filter: impl Fn(&mut [DigitSet]) -> Option<DigitSet> + Shared) {
        self.part(cells, Test::Filter(Arc::new(filter)));
    }

    /// The same of a row or column, by a filter that counts on its holding every digit once. `is_met` judges a full
    /// line instead, so that a repeated digit is not blamed on the rule.
    pub fn line_filter(
        &mut self,
        cells: &[Cell],
        is_met: impl Fn(&[usize]) -> bool + Shared,
        filter: impl Fn(&mut [DigitSet]) -> Option<DigitSet> + Shared,
    ) {
        self.filter(cells, move |digits| {
            let filled = || digits.iter().filter_map(|digits| digits.single());
            match filled().count() {
                count if count == digits.len() => {
                    is_met(&filled().map(Digit::value).collect::<Vec<_>>()).then_some(DigitSet::EMPTY)
                }
                count if count > filled().collect::<DigitSet>().len() => Some(DigitSet::EMPTY),
                _ => filter(digits),
            }
        });
    }

    /// No filling meets the rule.
    pub fn never(&mut self, cells: &[Cell]) {
        self.filter(cells, |_| None);
    }

    /// From here on, what is said follows from what has been, given that no digit repeats in a house.
    pub fn implied(&mut self) -> &mut Self {
        self.is_implied = true;
        self
    }

    fn table(&self, holds: &dyn Fn(usize, usize) -> bool) -> Test {
        let digits = || (0..self.size).map(Digit::from_index);
        Test::Pair(digits().map(|one| digits().filter(|other| holds(one.value(), other.value())).collect()).collect())
    }

    fn begin_relation(&mut self) {
        self.into.relations.push(Relation { rule: self.rule, cells: Vec::new(), parts: Vec::new() });
    }

    fn part(&mut self, cells: &[Cell], test: Test) {
        if self.into.relations.last().is_none_or(|relation| relation.rule != self.rule) {
            self.begin_relation();
        }
        if let Some(relation) = self.into.relations.last_mut() {
            relation.add(cells, test, self.is_implied);
        }
    }
}
