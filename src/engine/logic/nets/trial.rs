//! Following suppositions. The consequence with the shortest argument comes first, and each remembers its cause.

use std::rc::Rc;

use super::agenda::{Agenda, Pending};
use super::needs::Needs;
use super::{Line, Reason, Refutation};
use crate::engine::logic::sums::fillings;
use crate::model::grid::{Candidate, DigitSet};
use crate::model::rule::RuleId;
use crate::model::step::Premise;

const LIVE: u32 = u32::MAX;
/// Added to the count of a need's options while one of them is placed, since it then has nothing to tell.
const MET: u16 = 1 << 12;

#[derive(Clone)]
enum Cause {
    Supposed(u32),
    Need(u32),
    Refuted(Rc<Refutation>),
}

/// An estimate of how long an argument is.
#[derive(Clone, Copy, Default)]
struct Support {
    /// A bit for each fact in it. Facts share bits in a long trial, which only blurs the estimate.
    facts: u128,
    inner_lines: u32,
}

impl Support {
    fn cost(self) -> u32 {
        self.facts.count_ones() + self.inner_lines
    }
}

struct Fact {
    cause: Cause,
    support: Support,
    placed: Option<u32>,
}

pub struct Trial<'a> {
    needs: &'a Needs<'a>,
    /// For each candidate, the fact that made it false.
    removed_by: Vec<u32>,
    is_placed: Vec<bool>,
    /// For each need, its live options.
    left: Vec<u16>,
    facts: Vec<Fact>,
    removed: Vec<u32>,
    pending: Agenda,
    /// Counts removals, as a measure of time that repeats.
    pub work: usize,
}

/// What a supposition that did not fail came to.
pub struct Survival {
    pub placed: Vec<u32>,
    pub removed: usize,
}

impl<'a> Trial<'a> {
    pub fn new(needs: &'a Needs<'a>) -> Self {
        let count = needs.numbering.all.len();
        Self {
            needs,
            removed_by: vec![LIVE; count],
            is_placed: vec![false; count],
            left: needs.options.iter().map(|options| options.len() as u16).collect(),
            facts: Vec::new(),
            removed: Vec::new(),
            pending: Agenda::default(),
            work: 0,
        }
    }

    /// Supposes a candidate, with inner suppositions up to `depth` deep and arguments up to `limit` long.
    /// The trial is left as it was.
    pub fn suppose(&mut self, candidate: u32, depth: usize, limit: u32) -> Result<Survival, Refutation> {
        let (first_fact, first_removal) = (self.facts.len(), self.removed.len());
        self.record(
            Cause::Supposed(candidate),
            Support::default(),
            Some(candidate),
            &self.needs.rivals[candidate as usize],
        );
        let mut inner = Vec::new();
        let outcome = loop {
            if let Some(need) = self.follow(&inner, limit) {
                break Err(self.trace(need, first_fact));
            }
            inner = (0..depth).map(|depth| self.refutations(depth)).find(|found| !found.is_empty()).unwrap_or_default();
            if inner.is_empty() {
                let placed = self.facts[first_fact..].iter().filter_map(|fact| fact.placed).collect();
                break Ok(Survival { placed, removed: self.removed.len() - first_removal });
            }
            for (at, refutation) in (0..).zip(&inner) {
                self.pending.push(Pending::Refuted(at), self.support_of_inner(refutation).cost());
            }
        };
        self.undo(first_fact, first_removal);
        outcome
    }

    /// The candidates that fail under the present suppositions. A search that nests stops at the first.
    fn refutations(&mut self, depth: usize) -> Vec<Rc<Refutation>> {
        let mut survives = self.is_placed.clone();
        let mut found = Vec::new();
        for candidate in self.promising(depth) {
            if !survives[candidate as usize] && (depth == 0 || found.is_empty()) {
                match self.suppose(candidate, depth, u32::MAX) {
                    // What a survivor implies can reach no more than the survivor did.
                    Ok(survival) => {
                        for &implied in &survival.placed {
                            survives[implied as usize] = true;
                        }
                    }
                    Err(refutation) => found.push(Rc::new(refutation)),
                }
            }
        }
        found
    }

    /// The open candidates. For a search that nests, those that remove most by themselves come first.
    pub fn promising(&mut self, depth: usize) -> Vec<u32> {
        let is_open = |&candidate: &u32| self.is_live(candidate) && !self.is_placed[candidate as usize];
        let mut open: Vec<u32> = (0..self.removed_by.len() as u32).filter(is_open).collect();
        if depth > 0 {
            let kept = |survival: Survival| usize::from(u16::MAX) - survival.removed;
            let mut keys: Vec<usize> =
                open.iter().map(|&it| self.suppose(it, 0, u32::MAX).map_or(0, kept) << 16 | it as usize).collect();
            keys.sort_unstable();
            open = keys.into_iter().map(|key| key as u32 & 0xFFFF).collect();
        }
        open
    }

