//! Finding which suppositions fail, without keeping the reasons: many times faster than a trial that can tell them.

use super::Needs;
use crate::engine::lists::Lists;
use crate::model::grid::bits;

/// A slot is a need's number, and below it this many bits for an option's place among the need's own.
const PLACE_BITS: u32 = 5;

/// How to refute a candidate: suppose it, and rule out whatever then fails at once. Each time that stalls, refute the
/// next of `inner`.
pub struct Outline {
    pub supposed: u32,
    pub inner: Vec<Outline>,
}

/// Why a supposition was not refuted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrefuted {
    /// It leads to a solution.
    Solves,
    OutOfSuppositions,
}

pub struct Scout<'a> {
    needs: &'a Needs<'a>,
    /// For each candidate, its slots in the plain needs: its cell first, and then its houses.
    slots: Lists,
    /// For each plain need, a bit for each live option.
    live: Vec<u32>,
    is_placed: Vec<bool>,
    placed: Vec<u32>,
    removed: Vec<u32>,
    /// The first `waiting` are needs that have come down to two options or fewer.
    queue: Vec<u32>,
    waiting: usize,
    /// Whether houses are the only rules.
    is_plain: bool,
    /// For each candidate, how many needs it last left with two options. The more, the likelier it is to fail.
    pub pressure: Vec<u32>,
    /// The round in which each last survived, or followed from a survivor, which can reach no more than that did.
    survived: Vec<u32>,
    round: u32,
    /// For each need, the wave in which it was last asked for its victims.
    asked: Vec<usize>,
    wave: usize,
    /// Counts removals, as a measure of time that repeats.
    pub work: usize,
}

fn need_and_bit(slot: u32) -> (usize, u32) {
    ((slot >> PLACE_BITS) as usize, 1u32.wrapping_shl(slot))
}

impl<'a> Scout<'a> {
    pub fn new(needs: &'a Needs<'a>) -> Self {
        let (count, geometry) = (needs.numbering.all.len(), needs.numbering.grid.geometry);
        let mut slots = Lists::with_room(count, 4 * count);
        for candidate in 0..count as u32 {
            for need in needs.met_by(candidate) {
                slots.add(
                    (need as u32) << PLACE_BITS | needs.options[need].partition_point(|&it| it < candidate) as u32,
                );
            }
            slots.close();
        }
        let live: Vec<u32> = (0..needs.plain_count).map(|need| (1 << needs.options[need].len()) - 1).collect();
        Self {
            needs,
            slots,
            is_placed: vec![false; count],
            placed: Vec::new(),
            removed: Vec::new(),
            queue: vec![0; 3 * live.len() + 1],
            waiting: 0,
            is_plain: live.len() == needs.all.len() && geometry.unit_count() == geometry.houses().len(),
            live,
            pressure: vec![0; count],
            survived: vec![0; count],
            round: 0,
            asked: vec![0; needs.all.len()],
            wave: 0,
            work: 0,
        }
    }

    /// The candidates that fail at once without those that are `gone`, the quickest to fail first.
    pub fn failing(&mut self, gone: &[u32]) -> Vec<u32> {
        // Each key is a size in the high half and a candidate in the low, since sorting pairs would add to the download.
        let mut keys: Vec<usize> = Vec::new();
        self.strike_each(gone);
        self.round += 1;
        if self.spread(0).is_some() {
            for candidate in 0..self.is_placed.len() {
                let before = self.work;
                if self.fails(candidate as u32) {
                    keys.push((self.work - before) << 16 | candidate);
                }
            }
        }
        self.retreat(0, 0);
        keys.sort_unstable();
        keys.into_iter().map(|key| key as u32 & 0xFFFF).collect()
    }

