//! The lightest argument from a position to a next digit.

use super::depends::{needed_for_last, read_by};
use crate::engine::logic::ladder::{Ladder, Reach};
use crate::engine::logic::techniques::plain_sums;
use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::{Candidate, CellSet, DigitSet};
use crate::model::step::{Family, Premise, Technique, Tier};

/// Above this size, listing every chain takes too long to wait for.
const LISTS_CHAINS_UP_TO: usize = 9;
/// How many steps a run that takes the simplest each time may look ahead for a digit.
const HORIZON: usize = 24;

/// The steps that lead to a digit, or leave a single that gives one. Each is open once those before it are taken.
/// They come from the lowest tier that reaches a digit at all. Where no digit is in sight, it is just the simplest step.
pub fn plan(ladder: Ladder, start: &Candidates) -> Vec<Finding> {
    let (mut grid, mut steps) = (start.clone(), Vec::new());
    'planning: loop {
        for Planned { mut finding, candidates_read } in draft(ladder, &grid) {
            finding.eliminate.retain(|&gone| grid.has(gone));
            // An earlier step has changed its pattern, so the rest may be simpler now.
            let has_changed = candidates_read.is_some_and(|count| count != read_by(&finding, &grid).len());
            if has_changed || finding.eliminate.len() + finding.place.len() == 0 {
                continue 'planning;
            }
            let is_last = finding.brings_placement(&grid);
            finding.apply(&mut grid);
            steps.push(finding);
            if is_last {
                break;
            }
        }
        return steps;
    }
}

#[derive(Clone)]
struct Planned {
    finding: Finding,
    /// How many candidates it rested on when it was found, unless that is sure to be as many when it is taken.
    candidates_read: Option<usize>,
}

impl From<Finding> for Planned {
    fn from(finding: Finding) -> Self {
        Self { finding, candidates_read: None }
    }
}

/// Its first step is open.
fn draft(ladder: Ladder, start: &Candidates) -> Vec<Planned> {
    let Some(simplest) = ladder.next(start) else { return Vec::new() };
    let lowest = simplest.technique.tier();
    if simplest.technique == Technique::InnieOutie && !simplest.place.is_empty() {
        // The rule of 45 comes early, but not before a digit from one lighter step.
        let lightest = Planner::new(start).lightest(without_singles(ladder, lowest));
        return lightest.filter(|steps| steps.len() == 1).unwrap_or_else(|| vec![simplest.into()]);
    }
    if !simplest.place.is_empty() || simplest.technique == Technique::NestedNet {
        return vec![simplest.into()];
    }
    let highest = if start.geometry.size() <= LISTS_CHAINS_UP_TO { Tier::Chains } else { Tier::Subsets };
    for &tier in Tier::ALL.iter().filter(|&&tier| (lowest..=highest).contains(&tier)) {
        if let Some(steps) = Planner::new(start).lightest(without_singles(ladder, tier)) {
            return with_plain_sums_as_one(steps, start);
        }
    }
    let within_reach = if highest == Tier::Chains { ladder } else { ladder.up_to(lowest.min(Tier::Chains)) };
    simplest_run(within_reach, start).unwrap_or_else(|| vec![simplest]).into_iter().map(Planned::from).collect()
}

fn without_singles(ladder: Ladder, tier: Tier) -> Ladder {
    Ladder::new(ladder.up_to(tier).allowed.without_family(Family::Single))
}

/// What sums plainly allow rests on nothing, so it can all come first.
fn with_plain_sums_as_one(mut steps: Vec<Planned>, start: &Candidates) -> Vec<Planned> {
    let is_used =
        |at| steps.iter().any(|it| plain_sums::is_plain(&it.finding) && it.finding.premises == [Premise::Cage(at)]);
    if let Some(all) = plain_sums::plainly(start, &|at, _| is_used(at)) {
        steps.retain(|step| !plain_sums::is_plain(&step.finding));
        steps.insert(0, all.into());
    }
    steps
}

/// Takes the simplest step until a digit comes, and keeps what that digit rests on.
fn simplest_run(ladder: Ladder, start: &Candidates) -> Option<Vec<Finding>> {
    let ladder = Ladder::new(ladder.allowed.keeping(|technique| technique != Technique::NestedNet));
    let (mut grid, mut run) = (start.clone(), Vec::<Finding>::new());
    while run.last().is_none_or(|last| last.place.is_empty()) {
        let finding = ladder.next(&grid).filter(|_| run.len() <= HORIZON)?;
        finding.apply(&mut grid);
        run.push(finding);
    }
    let mut needed = needed_for_last(run, start);
    needed.pop_if(|last| last.technique.family() == Family::Single);
    Some(needed).filter(|needed| !needed.is_empty())
}

/// Findings by their place in the planner's list, with all that they rest on.
#[derive(Clone, Default)]
struct Argument {
    findings: Vec<usize>,
    /// The removals that its last inference rests on.
    rests_on: Vec<Candidate>,
    weight: usize,
}

/// Finds the lightest argument against each candidate, round by round, and from those the lightest for a digit.
struct Planner<'a> {
    start: &'a Candidates<'a>,
    /// The start, less the candidates whose arguments are settled.
    grid: Candidates<'a>,
    /// Each with the removals that it rests on.
    findings: Vec<(Planned, Vec<Candidate>)>,
    /// By cell and digit.
    against: Vec<Option<Argument>>,
    best: Option<Argument>,
}

