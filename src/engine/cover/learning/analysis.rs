//! Turns a dead end into a clause: follows causes back until one fact since the last guess is to blame.

use super::activity::Activity;
use super::clauses::Clauses;
use super::trail::{Antecedent, Literal, Trail};
use crate::engine::cover::Budget;

/// How far back to look for a proof that a fact of the clause is redundant. It bounds the recursion.
const DEEPEST_PROOF: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Unseen,
    /// In the clause, or false whenever the clause's facts are.
    Covered,
    Uncovered,
}

pub struct LearntClause {
    /// The number of guesses at which the clause forces its first fact.
    pub depth: u32,
    /// The number of guesses that its facts belong to.
    pub spread: u32,
}

pub struct Analysis {
    clause: Vec<Literal>,
    marks: Vec<Visit>,
    marked: Vec<u32>,
    /// For each depth, whether the clause has a fact from it.
    depths: Vec<bool>,
}

impl Analysis {
    pub fn new(options: usize) -> Self {
        let (marks, depths) = (vec![Visit::Unseen; options], vec![false; options + 1]);
        Self { clause: Vec::new(), marks, marked: Vec::new(), depths }
    }

    /// The last clause learnt. The fact that it forces is first, and the most recent of the others second.
    pub fn clause(&self) -> &[Literal] {
        &self.clause
    }

    /// Explains why `cause` forces a fact that is false.
    pub fn explain(
        &mut self,
        fact: Literal,
        mut cause: Antecedent,
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
        budget: &mut Budget,
    ) -> LearntClause {
        self.clause.clear();
        self.clause.push(fact);
        let mut recent = u32::from(self.note(fact, trail, activity));
        for &earlier in trail.facts().iter().rev() {
            clauses.mark_used(cause);
            for alternative in clauses.alternatives(&cause) {
                recent += u32::from(self.note(alternative, trail, activity));
            }
            cause = Antecedent::None;
            if self.marks[earlier.option() as usize] == Visit::Covered {
                recent -= 1;
                if recent == 0 {
                    self.clause[0] = !earlier;
                    break;
                }
                cause = trail.cause_of(earlier);
            }
        }
        activity.fade();
        let lesson = self.shorten(trail, clauses);
        budget.spend(4 * self.marked.len());
        for option in self.marked.drain(..) {
            self.marks[option as usize] = Visit::Unseen;
        }
        lesson
    }

    /// Takes a false fact into account. Tells whether it is new and dates from the last guess.
    #[inline]
    fn note(&mut self, fact: Literal, trail: &Trail, activity: &mut Activity) -> bool {
        let depth = trail.depth_of(fact);
        if depth == 0 || self.marks[fact.option() as usize] != Visit::Unseen {
            return false;
        }
        self.mark(fact, Visit::Covered);
        activity.blame(fact.option());
        if depth < trail.depth() {
            self.clause.push(fact);
        }
        depth == trail.depth()
    }

    #[inline]
    fn mark(&mut self, fact: Literal, mark: Visit) {
        self.marks[fact.option() as usize] = mark;
        self.marked.push(fact.option());
    }

    /// Drops the facts that the others make redundant.
    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) -> LearntClause {
        let mut clause = std::mem::take(&mut self.clause);
        let mut lesson = LearntClause { depth: 0, spread: 0 };
        for &fact in &clause {
            lesson.spread += u32::from(!std::mem::replace(&mut self.depths[trail.depth_of(fact) as usize], true));
        }
        let forced = clause[0];
        clause.retain(|&fact| fact == forced || !self.is_redundant(fact, DEEPEST_PROOF, trail, clauses));
        self.depths[..=trail.depth() as usize].fill(false);
        if let Some(latest) = (1..clause.len()).max_by_key(|&at| trail.depth_of(clause[at])) {
            clause.swap(1, latest);
            lesson.depth = trail.depth_of(clause[1]);
        }
        self.clause = clause;
        lesson
    }

    /// Whether all that made this fact false is covered by the clause.
    fn is_redundant(&mut self, fact: Literal, reach: u32, trail: &Trail, clauses: &Clauses) -> bool {
        let cause = trail.cause_of(fact);
        let mut is_covered = |earlier: Literal| match self.marks[earlier.option() as usize] {
            Visit::Unseen => {
                let depth = trail.depth_of(earlier) as usize;
                let covered = depth == 0 || self.depths[depth] && self.is_redundant(earlier, reach - 1, trail, clauses);
                self.mark(earlier, if covered { Visit::Covered } else { Visit::Uncovered });
                covered
            }
            mark => mark == Visit::Covered,
        };
        reach > 0 && !matches!(cause, Antecedent::None) && clauses.alternatives(&cause).all(&mut is_covered)
    }
}
