//! The finders in the order in which they are tried.

use std::cmp::Reverse;

use super::techniques::*;
use super::{Candidates, Finding, Survey, rules};
use crate::engine::progress;
use crate::model::message::{Message, msg};
use crate::model::rule::kinds::ARE_BUILT_IN;
use crate::model::step::Technique::*;
use crate::model::step::{Family, Technique, TechniqueSet, Tier};

pub struct Rung {
    /// What the finder can return, all of one tier.
    techniques: TechniqueSet,
    /// The lowest rating that it gives, in tenths.
    pub floor: u8,
    find: fn(&Survey, &mut Vec<Finding>),
}

const fn rung(techniques: &[Technique], floor: u8, find: fn(&Survey, &mut Vec<Finding>)) -> Rung {
    Rung { techniques: TechniqueSet::of(techniques), floor, find }
}

/// A rung for listed rules, which a program without them leaves out.
const fn listed(techniques: &[Technique], floor: u8, find: fn(&Survey, &mut Vec<Finding>)) -> Rung {
    if ARE_BUILT_IN { rung(techniques, floor, find) } else { rung(&[], floor, |_, _| {}) }
}

pub const RUNG_COUNT: usize = RUNGS.len();

/// Simplest first, tier by tier.
const RUNGS: &[Rung] = &[
    rung(&[FullHouse], 10, singles::full_house),
    rung(&[HiddenSingle], 12, singles::hidden_single),
    rung(&[NakedSingle], 23, singles::naked_single),
    rung(&[CageCombination], 20, cages::last_cell),
    rung(&[InnieOutie], 32, innies::early),
    rung(&[CageCombination], 20, plain_sums::plain),
    rung(&[CageCombination], 20, cages::combination),
    listed(&rules::kinds::TECHNIQUES, 20, rules::kinds::own_reasons),
    rung(&[Pointing], 17, intersections::pointing),
    rung(&[Claiming], 19, intersections::claiming),
    rung(&[CagePointing], 28, cages::pointing),
    listed(&[RulePointing], 28, rules::pointing::pointing),
    listed(&[RuleFillings], 26, rules::fillings::few),
    rung(&[NakedPair], 30, subsets::naked::<2>),
    rung(&[HiddenPair], 20, subsets::hidden::<2>),
    rung(&[InnieOutie], 32, innies::innie_outie),
    rung(&[NakedTriple], 36, subsets::naked::<3>),
    rung(&[HiddenTriple], 25, subsets::hidden::<3>),
    listed(&[RuleClaiming], 32, rules::pointing::claiming),
    listed(&[HouseSum, InnieOutie], 36, rules::totals::of_houses),
    listed(&[JoinedSums, InnieOutie], 36, rules::totals::joined),
    rung(&[NakedQuad], 50, subsets::naked::<4>),
    rung(&[HiddenQuad], 54, subsets::hidden::<4>),
    rung(&[XWing], 32, fish::basic::<2>),
    rung(&[Swordfish], 38, fish::basic::<3>),
    rung(&[RemotePair], 54, wings::remote_pair),
    rung(&[Skyscraper, TwoStringKite, TurbotFish], 40, single_digit::two_links),
    rung(&[XyWing], 42, wings::xy_wing),
    rung(&[FinnedXWing, SashimiXWing], 41, fish::finned::<2>),
    rung(&[EmptyRectangle], 43, single_digit::empty_rectangle),
    rung(&[XyzWing], 44, wings::xyz_wing),
    rung(&[WWing], 55, wings::w_wing),
    rung(&RECTANGLES, 45, rectangles::unique),
    rung(&[BugPlusOne], 56, deadly::bug_plus_one),
    rung(&[Jellyfish], 52, fish::basic::<4>),
    rung(&[SimpleColoring], 54, coloring::simple),
    rung(&[AvoidableRectangle], 57, deadly::avoidable_rectangle),
    rung(&[WxyzWing], 55, wings::wxyz_wing),
    rung(&[MultiColoring], 54, coloring::multi),
    rung(&[FinnedSwordfish, SashimiSwordfish], 56, fish::finned::<3>),
    rung(&[FinnedJellyfish, SashimiJellyfish], 68, fish::finned::<4>),
    rung(&[XChain], 65, chains::x_chain),
    listed(&[RuleChain], 66, rules::chain::find),
    rung(&[XyChain], 69, chains::xy_chain),
    rung(&[Aic], 70, chains::aic),
    rung(&[SueDeCoq], 71, sue_de_coq::sue_de_coq),
    rung(&[GroupedAic], 80, chains::grouped_aic),
    rung(&[AlsXz], 63, als::xz),
    rung(&[AlsXyWing], 81, chains::als_xy_wing),
    rung(&[AlsChain], 82, chains::als_chain),
    rung(&[AlsAic], 82, chains::als_aic),
    rung(&[DeathBlossom], 84, death_blossom::death_blossom),
    rung(&[FinnedChain], 84, chains::finned),
    rung(&[SkLoop], 100, sectors::sk_loop),
    rung(&[Exocet], 102, exocet::exocet),
    rung(&[MultiSectorLockedSet], 104, sectors::multi_sector),
    listed(&[RuleCandidates], 75, rules::fillings::any),
    listed(&[TwoRules], 78, rules::fillings::paired),
    rung(&[ForcingChain, ForcingNet], 82, forcing::net),
    rung(&[NestedNet], 95, forcing::nested),
];

