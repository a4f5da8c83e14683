//! Reduction: each house in turn narrows the candidates of its cells, until none can.

use super::Budget;
use crate::model::grid::{Cell, DigitSet, Geometry, Grid, Puzzle};
use crate::model::outcome::Group;
use crate::model::rule::Relation;

/// A candidate set for each cell, shared by the houses that the cell lies in. A settled cell has one candidate.
pub struct Domains<'a> {
    pub geometry: &'a Geometry,
    pub candidates: Vec<DigitSet>,
}

/// A house or cage that cannot be filled.
pub struct Impossible(pub Group);

impl<'a> Domains<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let start = |cell| puzzle.allowed(cell) & puzzle.givens()[cell].map_or(geometry.digits(), DigitSet::only);
        Self { geometry, candidates: geometry.cells().map(start).collect() }
    }

    /// Sweeps the rules until a sweep changes nothing. `changed` sees the domains after each that narrows them.
    pub fn reduce(&mut self, budget: &mut Budget, mut changed: impl FnMut(Group, &Self)) -> Result<(), Impossible> {
        let geometry = self.geometry;
        let houses = geometry.houses().iter().map(|house| (Group::House(house.id), &house.cells));
        let groups = houses.chain((0..).zip(geometry.cages()).map(|(at, cage)| (Group::Cage(at), &cage.cells)));
        let groups = groups.chain(geometry.distinct_sets().iter().map(|set| (Group::Rule(set.rule), &set.cells)));
        let mut settled = false;
        while !settled {
            settled = true;
            budget.spend(geometry.cell_count());
            for (group, cells) in groups.clone() {
                if self.narrow(cells).ok_or(Impossible(group))? {
                    settled = false;
                    changed(group, self);
                }
            }
            for relation in geometry.relations() {
                let group = Group::Rule(relation.rule);
                budget.spend(relation.parts.len() + relation.cells.len());
                if self.narrow_by(relation).ok_or(Impossible(group))? {
                    settled = false;
                    changed(group, self);
                }
            }
        }
        Ok(())
    }

    /// Tells whether any cell changed, or gives `None` if the relation cannot hold.
    pub fn narrow_by(&mut self, relation: &Relation) -> Option<bool> {
        let mut changed = false;
        for (cell, left) in relation.cells.iter().zip(relation.narrow(&|cell| self.candidates[cell.index()])?) {
            changed |= std::mem::replace(&mut self.candidates[cell.index()], left) != left;
        }
        Some(changed)
    }

    /// The cells with one candidate.
    pub fn settled(&self) -> Grid {
        self.candidates.iter().map(|digits| digits.single()).collect()
    }

    /// Narrows cells whose digits all differ. Tells whether any changed, or gives `None` if they cannot be filled.
    fn narrow(&mut self, cells: &[Cell]) -> Option<bool> {
        let [mut anywhere, mut twice, mut settled, mut clashing] = [0u32; 4];
        for cell in cells {
            let digits = self.candidates[cell.index()].bits();
            let single = if is_open(digits) { 0 } else { digits };
            twice |= anywhere & digits;
            anywhere |= digits;
            clashing |= settled & single;
            settled |= single;
        }
        let spare = (anywhere.count_ones() as usize).checked_sub(cells.len()).filter(|_| clashing == 0)?;
        // With no digit to spare, each must be used, so one that has a single place goes there.
        let lone = if spare == 0 { anywhere & !twice } else { 0 };
        let mut changed = false;
        for cell in cells {
            let before = self.candidates[cell.index()].bits();
            let unsettled = if is_open(before) { before & !settled } else { before };
            let after = if before & lone == 0 { unsettled } else { before & lone };
            if after == 0 || is_open(before & lone) {
                return None;
            }
            changed |= after != before;
            self.candidates[cell.index()] = after.into();
        }
        Some(changed)
    }
}

fn is_open(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) != 0
}
