//! What rules lower to. The validator, the solvers and the techniques know nothing else.

use super::{Label, Relation, RuleId};
use crate::model::grid::{Cage, Cell, CellSet, Digit, House, HouseId, HouseKind};

/// Cells whose digits differ. They are peers: a digit in one leaves the others' candidates without a step.
#[derive(Debug)]
pub struct Distinct {
    pub rule: RuleId,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Default)]
pub struct Primitives {
    /// Cells that hold every digit once, in the order of `HouseKind`.
    pub houses: Vec<House>,
    /// The rule of each cage: cells whose digits differ and may have to make a sum. No two overlap.
    pub cages: Vec<(RuleId, Cage)>,
    pub distinct: Vec<Distinct>,
    /// At most one for each rule.
    pub relations: Vec<Relation>,
    /// For each rule.
    pub labels: Vec<Label>,
}

/// Takes what one rule means.
pub struct Lowering<'a> {
    size: usize,
    rule: RuleId,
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
        Lowering { size, rule: RuleId(self.labels.len() as u16 - 1), into: self }
    }
}

impl Lowering<'_> {
    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.size
    }

    /// These cells, as many as a row has, hold every digit once.
    pub fn house(&mut self, kind: HouseKind, cells: &[Cell]) {
        let (id, label) = (HouseId::new(self.into.houses.len()), self.into.labels[usize::from(self.rule.0)]);
        let set: CellSet = cells.iter().copied().collect();
        self.into.houses.push(House {
            id,
            kind,
            rule: self.rule,
            number: label.number,
            cells: set.iter().collect(),
            set,
        });
    }

    pub fn cage(&mut self, cage: Cage) {
        self.into.cages.push((self.rule, cage));
    }

    /// These different cells are peers.
    pub fn distinct(&mut self, cells: &[Cell]) {
        self.into.distinct.push(Distinct { rule: self.rule, cells: cells.to_vec() });
    }

    /// The digits of two cells, as numbers from 1, pass a test.
    pub fn pair(&mut self, first: Cell, second: Cell, holds: &dyn Fn(usize, usize) -> bool) {
        let relations = &mut self.into.relations;
        if relations.last().is_none_or(|relation| relation.rule != self.rule) {
            relations.push(Relation { rule: self.rule, cells: Vec::new(), pairs: Vec::new() });
        }
        let digits = || (0..self.size).map(Digit::from_index);
        // A cell that is paired with itself has just the one digit.
        let passes = |one: Digit, other: Digit| (first != second || one == other) && holds(one.value(), other.value());
        let partners = digits().map(|one| digits().filter(|&other| passes(one, other)).collect()).collect();
        if let Some(relation) = relations.last_mut() {
            relation.add(first, second, partners);
        }
    }
}
