//! How long an argument is still worth looking for.

use crate::engine::logic::finding::WITHOUT_PLACEMENT;
use crate::engine::logic::ladder::Reach;
use crate::engine::logic::{Candidates, Finding, Survey};
use crate::model::grid::Candidate;

/// A search for the best finding need not look for any that is longer than one in hand.
pub struct Limit<'a> {
    grid: &'a Candidates<'a>,
    tightens: bool,
    most_premises: usize,
    /// By `Finding::length`.
    shortest: usize,
}

impl<'a> Limit<'a> {
    pub fn new(survey: &'a Survey, most_premises: usize) -> Self {
        Self { grid: survey, tightens: survey.reach == Reach::Best, most_premises, shortest: usize::MAX }
    }

    pub fn allows(&self, premises: usize) -> bool {
        premises <= self.most_premises.min(self.shortest)
    }

    /// The most premises worth spending on ruling this candidate out.
    pub fn against(&self, target: Candidate) -> usize {
        self.most_premises.min(self.shortest / self.weight(target))
    }

    /// What each premise spent on ruling this candidate out adds to the length.
    pub fn weight(&self, target: Candidate) -> usize {
        if self.grid.opens_single(&[target]) { 1 } else { WITHOUT_PLACEMENT }
    }

    pub fn tighten(&mut self, finding: &Finding) {
        if self.tightens {
            self.shortest = self.shortest.min(finding.length(self.grid));
        }
    }
}
