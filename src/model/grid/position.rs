//! A puzzle part of the way through.

use serde::{Deserialize, Serialize};

use super::{Candidate, DigitSet, Grid, Puzzle};

/// What a player claims about a puzzle. Notes claim nothing, so they are no part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    #[serde(with = "super::wire")]
    pub puzzle: Puzzle,
    /// The givens and the entries.
    pub values: Grid,
    /// For each cell, the digits struck out by the player or by a hint.
    pub struck: Vec<DigitSet>,
}

impl Position {
    pub fn start(puzzle: Puzzle) -> Self {
        Self { values: puzzle.givens().clone(), struck: vec![DigitSet::EMPTY; puzzle.geometry().cell_count()], puzzle }
    }

    /// The values that are not givens.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.values.filled().filter(|entry| self.puzzle.givens()[entry.cell].is_none())
    }

    /// For each empty cell, the allowed digits that are not struck and that no peer holds. A filled cell has none.
    pub fn candidates(&self) -> Vec<DigitSet> {
        let geometry = self.puzzle.geometry();
        let mut held = vec![DigitSet::EMPTY; geometry.unit_count()];
        let units_of = |cell| {
            let houses = geometry.memberships(cell).iter().map(|(house, _)| house.index());
            houses.chain(geometry.other_units(cell).iter().map(|&unit| unit as usize))
        };
        for Candidate { cell, digit } in self.values.filled() {
            for unit in units_of(cell) {
                held[unit].insert(digit);
            }
        }
        let open = |cell| {
            let seen = units_of(cell).fold(DigitSet::EMPTY, |seen, unit| seen | held[unit]);
            self.puzzle.allowed(cell) - self.struck[cell.index()] - seen
        };
        geometry.cells().map(|cell| if self.values[cell].is_some() { DigitSet::EMPTY } else { open(cell) }).collect()
    }

    /// The puzzle in which the entries are givens and what was struck is ruled out.
    pub fn as_puzzle(&self) -> Puzzle {
        let puzzle = self.puzzle.with_givens(self.values.clone());
        if self.struck.iter().all(|struck| struck.is_empty()) {
            return puzzle;
        }
        let limit = |cell| match self.values[cell] {
            Some(_) => self.puzzle.allowed(cell),
            None => self.puzzle.allowed(cell) - self.struck[cell.index()],
        };
        puzzle.with_limits(self.puzzle.geometry().cells().map(limit).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::{Cell, Digit};

    #[test]
    fn candidates_heed_peers_entries_and_strikes() {
        let mut position = Position::start("1...............".parse().unwrap());
        position.values[Cell::new(13)] = Digit::new(2, 4);
        position.struck[1] = DigitSet::from(0b100);
        assert_eq!(position.candidates()[..3], [0, 0b1000, 0b1110].map(DigitSet::from));
        assert_eq!(position.entries().count(), 1);
        assert_eq!(position.as_puzzle().allowed(Cell::new(1)), DigitSet::from(0b1011));
    }

    #[test]
    fn a_position_survives_the_trip_to_the_worker() {
        let puzzle: Puzzle = "1..4.........2..".parse().unwrap();
        let position = Position::start(puzzle.with_limits(vec![DigitSet::from(0b11)]));
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&position).unwrap()), Ok(position));
    }
}
