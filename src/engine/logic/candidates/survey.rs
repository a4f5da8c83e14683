//! One position as the finders see it.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;

use super::changes::Moment;
use crate::engine::logic::chains::{AlmostLocked, Graphs, almost_locked_sets};
use crate::engine::logic::ladder::Reach;
use crate::engine::logic::{Candidates, Finding, Numbering};
use crate::model::grid::{self, Digit, DigitSet, House, HouseId};

/// The candidates, with the tables that several finders share, each made on first use.
pub struct Survey<'a> {
    grid: &'a Candidates<'a>,
    pub reach: Reach,
    /// When the finder at work last came back with nothing.
    pub last_miss: Cell<Moment>,
    numbering: &'a OnceCell<Numbering<'a>>,
    pair_list: OnceCell<Vec<(grid::Cell, DigitSet)>>,
    sets: OnceCell<Vec<AlmostLocked>>,
    pub graphs: Graphs<'a>,
}

impl<'a> Survey<'a> {
    /// Surveys the position for as long as `read` runs.
    pub fn with<T>(grid: &Candidates, reach: Reach, read: impl FnOnce(&Survey) -> T) -> T {
        let (numbering, (last_miss, pair_list, sets, graphs)) = (OnceCell::new(), Default::default());
        read(&Survey { grid, reach, last_miss, numbering: &numbering, pair_list, sets, graphs })
    }

    /// The houses worth searching for a pattern that lies within one.
    pub fn changed_houses(&self) -> impl Iterator<Item = &'a House> {
        self.geometry.houses().iter().filter(|house| self.has_changed(house.id))
    }

    pub fn has_changed(&self, house: HouseId) -> bool {
        self.changes.house_changed(house) > self.last_miss.get()
    }

    /// Whether a pattern made of cells with two candidates is worth searching for.
    pub fn has_new_pair(&self) -> bool {
        self.changes.latest_pair > self.last_miss.get()
    }

    /// The digits worth searching for a pattern of one digit.
    fn changed_digits(&self) -> impl Iterator<Item = Digit> {
        self.digits().filter(|&digit| self.changes.digit_changed(digit) > self.last_miss.get())
    }

    /// Those of `changed_digits` that may have a place to lose by an argument about that digit alone.
    pub fn doubtful_digits(&self) -> impl Iterator<Item = Digit> {
        self.changed_digits()
            .filter(|&digit| self.changes.is_doubtful(digit, || super::layouts::is_doubtful(self, digit)))
    }

    /// Whether a finder that tries the best first should go on.
    pub fn wants_more(&self, found: &[Finding]) -> bool {
        self.reach == Reach::Every || found.is_empty()
    }

    /// The cells with two candidates, and those candidates.
    pub fn pair_list(&self) -> &[(grid::Cell, DigitSet)] {
        self.pair_list.get_or_init(|| self.pairs().iter().map(|cell| (cell, self.of(cell))).collect())
    }

    pub fn numbering(&self) -> &'a Numbering<'a> {
        self.numbering.get_or_init(|| Numbering::new(self.grid))
    }

    /// The almost locked sets of each house in turn. A large grid has too many of the large ones to list.
    pub fn sets(&self) -> &[AlmostLocked] {
        let largest = if self.geometry.size() <= 9 { 8 } else { 4 };
        self.sets.get_or_init(|| almost_locked_sets(self.grid, &mut self.geometry.houses().iter(), 1..=largest))
    }
}

impl<'a> Deref for Survey<'a> {
    type Target = Candidates<'a>;

    fn deref(&self) -> &Self::Target {
        self.grid
    }
}
