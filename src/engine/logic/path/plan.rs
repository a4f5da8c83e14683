//! The lightest argument from a position to a next digit.

use super::depends::{needed_for_last, scope};
use crate::engine::logic::ladder::{Ladder, Reach};
use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::{Candidate, CellSet, DigitSet};
use crate::model::step::{Family, Technique, Tier};

/// Above this size, listing every chain takes too long to wait for.
const LISTS_CHAINS_UP_TO: usize = 9;
/// How many steps a run that takes the simplest each time may look ahead for a digit.
const HORIZON: usize = 24;

/// The steps that lead to a digit, or leave a single that gives one. The first is open now. They come from the lowest
/// tier that reaches a digit at all. Where no digit is in sight, it is just the simplest step.
pub fn plan(ladder: Ladder, start: &Candidates) -> Vec<Finding> {
    let Some(simplest) = ladder.next(start) else { return Vec::new() };
    let lowest = simplest.technique.tier();
    if !simplest.place.is_empty() || simplest.technique == Technique::NestedNet {
        return vec![simplest];
    }
    let highest = if start.geometry.size() <= LISTS_CHAINS_UP_TO { Tier::Chains } else { Tier::Subsets };
    for &tier in Tier::ALL.iter().filter(|&&tier| (lowest..=highest).contains(&tier)) {
        let ladder = Ladder::new(ladder.up_to(tier).allowed.without_family(Family::Single));
        if let Some(steps) = Planner::new(start).lightest(ladder) {
            return steps;
        }
    }
    let within_reach = if highest == Tier::Chains { ladder } else { ladder.up_to(lowest.min(Tier::Chains)) };
    simplest_run(within_reach, start).unwrap_or_else(|| vec![simplest])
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
    weight: usize,
}

/// Finds the lightest argument against each candidate, round by round, and from those the lightest for a digit.
struct Planner<'a> {
    start: &'a Candidates<'a>,
    /// The start, less the candidates whose arguments are settled.
    grid: Candidates<'a>,
    findings: Vec<Finding>,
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

    fn lightest(mut self, ladder: Ladder) -> Option<Vec<Finding>> {
        loop {
            for finding in ladder.all(&self.grid, Reach::Every) {
                self.take(finding);
            }
            self.look_for_singles();
            if !self.settle() {
                break;
            }
        }
        let best = self.best?;
        Some(
            self.findings.into_iter().enumerate().filter(|(at, _)| best.findings.contains(at)).map(|it| it.1).collect(),
        )
    }

    /// The arguments against all of these as one, if each has one.
    fn joined(&self, candidates: &mut dyn Iterator<Item = Candidate>) -> Option<Argument> {
        let mut joined = Argument::default();
        for candidate in candidates {
            for &at in &self.against[self.slot(candidate)].as_ref()?.findings {
                if !joined.findings.contains(&at) {
                    joined.findings.push(at);
                    joined.weight += weight(&self.findings[at]);
                }
            }
        }
        Some(joined)
    }

    fn take(&mut self, finding: Finding) {
        let spoken_of = finding.premises.iter().map(|premise| scope(premise, self.start.geometry));
        let mut gone =
            spoken_of.flat_map(|(cells, digits)| self.start.among(cells, digits)).filter(|&it| !self.grid.has(it));
        let Some(mut argument) = self.joined(&mut gone) else { return };
        argument.findings.push(self.findings.len());
        argument.weight += weight(&finding);
        for &victim in &finding.eliminate {
            let slot = self.slot(victim);
            keep_lighter(&mut self.against[slot], &argument);
        }
        if !finding.place.is_empty() {
            keep_lighter(&mut self.best, &argument);
        }
        self.findings.push(finding);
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

/// A step costs its reader something beside its premises.
fn weight(finding: &Finding) -> usize {
    finding.premises.len() + 1
}

fn keep_lighter(kept: &mut Option<Argument>, other: &Argument) {
    if kept.as_ref().is_none_or(|kept| other.weight < kept.weight) {
        *kept = Some(other.clone());
    }
}
