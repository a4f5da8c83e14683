//! A lesson: the idea, a worked example, and drills.

use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::grid::{Candidate, Cell, Digit, DigitSet, Position};
use crate::model::link::{self, Linked};
use crate::model::message::{Argument, Key, Message, msg};
use crate::model::protocol::{Reply, Request};
use crate::model::recipe::{Order, Recipe};
use crate::model::step::{Family, Scene, Shape, Step, Technique, TechniqueSet};
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::picture::{Light, Picture};
use crate::page::game::reading::Turn;
use crate::page::game::{Select, Selection, speech};

/// So many right answers count as having learnt it.
pub const DRILLS_TO_LEARN: usize = 3;
/// A drill counts after so many wrong answers, and gives up its answer after so many, so that trying every cell is no use.
const MISSES_FORGIVEN: usize = 1;
const MOST_MISSES: usize = 3;
const EXAMPLE_SEED: u64 = 1;

pub fn idea(technique: Technique) -> Message {
    msg::lesson_idea(Key(technique.id()))
}

/// How to find it, and what usually goes wrong. A family's techniques share both.
pub fn tips(technique: Technique) -> [Message; 2] {
    let family = Key(technique.family().id());
    [msg::lesson_spotting(family), msg::lesson_slip(family)]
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
    /// Lights a digit and its candidates, or puts that light out.
    Filter(Digit),
    ToggleBare,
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
    /// The message is about a wrong answer.
    pub is_objecting: bool,
    pub filter: Option<Digit>,
    /// The example shows its pattern on an otherwise empty board.
    pub is_bare: bool,
    /// The wrong answers, each once, so that a double tap is one try.
    misses: Vec<Candidate>,
    /// The latest of them.
    last_miss: Option<Candidate>,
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
            is_objecting: false,
            filter: None,
            is_bare: false,
            misses: Vec::new(),
            last_miss: None,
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
            LessonAction::Filter(digit) => self.filter = Some(digit).filter(|_| self.filter != Some(digit)),
            LessonAction::ToggleBare => self.is_bare ^= true,
            LessonAction::Hint if self.consultation.is_none() => {
                (self.message, self.is_objecting) = (self.task(), false);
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
        self.is_objecting = false;
        let Some(claim) = self.selection.single().map(|cell| cell.holding(digit)) else {
            self.message = msg::edit_choose_cell();
            return None;
        };
        let ousts = |step: &Step| step.place.iter().any(|placed| placed.cell == claim.cell && placed.digit != digit);
        let concludes = |step: &Step| {
            if self.places() { step.place.contains(&claim) } else { step.eliminate.contains(&claim) || ousts(step) }
        };
        let is_candidate = position.candidates()[claim.cell.index()].contains(digit);
        let Some(at) = steps.iter().position(concludes).filter(|_| is_candidate) else {
            (self.message, self.is_objecting) = (self.objection(position, steps, claim), true);
            self.last_miss = Some(claim);
            if !self.misses.contains(&claim) {
                self.misses.push(claim);
            }
            if self.misses.len() == MOST_MISSES {
                self.message = self.message.clone().then(msg::drill_given_up());
                self.close(0);
            }
            return None;
        };
        let was_shown = self.consultation.as_ref().is_some_and(Consultation::can_apply);
        let counts = !was_shown && self.misses.len() <= MISSES_FORGIVEN;
        self.message = match counts {
            true => msg::drill_right(),
            false if was_shown => msg::drill_right_with_answer(),
            false => msg::drill_right_at_last(),
        };
        self.close(at);
        counts.then_some(LessonEffect::CountRightAnswer)
    }

    fn close(&mut self, instance: usize) {
        (self.is_answered, self.filter) = (true, None);
        self.show(Topic::Example, instance);
    }

    /// Why an answer is wrong.
    fn objection(&self, position: &Position, steps: &[Step], Candidate { cell, digit }: Candidate) -> Message {
        let (geometry, symbols, candidates) =
            (position.puzzle.geometry(), position.puzzle.symbols(), position.candidates());
        let (symbol, name, own) = (symbols.show(digit), Argument::cell(geometry, cell), candidates[cell.index()]);
        let removed: DigitSet = steps.iter().flat_map(|step| &step.eliminate).map(|gone| gone.digit).collect();
        let has_other_place =
            |cells: &[_]| cells.iter().any(|&other| other != cell && candidates[Cell::index(other)].contains(digit));
        let is_forced = own.len() == 1 || geometry.houses_of(cell).any(|house| !has_other_place(&house.cells));
        match rival(position, cell.holding(digit)) {
            _ if position.values[cell].is_some() => msg::drill_filled(name),
            Some(rival) => msg::drill_ruled_out(symbol, Argument::cell(geometry, rival), name),
            None if !own.contains(digit) => msg::drill_no_candidate(symbol, name),
            None if self.places() && is_forced => msg::drill_other_reason(symbol, name),
            None if self.places() => {
                msg::drill_not_placed(name, speech::digits(symbols, own.without(digit), ", "), symbol)
            }
            None if removed.contains(digit) => msg::drill_out_of_reach(symbol, name),
            None => msg::drill_not_removed(symbol),
        }
    }

    pub fn picture(&self) -> Option<Picture> {
        let (position, _) = self.exercise.as_ref()?;
        let mut picture = Picture::of(position);
        if self.technique.family() != Family::Single {
            picture.show_candidates();
        }
        if self.purpose == Purpose::Drill && !self.is_answered {
            picture.show_selection(&self.selection);
        }
        if let Some(digit) = self.filter {
            picture.light_twins(digit);
        }
        if let Some(consultation) = &self.consultation {
            consultation.draw_on(&mut picture);
        }
        if let Some(miss) = self.last_miss.filter(|_| self.is_objecting && !self.is_answered) {
            picture.spot = rival(position, miss).or(Some(miss.cell));
        }
        if self.is_bare {
            strip(&mut picture);
        }
        Some(picture)
    }
}

