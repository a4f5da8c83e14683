//! The finders in the order in which they are tried.

use std::cmp::Reverse;

use super::techniques::*;
use super::{Candidates, Finding, Survey};
use crate::step::Technique::*;
use crate::step::{Technique, TechniqueSet, Tier};

pub struct Rung {
    /// What the finder can return, all of one tier.
    techniques: &'static [Technique],
    /// The lowest rating that it gives, in tenths.
    pub floor: u8,
    find: fn(&Survey, &mut Vec<Finding>),
}

const fn rung(techniques: &'static [Technique], floor: u8, find: fn(&Survey, &mut Vec<Finding>)) -> Rung {
    Rung { techniques, floor, find }
}

/// Simplest first, tier by tier.
static RUNGS: &[Rung] = &[
    rung(&[FullHouse], 10, singles::full_house),
    rung(&[HiddenSingle], 12, singles::hidden_single),
    rung(&[NakedSingle], 23, singles::naked_single),
    rung(&[Pointing], 17, intersections::pointing),
    rung(&[Claiming], 19, intersections::claiming),
    rung(&[NakedPair], 30, subsets::naked::<2>),
    rung(&[HiddenPair], 20, subsets::hidden::<2>),
    rung(&[NakedTriple], 36, subsets::naked::<3>),
    rung(&[HiddenTriple], 25, subsets::hidden::<3>),
    rung(&[NakedQuad], 50, subsets::naked::<4>),
    rung(&[HiddenQuad], 54, subsets::hidden::<4>),
    rung(&[XWing], 32, fish::basic::<2>),
    rung(&[Swordfish], 38, fish::basic::<3>),
    rung(&[FinnedXWing, SashimiXWing], 41, fish::finned::<2>),
    rung(&[Jellyfish], 52, fish::basic::<4>),
    rung(&[FinnedSwordfish, SashimiSwordfish], 56, fish::finned::<3>),
    rung(&[FinnedJellyfish, SashimiJellyfish], 68, fish::finned::<4>),
];

/// How much a search for chains or nets must return.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Enough to pick the best from: it may leave out those much longer than its shortest.
    Best,
    /// The shortest for each conclusion.
    Every,
}

/// The rungs that a solve may use.
#[derive(Clone, Copy)]
pub struct Ladder {
    pub allowed: TechniqueSet,
}

impl Ladder {
    pub fn new(allowed: TechniqueSet) -> Self {
        Self { allowed }
    }

    pub fn up_to(self, tier: Tier) -> Self {
        Self::new(self.allowed.keeping(|technique| technique.tier() <= tier))
    }

    pub fn rungs(self) -> impl Iterator<Item = &'static Rung> {
        RUNGS.iter().filter(move |rung| rung.techniques.iter().any(|&technique| self.allowed.contains(technique)))
    }

    pub fn climb(self, rung: &Rung, survey: &Survey) -> Vec<Finding> {
        let mut found = Vec::new();
        (rung.find)(survey, &mut found);
        found.retain(|finding| self.allowed.contains(finding.technique));
        found
    }

    /// What every rung finds, simplest first.
    pub fn all(self, grid: &Candidates, reach: Reach) -> Vec<Finding> {
        let survey = Survey::new(grid, reach);
        self.rungs().flat_map(|rung| self.climb(rung, &survey)).collect()
    }

    /// The best finding of the lowest rung that has any.
    pub fn next(self, grid: &Candidates) -> Option<Finding> {
        let survey = Survey::new(grid, Reach::Best);
        self.rungs().find_map(|rung| best(self.climb(rung, &survey), grid))
    }
}

/// Of findings of one kind, the shortest, counting one that brings a placement as half as long.
pub fn best(findings: Vec<Finding>, grid: &Candidates) -> Option<Finding> {
    findings.into_iter().min_by_key(|finding| {
        let length = finding.premises.len() * if finding.brings_placement(grid) { 1 } else { 2 };
        (length, finding.rating, Reverse(finding.eliminate.len()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rungs_rise_tier_by_tier() {
        assert!(RUNGS.iter().flat_map(|rung| rung.techniques).map(|technique| technique.tier()).is_sorted());
    }
}
