//! A lesson: the idea, a worked example, and drills.

use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::grid::{Digit, Position};
use crate::model::link::{self, Linked};
use crate::model::protocol::{Reply, Request};
use crate::model::recipe::{Order, Recipe};
use crate::model::step::{Family, Scene, Step, Technique, TechniqueSet};
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::pairs::Pairs;
use crate::page::game::picture::Picture;
use crate::page::game::reading::Turn;
use crate::page::game::{Select, Selection};

const IDEAS: &str = include_str!("lessons.txt");
/// So many right answers count as having learnt it.
pub const DRILLS_TO_LEARN: usize = 3;
const EXAMPLE_SEED: u64 = 1;

pub fn idea(technique: Technique) -> &'static str {
    IDEAS.lines().find_map(|line| line.strip_prefix(technique.id())?.strip_prefix(' ')).unwrap_or_default()
}

/// The unlearnt techniques that took most hints, or else the simplest.
pub fn suggestions(hints: &Pairs, drills: &Pairs) -> Vec<Technique> {
    let is_open = |it: &Technique| {
        drills.count(it.id()) < DRILLS_TO_LEARN && (it.family() != Family::Cage || hints.count(it.id()) > 0)
    };
    let mut open: Vec<Technique> = Technique::TAUGHT.iter().copied().filter(is_open).collect();
    let mut next = || (0..open.len()).rev().max_by_key(|&at| hints.count(open[at].id())).map(|at| open.remove(at));
    (0..3).filter_map(|_| next()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Example,
    Drill,
    PlayFromStart,
    PlayFromStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Begin(Purpose),
    Select(Select),
    Press(Digit),
    Hint,
    Turn(Turn),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Ask(Box<Request>),
    CountRightAnswer,
    Play(String),
}

pub struct Lesson {
    pub technique: Technique,
    pub purpose: Purpose,
    /// With every instance of the technique in it, shortest first.
    pub exercise: Option<(Position, Vec<Step>)>,
    pub consultation: Option<Consultation>,
    pub message: String,
    pub is_answered: bool,
    selection: Selection,
    made: Option<Position>,
}

impl Lesson {
    pub fn new(technique: Technique) -> Self {
        let (exercise, consultation, message, selection, made) = Default::default();
        Self {
            technique,
            purpose: Purpose::Example,
            exercise,
            consultation,
            message,
            is_answered: false,
            selection,
            made,
        }
    }

    pub fn act(&mut self, action: Action, seed: u64) -> Option<Effect> {
        match action {
            Action::Begin(purpose) => {
                *self = Self { purpose, message: "Making a puzzle…".into(), ..Self::new(self.technique) };
                let recipe = Recipe::new(if purpose == Purpose::Example { EXAMPLE_SEED } else { seed });
                return Some(Effect::Ask(Box::new(Request::Generate(Order::Fresh(Recipe {
                    practice: Some(self.technique),
                    ..recipe
                })))));
            }
            Action::Select(select) => self.selection.change(self.exercise.as_ref()?.0.puzzle.geometry(), select),
            Action::Press(digit) => return self.answer(digit),
            Action::Hint if self.consultation.is_none() => {
                self.message = self.task().into();
                self.show(Topic::Hint, 0);
            }
            Action::Hint => self.consultation.as_mut()?.turn(Turn::More),
            Action::Turn(turn) => self.consultation.as_mut()?.turn(turn),
        }
        None
    }

    pub fn take(&mut self, reply: Option<Reply>) -> Option<Effect> {
        match reply {
            Some(Reply::Generated(Ok(made))) => return Some(self.use_position(made.position)),
            Some(Reply::Advice(Advice::Steps { steps, .. })) if !steps.is_empty() => {
                self.exercise = Some((self.made.take()?, steps));
                self.message = self.task().into();
                if self.purpose == Purpose::Example {
                    self.show(Topic::Example, 0);
                }
            }
            Some(Reply::Generated(Err(cause))) => self.message = cause.text(),
            _ => self.message = "The engine failed. Reload the page to try again.".into(),
        }
        None
    }

    fn use_position(&mut self, position: Position) -> Effect {
        match self.purpose {
            Purpose::PlayFromStart => Effect::Play(link::write(&position.puzzle)),
            Purpose::PlayFromStep => {
                let centre = vec![Default::default(); position.struck.len()];
                Effect::Play(link::write_position(&Linked {
                    notes: [position.candidates(), centre],
                    position,
                    shades: Vec::new(),
                }))
            }
            Purpose::Example | Purpose::Drill => {
                self.made = Some(position.clone());
                let inquiry =
                    Inquiry { question: Question::Instances, techniques: TechniqueSet::NONE.with(self.technique) };
                Effect::Ask(Box::new(Request::Advise(position, inquiry)))
            }
        }
    }

    fn task(&self) -> &'static str {
        match (self.purpose, self.places()) {
            (Purpose::Example, _) => "",
            (_, true) => "Find it. Choose the cell, and then the digit that goes there.",
            (_, false) => "Find it. Choose a cell, and then a candidate that it removes.",
        }
    }

    fn places(&self) -> bool {
        self.exercise.iter().flat_map(|(_, steps)| steps).all(|step| !step.place.is_empty())
    }

    fn show(&mut self, topic: Topic, at: usize) {
        let steps = self.exercise.iter().filter_map(|(_, steps)| steps.get(at).cloned()).collect();
        self.consultation = Some(Consultation::new(topic, Advice::Steps { steps, remark: Scene::default() }));
    }

    fn answer(&mut self, digit: Digit) -> Option<Effect> {
        let (position, steps) =
            self.exercise.as_ref().filter(|_| self.purpose == Purpose::Drill && !self.is_answered)?;
        let Some(claim) = self.selection.single().map(|cell| cell.holding(digit)) else {
            self.message = "Choose a cell first.".into();
            return None;
        };
        let ousts = |step: &Step| step.place.iter().any(|placed| placed.cell == claim.cell && placed.digit != digit);
        let concludes = |step: &Step| {
            if self.places() { step.place.contains(&claim) } else { step.eliminate.contains(&claim) || ousts(step) }
        };
        let is_candidate = position.candidates()[claim.cell.index()].contains(digit);
        let (symbol, name) = (position.puzzle.symbols().show(digit), position.puzzle.geometry().cell_name(claim.cell));
        let Some(at) = steps.iter().position(concludes).filter(|_| is_candidate) else {
            self.message = match (is_candidate, self.places()) {
                (false, _) => format!("Not quite: {symbol} is not a candidate of {name}."),
                (_, true) => {
                    format!("Not quite: this technique does not put {symbol} in {name}. Look again, or take a hint.")
                }
                (_, false) => format!(
                    "Not quite: this technique does not remove {symbol} from {name}. Look again, or take a hint."
                ),
            };
            return None;
        };
        let was_shown = self.consultation.as_ref().is_some_and(Consultation::can_apply);
        (self.is_answered, self.message) =
            (true, if was_shown { "Right. Try the next one without its answer." } else { "Right!" }.into());
        self.show(Topic::Example, at);
        (!was_shown).then_some(Effect::CountRightAnswer)
    }

    pub fn picture(&self) -> Option<Picture> {
        let mut picture = Picture::of(&self.exercise.as_ref()?.0);
        if self.technique.family() != Family::Single {
            picture.show_candidates();
        }
        if self.purpose == Purpose::Drill && !self.is_answered {
            picture.show_selection(&self.selection);
        }
        if let Some(consultation) = &self.consultation {
            picture.draw(consultation.drawing());
        }
        Some(picture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn begun(technique: Technique, purpose: Purpose) -> Lesson {
        let mut lesson = Lesson::new(technique);
        let mut effect = lesson.act(Action::Begin(purpose), 7);
        while let Some(Effect::Ask(request)) = effect {
            effect = lesson.take(Some(crate::engine::service::answer(*request)));
        }
        lesson
    }

    #[test]
    fn every_technique_has_an_idea_and_a_worked_example() {
        for &technique in Technique::TAUGHT {
            let example = begun(technique, Purpose::Example).consultation.and_then(|it| Some(it.step()?.technique));
            assert!(idea(technique).ends_with('.') && example == Some(technique), "{technique:?}");
        }
    }

    #[test]
    fn a_drill_takes_any_instance_and_nothing_else() {
        let (position, steps) = begun(Technique::Pointing, Purpose::Drill).exercise.unwrap();
        let crate::Verdict::Unique(solution) = crate::solve(&position.puzzle) else { panic!() };
        let answer = |claim: crate::model::grid::Candidate| {
            let mut lesson = begun(Technique::Pointing, Purpose::Drill);
            lesson.act(Action::Select(Select::Tap(claim.cell)), 0);
            lesson.act(Action::Press(claim.digit), 0)
        };
        for &claim in steps.iter().flat_map(|step| &step.eliminate) {
            assert_eq!(answer(claim), Some(Effect::CountRightAnswer));
            assert_eq!(answer(claim.cell.holding(solution.0[claim.cell].unwrap())), None);
        }
    }

    #[test]
    fn what_took_hints_is_suggested_until_it_is_learnt() {
        let suggested =
            |drills| suggestions(&Pairs::read("x-wing=4 pointing=2").unwrap(), &Pairs::read(drills).unwrap());
        assert_eq!(suggested(""), [Technique::XWing, Technique::Pointing, Technique::FullHouse]);
        assert_eq!(suggested("x-wing=3")[0], Technique::Pointing);
    }
}
