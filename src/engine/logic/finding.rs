//! What a technique returns: a deduction whose words and drawing are made only if someone will see them.

use std::rc::Rc;

use super::sorting::sort_few;
use super::{Candidates, Story, Words};
use crate::model::grid::{Candidate, CellSet};
use crate::model::step::{Premise, Rating, Step, Technique};

/// How many times as long a step seems if it brings no placement. Hard paths have the fewest premises near this.
pub const WITHOUT_PLACEMENT: usize = 3;

#[derive(Clone)]
pub struct Finding {
    pub technique: Technique,
    pub rating: Rating,
    pub premises: Vec<Premise>,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    /// For a sum, the only cells whose candidates it rests on. Its premises speak of more.
    pub reads: Option<Box<CellSet>>,
    /// Whether it is a chain that closes, and so removes something at many of its links.
    pub is_ring: bool,
    /// What it asks of a reader beyond its premises: sets to hold in mind, cases, arithmetic.
    strain: usize,
    tell: Rc<dyn Fn(Words) -> Story>,
}

impl Finding {
    /// `rating` is in tenths.
    pub fn new(technique: Technique, rating: u8, tell: impl Fn(Words) -> Story + 'static) -> Self {
        let (premises, place, eliminate) = Default::default();
        Self {
            technique,
            rating: Rating(rating),
            premises,
            place,
            eliminate,
            reads: None,
            is_ring: false,
            strain: 0,
            tell: Rc::new(tell),
        }
    }

    pub fn placing(self, placed: Candidate) -> Self {
        Self { place: vec![placed], ..self }
    }

    #[inline(never)]
    pub fn eliminating(self, mut eliminate: Vec<Candidate>) -> Self {
        sort_few(&mut eliminate, |&candidate| candidate);
        eliminate.dedup();
        Self { eliminate, ..self }
    }

    pub fn reading(self, cells: CellSet) -> Self {
        Self { reads: Some(Box::new(cells)), ..self }
    }

    pub fn straining(self, strain: usize) -> Self {
        Self { strain, ..self }
    }

    /// How hard it is to check. Any step costs its reader something, and a long one more than two of half its length.
    pub fn weight(&self) -> usize {
        let size = self.premises.len() + self.strain;
        1 + size + size * size / 4
    }

    pub fn because(mut self, premises: impl IntoIterator<Item = Premise>) -> Self {
        for premise in premises {
            self.add_premise(premise);
        }
        self
    }

    /// Rests it on each of these cells holding one of its candidates.
    #[inline(never)]
    pub fn filling(self, cells: CellSet) -> Self {
        self.because(cells.iter().map(Premise::Cell))
    }

    #[inline(never)]
    fn add_premise(&mut self, premise: Premise) {
        if !self.premises.contains(&premise) {
            self.premises.push(premise);
        }
    }

    pub fn apply(&self, grid: &mut Candidates) {
        for &candidate in &self.eliminate {
            grid.eliminate(candidate);
        }
        for &candidate in &self.place {
            grid.place(candidate);
        }
    }

    /// Whether it places a digit, or leaves a single that does.
    pub fn brings_placement(&self, grid: &Candidates) -> bool {
        !self.place.is_empty() || grid.opens_single(&self.eliminate)
    }

    /// Its premises, counted several times unless it brings a placement.
    pub fn length(&self, grid: &Candidates) -> usize {
        self.premises.len() * if self.brings_placement(grid) { 1 } else { WITHOUT_PLACEMENT }
    }

    /// `grid` is the position before the step.
    pub fn step(&self, grid: &Candidates) -> Step {
        self.told(Words::new(grid))
    }

    pub fn told(&self, say: Words) -> Step {
        let say = Words { victims: &self.eliminate, ..say };
        (self.tell)(say).into_step(self, say)
    }
}
