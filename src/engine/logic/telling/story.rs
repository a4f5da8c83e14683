//! How a technique tells its finding, and how that becomes the stages of a step.
//!
//! Its functions stay out of line: every technique calls them, and copies would swell the download.

use crate::engine::logic::{Finding, Words};
use crate::model::grid::{Candidate, CellSet, HouseId};
use crate::model::message::{Message, msg};
use crate::model::step::{Drawing, Family, Inference, Link, Mark, Role, Scene, Step};

pub struct Story {
    look: Scene,
    pattern: Message,
    argument: Message,
    drawing: Drawing,
    /// What the last stage draws instead, where the full drawing would give too much away before it.
    reveal: Option<Drawing>,
    walk: Vec<Inference>,
}

impl Story {
    /// The argument must stand without the pattern's text. The conclusion is added to it later.
    #[inline(never)]
    pub fn new(look: Scene, pattern: Message, argument: Message, drawing: Drawing) -> Self {
        Self { look, pattern, argument, drawing, reveal: None, walk: Vec::new() }
    }

    /// For an argument that goes on from the pattern's text, which it then repeats.
    #[inline(never)]
    pub fn continuing(look: Scene, pattern: Message, argument: Message, drawing: Drawing) -> Self {
        let argument = pattern.clone().then(argument);
        Self::new(look, pattern, argument, drawing)
    }

    #[inline(never)]
    pub fn revealing(self, drawing: Drawing) -> Self {
        Self { reveal: Some(drawing), ..self }
    }

    /// The conclusion is added to the walk as its last inference.
    #[inline(never)]
    pub fn walking(self, walk: Vec<Inference>) -> Self {
        Self { walk, ..self }
    }

    pub(in crate::engine::logic) fn into_step(mut self, finding: &Finding, say: Words) -> Step {
        let Finding { technique, rating, premises, place, eliminate, .. } = finding.clone();
        let conclusion = match place.first() {
            Some(placed) if technique.family() == Family::Single => {
                msg::step_so_goes_in(say.digit(placed.digit), say.place(placed.cell))
            }
            Some(&placed) => msg::step_so_placed(say.is(placed)),
            None => msg::step_so_remove(say.removals(&eliminate)),
        };
        let concluded = |drawing: Drawing| drawing.marks(Role::Eliminated, &eliminate).marks(Role::Placed, &place);
        let drawing = say.staging(|| concluded(self.reveal.unwrap_or_else(|| self.drawing.clone())));
        let proof = Scene { text: self.argument.then(conclusion.clone()), drawing };
        if !self.walk.is_empty() {
            self.walk.push(Inference::new(0, conclusion, concluded(Drawing::default())));
        }
        let pattern = Scene { text: self.pattern, drawing: self.drawing };
        Step { technique, rating, premises, place, eliminate, look: self.look, pattern, proof, walk: self.walk }
    }
}

impl Inference {
    #[inline(never)]
    pub(in crate::engine::logic) fn new(depth: u8, text: Message, drawing: Drawing) -> Self {
        Self { depth, scene: Scene { text, drawing } }
    }
}

/// The words of a walk, without a break.
#[inline(never)]
pub fn told_in_one(walk: &[Inference]) -> Message {
    Message::sentences(walk.iter().map(|inference| inference.scene.text.clone()))
}

pub fn draw() -> Drawing {
    Drawing::default()
}

impl Drawing {
    #[inline(never)]
    pub(in crate::engine::logic) fn houses(mut self, houses: &[HouseId]) -> Self {
        self.houses.extend(houses);
        self
    }

    #[inline(never)]
    pub(in crate::engine::logic) fn cells(mut self, cells: CellSet) -> Self {
        self.cells = (cells | self.cells.into_iter().collect()).iter().collect();
        self
    }

    #[inline(never)]
    pub(in crate::engine::logic) fn witnesses(mut self, cells: CellSet) -> Self {
        self.witnesses.extend(cells.iter());
        self
    }

    #[inline(never)]
    pub(in crate::engine::logic) fn marks(mut self, role: Role, candidates: &[Candidate]) -> Self {
        self.marks.retain(|mark| !candidates.contains(&mark.candidate));
        self.marks.extend(candidates.iter().map(|&candidate| Mark { candidate, role }));
        self
    }

    #[inline(never)]
    pub(in crate::engine::logic) fn strong(mut self, from: &[Candidate], to: &[Candidate]) -> Self {
        self.links.push(Link { from: from.to_vec(), to: to.to_vec(), strong: true });
        self
    }

    #[inline(never)]
    pub(in crate::engine::logic) fn weak(mut self, from: &[Candidate], to: &[Candidate]) -> Self {
        self.links.push(Link { from: from.to_vec(), to: to.to_vec(), strong: false });
        self
    }

    /// This drawing with another's cells, marks and links laid over it.
    #[inline(never)]
    pub(in crate::engine::logic) fn under(mut self, other: &Self) -> Self {
        self.links.extend(other.links.iter().cloned());
        let outlined = self.cells(other.cells.iter().copied().collect());
        other.marks.iter().fold(outlined, |drawing, mark| drawing.marks(mark.role, &[mark.candidate]))
    }
}
