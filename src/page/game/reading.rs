//! How far a reader has got in one step: its stage, or a place in its walk.

use crate::model::step::{Drawing, Scene, Step};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    #[default]
    Look,
    Pattern,
    Proof,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// To the next stage.
    More,
    /// To another step of a run or a list.
    Step(usize),
    /// To this inference of the walk, or with none back to the whole proof.
    Walk(Option<usize>),
    Back,
    Forward,
    /// Opens or closes the inner argument under the present inference.
    Fold,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub stage: Stage,
    pub inference: Option<usize>,
    /// The inferences whose inner arguments are open.
    unfolded: Vec<usize>,
}

impl Bookmark {
    pub fn at_proof() -> Self {
        Self { stage: Stage::Proof, ..Self::default() }
    }

    pub fn more(&mut self) {
        self.stage = if self.stage == Stage::Look { Stage::Pattern } else { Stage::Proof };
    }

    pub fn turn(&mut self, step: &Step, turn: Turn) {
        let visible = self.visible(step);
        match (turn, self.inference) {
            (Turn::Walk(to), _) => self.inference = to.filter(|to| visible.contains(to)),
            (Turn::Forward, None) if self.stage == Stage::Proof => self.inference = visible.first().copied(),
            (Turn::Forward, Some(at)) => self.inference = visible.into_iter().find(|&other| other > at).or(Some(at)),
            (Turn::Back, Some(at)) => self.inference = visible.into_iter().rfind(|&other| other < at),
            (Turn::Fold, Some(at)) if self.is_unfolded(at) => self.unfolded.retain(|&other| other != at),
            (Turn::Fold, Some(at)) => self.unfolded.push(at),
            _ => {}
        }
    }

    pub fn is_unfolded(&self, at: usize) -> bool {
        self.unfolded.contains(&at)
    }

    /// The inferences that are not folded away.
    pub fn visible(&self, step: &Step) -> Vec<usize> {
        let mut deepest = u8::MAX;
        let mut visible = Vec::new();
        for (at, inference) in step.walk.iter().enumerate() {
            if inference.depth <= deepest {
                deepest = if self.is_unfolded(at) { u8::MAX } else { inference.depth };
                visible.push(at);
            }
        }
        visible
    }

    /// How many inferences fold under the present one.
    pub fn inner(&self, step: &Step) -> usize {
        let Some(at) = self.inference else { return 0 };
        step.walk[at + 1..].iter().take_while(|inner| inner.depth > step.walk[at].depth).count()
    }

    pub fn scene<'a>(&self, step: &'a Step) -> &'a Scene {
        match self.inference {
            Some(at) => &step.walk[at].scene,
            None => [&step.look, &step.pattern, &step.proof][self.stage as usize],
        }
    }

    /// The stage's drawing, or those of the inferences in force with only the latest one's houses and cells.
    pub fn drawing(&self, step: &Step) -> Drawing {
        let mut drawing = self.scene(step).drawing.clone();
        let Some(at) = self.inference else { return drawing };
        let mut depth = step.walk[at].depth;
        for earlier in step.walk[..at].iter().rev() {
            depth = depth.min(earlier.depth);
            if earlier.depth == depth {
                drawing.marks = [&earlier.scene.drawing.marks[..], &drawing.marks].concat();
                drawing.links = [&earlier.scene.drawing.links[..], &drawing.links].concat();
            }
        }
        drawing
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Cell;
    use crate::model::step::{Inference, Mark, Rating, Role, Technique};
    use crate::page::game::testing::digit;

    /// A step whose nth inference marks the nth cell.
    fn walk(depths: &[u8]) -> Step {
        let inference = |(at, &depth)| {
            let marks = vec![Mark { candidate: Cell::new(at).holding(digit(1)), role: Role::On }];
            Inference {
                depth,
                scene: Scene { text: Default::default(), drawing: Drawing { marks, ..Drawing::default() } },
            }
        };
        Step {
            technique: Technique::NestedNet,
            rating: Rating(95),
            premises: Vec::new(),
            place: Vec::new(),
            eliminate: Vec::new(),
            look: Scene::default(),
            pattern: Scene::default(),
            proof: Scene::default(),
            walk: depths.iter().enumerate().map(inference).collect(),
        }
    }

    #[test]
    fn inner_arguments_fold_and_lapse() {
        let step = walk(&[0, 0, 1, 2, 1, 0]);
        let mut reading = Bookmark::at_proof();
        let mut marked_after = |turns: &[Turn]| {
            for &turn in turns {
                reading.turn(&step, turn);
            }
            reading.drawing(&step).marks.iter().map(|mark| mark.candidate.cell.index()).collect::<Vec<_>>()
        };
        assert_eq!(marked_after(&[Turn::Forward; 3]), [0, 1, 5]);
        assert_eq!(marked_after(&[Turn::Back, Turn::Fold, Turn::Forward, Turn::Forward]), [0, 1, 2, 4]);
        assert_eq!(marked_after(&[Turn::Back, Turn::Fold, Turn::Forward]), [0, 1, 2, 3]);
        assert_eq!(marked_after(&[Turn::Forward; 9]), [0, 1, 5]);
    }
}