const RECTANGLES: [Technique; 7] = [
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
];

/// The searches whose ratings start this high can take a while on a large grid, and say that they have begun.
const SLOW_FROM: u8 = 69;

/// A step with more premises than this is too long to follow, and is not offered.
pub const MOST_PREMISES: usize = 32;

const MOST_ABOUT_RULES: usize = 12;

/// Sums and nets may need more, though one that cites nearly everything is only a search.
pub fn most_premises(technique: Technique, grid: &Candidates) -> usize {
    match technique.family() {
        Family::Cage | Family::Forcing => MOST_PREMISES.max(3 * grid.empty().len()),
        Family::Rule => MOST_ABOUT_RULES,
        _ => MOST_PREMISES,
    }
}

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

    /// Each with its place on the whole ladder.
    pub fn rungs(self) -> impl Iterator<Item = (usize, &'static Rung)> {
        RUNGS.iter().enumerate().filter(move |(_, rung)| rung.techniques.intersects(self.allowed))
    }

    pub fn climb(self, (at, rung): (usize, &Rung), survey: &Survey) -> Vec<Finding> {
        let mut found = Vec::new();
        survey.last_miss.set(survey.changes.last_miss(at));
        if rung.floor >= SLOW_FROM {
            progress::report(&|| {
                msg::progress_trying(rung.techniques.iter().next().map_or(Message::EMPTY, Technique::name))
            });
        }
        (rung.find)(survey, &mut found);
        if found.is_empty() {
            survey.changes.note_miss(at);
            return found;
        }
        found.retain(|it| {
            self.allowed.contains(it.technique) && it.premises.len() <= most_premises(it.technique, survey)
        });
        found
    }

    /// What every rung finds, simplest first.
    pub fn all(self, grid: &Candidates, reach: Reach) -> Vec<Finding> {
        Survey::with(grid, reach, |survey| self.rungs().flat_map(|rung| self.climb(rung, survey)).collect())
    }

    /// What the lowest rung finds that finds anything.
    pub fn lowest(self, grid: &Candidates, reach: Reach) -> Option<Vec<Finding>> {
        Survey::with(grid, reach, |survey| self.rungs().map(|rung| self.climb(rung, survey)).find(|it| !it.is_empty()))
    }

    pub fn next(self, grid: &Candidates) -> Option<Finding> {
        best(self.lowest(grid, Reach::Best)?, grid)
    }
}

/// Of findings of one kind, the shortest.
pub fn best(findings: Vec<Finding>, grid: &Candidates) -> Option<Finding> {
    findings.into_iter().min_by_key(|finding| (finding.length(grid), finding.rating, Reverse(finding.eliminate.len())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rungs_rise_tier_by_tier() {
        assert!(RUNGS.iter().flat_map(|rung| rung.techniques.iter()).map(|technique| technique.tier()).is_sorted());
    }
}
