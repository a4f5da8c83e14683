//! An alternating chain, and what it proves.

use super::{Node, Strong};
use crate::engine::logic::{Candidates, Finding, Story, Words};
use crate::model::grid::Candidate;
use crate::model::step::{Technique, Tier};

/// Strong links, each of whose end excludes the start of the next. So its first node or its last is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(pub Vec<Strong>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Open,
    /// Its ends exclude each other, so exactly one end of each weak link is true.
    Ring,
    /// Both ends are one candidate.
    Knot(Candidate),
}

impl Chain {
    pub fn start(&self) -> Node {
        self.0[0].from
    }

    pub fn end(&self) -> Node {
        self.0[self.0.len() - 1].to
    }

    /// One that doubles back holds a shorter chain, which is the one to show.
    pub fn doubles_back(&self) -> bool {
        let repeats = |(at, link): (usize, &Strong)| {
            self.0[..at].iter().any(|earlier| earlier.basis == link.basis && earlier.premises() == link.premises())
        };
        self.0.iter().enumerate().any(repeats)
    }

    /// The finding, if the chain removes anything.
    pub fn finding(
        self,
        grid: &Candidates,
        technique: Technique,
        rating: u8,
        tell: fn(&Self, Ending, Words) -> Story,
    ) -> Option<Finding> {
        let (start, end) = (self.start(), self.end());
        let ending = match start.single() {
            _ if technique.tier() < Tier::Chains => Ending::Open,
            Some(only) if start == end => Ending::Knot(only),
            _ if end.excludes(&start, grid) => Ending::Ring,
            _ => Ending::Open,
        };
        let victims = match ending {
            Ending::Open => Some(start.rivals_with(&end, grid)).filter(|victims| !victims.is_empty())?,
            Ending::Ring => Some(self.ring_victims(grid)).filter(|victims| !victims.is_empty())?,
            Ending::Knot(_) => Vec::new(),
        };
        let premises: Vec<_> = self.0.iter().flat_map(Strong::premises).collect();
        let strain = self.0.iter().map(Strong::strain).sum();
        let finding = Finding::new(technique, rating, move |say| {
            match (ending == Ending::Ring).then(|| self.opened_for(say.victims, say.grid)).flatten() {
                Some(open) => tell(&open, Ending::Open, say),
                None => tell(&self, ending, say),
            }
        });
        let mut finding = finding.eliminating(victims).because(premises).straining(strain);
        finding.is_ring = ending == Ending::Ring;
        Some(if let Ending::Knot(placed) = ending { finding.placing(placed) } else { finding })
    }

    /// The ring cut at a weak link that accounts for all of these victims, if one does.
    fn opened_for(&self, victims: &[Candidate], grid: &Candidates) -> Option<Self> {
        let cut = |at| Self([&self.0[at..], &self.0[..at]].concat());
        (0..self.0.len()).map(cut).find(|open| {
            let rivals = open.start().rivals_with(&open.end(), grid);
            victims.iter().all(|victim| rivals.contains(victim))
        })
    }

    fn ring_victims(&self, grid: &Candidates) -> Vec<Candidate> {
        let nexts = self.0.iter().cycle().skip(1);
        let across = self.0.iter().zip(nexts).flat_map(|(link, next)| link.to.rivals_with(&next.from, grid));
        // Each set goes without one of its two linked digits, so it needs all of the rest.
        across.chain(self.0.iter().flat_map(|link| grid.locked_victims(link.filled(), link.bystanders(grid)))).collect()
    }
}
