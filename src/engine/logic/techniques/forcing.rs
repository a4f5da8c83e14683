//! The last rungs, which always have a step: a supposition that leads to a contradiction is false.

use super::prelude::*;
use crate::engine::logic::ladder::{Reach, most_premises};
use crate::engine::logic::nets::{Needs, Refutation, Scout, Trial, Unrefuted, failing_depths, tell};
use crate::engine::logic::rating::for_length;
use crate::engine::progress;

/// Once a nested net is in hand, how many more of the scout's removals to spend on looking for a shorter one.
const WORK_FOR_A_SHORTER: usize = 1_000_000;

/// The removals to spend before allowing more suppositions. It is enough to try every candidate of a 9×9.
const WORK_FOR_A_PASS: usize = 16_000_000;

/// How many of the scout's removals take as long as one that keeps its reasons.
const WORK_OF_TELLING: usize = 12;

/// On a larger grid, a net that takes more than `PASSES` to find nearly always has too many premises to offer.
const NESTS_TO_THE_END_UP_TO: usize = 16;
const PASSES: usize = 2;
/// A variant without givens may have no proof that anyone could read.
const PASSES_WITH_RULES: usize = 8;

/// Once a net is in hand, the number of suppositions after which to stop looking for a shorter one.
const TRIES_FOR_A_SHORTER: usize = 3;

/// Chains and nets without an inner supposition. Those that fail soonest are tried first.
pub fn net(grid: &Survey, found: &mut Vec<Finding>) {
    let (numbering, needs) = (grid.numbering(), Needs::new(grid.numbering()));
    let (mut trial, mut limit) = (Trial::new(&needs), Limit::new(grid, u16::MAX.into()));
    // Each key is a rank in the high half and a candidate in the low, since sorting pairs would add to the download.
    let mut order: Vec<usize> = (0..numbering.all.len()).map(|number| 0xFFFF << 16 | number).collect();
    let mut placing = 0;
    failing_depths(&needs, &mut |number, depth| {
        let weight = limit.weight(numbering.all[number]);
        (order[number], placing) = ((depth * weight) << 16 | number, placing + usize::from(weight == 1));
        placing >= TRIES_FOR_A_SHORTER
    });
    order.sort_unstable();
    for (tried, number) in order.into_iter().map(|key| key & 0xFFFF).enumerate() {
        if tried >= TRIES_FOR_A_SHORTER && !grid.wants_more(found) {
            return;
        }
        if let Some(refutation) = trial.refute(number as u32, limit.against(numbering.all[number]) as u32 + 1) {
            found.extend(finding(grid, refutation).inspect(|finding| limit.tighten(finding)));
        }
    }
}

/// Nests as deep as it takes, in passes that allow more and more suppositions. The most pressing candidates go first.
pub fn nested(grid: &Survey, found: &mut Vec<Finding>) {
    let needs = Needs::new(grid.numbering());
    let (mut scout, mut trial) = (Scout::new(&needs), Trial::new(&needs));
    for failing in scout.failing(&[]) {
        scout.pressure[failing as usize] = u32::MAX;
    }
    let key = |(number, &pressure): (usize, &u32)| 0xFFFF_u32.saturating_sub(pressure) as usize * 0x1_0000 + number;
    let mut order: Vec<usize> = scout.pressure.iter().enumerate().map(key).collect();
    order.sort_unstable();
    let passes = match (grid.geometry.size() <= NESTS_TO_THE_END_UP_TO, grid.geometry.relations().is_empty()) {
        (true, true) => usize::MAX,
        (true, false) => PASSES_WITH_RULES,
        (false, _) => PASSES,
    };
    let (mut suppositions, mut tried) = (1usize, 0usize);
    for _ in 0..passes {
        let mut deadline = WORK_FOR_A_PASS;
        (scout.work, trial.work) = (0, 0);
        order.retain(|&key| {
            if scout.work + WORK_OF_TELLING * trial.work > deadline {
                return true;
            }
            tried += 1;
            progress::report(&|| msg::progress_supposing(Technique::NestedNet.name(), tried));
            match scout.outline(key as u32 & 0xFFFF, &mut suppositions.clone()) {
                Ok(outline) => found.extend(trial.argue(&outline, &mut scout).and_then(|it| finding(grid, it))),
                Err(why) => return why == Unrefuted::OutOfSuppositions,
            }
            if !found.is_empty() && grid.reach == Reach::Best {
                deadline = deadline.min(scout.work + WORK_OF_TELLING * trial.work + WORK_FOR_A_SHORTER);
            }
            false
        });
        if !found.is_empty() || order.is_empty() {
            return;
        }
        suppositions = suppositions.saturating_mul(3);
    }
}

fn finding(grid: &Candidates, refutation: Refutation) -> Option<Finding> {
    let (technique, base) = match refutation.depth() {
        0 if refutation.is_chain() => (Technique::ForcingChain, 82),
        0 => (Technique::ForcingNet, 85),
        depth => (Technique::NestedNet, 85 + 10 * depth.min(3) as u8),
    };
    let (rating, victim, premises) =
        (base + for_length(refutation.size), refutation.supposed(), refutation.premises(grid.geometry));
    let strain = refutation.size / 2;
    let finding = Finding::new(technique, rating, move |say| tell(say, &refutation)).straining(strain);
    Some(finding.eliminating(vec![victim]).because(premises))
        .filter(|it| it.premises.len() <= most_premises(technique, grid))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn a_chain_for_each_candidate_of_a_cell() {
        Sketch::new("r1c5=19 r5c1=29 r1c9=39 r5c5=124 r5c9=34").check(ForcingChain, "-9@r1c1", "r5c5=1248");
    }

    #[test]
    fn a_net_joins_branches_before_its_end() {
        Sketch::new("r1c5=19 r5c1=29 r5c5=123 r9c5=134 r9c1=49").check(ForcingNet, "-9@r1c1", "r9c5=1347");
    }

    #[test]
    fn a_nested_net_folds_its_inner_argument() {
        let sketch = Sketch::new("r1c2=129 r1c5=129 r1c8=129");
        sketch.check(NestedNet, "-9@r1c", "r1c8=129 r1c5=12 r1c2=12 r1c8=3");
        assert!(sketch.step(NestedNet).lines.iter().any(|inference| inference.depth == 1));
    }
}
