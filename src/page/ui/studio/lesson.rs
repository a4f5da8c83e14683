//! One technique's lesson, drills and practice.

use gloo::events::EventListener;
use yew::prelude::*;

use super::{board, on_keys, split, status, store};
use crate::model::grid::{Geometry, Position, Puzzle};
use crate::model::protocol::Reply;
use crate::model::step::Technique;
use crate::page::game::picture::Picture;
use crate::page::platform::engine::Engine;
use crate::page::platform::{focus, page};
use crate::page::session::{self, Ask, Edit};
use crate::page::store::LESSONS;
use crate::page::studio::lesson::{Action, DRILLS_TO_LEARN, Effect, Lesson, Purpose, idea};
use crate::page::ui::advice::panel;
use crate::page::ui::icons;
use crate::page::ui::pad::plain_pad;
use crate::page::ui::widgets::{button, div, group, note, text, when};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub technique: Technique,
}

pub enum Message {
    Act(Action),
    Replied(Option<Box<Reply>>),
}

pub struct Screen {
    lesson: Lesson,
    engine: Engine,
    blank: Puzzle,
    was_hint_asked: bool,
    _keys: EventListener,
}

fn key_action(action: session::Action, _: &str) -> Option<Action> {
    match action {
        session::Action::Select(select) => Some(Action::Select(select)),
        session::Action::Edit(Edit::Enter(digit, _)) => Some(Action::Press(digit)),
        session::Action::Ask(Ask::Hint) => Some(Action::Hint),
        session::Action::Turn(turn) => Some(Action::Turn(turn)),
        _ => None,
    }
}

impl Component for Screen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (link, blank) = (context.link(), Puzzle::blank(Geometry::standard()));
        link.send_message(Message::Act(Action::Begin(Purpose::Example)));
        let _keys = on_keys(&blank, link.callback(Message::Act), key_action);
        Self {
            lesson: Lesson::new(context.props().technique),
            engine: Engine::new(link.callback(Message::Replied)),
            blank,
            was_hint_asked: false,
            _keys,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        if matches!(message, Message::Act(Action::Begin(_))) {
            self.engine.interrupt();
        }
        self.was_hint_asked = matches!(message, Message::Act(Action::Hint));
        let effect = match message {
            Message::Act(action) => self.lesson.act(action, page::seed()),
            Message::Replied(reply) => self.lesson.take(reply.map(|reply| *reply)),
        };
        match effect {
            Some(Effect::Ask(request)) => self.engine.send(&request),
            Some(Effect::CountRightAnswer) => store().count(LESSONS, self.lesson.technique),
            Some(Effect::Play(link)) => page::go_to(&format!("./#{link}")),
            None => {}
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.was_hint_asked) {
            focus::reveal(".advice");
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (lesson, send) = (&self.lesson, context.link().callback(Message::Act));
        let picture = lesson.picture().unwrap_or_else(|| Picture::of(&Position::start(self.blank.clone())));
        let is_drill = lesson.purpose == Purpose::Drill;
        let tab = |label: &'static str, purpose| {
            button(label).pressed(lesson.purpose == purpose).sends(&send, Action::Begin(purpose))
        };
        let advice =
            lesson.consultation.iter().map(|it| panel(it, &self.blank, &send.reform(Action::Turn), Default::default()));
        let done = store().pairs(LESSONS).count(lesson.technique.id());
        let progress = if done < DRILLS_TO_LEARN {
            format!("{done} of {DRILLS_TO_LEARN} right")
        } else {
            format!("Learnt: {done} right")
        };
        let next = button(if lesson.is_answered { "Next drill" } else { "Skip" }).class(if lesson.is_answered {
            "primary"
        } else {
            ""
        });
        let hint = when(!lesson.is_answered, button("Hint").icon(icons::HINT).sends(&send, Action::Hint));
        let practice = vec![
            button("From the start").sends(&send, Action::Begin(Purpose::PlayFromStart)),
            button("From that step").sends(&send, Action::Begin(Purpose::PlayFromStep)),
        ];
        let rest = vec![
            status(lesson.message.clone()),
            when(is_drill && !lesson.is_answered, plain_pad(&self.blank, &send, Action::Press)),
            when(
                is_drill,
                div(
                    "spread",
                    vec![note(progress), div("chips", vec![hint, next.sends(&send, Action::Begin(Purpose::Drill))])],
                ),
            ),
            html!(<div aria-live="polite">{advice.collect::<Html>()}</div>),
            div("section", vec![text("h2", "", "Play a puzzle that needs it"), div("tiles", practice)]),
        ];
        let tabs = group(
            "Part of the lesson",
            "segments",
            vec![tab("Worked example", Purpose::Example), tab("Drills", Purpose::Drill)],
        );
        let words =
            div("opening stack", vec![text("p", if is_drill { "roomy" } else { "" }, idea(lesson.technique)), tabs]);
        div("lesson", vec![words, split(board(picture, send.reform(Action::Select)), rest)])
    }
}
