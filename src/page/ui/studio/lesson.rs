//! One technique's lesson, drills and practice.

use gloo::events::EventListener;
use yew::prelude::*;

use super::{board, on_keys, split, store};
use crate::model::grid::{Geometry, Position, Puzzle};
use crate::model::message::{Message, msg};
use crate::model::protocol::Reply;
use crate::model::step::Technique;
use crate::page::game::picture::Picture;
use crate::page::platform::engine::Engine;
use crate::page::platform::{focus, page};
use crate::page::session::{Action, Ask, Edit};
use crate::page::store::LESSONS;
use crate::page::studio::course::after;
use crate::page::studio::lesson::{DRILLS_TO_LEARN, Lesson, LessonAction, LessonEffect, Purpose, idea, tips};
use crate::page::ui::advice::panel;
use crate::page::ui::element::fragment;
use crate::page::ui::icons;
use crate::page::ui::pad::plain_pad;
use crate::page::ui::widgets::{button, div, group, note, switch, text, when};

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub technique: Technique,
    pub purpose: Purpose,
}

pub enum LessonEvent {
    Act(LessonAction),
    Replied(Option<Box<Reply>>),
}

pub struct LessonScreen {
    lesson: Lesson,
    engine: Engine,
    blank: Puzzle,
    should_reveal_advice: bool,
    line_shown: Option<usize>,
    _keys: EventListener,
}

fn key_action(action: Action, _: &str) -> Option<LessonAction> {
    match action {
        Action::Select(select) => Some(LessonAction::Select(select)),
        Action::Edit(Edit::Enter(digit, _)) => Some(LessonAction::Press(digit)),
        Action::Ask(Ask::Hint) => Some(LessonAction::Hint),
        Action::Turn(turn) => Some(LessonAction::Turn(turn)),
        _ => None,
    }
}

impl Component for LessonScreen {
    type Message = LessonEvent;
    type Properties = LessonProps;

    fn create(context: &Context<Self>) -> Self {
        let (link, blank) = (context.link(), Puzzle::blank(Geometry::standard()));
        link.send_message(LessonEvent::Act(LessonAction::Begin(context.props().purpose)));
        let _keys = on_keys(&blank, link.callback(LessonEvent::Act), key_action);
        Self {
            lesson: Lesson::new(context.props().technique),
            engine: Engine::new(link.callback(LessonEvent::Replied)),
            blank,
            should_reveal_advice: false,
            line_shown: None,
            _keys,
        }
    }