    /// Looks for a refutation, spending one of `suppositions` on each that has others inside it.
    pub fn outline(&mut self, supposed: u32, suppositions: &mut usize) -> Result<Outline, Unrefuted> {
        let (first_placement, first_removal, mut inner) = (self.placed.len(), self.removed.len(), Vec::new());
        *suppositions = suppositions.checked_sub(1).ok_or(Unrefuted::OutOfSuppositions)?;
        let mut news = first_removal;
        self.put(supposed);
        let outcome = loop {
            if self.spread(news).and_then(|_| self.rule_out_failures()).is_none() {
                break Ok(Outline { supposed, inner });
            }
            match self.branch().ok_or(Unrefuted::Solves).and_then(|it| self.outline(it, suppositions)) {
                Ok(refuted) => {
                    news = self.removed.len();
                    self.strike_each(&[refuted.supposed]);
                    inner.push(refuted);
                }
                Err(why) => break Err(why),
            }
        };
        self.retreat(first_placement, first_removal);
        outcome
    }

    /// Goes round the candidates until none fails. It gives nothing once a need cannot be met.
    fn rule_out_failures(&mut self) -> Option<()> {
        let count = self.is_placed.len() as u32;
        let (mut candidate, mut untried) = (0, count);
        self.round += 1;
        self.pressure.fill(0);
        while untried > 0 {
            if self.fails(candidate) {
                self.strike_each(&[candidate]);
                self.spread(self.removed.len() - 1)?;
                (self.round, untried) = (self.round + 1, count);
            }
            (candidate, untried) = ((candidate + 1) % count, untried - 1);
        }
        Some(())
    }

    /// What to suppose next: best of all, one of a need's two options that both press hard.
    fn branch(&self) -> Option<u32> {
        let pressure = |candidate: u32| u64::from(self.pressure[candidate as usize]) + 1;
        let mut best = (0, None);
        for (options, &live) in self.needs.options.iter().zip(&self.live) {
            let mut open = bits(live).map(|at| options[at]);
            let (Some(one), Some(other)) = (open.next(), open.next()) else { continue };
            let worth = pressure(one) * if open.next().is_none() { pressure(other) } else { 1 };
            if worth > best.0 {
                best = (worth, Some(if pressure(one) > pressure(other) { one } else { other }));
            }
        }
        best.1
    }

    /// Whether the candidate is open, and supposing it leaves a need that cannot be met.
    fn fails(&mut self, candidate: u32) -> bool {
        let at = candidate as usize;
        if self.survived[at] == self.round || self.is_placed[at] || !self.is_live(candidate) {
            return false;
        }
        let (first_placement, first_removal) = (self.placed.len(), self.removed.len());
        self.put(candidate);
        let pressure = self.spread(first_removal);
        if let Some(pressure) = pressure {
            for implied in self.placed[first_placement..].iter().map(|&it| it as usize) {
                self.survived[implied] = self.round;
                if self.pressure[implied] == 0 {
                    self.pressure[implied] = pressure / 2;
                }
            }
            self.pressure[at] = pressure;
        }
        self.retreat(first_placement, first_removal);
        pressure.is_none()
    }

    /// Draws what follows from the removals from `news` on, and counts the needs that came down to two options.
    /// It gives nothing if a need cannot be met.
    fn spread(&mut self, mut news: usize) -> Option<u32> {
        let (needs, mut at, mut pressure) = (self.needs, 0, 0);
        loop {
            while at < self.waiting {
                let need = self.queue[at];
                let (options, mut live) = (&needs.options[need], bits(self.live[need as usize]));
                match (options[live.next()?], live.next()) {
                    (only, None) => self.put(only),
                    (one, Some(other)) => {
                        self.lock(one, options[other]);
                        pressure += 1;
                    }
                }
                at += 1;
            }
            if self.is_plain || news == self.removed.len() {
                self.waiting = 0;
                return Some(pressure);
            }
            self.wave += 1;
            for at in std::mem::replace(&mut news, self.removed.len())..news {
                for &need in needs.of[self.removed[at]].iter().filter(|&&need| need >= needs.plain_count) {
                    // A need is asked once in each wave.
                    if std::mem::replace(&mut self.asked[need as usize], self.wave) != self.wave {
                        self.strike_each(&needs.victims(need, &|option| self.is_live(option))?);
                    }
                }
            }
        }
    }

