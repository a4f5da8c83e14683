//! Turns a dead end into a clause: follows causes back until one fact since the last guess is to blame.

use super::activity::Activity;
use super::clauses::Clauses;
use super::trail::{Cause, Fact, Trail};
use crate::engine::cover::Budget;

/// How far back to look for a proof that a fact of the clause is redundant. It bounds the recursion.
const DEEPEST_PROOF: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or false whenever the clause's facts are.
    Covered,
    Uncovered,
}

pub struct Lesson {
    /// The number of guesses at which the clause forces its first fact.
    pub depth: u32,
    /// The number of guesses that its facts belong to.
    pub spread: u32,
}

pub struct Analysis {
    clause: Vec<Fact>,
    marks: Vec<Mark>,
    marked: Vec<u32>,
    /// For each depth, whether the clause has a fact from it.
    depths: Vec<bool>,
}

impl Analysis {
    pub fn new(options: usize) -> Self {
        let (marks, depths) = (vec![Mark::Unseen; options], vec![false; options + 1]);
        Self { clause: Vec::new(), marks, marked: Vec::new(), depths }
    }

    /// The last clause learnt. The fact that it forces is first, and the most recent of the others second.
    pub fn clause(&self) -> &[Fact] {
        &self.clause
    }

    /// Explains why `cause` forces a fact that is false.
    pub fn explain(
        &mut self,
        fact: Fact,
        mut cause: Cause,
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
        budget: &mut Budget,
    ) -> Lesson {
        self.clause.clear();
        self.clause.push(fact);
        let mut recent = u32::from(self.note(fact, trail, activity));
        for &earlier in trail.facts().iter().rev() {
            clauses.mark_used(cause);
            for alternative in clauses.alternatives(&cause) {
                recent += u32::from(self.note(alternative, trail, activity));
            }
            cause = Cause::None;
            if self.marks[earlier.option() as usize] == Mark::Covered {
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
            self.marks[option as usize] = Mark::Unseen;
        }
        lesson
    }

    /// Takes a false fact into account. Tells whether it is new and dates from the last guess.
    #[inline]
    fn note(&mut self, fact: Fact, trail: &Trail, activity: &mut Activity) -> bool {
        let depth = trail.depth_of(fact);
        if depth == 0 || self.marks[fact.option() as usize] != Mark::Unseen {
            return false;
        }
        self.mark(fact, Mark::Covered);
        activity.blame(fact.option());
        if depth < trail.depth() {
            self.clause.push(fact);
        }
        depth == trail.depth()
    }

    #[inline]
    fn mark(&mut self, fact: Fact, mark: Mark) {
        self.marks[fact.option() as usize] = mark;
        self.marked.push(fact.option());
    }

    /// Drops the facts that the others make redundant.
    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) -> Lesson {
        let mut clause = std::mem::take(&mut self.clause);
        let mut lesson = Lesson { depth: 0, spread: 0 };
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
    fn is_redundant(&mut self, fact: Fact, reach: u32, trail: &Trail, clauses: &Clauses) -> bool {
        let cause = trail.cause_of(fact);
        let mut is_covered = |earlier: Fact| match self.marks[earlier.option() as usize] {
            Mark::Unseen => {
                let depth = trail.depth_of(earlier) as usize;
                let covered = depth == 0 || self.depths[depth] && self.is_redundant(earlier, reach - 1, trail, clauses);
                self.mark(earlier, if covered { Mark::Covered } else { Mark::Uncovered });
                covered
            }
            mark => mark == Mark::Covered,
        };
        reach > 0 && !matches!(cause, Cause::None) && clauses.alternatives(&cause).all(&mut is_covered)
    }
}
