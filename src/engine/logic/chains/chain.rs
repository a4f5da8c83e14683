//! An alternating chain: what it proves, and how it is told.

use super::{Basis, Node, Strong};
use crate::engine::logic::telling::story::{draw, told_in_one};
use crate::engine::logic::{Candidates, Finding, Story, Words};
use crate::model::grid::{Candidate, CellSet};
use crate::model::message::{Message, msg};
use crate::model::step::{Drawing, Inference, Role, Scene, Technique, Tier};

/// Strong links, each of whose end excludes the start of the next. So its first node or its last is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(pub Vec<Strong>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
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

    /// The finding, if the chain removes anything. `pattern` introduces it.
    pub fn finding(
        self,
        grid: &Candidates,
        technique: Technique,
        rating: u8,
        pattern: fn(&Self, Words) -> Message,
    ) -> Option<Finding> {
        let (start, end) = (self.start(), self.end());
        let shape = match start.single() {
            _ if technique.tier() < Tier::Chains => Shape::Open,
            Some(only) if start == end => Shape::Knot(only),
            _ if end.excludes(&start, grid) => Shape::Ring,
            _ => Shape::Open,
        };
        let victims = match shape {
            Shape::Open => Some(start.rivals_with(&end, grid)).filter(|victims| !victims.is_empty())?,
            Shape::Ring => Some(self.ring_victims(grid)).filter(|victims| !victims.is_empty())?,
            Shape::Knot(_) => Vec::new(),
        };
        let premises: Vec<_> = self.0.iter().flat_map(Strong::premises).collect();
        let shown = victims.clone();
        let finding = Finding::new(technique, rating, move |say| {
            self.tell(say, shape, &say.grid.still_there(&shown), say.staging(|| pattern(&self, say)))
        });
        let finding = finding.eliminating(victims).because(premises);
        Some(if let Shape::Knot(placed) = shape { finding.placing(placed) } else { finding })
    }

    fn ring_victims(&self, grid: &Candidates) -> Vec<Candidate> {
        let nexts = self.0.iter().cycle().skip(1);
        let across = self.0.iter().zip(nexts).flat_map(|(link, next)| link.to.rivals_with(&next.from, grid));
        // Each set goes without one of its two linked digits, so it needs all of the rest.
        across.chain(self.0.iter().flat_map(|link| grid.locked_victims(link.filled(), link.bystanders(grid)))).collect()
    }

    fn tell(&self, say: Words, shape: Shape, victims: &[Candidate], pattern: Message) -> Story {
        let mut walk: Vec<Inference> = Vec::new();
        for (at, link) in self.0.iter().enumerate() {
            let (falsehood, consequence) = (link.from.is_not(say), link.consequence(say));
            let (text, drawing) = match at.checked_sub(1).map(|before| &self.0[before].to) {
                None => (msg::step_chain_first(falsehood, consequence), draw()),
                Some(before) => (
                    msg::step_chain_next(falsehood, consequence),
                    say.staging(|| draw().weak(&before.candidates(), &link.from.candidates())),
                ),
            };
            walk.push(Inference::new(0, text, say.staging(|| drawing.under(&drawn(link, say)))));
        }
        let body = say.staging(|| walk.iter().fold(draw(), |body, inference| body.under(&inference.scene.drawing)));
        let (text, ending) = self.ending(say, shape, victims);
        let whole = body.clone().under(&ending);
        walk.push(Inference::new(0, text, ending));
        let argument = told_in_one(&walk);
        Story::new(self.look(say), pattern, argument, body).revealing(whole).walking(walk)
    }

    fn look(&self, say: Words) -> Scene {
        let digit = self.start().digit;
        let house = |link: &Strong| match link.basis {
            Basis::House(house) if link.from.digit == digit => Some(house),
            _ => None,
        };
        match self.0.iter().map(house).collect::<Option<Vec<_>>>() {
            Some(houses) if houses.len() <= 3 => say.look_for(digit, &houses),
            _ => say.look_around(self.start().cells | self.end().cells),
        }
    }

    fn ending(&self, say: Words, shape: Shape, victims: &[Candidate]) -> (Message, Drawing) {
        let (first, last) = (self.start().candidates(), self.end().candidates());
        let (start, end) = (self.start().is(say), self.end().is(say));
        match shape {
            Shape::Knot(_) => (msg::step_chain_knot(), draw()),
            Shape::Open => {
                let at = say.cells(victims.iter().map(|victim| victim.cell).collect::<CellSet>());
                let text = msg::step_chain_open(start, end, at);
                let nearest = &victims[..victims.len().min(1)];
                (text, draw().weak(&first, nearest).weak(&last, nearest))
            }
            Shape::Ring => {
                let has_sets = self.0.iter().any(|link| matches!(link.basis, Basis::Set(_)));
                let sets = if has_sets { msg::step_chain_ring_sets() } else { Message::EMPTY };
                let text = msg::step_chain_ring(start).then(sets);
                (text, draw().weak(&last, &first))
            }
        }
    }
}

fn drawn(link: &Strong, say: Words) -> Drawing {
    let (from, to) = (link.from.candidates(), link.to.candidates());
    let house = if let Basis::House(house) = link.basis { vec![house] } else { Vec::new() };
    let bystanders = say.grid.among(link.filled(), link.bystanders(say.grid));
    let drawing = draw().houses(&house).cells(link.filled()).marks(Role::Pattern, &bystanders);
    drawing.marks(Role::Off, &from).marks(Role::On, &to).strong(&from, &to)
}