    /// One of the two is true, so a house that they share has no other place for their digit.
    #[inline]
    fn lock(&mut self, one: u32, other: u32) {
        for at in 1..self.slots[one].len().min(self.slots[other].len()) {
            let [(need, own), (shared, bit)] = [one, other].map(|it| need_and_bit(self.slots[it][at]));
            if need == shared {
                self.clear(need, own | bit);
            }
        }
    }

    fn put(&mut self, candidate: u32) {
        if !std::mem::replace(&mut self.is_placed[candidate as usize], true) {
            self.placed.push(candidate);
            for at in 0..self.slots[candidate].len() {
                let (need, bit) = need_and_bit(self.slots[candidate][at]);
                self.clear(need, bit);
            }
            if !self.is_plain {
                self.strike_each(&self.needs.rivals[candidate]);
            }
        }
    }

    fn is_live(&self, candidate: u32) -> bool {
        let (need, bit) = need_and_bit(self.slots[candidate][0]);
        self.live[need] & bit != 0
    }

    /// Removes the need's options but for those that are `kept`.
    #[inline]
    fn clear(&mut self, need: usize, kept: u32) {
        for at in bits(self.live[need] & !kept) {
            self.strike(self.needs.options[need][at]);
        }
    }

    #[inline(never)]
    fn strike_each(&mut self, victims: &[u32]) {
        for &victim in victims {
            if self.is_live(victim) {
                self.strike(victim);
            }
        }
    }

    #[inline]
    fn strike(&mut self, victim: u32) {
        self.removed.push(victim);
        for (need, bit) in self.slots[victim].iter().map(|&slot| need_and_bit(slot)) {
            self.live[need] ^= bit;
            // Written in any case, and kept by the count, since a branch here is a toss-up.
            self.queue[self.waiting] = need as u32;
            self.waiting += usize::from(self.live[need].count_ones() <= 2);
        }
    }

    fn retreat(&mut self, first_placement: usize, first_removal: usize) {
        self.work += self.removed.len() - first_removal;
        for victim in self.removed.drain(first_removal..) {
            for (need, bit) in self.slots[victim].iter().map(|&slot| need_and_bit(slot)) {
                self.live[need] ^= bit;
            }
        }
        for placed in self.placed.drain(first_placement..) {
            self.is_placed[placed as usize] = false;
        }
        self.waiting = 0;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::logic::nets::Trial;
    use crate::engine::logic::{Candidates, Numbering};
    use crate::engine::solve::{Budget, solutions};
    use crate::model::recipe::{Recipe, Variant, Variants};
    use crate::model::step::Grade;

    proptest! {
        #![proptest_config(crate::testing::seeded(9))]

        #[test]
        fn it_refutes_just_the_false_candidates_and_a_trial_can_tell_why(seed: u64, rules in 0..3u8) {
            let variants = Variants::default().with(Variant::Diagonal, rules == 0).with(Variant::Killer, rules == 1);
            let recipe = Recipe { size: if rules == 1 { 6 } else { 9 }, variants, grade: Some(Grade::Master), ..Recipe::new(seed) };
            let position = crate::engine::generate::make(&recipe).unwrap().position;
            let solution = solutions(&position.puzzle, 1, Budget::FULL).solutions.remove(0);
            let grid = Candidates::new(&position);
            let numbering = Numbering::new(&grid);
            let needs = Needs::new(&numbering);
            let (mut scout, mut trial) = (Scout::new(&needs), Trial::new(&needs));
            for (number, candidate) in (0..).zip(&numbering.all).step_by(7) {
                let outcome = scout.outline(number, &mut 1000).map(|it| trial.argue(&it, &mut scout).map(|it| it.supposed()));
                let is_true = solution[candidate.cell] == Some(candidate.digit);
                prop_assert_eq!(outcome, if is_true { Err(Unrefuted::Solves) } else { Ok(Some(*candidate)) });
            }
        }
    }
}
