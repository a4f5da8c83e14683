//! Following suppositions. The consequence with the shortest argument comes first, and each remembers its cause.

use std::rc::Rc;

use super::agenda::{Agenda, Pending};
use super::needs::Needs;
use super::scout::{Outline, Scout};
use super::{Line, Reason, Refutation};
use crate::model::grid::Candidate;
use crate::model::step::Premise;

const LIVE: u32 = u32::MAX;
/// Added to the count of a need's options while one of them is placed, since it then has nothing to tell.
const MET: u16 = 1 << 12;
/// Of the candidates that fail under a supposition, how many of the quickest are argued and weighed at a time.
const ARGUED_AT_ONCE: usize = 64;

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
    /// For each need, its live options.
    left: Vec<u16>,
    facts: Vec<Fact>,
    removed: Vec<u32>,
    pending: Agenda,
    /// Counts removals, as a measure of time that repeats.
    pub work: usize,
}

impl<'a> Trial<'a> {
    pub fn new(needs: &'a Needs<'a>) -> Self {
        let count = needs.numbering.all.len();
        Self {
            needs,
            removed_by: vec![LIVE; count],
            left: needs.options.iter().map(|options| options.len() as u16).collect(),
            facts: Vec::new(),
            removed: Vec::new(),
            pending: Agenda::default(),
            work: 0,
        }
    }

    /// Refutes a candidate with no inner supposition, by an argument shorter than `limit`.
    pub fn refute(&mut self, candidate: u32, limit: u32) -> Option<Refutation> {
        self.suppose(candidate, limit, &mut |_| Vec::new())
    }

    /// Fills in the reasons of an outline. The scout picks out the inner suppositions that are worth following.
    pub fn argue(&mut self, outline: &Outline, scout: &mut Scout) -> Option<Refutation> {
        let mut outlines = outline.inner.iter();
        self.suppose(outline.supposed, u32::MAX, &mut |trial| {
            let mut inner = Vec::new();
            for failing in scout.failing(&trial.removed).into_iter().take(ARGUED_AT_ONCE) {
                inner.extend(trial.refute(failing, u32::MAX).map(Rc::new));
            }
            if inner.is_empty() {
                let next = outlines.find(|it| trial.is_live(it.supposed));
                inner.extend(next.and_then(|it| trial.argue(it, scout)).map(Rc::new));
            }
            inner
        })
    }

    /// `stalled` gives inner refutations to go on with. The trial is left as it was.
    fn suppose(
        &mut self,
        candidate: u32,
        limit: u32,
        stalled: &mut dyn FnMut(&mut Self) -> Vec<Rc<Refutation>>,
    ) -> Option<Refutation> {
        let (first_fact, first_removal, mut inner) = (self.facts.len(), self.removed.len(), Vec::new());
        self.record(Cause::Supposed(candidate), Support::default(), Some(candidate), &self.needs.rivals[candidate]);
        let outcome = loop {
            if let Some(need) = self.follow(&inner, limit) {
                break Some(self.trace(need, first_fact));
            }
            inner = stalled(self);
            if inner.is_empty() {
                break None;
            }
            for (at, refutation) in (0..).zip(&inner) {
                self.pending.push(Pending::Refuted(at), self.support_of_inner(refutation).cost());
            }
        };
        self.undo(first_fact, first_removal);
        outcome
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
                        None => match needs.victims(need, &|option| self.is_live(option)) {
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
