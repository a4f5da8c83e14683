//! The engine's answer to a question, and the player's place in it.

use std::rc::Rc;

use super::Game;
use super::picture::Picture;
use super::reading::{Bookmark, Stage, Turn};
use crate::model::advice::{Advice, Mistake, Plan};
use crate::model::grid::Position;
use crate::model::message::{Message, msg};
use crate::model::step::{Scene, Step, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Hint,
    /// The player is choosing what to ask about the selected cell.
    Cell,
    Why,
    AllSteps,
    WalkThrough,
    /// A lesson's step, shown whole.
    Example,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Consultation {
    pub topic: Topic,
    /// What was asked, where the steps alone would not show it.
    pub question: Message,
    pub steps: Vec<Rc<Step>>,
    /// The step on show. One past the last shows the remark and, for `AllSteps`, the list.
    pub at: usize,
    pub reading: Bookmark,
    pub remark: Scene,
    pub mistake: Option<Mistake>,
    pub plan: Option<Plan>,
}

fn shared(steps: Vec<Step>) -> Vec<Rc<Step>> {
    steps.into_iter().map(Rc::new).collect()
}

impl Consultation {
    fn empty(topic: Topic) -> Self {
        let reading = if topic == Topic::Hint { Bookmark::default() } else { Bookmark::at_proof() };
        Self {
            topic,
            question: Message::EMPTY,
            steps: Vec::new(),
            at: 0,
            reading,
            remark: Scene::default(),
            mistake: None,
            plan: None,
        }
    }

    /// The choice of what to ask about a cell.
    pub fn about_cell(invitation: Message) -> Self {
        Self { remark: Scene { text: invitation, ..Scene::default() }, ..Self::empty(Topic::Cell) }
    }

    pub fn new(topic: Topic, advice: Advice) -> Self {
        match advice {
            Advice::Mistake(mistake) => Self { mistake: Some(mistake), ..Self::empty(Topic::Hint) },
            Advice::Hint { steps, plan } => {
                Self { at: steps.len() - 1, steps: shared(steps), plan: Some(plan), ..Self::empty(topic) }
            }
            Advice::Steps { steps, remark } => {
                let at = if topic == Topic::AllSteps { steps.len() } else { 0 };
                Self { steps: shared(steps), at, remark, ..Self::empty(topic) }
            }
        }
    }

    pub fn step(&self) -> Option<&Rc<Step>> {
        self.steps.get(self.at)
    }

    /// Whether each step follows the one before.
    pub fn is_run(&self) -> bool {
        matches!(self.topic, Topic::Why | Topic::WalkThrough) && !self.steps.is_empty()
    }

    /// Whether it is told in stages.
    pub fn is_staged(&self) -> bool {
        self.topic == Topic::Hint && (self.mistake.is_some() || !self.steps.is_empty())
    }

    /// The last place of a run: its remark if it has one, or the finished board of a walk through.
    pub fn last(&self) -> usize {
        let ends_on_step = self.topic == Topic::Why && self.remark.text.is_empty();
        self.steps.len().saturating_sub(usize::from(ends_on_step))
    }

    /// Whether back and forward go along a run, and not along the lines of one step.
    pub fn turns_along_run(&self) -> bool {
        self.is_run() && self.reading.line.is_none()
    }

    pub fn turn(&mut self, turn: Turn) {
        let along_run = self.turns_along_run();
        match (turn, self.step().cloned()) {
            (Turn::Step(at), _) => self.go_to(at),
            (Turn::Back, _) if along_run => self.go_to(self.at.saturating_sub(1)),
            (Turn::Forward, _) if along_run => self.go_to(self.at + 1),
            (Turn::More, step) => self.reading.more(step.as_deref()),
            (Turn::Spot(cell), _) => self.reading.spot = Some(cell).filter(|_| self.reading.spot != Some(cell)),
            (_, Some(step)) => self.reading.turn(&step, turn),
            (_, None) => {}
        }
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.last());
        self.reading = Bookmark::at_proof();
    }

    pub fn title(&self) -> Message {
        match (self.step(), self.topic) {
            (Some(step), _) if self.reading.stage > Stage::Look => step.technique.name(),
            _ if self.mistake.is_some() => msg::advice_mistake(),
            (Some(_), _) => msg::advice_where_to_look(),
            (None, Topic::Hint | Topic::Example) => msg::label_hint(),
            (None, Topic::Cell | Topic::Why) => msg::label_why(),
            (None, Topic::AllSteps) => msg::label_all_steps(),
            (None, Topic::WalkThrough) => msg::label_walk_through(),
        }
    }

    /// Which step this is, of a run or of the plan that hints follow.
    pub fn progress(&self) -> Message {
        match &self.plan {
            Some(plan) if plan.steps > 1 => msg::advice_step_of(plan.steps_done + 1, plan.steps),
            None if self.is_run() && self.at < self.steps.len() => msg::advice_step_of(self.at + 1, self.steps.len()),
            _ => Message::EMPTY,
        }
    }

    /// The step on show, if its argument is.
    pub fn argued(&self) -> Option<&Step> {
        self.step().map(Rc::as_ref).filter(|_| self.reading.stage == Stage::Proof)
    }

    fn scene(&self) -> &Scene {
        match (&self.mistake, self.step()) {
            (Some(mistake), _) => &mistake.stages[self.reading.stage as usize],
            (None, Some(step)) => self.reading.scene(step),
            (None, None) => &self.remark,
        }
    }

    /// The present line, or else all that there is to read.
    pub fn text(&self) -> Message {
        let whole = self.argued().filter(|_| self.reading.line.is_none());
        let text = whole.map_or_else(|| self.scene().text.clone(), Step::text);
        match self.topic {
            Topic::WalkThrough if text.is_empty() => msg::advice_end_of_path(),
            Topic::AllSteps if text.is_empty() => msg::advice_choose_step(),
            _ => text,
        }
    }

    pub fn draw_on(&self, picture: &mut Picture) {
        let earlier = self.step().map(|step| self.reading.earlier(step)).unwrap_or_default();
        picture.draw_over(earlier, self.scene().drawing.clone());
        picture.spot = self.reading.spot;
    }

    /// The position that the step on show starts from.
    pub fn position(&self, mut position: Position) -> Position {
        for step in self.steps.iter().take(if self.topic == Topic::AllSteps { 0 } else { self.at }) {
            position.take(step);
        }
        position
    }

    /// A run hides the player's notes, so past singles it shows every candidate instead.
    pub fn shows_candidates(&self) -> bool {
        self.is_run() && self.step().is_some_and(|step| step.technique.tier() > Tier::Singles)
    }

    pub fn can_apply(&self) -> bool {
        let has_move = self.mistake.is_some() || self.step().is_some() || self.is_run();
        has_move && self.reading.stage == Stage::Proof && self.topic != Topic::WalkThrough
    }

    /// Carries out the step on show, with those that lead to it, as one move.
    pub fn apply(&self, game: &mut Game) {
        let first = if self.topic == Topic::AllSteps { self.at } else { 0 };
        let steps: Vec<&Step> = self.steps.iter().take(self.at + 1).skip(first).map(Rc::as_ref).collect();
        match &self.mistake {
            Some(mistake) => game.take_back(mistake),
            None => game.apply(&steps),
        }
    }
}
