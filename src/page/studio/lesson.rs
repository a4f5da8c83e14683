//! A lesson: the idea, a worked example, and drills.

use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::grid::{Digit, Position};
use crate::model::link::{self, Linked};
use crate::model::message::{Argument, Key, Message, msg};
use crate::model::protocol::{Reply, Request};
use crate::model::recipe::{Order, Recipe};
use crate::model::step::{Family, Scene, Step, Technique, TechniqueSet};
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::pairs::Pairs;
use crate::page::game::picture::Picture;
use crate::page::game::reading::Turn;
use crate::page::game::{Select, Selection};

/// So many right answers count as having learnt it.
pub const DRILLS_TO_LEARN: usize = 3;
const EXAMPLE_SEED: u64 = 1;

pub fn idea(technique: Technique) -> Message {
    msg::lesson_idea(Key(technique.id()))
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
pub enum LessonAction {
    Begin(Purpose),
    Select(Select),
    Press(Digit),
    Hint,
    Turn(Turn),
}

#[derive(Debug, PartialEq, Eq)]
pub enum LessonEffect {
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
    pub message: Message,
    pub is_answered: bool,
    selection: Selection,
    made: Option<Position>,
}

impl Lesson {
    pub fn new(technique: Technique) -> Self {
        Self {
            technique,
            purpose: Purpose::Example,
            exercise: None,
            consultation: None,
            message: Message::EMPTY,
            is_answered: false,
            selection: Selection::default(),
            made: None,
        }
    }

    pub fn act(&mut self, action: LessonAction, seed: u64) -> Option<LessonEffect> {
        match action {
            LessonAction::Begin(purpose) => {
                *self = Self { purpose, message: msg::lesson_making(), ..Self::new(self.technique) };
                let recipe = Recipe::new(if purpose == Purpose::Example { EXAMPLE_SEED } else { seed });
                return Some(LessonEffect::Ask(Box::new(Request::Generate(Order::Fresh(Recipe {
                    practice: Some(self.technique),
                    ..recipe
                })))));
            }
            LessonAction::Select(select) => self.selection.change(self.exercise.as_ref()?.0.puzzle.geometry(), select),
            LessonAction::Press(digit) => return self.answer(digit),
            LessonAction::Hint if self.consultation.is_none() => {
                self.message = self.task();
                self.show(Topic::Hint, 0);
            }
            LessonAction::Hint => self.consultation.as_mut()?.turn(Turn::More),
            LessonAction::Turn(turn) => self.consultation.as_mut()?.turn(turn),
        }
        None
    }

    pub fn take(&mut self, reply: Option<Reply>) -> Option<LessonEffect> {
        match reply {
            Some(Reply::Generated(Ok(made))) => return Some(self.use_position(made.position)),
            Some(Reply::Advice(Advice::Steps { steps, .. })) if !steps.is_empty() => {
                self.exercise = Some((self.made.take()?, steps));
                self.message = self.task();
                if self.purpose == Purpose::Example {
                    self.show(Topic::Example, 0);
                }
            }
            Some(Reply::Generated(Err(cause))) => self.message = cause,
            _ => self.message = msg::engine_failed(),
        }
        None
    }

    fn use_position(&mut self, position: Position) -> LessonEffect {
        match self.purpose {
            Purpose::PlayFromStart => LessonEffect::Play(link::write(&position.puzzle)),
            Purpose::PlayFromStep => {
                let centre = vec![Default::default(); position.struck.len()];
                LessonEffect::Play(link::write_position(&Linked {
                    notes: [position.candidates(), centre],
                    position,
                    shades: Vec::new(),
                }))
            }
            Purpose::Example | Purpose::Drill => {
                self.made = Some(position.clone());
                let inquiry =
                    Inquiry { question: Question::Instances, techniques: TechniqueSet::NONE.with(self.technique) };
                LessonEffect::Ask(Box::new(Request::Advise(position, inquiry)))
            }
        }
    }

    fn task(&self) -> Message {
        match (self.purpose, self.places()) {
            (Purpose::Example, _) => Message::EMPTY,
            (_, true) => msg::drill_find_placement(),
            (_, false) => msg::drill_find_removal(),
        }
    }

    fn places(&self) -> bool {
        self.exercise.iter().flat_map(|(_, steps)| steps).all(|step| !step.place.is_empty())
    }

    fn show(&mut self, topic: Topic, at: usize) {
        let steps = self.exercise.iter().filter_map(|(_, steps)| steps.get(at).cloned()).collect();
        self.consultation = Some(Consultation::new(topic, Advice::Steps { steps, remark: Scene::default() }));
    }

    fn answer(&mut self, digit: Digit) -> Option<LessonEffect> {
        let (position, steps) =
            self.exercise.as_ref().filter(|_| self.purpose == Purpose::Drill && !self.is_answered)?;
        let Some(claim) = self.selection.single().map(|cell| cell.holding(digit)) else {
            self.message = msg::edit_choose_cell();
            return None;
        };
        let ousts = |step: &Step| step.place.iter().any(|placed| placed.cell == claim.cell && placed.digit != digit);
        let concludes = |step: &Step| {
            if self.places() { step.place.contains(&claim) } else { step.eliminate.contains(&claim) || ousts(step) }
        };
        let is_candidate = position.candidates()[claim.cell.index()].contains(digit);
        let (symbol, cell) =
            (position.puzzle.symbols().show(digit), Argument::cell(position.puzzle.geometry(), claim.cell));
        let Some(at) = steps.iter().position(concludes).filter(|_| is_candidate) else {
            self.message = match (is_candidate, self.places()) {
                (false, _) => msg::drill_no_candidate(symbol, cell),
                (_, true) => msg::drill_not_placed(symbol, cell),
                (_, false) => msg::drill_not_removed(symbol, cell),
            };
            return None;
        };
        let was_shown = self.consultation.as_ref().is_some_and(Consultation::can_apply);
        self.is_answered = true;
        self.message = if was_shown { msg::drill_right_with_answer() } else { msg::drill_right() };
        self.show(Topic::Example, at);
        (!was_shown).then_some(LessonEffect::CountRightAnswer)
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
            consultation.draw_on(&mut picture);
        }
        Some(picture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn begun(technique: Technique, purpose: Purpose) -> Lesson {
        let mut lesson = Lesson::new(technique);
        let mut effect = lesson.act(LessonAction::Begin(purpose), 7);
        while let Some(LessonEffect::Ask(request)) = effect {
            effect = lesson.take(Some(crate::engine::service::answer(*request)));
        }
        lesson
    }

    #[test]
    fn every_technique_has_an_idea_and_a_worked_example() {
        for &technique in Technique::TAUGHT {
            let example = begun(technique, Purpose::Example).consultation.and_then(|it| Some(it.step()?.technique));
            assert!(idea(technique).text().ends_with('.') && example == Some(technique), "{technique:?}");
        }
    }

    #[test]
    fn a_drill_takes_any_instance_and_nothing_else() {
        let (position, steps) = begun(Technique::Pointing, Purpose::Drill).exercise.unwrap();
        let crate::Verdict::Unique(solution) = crate::solve(&position.puzzle) else { panic!() };
        let answer = |claim: crate::model::grid::Candidate| {
            let mut lesson = begun(Technique::Pointing, Purpose::Drill);
            lesson.act(LessonAction::Select(Select::Tap(claim.cell)), 0);
            lesson.act(LessonAction::Press(claim.digit), 0)
        };
        for &claim in steps.iter().flat_map(|step| &step.eliminate) {
            assert_eq!(answer(claim), Some(LessonEffect::CountRightAnswer));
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