    fn update(&mut self, _: &Context<Self>, event: LessonEvent) -> bool {
        if let LessonEvent::Act(LessonAction::Begin(purpose)) = event {
            self.engine.interrupt();
            // So that a reload comes back to the same part.
            let part = if purpose == Purpose::Drill { "drill/" } else { "learn/" };
            page::set_address(&[part, self.lesson.technique.id()].concat());
        }
        self.should_reveal_advice = match event {
            LessonEvent::Act(LessonAction::Hint) => true,
            LessonEvent::Act(LessonAction::Turn(_)) => self.lesson.purpose == Purpose::Example,
            _ => false,
        };
        let effect = match event {
            LessonEvent::Act(action) => self.lesson.act(action, page::seed()),
            LessonEvent::Replied(reply) => self.lesson.take(reply.map(|reply| *reply)),
        };
        match effect {
            Some(LessonEffect::Ask(request)) => self.engine.send(&request),
            Some(LessonEffect::CountRightAnswer) => store().count(LESSONS, self.lesson.technique),
            Some(LessonEffect::Play(link)) => page::go_to(&format!("./#{link}")),
            None => {}
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let line = self.lesson.consultation.as_ref().and_then(|it| it.reading.line);
        if std::mem::replace(&mut self.line_shown, line) != line {
            focus::scroll_within(".advice .scrolls", ".lines [aria-current]");
        }
        if std::mem::take(&mut self.should_reveal_advice) {
            focus::reveal(".advice");
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (lesson, send) = (&self.lesson, context.link().callback(LessonEvent::Act));
        let picture = lesson.picture().unwrap_or_else(|| Picture::of(&Position::start(self.blank.clone())));
        let is_drill = lesson.purpose == Purpose::Drill;
        let tab = |label: Message, purpose| {
            button(label).pressed(lesson.purpose == purpose).sends(&send, LessonAction::Begin(purpose))
        };
        let advice = lesson
            .consultation
            .iter()
            .map(|it| panel(it, &self.blank, &send.reform(LessonAction::Turn), Default::default()));
        let done = store().pairs(LESSONS).count(lesson.technique.id());
        let progress =
            if done < DRILLS_TO_LEARN { msg::lesson_progress(done, DRILLS_TO_LEARN) } else { msg::lesson_learnt(done) };
        let has_passed = is_drill && lesson.is_answered && done >= DRILLS_TO_LEARN;
        let next = button(if lesson.is_answered { msg::label_next_drill() } else { msg::label_skip() })
            .class(if lesson.is_answered && !has_passed { "primary" } else { "" });
        let hint =
            when(!lesson.is_answered, button(msg::label_hint()).icon(icons::HINT).sends(&send, LessonAction::Hint));
        let practice = vec![
            button(msg::label_from_the_start()).sends(&send, LessonAction::Begin(Purpose::PlayFromStart)),
            button(msg::label_from_that_step()).sends(&send, LessonAction::Begin(Purpose::PlayFromStep)),
        ];
        let filter = |digit| {
            let symbol = self.blank.symbols().show(digit);
            let chip = button(Message::verbatim(&symbol)).named(msg::drill_filter_digit(symbol));
            chip.pressed(lesson.filter == Some(digit)).sends(&send, LessonAction::Filter(digit))
        };
        let filters = [text("small", "", msg::drill_filter())]
            .into_iter()
            .chain(self.blank.geometry().digits().iter().map(filter));
        let answering = vec![plain_pad(&self.blank, &send, LessonAction::Press), div("filter", filters.collect())];
        let tip = |(name, words)| div("section", vec![text("h2", "", name), text("p", "", words)]);
        let tips =
            [msg::lesson_how_to_spot(), msg::lesson_usual_slip()].into_iter().zip(tips(lesson.technique)).map(tip);
        let (label, detail, href) = match after(lesson.technique) {
            Some(next) => (msg::course_next_lesson(), next.name(), format!("#learn/{}", next.id())),
            None => (msg::label_back_to_the_course(), Message::EMPTY, "#learn".into()),
        };
        let class = if done < DRILLS_TO_LEARN { "way" } else { "primary way" };
        let onward = button(label).class(class).icon(icons::FORWARD).detail(detail).links(href);
        let rest = vec![
            html!(<div role="status">{text("p", if lesson.is_objecting { "objection" } else { "" }, lesson.message.clone())}</div>),
            when(is_drill && !lesson.is_answered, fragment(answering)),
            when(
                is_drill,
                div(
                    "spread",
                    vec![
                        note(progress),
                        div("chips", vec![hint, next.sends(&send, LessonAction::Begin(Purpose::Drill))]),
                    ],
                ),
            ),
            when(has_passed, onward.clone()),
            html!(<div aria-live="polite">{advice.collect::<Html>()}</div>),
            when(
                !is_drill,
                switch(msg::lesson_bare(), Message::EMPTY, lesson.is_bare, &send, LessonAction::ToggleBare),
            ),
            div("card", tips.collect()),
            div("section", vec![text("h2", "", msg::label_play_puzzle_needs()), div("tiles", practice)]),
            when(!has_passed, onward),
        ];
        let tabs = group(
            msg::label_part_of_the_lesson(),
            "segments",
            vec![tab(msg::label_worked_example(), Purpose::Example), tab(msg::label_drills(), Purpose::Drill)],
        );
        let words =
            div("opening stack", vec![text("p", if is_drill { "roomy" } else { "" }, idea(lesson.technique)), tabs]);
        div(
            if is_drill { "lesson drilling" } else { "lesson" },
            vec![words, split(board(picture, send.reform(LessonAction::Select)), rest)],
        )
    }
}
