//! The search for problems that defeat Algorithm X: conflict-driven clause learning, as in a SAT solver.
//!
//! Each dead end is traced back to the few facts that caused it, and a clause forbids them to hold together again.
//! That a constraint takes at most one option needs no clauses: it is read straight from the matrix.

mod activity;
mod analysis;
mod clauses;
mod trail;

use activity::Activity;
use analysis::Analysis;
use clauses::Clauses;
use trail::{Antecedent, Literal, Trail};

use super::{Budget, Covers, Lists, Problem};

/// Both in dead ends.
const RESTART_UNIT: u64 = 100;
const PRUNE_INTERVAL: u64 = 2000;

struct LearningSearch<'a> {
    options: &'a Lists,
    takers: &'a Lists,
    trail: Trail,
    clauses: Clauses,
    activity: Activity,
    analysis: Analysis,
    /// Whether each option was chosen when it last had a value. A guess goes the same way again.
    was_chosen: Vec<bool>,
    /// Whether the clauses have been shown to leave no further solution.
    exhausted: bool,
}

/// Adds to `covers` the solutions that it lacks.
pub fn run(problem: &Problem, takers: &Lists, limit: usize, budget: &mut Budget, covers: &mut Covers) {
    let count = problem.options.len();
    budget.spend(2 * problem.options.total());
    let mut search = LearningSearch {
        options: &problem.options,
        takers,
        trail: Trail::new(count),
        clauses: Clauses::new(count),
        activity: Activity::new(count),
        analysis: Analysis::new(count),
        was_chosen: vec![true; count],
        exhausted: false,
    };
    for options in takers.iter().take(problem.primary) {
        search.require(options.iter().map(|&option| Literal::chosen(option)));
    }
    for solution in &covers.solutions {
        search.forbid(solution);
    }
    while covers.solutions.len() < limit
        && let Some(solution) = search.next_solution(budget)
    {
        search.forbid(&solution);
        covers.solutions.push(solution);
    }
    covers.complete = search.exhausted;
}

impl LearningSearch<'_> {
    /// Makes it a rule that one of these facts holds.
    fn require(&mut self, facts: impl Iterator<Item = Literal>) {
        self.back_up(0);
        let facts: Vec<Literal> = facts.filter(|&fact| !self.trail.holds(!fact)).collect();
        match facts[..] {
            _ if facts.iter().any(|&fact| self.trail.holds(fact)) => {}
            [] => self.exhausted = true,
            [only] => self.trail.push(only, Antecedent::None),
            _ => _ = self.clauses.add(&facts, 0),
        }
    }

    fn forbid(&mut self, solution: &[usize]) {
        self.require(solution.iter().map(|&option| !Literal::chosen(option as u32)));
    }

    fn next_solution(&mut self, budget: &mut Budget) -> Option<Vec<usize>> {
        let (mut dead_ends, mut restarts) = (0, 1);
        let (mut restart_at, mut prune_at) = (RESTART_UNIT, PRUNE_INTERVAL);
        while !self.exhausted && !budget.is_spent() {
            if let Some((fact, cause)) = self.propagate(budget) {
                dead_ends += 1;
                self.learn(fact, cause, budget);
            } else if dead_ends >= restart_at {
                restarts += 1;
                restart_at = dead_ends + RESTART_UNIT * luby(restarts);
                self.back_up(0);
                if dead_ends >= prune_at {
                    prune_at = dead_ends + PRUNE_INTERVAL + 10 * dead_ends.isqrt();
                    self.clauses.prune(&self.trail, budget);
                }
            } else if let Some(option) = self.activity.most_active(|option| self.trail.is_open(option)) {
                let fact = Literal::chosen(option);
                self.trail.guess(if self.was_chosen[option as usize] { fact } else { !fact });
            } else {
                let options = 0..self.options.len();
                return Some(options.filter(|&option| self.trail.holds(Literal::chosen(option as u32))).collect());
            }
        }
        None
    }

    /// Draws the consequences of the new facts. At a dead end, gives a fact that is forced though it is false.
    fn propagate(&mut self, budget: &mut Budget) -> Option<(Literal, Antecedent)> {
        while let Some(fact) = self.trail.next_new() {
            if fact.is_choice() {
                for &constraint in &self.options[fact.option()] {
                    budget.spend(1 + self.takers[constraint].len() / 4);
                    for &rival in &self.takers[constraint] {
                        let removal = !Literal::chosen(rival);
                        if self.trail.holds(removal) || rival == fact.option() {
                            continue;
                        }
                        if self.trail.holds(!removal) {
                            return Some((removal, Antecedent::Rival(!fact)));
                        }
                        self.trail.push(removal, Antecedent::Rival(!fact));
                    }
                }
            }
            if let Some(dead_end) = self.clauses.propagate(!fact, &mut self.trail, budget) {
                return Some(dead_end);
            }
        }
        None
    }

    /// Adds the clause that explains a dead end, and backs up to the first point at which it forces something.
    fn learn(&mut self, fact: Literal, cause: Antecedent, budget: &mut Budget) {
        if self.trail.depth() == 0 {
            self.exhausted = true;
            return;
        }
        let lesson = self.analysis.explain(fact, cause, &self.trail, &mut self.clauses, &mut self.activity, budget);
        self.back_up(lesson.depth);
        let clause = self.analysis.clause();
        let cause = if clause.len() > 1 {
            Antecedent::Clause(self.clauses.add(clause, lesson.spread))
        } else {
            Antecedent::None
        };
        self.trail.push(clause[0], cause);
    }

    fn back_up(&mut self, depth: u32) {
        self.trail.back_up(depth, |fact| {
            self.was_chosen[fact.option() as usize] = fact.is_choice();
            self.activity.reopen(fact.option());
        });
    }
}

/// The sequence 1 1 2 1 1 2 4 1 …, from place 1: mostly short runs between restarts, and now and then a long one.
fn luby(mut place: u64) -> u64 {
    while !(place + 1).is_power_of_two() {
        place -= (1 << place.ilog2()) - 1;
    }
    place.div_ceil(2)
}