    fn is_live(&self, candidate: u32) -> bool {
        self.removed_by[candidate as usize] == LIVE
    }

    fn live(&self, need: u32) -> impl Iterator<Item = u32> + Clone {
        self.needs.options[need as usize].iter().copied().filter(|&option| self.is_live(option))
    }

    /// Draws consequences until a need cannot be met, and gives that need.
    fn follow(&mut self, inner: &[Rc<Refutation>], limit: u32) -> Option<u32> {
        let needs = self.needs;
        while let Some(next) = self.pending.pop_under(limit) {
            match next {
                Pending::Refuted(at) => {
                    let refutation = &inner[at as usize];
                    let victim = needs.numbering.number(refutation.supposed());
                    if self.is_live(victim) {
                        self.record(
                            Cause::Refuted(refutation.clone()),
                            self.support_of_inner(refutation),
                            None,
                            &[victim],
                        );
                    }
                }
                Pending::Need(need, left) if left == self.left[need as usize] => {
                    let only = self.live(need).next().filter(|_| left == 1 && needs.all[need as usize].takes_one());
                    match only {
                        Some(only) => self.record(
                            Cause::Need(need),
                            self.support_of(need),
                            Some(only),
                            &needs.rivals[only as usize],
                        ),
                        None => match self.victims(need) {
                            None => return Some(need),
                            Some(victims) if victims.is_empty() => {}
                            Some(victims) => self.record(Cause::Need(need), self.support_of(need), None, &victims),
                        },
                    }
                }
                Pending::Need(..) => {}
            }
        }
        self.pending.clear();
        None
    }

    /// What falls whichever way the need is met, or nothing if it cannot be.
    fn victims(&self, need: u32) -> Option<Vec<u32>> {
        let (needs, mut live) = (self.needs, self.live(need));
        if let Premise::Rule(rule) = needs.all[need as usize].premise {
            return self.victims_of_rule(need, rule);
        }
        let Some(sum) = needs.all[need as usize].sum else {
            let rivals = needs.rivals[live.next()? as usize].iter().copied().filter(|&rival| self.is_live(rival));
            return Some(
                rivals.filter(|rival| live.clone().all(|it| needs.rivals[it as usize].contains(rival))).collect(),
            );
        };
        let candidate = |option: &u32| needs.numbering.all[*option as usize];
        let cells = || self.needs.options[need as usize].chunk_by(|a, b| candidate(a).cell == candidate(b).cell);
        let digits =
            |options: &[u32]| options.iter().filter(|&&it| self.is_live(it)).map(|it| candidate(it).digit).collect();
        let Some(fillings) = fillings(&cells().map(digits).collect::<Vec<_>>(), sum, DigitSet::EMPTY) else {
            return Some(Vec::new());
        };
        fillings.combinations.first()?;
        let unused = cells().zip(fillings.by_cell).flat_map(|(options, used)| {
            options.iter().filter(move |&option| self.is_live(*option) && !used.contains(candidate(option).digit))
        });
        Some(unused.copied().collect())
    }

    #[inline(never)]
    fn victims_of_rule(&self, need: u32, rule: RuleId) -> Option<Vec<u32>> {
        let (numbering, grid) = (self.needs.numbering, self.needs.numbering.grid);
        let relation = grid.geometry.relation_of(rule)?;
        let live_in = |cell| numbering.in_cell(cell).filter(|&option| self.is_live(option));
        let digit = |option: u32| numbering.all[option as usize].digit;
        let left = relation.narrow(&|cell| live_in(cell).map(digit).chain(grid.value(cell)).collect())?;
        let is_left = |option: &u32| {
            let Candidate { cell, digit } = numbering.all[*option as usize];
            relation.cells.iter().zip(&left).any(|(&own, left)| own == cell && left.contains(digit))
        };
        Some(self.live(need).filter(|option| !is_left(option)).collect())
    }

    fn support_among(&self, candidates: impl Iterator<Item = u32>) -> Support {
        let facts = candidates.filter_map(|candidate| self.facts.get(self.removed_by[candidate as usize] as usize));
        facts.fold(Support::default(), |all, Fact { support, .. }| {
            let is_new = support.facts & !all.facts != 0;
            let inner_lines =
                if is_new { all.inner_lines + support.inner_lines } else { all.inner_lines.max(support.inner_lines) };
            Support { facts: all.facts | support.facts, inner_lines: inner_lines.min(1 << 20) }
        })
    }