/// A cell whose digit rules the claim out.
fn rival(position: &Position, Candidate { cell, digit }: Candidate) -> Option<Cell> {
    let peers = position.puzzle.geometry().peers(cell);
    peers.iter().find(|&peer| position.values[cell].is_none() && position.values[peer] == Some(digit))
}

/// Takes off the board whatever the drawing does not speak of.
fn strip(picture: &mut Picture) {
    let shapes = picture.earlier.0.iter().chain(&picture.drawing.0);
    let shows_candidates = picture.faces.iter().any(|face| !face.corner.is_empty() && !face.is_cited);
    for (cell, face) in picture.geometry.cells().zip(&mut picture.faces) {
        let is_witness =
            shapes.clone().any(|shape| matches!(*shape, Shape::Witness(it) | Shape::Ray(it, _) if it == cell));
        // Without candidates, it is the filled cells of a house that show what is left.
        let fills_house = !shows_candidates && face.light == Light::Hinted;
        if !face.is_cited {
            face.corner = DigitSet::EMPTY;
            face.value = face.value.filter(|_| is_witness || fills_house);
        }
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
        let answer = |claim: Candidate| {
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
    fn trying_every_cell_passes_no_drill() {
        let answer = |lesson: &mut Lesson, claim: Candidate| {
            lesson.act(LessonAction::Select(Select::Tap(claim.cell)), 0);
            lesson.act(LessonAction::Press(claim.digit), 0)
        };
        for wrong_answers in 1..=3 {
            let mut lesson = begun(Technique::HiddenSingle, Purpose::Drill);
            let (position, steps) = lesson.exercise.clone().unwrap();
            for given in position.values.filled().take(wrong_answers) {
                answer(&mut lesson, given);
                answer(&mut lesson, given);
            }
            assert!(lesson.is_objecting);
            assert_eq!(lesson.is_answered, wrong_answers == 3);
            assert_eq!(answer(&mut lesson, steps[0].place[0]).is_some(), wrong_answers == 1);
            assert_eq!(lesson.is_objecting, wrong_answers == 3);
        }
    }

    #[test]
    fn a_wrong_answer_picks_out_the_digit_that_rules_it_out() {
        let mut lesson = begun(Technique::HiddenSingle, Purpose::Drill);
        let (position, _) = lesson.exercise.clone().unwrap();
        let (geometry, given) = (position.puzzle.geometry(), position.values.filled().next().unwrap());
        let cell = geometry.peers(given.cell).iter().find(|&peer| position.values[peer].is_none()).unwrap();
        lesson.act(LessonAction::Select(Select::Tap(cell)), 0);
        lesson.act(LessonAction::Press(given.digit), 0);
        assert_eq!(lesson.picture().unwrap().spot, Some(given.cell));
    }

    #[test]
    fn the_bare_pattern_keeps_its_own_marks_and_nothing_else() {
        let mut lesson = begun(Technique::XWing, Purpose::Example);
        let whole = lesson.picture().unwrap();
        lesson.act(LessonAction::ToggleBare, 0);
        for (bare, whole) in lesson.picture().unwrap().faces.iter().zip(&whole.faces) {
            assert!(bare.marked == whole.marked && (bare.is_cited || bare.corner.is_empty()));
        }
        assert!(lesson.picture().unwrap().faces.iter().filter(|face| face.value.is_some()).count() < 9);
    }
}