impl<'a> Planner<'a> {
    fn new(start: &'a Candidates<'a>) -> Self {
        let against = vec![None; start.geometry.cell_count() * start.geometry.size()];
        Self { start, grid: start.clone(), findings: Vec::new(), against, best: None }
    }

    fn slot(&self, Candidate { cell, digit }: Candidate) -> usize {
        cell.index() * self.start.geometry.size() + digit.index()
    }

    fn lightest(mut self, ladder: Ladder) -> Option<Vec<Planned>> {
        loop {
            for finding in ladder.all(&self.grid, Reach::Every) {
                self.take(finding);
            }
            self.look_for_singles();
            if !self.settle() {
                break;
            }
        }
        let best = self.best.take()?;
        let mut kept: Vec<usize> = (0..self.findings.len()).filter(|at| best.findings.contains(at)).collect();
        // Each removal came by its own lightest argument, but one step may do the work of another.
        while let Some(fewer) = (0..kept.len())
            .filter(|&at| self.findings[kept[at]].0.finding.place.is_empty())
            .map(|at| [&kept[..at], &kept[at + 1..]].concat())
            .find(|fewer| self.suffice(fewer, &best.rests_on))
        {
            kept = fewer;
        }
        let is_needed = |gone: &Candidate| {
            best.rests_on.contains(gone) || kept.iter().any(|&at| self.findings[at].1.contains(gone))
        };
        let mut steps: Vec<Planned> = kept.iter().map(|&at| self.findings[at].0.clone()).collect();
        // A ring has a reason for each of its removals, and those that the digit needs may all have the same.
        for ring in steps.iter_mut().filter(|step| step.finding.is_ring) {
            ring.finding.eliminate.retain(is_needed);
        }
        Some(steps)
    }

    /// Whether these findings, in order, remove all that each rests on, and then these candidates.
    fn suffice(&self, findings: &[usize], goal: &[Candidate]) -> bool {
        let mut gone: Vec<Candidate> = Vec::new();
        for (planned, rests_on) in findings.iter().map(|&at| &self.findings[at]) {
            if !rests_on.iter().all(|it| gone.contains(it)) {
                return false;
            }
            gone.extend(&planned.finding.eliminate);
        }
        goal.iter().all(|it| gone.contains(it))
    }

    /// The arguments against all of these as one, if each has one.
    fn joined(&self, candidates: &mut dyn Iterator<Item = Candidate>) -> Option<Argument> {
        let mut joined = Argument::default();
        for candidate in candidates {
            joined.rests_on.push(candidate);
            for &at in &self.against[self.slot(candidate)].as_ref()?.findings {
                if !joined.findings.contains(&at) {
                    joined.findings.push(at);
                    joined.weight += self.findings[at].0.finding.weight();
                }
            }
        }
        Some(joined)
    }

    fn take(&mut self, finding: Finding) {
        let read = read_by(&finding, self.start);
        let mut gone = read.iter().copied().filter(|&it| !self.grid.has(it));
        let Some(mut argument) = self.joined(&mut gone) else { return };
        argument.findings.push(self.findings.len());
        argument.weight += finding.weight();
        for &victim in &finding.eliminate {
            let slot = self.slot(victim);
            keep_lighter(&mut self.against[slot], &argument);
        }
        if !finding.place.is_empty() {
            keep_lighter(&mut self.best, &argument);
        }
        let candidates_read = Some(read.iter().filter(|&&it| self.grid.has(it)).count());
        self.findings.push((Planned { finding, candidates_read }, argument.rests_on));
    }

    /// A digit goes in a cell once the cell's other digits are ruled out, or its other places in a house.
    fn look_for_singles(&mut self) {
        let start = self.start;
        let mut choices: Vec<Vec<Candidate>> =
            start.empty().iter().map(|cell| start.within(CellSet::only(cell))).collect();
        for house in start.geometry.houses() {
            choices.extend(start.digits().map(|digit| start.among(house.set, DigitSet::only(digit))));
        }
        for options in choices {
            let mut standing = options.iter().filter(|&&option| self.against[self.slot(option)].is_none());
            if let (Some(&last), None) = (standing.next(), standing.next())
                && let Some(argument) = self.joined(&mut options.iter().copied().filter(|&option| option != last))
            {
                keep_lighter(&mut self.best, &argument);
            }
        }
    }

    /// Removes the candidates that a lighter argument than the best could still build on. Tells whether there were any.
    fn settle(&mut self) -> bool {
        let most = self.best.as_ref().map_or(usize::MAX, |best| best.weight / 2);
        let mut has_changed = false;
        for candidate in self.grid.within(self.grid.empty()) {
            let is_light = self.against[self.slot(candidate)].as_ref().is_some_and(|argument| argument.weight <= most);
            // The finders take it that no single is open.
            if is_light && !self.grid.opens_single(&[candidate]) {
                self.grid.eliminate(candidate);
                has_changed = true;
            }
        }
        has_changed
    }
}

fn keep_lighter(kept: &mut Option<Argument>, other: &Argument) {
    if kept.as_ref().is_none_or(|kept| other.weight < kept.weight) {
        *kept = Some(other.clone());
    }
}