    fn support_of(&self, need: u32) -> Support {
        self.support_among(self.needs.options[need as usize].iter().copied())
    }

    fn support_of_inner(&self, refutation: &Refutation) -> Support {
        let support = self.support_among(refutation.borrowed.iter().map(|&it| self.needs.numbering.number(it)));
        Support { inner_lines: support.inner_lines + refutation.size as u32, ..support }
    }

    fn record(&mut self, cause: Cause, mut support: Support, placed: Option<u32>, victims: &[u32]) {
        let (needs, fact, first) = (self.needs, self.facts.len() as u32, self.removed.len());
        support.facts |= 1 << (fact % u128::BITS);
        self.facts.push(Fact { cause, support, placed });
        if let Some(placed) = placed {
            self.is_placed[placed as usize] = true;
            for need in needs.met_by(placed) {
                self.left[need] += MET;
            }
        }
        for &victim in victims {
            if self.is_live(victim) {
                self.removed_by[victim as usize] = fact;
                self.removed.push(victim);
                for &need in &needs.of[victim as usize] {
                    self.left[need as usize] -= 1;
                }
            }
        }
        self.work += self.removed.len() - first;
        for index in first..self.removed.len() {
            for &need in &needs.of[self.removed[index] as usize] {
                let left = self.left[need as usize];
                if self.may_tell(need, left) {
                    self.pending.push(Pending::Need(need, left), self.support_of(need).cost());
                }
            }
        }
    }

    /// A need says something once it has one option or none, or its places all lie in a second house.
    fn may_tell(&self, need: u32, left: u16) -> bool {
        match self.needs.all[need as usize].premise {
            Premise::Cage(_) | Premise::Rule(_) => true,
            _ if left < 2 || left == MET => true,
            Premise::InHouse(..) if left <= self.needs.widest_crossing => {
                self.live(need)
                    .fold(u128::MAX, |shared, option| shared & self.needs.houses[option as usize])
                    .count_ones()
                    > 1
            }
            _ => false,
        }
    }

    fn undo(&mut self, first_fact: usize, first_removal: usize) {
        for candidate in self.removed.drain(first_removal..) {
            self.removed_by[candidate as usize] = LIVE;
            for &need in &self.needs.of[candidate as usize] {
                self.left[need as usize] += 1;
            }
        }
        for placed in self.facts.drain(first_fact..).filter_map(|fact| fact.placed) {
            self.is_placed[placed as usize] = false;
            for need in self.needs.met_by(placed) {
                self.left[need] -= MET;
            }
        }
        self.pending.clear();
    }

    /// Goes back from a need that cannot be met, and keeps the facts since `first` that it rests on.
    fn trace(&self, unmet: u32, first: usize) -> Refutation {
        let (needs, end) = (self.needs, self.facts.len());
        let mut used: Vec<Vec<Candidate>> = vec![Vec::new(); end + 1 - first];
        let (mut lines, mut borrowed, mut size) = (Vec::new(), Vec::new(), 0);
        for at in (first..=end).rev() {
            let removes = std::mem::take(&mut used[at - first]);
            if removes.is_empty() && at != end && at != first {
                continue;
            }
            let (reason, gone, left) = match self.facts.get(at).map_or(&Cause::Need(unmet), |fact| &fact.cause) {
                Cause::Supposed(candidate) => {
                    (Reason::Supposed, Vec::new(), vec![needs.numbering.all[*candidate as usize]])
                }
                Cause::Refuted(inner) => (Reason::Refuted(inner.clone()), inner.borrowed.clone(), Vec::new()),
                Cause::Need(need) => {
                    let (premise, options) = (&needs.all[*need as usize].premise, &needs.options[*need as usize]);
                    let options = options.iter().map(|&option| needs.numbering.all[option as usize]);
                    let (gone, left) =
                        options.partition(|&it| (self.removed_by[needs.numbering.number(it) as usize] as usize) < at);
                    (Reason::Premise(premise.clone()), gone, left)
                }
            };
            for &candidate in &gone {
                let source = (self.removed_by[needs.numbering.number(candidate) as usize] as usize).checked_sub(first);
                let list = source.map_or(&mut borrowed, |source| &mut used[source]);
                if !list.contains(&candidate) {
                    list.push(candidate);
                }
            }
            size += if let Reason::Refuted(inner) = &reason { inner.size } else { 1 };
            lines.push(Line { reason, gone, left, removes });
        }
        lines.reverse();
        Refutation { lines, borrowed, size }
    }
}
