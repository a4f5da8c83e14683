//! Clauses, each of which says that one of its facts holds.
//!
//! A clause watches its first two facts, and is looked at only when one of those turns false.

use super::trail::{Antecedent, Literal, Trail};
use crate::engine::cover::Budget;

/// The words before a clause's facts: its length, its spread, and when it last helped to explain a dead end.
const HEADER: usize = 3;
const SPREAD: usize = 1;
const LAST_USED: usize = 2;

/// A clause of at most this spread is kept for good.
const CORE_SPREAD: u32 = 3;
/// For how many dead ends one of the next spread may go unused. Wider ones get less.
const LIFETIME: u32 = 20_000;

#[derive(Clone, Copy)]
struct ClauseWatch {
    clause: u32,
    /// Another of the clause's facts. While it holds, the clause need not be fetched.
    witness: Literal,
}

pub struct Clauses {
    /// Every clause, end to end. A clause is known by where it starts.
    words: Vec<u32>,
    watches: Vec<Vec<ClauseWatch>>,
    /// Counts the clauses added.
    clock: u32,
}

impl Clauses {
    pub fn new(options: usize) -> Self {
        Self { words: Vec::new(), watches: vec![Vec::new(); 2 * options], clock: 0 }
    }

    /// `spread` is the number of guesses that a learnt clause spans: the fewer, the better. A rule has 0.
    pub fn add(&mut self, facts: &[Literal], spread: u32) -> u32 {
        self.clock = self.clock.saturating_add(1);
        self.store(facts, spread, self.clock)
    }

    fn store(&mut self, facts: &[Literal], spread: u32, last_used: u32) -> u32 {
        let clause = self.words.len() as u32;
        self.words.extend([facts.len() as u32, spread, last_used]);
        self.words.extend(facts.iter().map(|fact| fact.0));
        self.watches[facts[0].index()].push(ClauseWatch { clause, witness: facts[1] });
        self.watches[facts[1].index()].push(ClauseWatch { clause, witness: facts[0] });
        clause
    }

    /// The false facts that a cause consists of.
    #[inline]
    pub fn alternatives<'a>(&'a self, cause: &'a Antecedent) -> impl ExactSizeIterator<Item = Literal> + 'a {
        let words = match *cause {
            Antecedent::None => &[],
            Antecedent::Rival(ref removal) => std::slice::from_ref(&removal.0),
            Antecedent::Clause(at) => &self.words[at as usize + HEADER..][1..self.words[at as usize] as usize],
        };
        words.iter().map(|&word| Literal(word))
    }

    pub fn mark_used(&mut self, cause: Antecedent) {
        if let Antecedent::Clause(at) = cause {
            self.words[at as usize + LAST_USED] = self.clock;
        }
    }

    /// Visits the clauses that watch a fact which has turned false, and pushes what they force.
    #[inline]
    pub fn propagate(
        &mut self,
        failed: Literal,
        trail: &mut Trail,
        budget: &mut Budget,
    ) -> Option<(Literal, Antecedent)> {
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let (mut at, mut fetched, mut dead_end) = (0, 0, None);
        while let Some(watch) = watches.get_mut(at) {
            at += 1;
            if trail.holds(watch.witness) {
                continue;
            }
            fetched += 1;
            let start = watch.clause as usize;
            let length = self.words[start] as usize;
            let [first, second, rest @ ..] = &mut self.words[start + HEADER..][..length] else { continue };
            let other = Literal(*first ^ *second ^ failed.0);
            watch.witness = other;
            if trail.holds(other) {
                continue;
            }
            if let Some(standby) = rest.iter_mut().find(|word| !trail.holds(!Literal(**word))) {
                if trail.holds(Literal(*standby)) {
                    watch.witness = Literal(*standby);
                    continue;
                }
                (*first, *second, *standby) = (other.0, *standby, failed.0);
                at -= 1;
                self.watches[*second as usize].push(watches.swap_remove(at));
                continue;
            }
            (*first, *second) = (other.0, failed.0);
            if trail.holds(!other) {
                dead_end = Some((other, Antecedent::Clause(watch.clause)));
                break;
            }
            trail.push(other, Antecedent::Clause(watch.clause));
        }
        budget.spend(1 + at / 4 + 2 * fetched);
        self.watches[failed.index()] = watches;
        dead_end
    }

    /// Forgets the less useful learnt clauses, and tidies the rest. No guess may stand.
    pub fn prune(&mut self, trail: &Trail, budget: &mut Budget) {
        let words = std::mem::take(&mut self.words);
        budget.spend(words.len() / 2);
        for list in &mut self.watches {
            list.clear();
        }
        let (mut rest, mut facts) = (&words[..], Vec::new());
        while let Some(&length) = rest.first() {
            let clause;
            (clause, rest) = rest.split_at(HEADER + length as usize);
            let (spread, last_used) = (clause[SPREAD], clause[LAST_USED]);
            if spread > CORE_SPREAD && self.clock - last_used > LIFETIME / (spread - CORE_SPREAD) {
                continue;
            }
            facts.clear();
            facts.extend(clause[HEADER..].iter().map(|&word| Literal(word)).filter(|&fact| !trail.holds(!fact)));
            if !facts.iter().any(|&fact| trail.holds(fact)) {
                self.store(&facts, spread, last_used);
            }
        }
    }
}
