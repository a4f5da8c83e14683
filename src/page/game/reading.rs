//! How far a reader has got in one step: its stage, and a line of its argument.

use crate::model::grid::Cell;
use crate::model::step::{Drawing, Family, Scene, Shape, Step};

/// A net with more lines than this is a tangle when it is drawn whole.
const MOST_LINES_AT_ONCE: usize = 5;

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
    /// To this line of the argument, or with none back to the whole.
    Line(Option<usize>),
    Back,
    Forward,
    /// Opens or closes the inner argument under this line.
    Fold(usize),
    /// Lights a cell that the words name.
    Spot(Cell),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub stage: Stage,
    pub line: Option<usize>,
    pub spot: Option<Cell>,
    /// The lines whose inner arguments are open.
    unfolded: Vec<usize>,
}

impl Bookmark {
    pub fn at_proof() -> Self {
        Self { stage: Stage::Proof, ..Self::default() }
    }

    /// A long net opens on its first line.
    pub fn more(&mut self, step: Option<&Step>) {
        let is_tangle = |it: &Step| it.technique.family() == Family::Forcing && it.lines.len() > MOST_LINES_AT_ONCE;
        if self.stage == Stage::Pattern && step.is_some_and(is_tangle) {
            self.line = Some(0);
        }
        self.spot = None;
        self.stage = if self.stage == Stage::Look { Stage::Pattern } else { Stage::Proof };
    }

    /// The whole argument comes before its first line, and again after its last.
    pub fn turn(&mut self, step: &Step, turn: Turn) {
        let mut visible = self.visible(step).into_iter().filter(|_| self.stage == Stage::Proof);
        self.line = match turn {
            Turn::Line(to) => visible.find(|&at| Some(at) == to),
            Turn::Forward => visible.find(|&at| Some(at) > self.line),
            Turn::Back => visible.rfind(|&at| self.line.is_none_or(|line| at < line)),
            Turn::Fold(at) => visible.find(|&other| other == at),
            _ => return,
        };
        self.spot = None;
        match turn {
            Turn::Fold(at) if self.is_unfolded(at) => self.unfolded.retain(|&other| other != at),
            Turn::Fold(at) => self.unfolded.push(at),
            _ => {}
        }
    }

    pub fn is_unfolded(&self, at: usize) -> bool {
        self.unfolded.contains(&at)
    }

    /// The lines that are not folded away.
    pub fn visible(&self, step: &Step) -> Vec<usize> {
        let mut deepest = u8::MAX;
        let mut visible = Vec::new();
        for (at, line) in step.lines.iter().enumerate() {
            if line.depth <= deepest {
                deepest = if self.is_unfolded(at) { u8::MAX } else { line.depth };
                visible.push(at);
            }
        }
        visible
    }

    pub fn scene<'a>(&self, step: &'a Step) -> &'a Scene {
        match self.line {
            Some(at) => &step.lines[at].scene,
            None => [&step.look, &step.pattern, &step.proof][self.stage as usize],
        }
    }

    /// What the earlier lines that are still in force have drawn, less the evidence for each.
    pub fn earlier(&self, step: &Step) -> Drawing {
        let Some(at) = self.line else { return Drawing::default() };
        let (mut depth, case, mut shapes) = (step.lines[at].depth, step.lines[at].case, Vec::new());
        let lasts = |shape: &&Shape| !matches!(shape, Shape::Shaded(_) | Shape::Absent(_) | Shape::Ray(..));
        for earlier in step.lines[..at].iter().rev() {
            depth = depth.min(earlier.depth);
            if earlier.depth == depth && (case == 0 || earlier.case == 0 || earlier.case == case) {
                shapes.extend(earlier.scene.drawing.0.iter().rev().filter(lasts).cloned());
            }
        }
        shapes.reverse();
        Drawing(shapes)
    }
}

/// A line's number among those of its own argument.
pub fn number_of(step: &Step, at: usize) -> usize {
    let depth = step.lines[at].depth;
    step.lines[..=at].iter().rev().take_while(|line| line.depth >= depth).filter(|line| line.depth == depth).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::step::{Inference, Rating, Role, Technique};
    use crate::page::game::testing::digit;

    /// A step whose lines have these depths and cases. The nth marks the nth cell.
    fn step(lines: &[(u8, u8)]) -> Step {
        let line = |(at, &(depth, case))| {
            let drawing = Drawing(vec![Shape::Mark(Cell::new(at).holding(digit(1)), Role::On)]);
            Inference { depth, case, scene: Scene { drawing, ..Scene::default() } }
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
            lines: lines.iter().enumerate().map(line).collect(),
            outlook: Default::default(),
        }
    }

    fn marked_after(reading: &mut Bookmark, step: &Step, turns: &[Turn]) -> Vec<usize> {
        for &turn in turns {
            reading.turn(step, turn);
        }
        reading.earlier(step).marks().chain(reading.scene(step).drawing.marks()).map(|it| it.0.cell.index()).collect()
    }

    #[test]
    fn inner_arguments_fold_and_lapse() {
        let (step, reading) = (step(&[0, 0, 1, 2, 1, 0].map(|depth| (depth, 0))), &mut Bookmark::at_proof());
        assert_eq!(marked_after(reading, &step, &[Turn::Forward; 3]), [0, 1, 5]);
        assert_eq!(marked_after(reading, &step, &[Turn::Fold(1), Turn::Forward, Turn::Forward]), [0, 1, 2, 4]);
        assert_eq!(marked_after(reading, &step, &[Turn::Fold(2), Turn::Forward]), [0, 1, 2, 3]);
        assert_eq!(marked_after(reading, &step, &[Turn::Forward; 2]), [0, 1, 5]);
        assert_eq!([0, 1, 2, 3, 4, 5].map(|at| number_of(&step, at)), [1, 2, 1, 1, 2, 3]);
    }

    #[test]
    fn a_long_net_opens_on_its_first_line_and_a_short_one_whole() {
        let opening_line = |lines| {
            let (step, mut reading) = (step(&vec![(0, 0); lines]), Bookmark::default());
            reading.more(Some(&step));
            assert_eq!(reading.line, None);
            reading.more(Some(&step));
            reading.line
        };
        assert_eq!([3, 9].map(opening_line), [None, Some(0)]);
    }

    #[test]
    fn a_split_shows_one_case_at_a_time_and_then_all() {
        let (step, reading) = (step(&[0, 1, 2, 0].map(|case| (0, case))), &mut Bookmark::at_proof());
        assert_eq!(marked_after(reading, &step, &[Turn::Line(Some(1))]), [0, 1]);
        assert_eq!(marked_after(reading, &step, &[Turn::Forward]), [0, 2]);
        assert_eq!(marked_after(reading, &step, &[Turn::Forward]), [0, 1, 2, 3]);
        reading.turn(&step, Turn::Forward);
        assert_eq!(reading.line, None);
    }
}
