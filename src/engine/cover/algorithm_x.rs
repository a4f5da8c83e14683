//! Algorithm X on counters and a trail, which are quicker than dancing links.
//!
//! Among constraints with few options it prefers those that have been dead ends before, which keeps it from
//! wandering in an easy part of the problem while the trouble lies in another.

use super::{Budget, Covers, Lists, Problem};

/// One thing that the search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchMove {
    /// Takes up a constraint, which has this many options left. With none, it is a dead end.
    Choose {
        constraint: u32,
        options: u32,
    },
    /// Puts an option into the solution.
    Try(u32),
    /// Takes an option out of the matrix: the one being tried, or a rival of it.
    Remove(u32),
    /// Undoes everything since this option was tried, and rules it out.
    BackUp(u32),
    Solution,
}

/// Sees each move. `()` sees nothing, and compiles to nothing.
pub trait Watcher {
    fn see(&mut self, _step: SearchMove) {}

    /// Whether the search should stop.
    fn has_seen_enough(&self) -> bool {
        false
    }
}

impl Watcher for () {}

/// Added to the count of a constraint that needs no option, so that it never looks tight.
const MET: u32 = 1 << 30;

/// An option that was tried while others were open, and the lengths to go back to.
struct Guess {
    option: u32,
    chosen: usize,
    removed: usize,
}

pub struct AlgorithmX<'a, W> {
    options: &'a Lists,
    /// For each constraint, the options that meet it.
    takers: &'a Lists,
    watcher: &'a mut W,
    live: Vec<bool>,
    /// For each constraint, its live options, plus `MET` if it is met or secondary.
    counts: Vec<u32>,
    /// For each primary constraint, one more than the times it has been a dead end.
    weights: Vec<u32>,
    /// Constraints whose count has fallen below two.
    tight: Vec<u32>,
    chosen: Vec<u32>,
    removed: Vec<u32>,
    guesses: Vec<Guess>,
}

impl<'a, W: Watcher> AlgorithmX<'a, W> {
    pub fn new(problem: &'a Problem, takers: &'a Lists, watcher: &'a mut W) -> Self {
        let mut counts: Vec<u32> = takers.iter().map(|options| options.len() as u32).collect();
        for count in &mut counts[problem.primary..] {
            *count += MET;
        }
        Self {
            options: &problem.options,
            takers,
            watcher,
            live: vec![true; problem.options.len()],
            tight: (0..problem.primary as u32).filter(|&constraint| counts[constraint as usize] < 2).collect(),
            counts,
            weights: vec![1; problem.primary],
            chosen: Vec::new(),
            removed: Vec::with_capacity(problem.options.len()),
            guesses: Vec::new(),
        }
    }

    /// Adds solutions to `covers`. Gives up after `patience` dead ends in a row.
    pub fn run(mut self, limit: usize, patience: u64, budget: &mut Budget, covers: &mut Covers) {
        let mut dead_ends = 0;
        while covers.solutions.len() < limit && dead_ends < patience {
            if budget.is_spent() || self.watcher.has_seen_enough() {
                return;
            }
            match self.choose(budget) {
                Some(constraint) if self.advance(constraint, budget) => continue,
                Some(_) => dead_ends += 1,
                None => {
                    self.watcher.see(SearchMove::Solution);
                    let mut solution: Vec<usize> = self.chosen.iter().map(|&option| option as usize).collect();
                    solution.sort_unstable();
                    budget.spend(solution.len());
                    covers.solutions.push(solution);
                    dead_ends = 0;
                }
            }
            let Some(guess) = self.guesses.pop() else {
                covers.complete = true;
                return;
            };
            self.back_up(&guess);
        }
    }

    /// The unmet constraint with the fewest options for its weight.
    fn choose(&mut self, budget: &mut Budget) -> Option<u32> {
        while let Some(constraint) = self.tight.pop() {
            if self.counts[constraint as usize] < 2 {
                return Some(constraint);
            }
        }
        budget.spend(self.weights.len() / 8);
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (constraint, (&count, &weight)) in (0..).zip(self.counts.iter().zip(&self.weights)) {
            if u64::from(count) * best_weight < best_count * u64::from(weight) && count < MET {
                (best, best_count, best_weight) = (Some(constraint), count.into(), weight.into());
            }
        }
        best
    }

    /// Tries the constraint's first option, if it has one.
    fn advance(&mut self, constraint: u32, budget: &mut Budget) -> bool {
        let options = self.counts[constraint as usize];
        self.watcher.see(SearchMove::Choose { constraint, options });
        let Some(&option) = self.takers[constraint].iter().find(|&&option| self.live[option as usize]) else {
            self.weights[constraint as usize] = self.weights[constraint as usize].saturating_add(1);
            return false;
        };
        if options > 1 {
            self.guesses.push(Guess { option, chosen: self.chosen.len(), removed: self.removed.len() });
        }
        self.cover(option, budget);
        true
    }

    /// Marks the option's constraints as met, and removes every option that meets one of them.
    fn cover(&mut self, option: u32, budget: &mut Budget) {
        self.watcher.see(SearchMove::Try(option));
        self.chosen.push(option);
        let (constraints, takers) = (&self.options[option], self.takers);
        for &constraint in constraints {
            self.counts[constraint as usize] += MET;
        }
        for &constraint in constraints {
            budget.spend(1 + takers[constraint].len() / 2);
            for &rival in &takers[constraint] {
                if self.live[rival as usize] {
                    self.watcher.see(SearchMove::Remove(rival));
                    self.remove(rival);
                }
            }
        }
    }

    #[inline]
    fn remove(&mut self, option: u32) {
        self.live[option as usize] = false;
        self.removed.push(option);
        for &constraint in &self.options[option] {
            let count = &mut self.counts[constraint as usize];
            *count -= 1;
            if *count < 2 {
                self.tight.push(constraint);
            }
        }
    }

    fn back_up(&mut self, guess: &Guess) {
        self.watcher.see(SearchMove::BackUp(guess.option));
        for option in self.removed.drain(guess.removed..) {
            self.live[option as usize] = true;
            for &constraint in &self.options[option] {
                self.counts[constraint as usize] += 1;
            }
        }
        for option in self.chosen.drain(guess.chosen..) {
            for &constraint in &self.options[option] {
                self.counts[constraint as usize] -= MET;
            }
        }
        self.tight.clear();
        self.remove(guess.option);
    }
}
