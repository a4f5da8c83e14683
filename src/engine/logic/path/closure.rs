//! Everything that a set of techniques can deduce, without the story of how: what the generator asks.

use crate::engine::logic::Candidates;
use crate::engine::logic::ladder::{Ladder, Reach};
use crate::engine::logic::rating::grade_among_clues;
use crate::model::grid::{Candidate, CellSet, Position};
use crate::model::step::{Family, Grade, TechniqueSet};

/// A position that is deduced as far as it is asked. Filling it proves that the puzzle has one solution.
pub struct Closure<'a> {
    ladder: Ladder,
    grid: Candidates<'a>,
    /// The hardest grade that a step may make.
    ceiling: Grade,
}

impl<'a> Closure<'a> {
    pub fn new(position: &'a Position, techniques: TechniqueSet) -> Self {
        // These two families are for puzzles already known to have one solution.
        let ladder = Ladder::new(techniques.without_family(Family::Uniqueness).without_family(Family::Forcing));
        Self { ladder, grid: Candidates::new(position), ceiling: Grade::Extreme }
    }

    /// Stops where the next step would make a killer or a variant harder than this.
    pub fn up_to(self, ceiling: Grade) -> Self {
        Self { ceiling, ..self }
    }

    /// Deduces until these cells are filled, or no step is left.
    pub fn fills(&mut self, cells: CellSet) -> bool {
        while self.grid.empty().intersects(cells) {
            let wave = self.ladder.lowest(&self.grid, Reach::Every);
            let Some(wave) = wave.filter(|wave| grade_among_clues(&wave[0]) <= self.ceiling) else { return false };
            for finding in &wave {
                finding.apply(&mut self.grid);
            }
        }
        true
    }

    pub fn empty(&self) -> CellSet {
        self.grid.empty()
    }

    /// Adds a clue.
    pub fn reveal(&mut self, clue: Candidate) {
        self.grid.place(clue);
    }
}
