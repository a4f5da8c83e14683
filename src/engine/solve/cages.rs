//! A cage as more constraints and options of the exact cover, so that the search needs to know nothing of sums.
//!
//! Each digit that the cage might take is either in one of its cells or marked absent. The digits present must form
//! a combination with the right sum. Where combinations are few, each is an option. Where they are many, a combination
//! is a path that takes or skips one digit at a time, and paths share their running totals.

use super::reduce::Domains;
use crate::engine::cover::Problem;
use crate::model::grid::{Cage, Digit, DigitSet, combinations};
use crate::model::trace::Choice;

/// The most combinations that are listed one by one.
const MOST_LISTED: usize = 400;

/// Each digit has three constraints, which say the same thing in three ways so that any news travels at once.
const PLACED_OR_ABSENT: u32 = 0;
const PLACED_OR_SKIPPED: u32 = 1;
const TAKEN_OR_ABSENT: u32 = 2;

pub struct CageRule {
    /// The candidates of the open cells.
    pool: DigitSet,
    has_sum: bool,
    start: u32,
    /// The options that keep the cage's accounts.
    options: Vec<Vec<u32>>,
}

/// How many more digits a path must take, and their sum.
type Remainder = (usize, usize);

impl CageRule {
    /// Adds the cage's constraints to the problem. `held` is the digits of its settled cells.
    pub fn new(domains: &Domains, cage: &Cage, held: DigitSet, problem: &mut Problem) -> Self {
        let pool = cage.cells.iter().fold(held, |pool, cell| pool | domains.candidates[cell.index()]) - held;
        let start = problem.push_constraint();
        let mut rule = Self { pool, has_sum: cage.sum.is_some(), start, options: Vec::new() };
        for digit in pool.iter() {
            for _ in 0..rule.per_digit() {
                _ = problem.push_constraint();
            }
            let kinds = [PLACED_OR_ABSENT, TAKEN_OR_ABSENT].into_iter().filter(|&kind| kind < rule.per_digit());
            rule.options.push(kinds.map(|kind| rule.constraint(digit, kind)).collect());
        }
        match cage.sum.map(|sum| usize::from(sum).checked_sub(held.sum())) {
            None => rule.options.push(vec![start]),
            Some(Some(sum)) => rule.add_combinations((cage.cells.len() - held.len(), sum), problem),
            // The sum is passed already, so the first constraint is left with no option.
            Some(None) => {}
        }
        rule
    }

    /// The cage's first constraint: that it has one combination.
    pub fn start(&self) -> u32 {
        self.start
    }

    /// The constraints that are met by putting this digit in one of the cage's cells.
    pub fn met_by(&self, digit: Digit) -> impl Iterator<Item = u32> {
        let kinds = [PLACED_OR_ABSENT, PLACED_OR_SKIPPED].into_iter().filter(|&kind| kind < self.per_digit());
        kinds.map(move |kind| self.constraint(digit, kind))
    }

    pub fn push_options(&self, problem: &mut Problem) {
        for option in &self.options {
            problem.push_option(option.iter().copied());
        }
    }

    /// The digit that one of the cage's constraints is about.
    pub fn digit_of(&self, constraint: u32) -> Option<Digit> {
        self.pool.iter().nth((constraint.checked_sub(self.start + 1)? / self.per_digit()) as usize)
    }

    /// What each option of `push_options` stands for, in the cage with this index.
    pub fn choices(&self, cage: u16) -> impl Iterator<Item = Choice> {
        let absences = self.pool.iter().map(move |digit| Choice::Absence(cage, digit));
        let others = self.options[self.pool.len()..].iter().map(move |option| {
            let decides = |digit, taken| option.contains(&self.decision(digit, taken));
            let decides_all =
                self.has_sum && self.pool.iter().all(|digit| decides(digit, true) || decides(digit, false));
            let taken: DigitSet = self.pool.iter().filter(|&digit| decides(digit, true)).collect();
            if decides_all && !taken.is_empty() { Choice::Combination(cage, taken) } else { Choice::Tally(cage) }
        });
        absences.chain(others)
    }

    fn per_digit(&self) -> u32 {
        if self.has_sum { 3 } else { 1 }
    }

    fn constraint(&self, digit: Digit, kind: u32) -> u32 {
        self.start + 1 + (self.pool & DigitSet::all(digit.index())).len() as u32 * self.per_digit() + kind
    }

    fn decision(&self, digit: Digit, taken: bool) -> u32 {
        self.constraint(digit, if taken { TAKEN_OR_ABSENT } else { PLACED_OR_SKIPPED })
    }

    fn add_combinations(&mut self, (count, sum): Remainder, problem: &mut Problem) {
        let listed = combinations(self.pool, count, sum, MOST_LISTED + 1);
        if listed.len() > MOST_LISTED {
            return self.add_paths((count, sum), problem);
        }
        for combination in listed {
            let decisions = self.pool.iter().map(|digit| self.decision(digit, combination.contains(digit)));
            self.options.push(decisions.chain([self.start]).collect());
        }
    }

    /// A running total has one constraint for the steps into it and one for the steps out of it. An option that
    /// passes it by meets both, so a path leaves exactly the totals that it enters.
    fn add_paths(&mut self, need: Remainder, problem: &mut Problem) {
        let mut rest = self.pool;
        let mut totals = vec![(need, self.start)];
        for digit in self.pool.iter() {
            rest.remove(digit);
            let mut next: Vec<(Remainder, u32)> = Vec::new();
            for ((count, sum), out_of) in totals {
                let taking = count.checked_sub(1).zip(sum.checked_sub(digit.value()));
                for (taken, need) in [(false, Some((count, sum))), (true, taking)] {
                    let Some(need) = need.filter(|&need| is_in_reach(rest, need)) else { continue };
                    let known = next.iter().find(|(other, _)| *other == need).map(|&(_, out_of)| out_of - 1);
                    let into = known.unwrap_or_else(|| {
                        let (into, out_of) = (problem.push_constraint(), problem.push_constraint());
                        self.options.push(vec![into, out_of]);
                        next.push((need, out_of));
                        into
                    });
                    self.options.push(vec![out_of, self.decision(digit, taken), into]);
                }
            }
            totals = next;
        }
        // Only a path that needs nothing more gets this far, and it ends here.
        self.options.extend(totals.into_iter().map(|(_, out_of)| vec![out_of]));
    }
}

/// Whether the sum lies between the least and the most that so many digits of the pool can make.
fn is_in_reach(pool: DigitSet, (count, sum): Remainder) -> bool {
    let values = || pool.iter().map(Digit::value);
    let reach = |spare| values().take(count).sum()..=values().skip(spare).sum();
    pool.len().checked_sub(count).is_some_and(|spare| reach(spare).contains(&sum))
}
