//! One position as the finders see it.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;

use super::history::Moment;
use super::ladder::Reach;
use super::links::{AlmostLocked, Graph, almost_locked_sets};
use super::{Candidates, Finding, Roster};
use crate::grid::{self, Digit, DigitSet, House, HouseId};

/// The candidates, with the tables that several finders share, each made on first use.
pub struct Survey<'a> {
    grid: &'a Candidates<'a>,
    pub reach: Reach,
    /// When the finder at work last came back with nothing.
    pub barren_since: Cell<Moment>,
    roster: &'a OnceCell<Roster<'a>>,
    pair_list: OnceCell<Vec<(grid::Cell, DigitSet)>>,
    sets: OnceCell<Vec<AlmostLocked>>,
    set_links: OnceCell<Graph<'a>>,
    all_links: OnceCell<Graph<'a>>,
}

impl<'a> Survey<'a> {
    /// Surveys the position for as long as `read` runs.
    pub fn with<T>(grid: &Candidates, reach: Reach, read: impl FnOnce(&Survey) -> T) -> T {
        let (roster, (barren_since, pair_list, sets, set_links, all_links)) = (OnceCell::new(), Default::default());
        read(&Survey { grid, reach, barren_since, roster: &roster, pair_list, sets, set_links, all_links })
    }

    /// The houses worth searching for a pattern that lies within one.
    pub fn changed_houses(&self) -> impl Iterator<Item = &'a House> {
        self.geometry.houses().iter().filter(|house| self.has_changed(house.id))
    }

    pub fn has_changed(&self, house: HouseId) -> bool {
        self.history.house_changed(house) > self.barren_since.get()
    }

    /// The digits worth searching for a pattern of one digit.
    pub fn changed_digits(&self) -> impl Iterator<Item = Digit> {
        self.digits().filter(|&digit| self.history.digit_changed(digit) > self.barren_since.get())
    }

    /// Those of `changed_digits` that may have a place to lose by an argument about that digit alone.
    pub fn doubtful_digits(&self) -> impl Iterator<Item = Digit> {
        self.changed_digits()
            .filter(|&digit| self.history.is_doubtful(digit, || super::layouts::is_doubtful(self, digit)))
    }

    /// Whether a finder that tries the best first should go on.
    pub fn wants_more(&self, found: &[Finding]) -> bool {
        self.reach == Reach::Every || found.is_empty()
    }

    /// The cells with two candidates, and those candidates.
    pub fn pair_list(&self) -> &[(grid::Cell, DigitSet)] {
        self.pair_list.get_or_init(|| self.pairs().iter().map(|cell| (cell, self.of(cell))).collect())
    }

    pub fn roster(&self) -> &'a Roster<'a> {
        self.roster.get_or_init(|| Roster::new(self.grid))
    }

    /// The almost locked sets of each house in turn. A large grid has too many of the large ones to list.
    pub fn sets(&self) -> &[AlmostLocked] {
        self.sets.get_or_init(|| almost_locked_sets(self.grid, 1..=if self.geometry.size() <= 9 { 8 } else { 4 }))
    }

    /// Of the sets of several cells, those that pass a test: each once, and the smallest first.
    fn distinct_sets(&self, passes: &dyn Fn(&AlmostLocked) -> bool) -> Vec<AlmostLocked> {
        let distinct: Vec<_> =
            self.sets().iter().filter(|set| set.size > 1 && passes(set) && !set.is_repeat(self)).collect();
        (2..=8).flat_map(|size| distinct.iter().filter(move |set| set.size == size)).map(|&&set| set).collect()
    }

    /// Most sets are all but one of a house's empty cells. A chain says the same in fewer premises by going through
    /// that one cell, so a search for the best leaves them to the graph of all links.
    fn is_roundabout(&self, set: &AlmostLocked) -> bool {
        let open = self.open_seats(self.geometry.house(set.house));
        self.reach == Reach::Best && set.size > 2 && (open & !set.seats).is_power_of_two()
    }

    /// The links of almost locked sets alone.
    pub fn set_links(&self) -> &Graph<'a> {
        let sets = || self.distinct_sets(&|set| !self.is_roundabout(set));
        self.set_links.get_or_init(|| Graph::new(self.roster()).with_cells().with_sets(&sets()))
    }

    pub fn all_links(&self) -> &Graph<'a> {
        self.all_links.get_or_init(|| {
            let mut roundabout = self.distinct_sets(&|set| self.is_roundabout(set));
            roundabout.retain_mut(|set| set.keep_digits_seen_outside(self));
            self.set_links().clone().with_houses().with_groups().with_sets(&roundabout).through_cells()
        })
    }
}

impl<'a> Deref for Survey<'a> {
    type Target = Candidates<'a>;

    fn deref(&self) -> &Self::Target {
        self.grid
    }
}
