//! The course: the one lesson to take next, and the chapters.

use yew::prelude::*;

use super::library::meter;
use super::store;
use crate::model::message::{Message, msg};
use crate::model::protocol::Reply;
use crate::model::step::Technique;
use crate::page::platform::engine::Engine;
use crate::page::platform::page;
use crate::page::studio::course::{CHAPTERS, Chapter, Course, Reason, Standing, lessons};
use crate::page::studio::lesson::{DRILLS_TO_LEARN, Lesson, LessonAction, LessonEffect, Purpose};
use crate::page::ui::element::element;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, note, notices, tag, text, verbatim, when};

pub enum CourseEvent {
    /// Makes a chapter's closing puzzle.
    Finale(Technique),
    Replied(Option<Box<Reply>>),
}

pub struct CourseScreen {
    course: Course,
    finale: Option<Lesson>,
    engine: Engine,
}

fn address(technique: Technique) -> String {
    format!("#learn/{}", technique.id())
}

impl CourseScreen {
    fn next(&self, play: &Callback<Technique>) -> Html {
        let (done, count) = (lessons().filter(|&it| self.course.is_done(it)).count(), lessons().count());
        let next = match (self.course.to_close(), self.course.next()) {
            (Some(chapter), _) => {
                let finale = button(msg::chapter_finale()).class("primary way").icon(icons::FLAG);
                finale.detail(msg::course_in_order(chapter.name())).sends(play, chapter.finale)
            }
            (None, Some((technique, reason))) => {
                let chapter = CHAPTERS.iter().find(|chapter| chapter.lessons().any(|it| it == technique));
                let why = match reason {
                    Reason::Review => msg::course_from_review(),
                    Reason::Hints(count) => msg::course_from_hints(count),
                    Reason::Order => msg::course_in_order(chapter.map(Chapter::name).unwrap_or_default()),
                };
                button(technique.name()).class("primary way").icon(icons::PLAY).detail(why).links(address(technique))
            }
            (None, None) => text("p", "", msg::course_done()),
        };
        let heading =
            div("spread", vec![text("h2", "", msg::label_learn_next()), note(msg::course_progress(done, count))]);
        tag("section", "card", vec![heading, meter(100 * done / count), next])
    }

    fn chapter(&self, at: usize, chapter: &Chapter, play: &Callback<Technique>) -> Html {
        let lesson = |technique: Technique| {
            let lesson = button(technique.name());
            let lesson = match self.course.standing(technique) {
                Standing::Learnt => lesson.class("learnt").detail(msg::label_learnt()),
                Standing::Known => lesson.class("learnt").detail(msg::course_known()),
                Standing::Open(0) => lesson,
                Standing::Open(right) => lesson.detail(msg::lessons_drills(right, DRILLS_TO_LEARN)),
            };
            lesson.links(address(technique))
        };
        let (done, count) =
            (chapter.lessons().filter(|&it| self.course.is_done(it)).count(), chapter.lessons().count());
        let next = self.course.to_close().map(|it| it.finale).or(self.course.next().map(|it| it.0));
        let is_current = chapter.lessons().any(|it| Some(it) == next);
        let summary = vec![
            verbatim("b", if done == count { "whole" } else { "" }, (at + 1).to_string()),
            text("span", "", chapter.name()),
            text("small", "", msg::course_chapter_progress(done, count)),
        ];
        let finale = button(msg::chapter_finale()).class("quiet way");
        let finale = match self.course.is_closed(chapter) {
            true => finale.icon(icons::CHECK).detail(msg::chapter_finale_solved()),
            false => finale.icon(icons::FLAG).detail(msg::chapter_finale_detail(chapter.finale.name())),
        };
        let body = vec![
            text("p", "", chapter.opening()),
            when(at == 0, button(msg::label_rules_minute()).icon(icons::BOOK).links("#learn/rules".into())),
            div("lessons", chapter.lessons().map(lesson).collect()),
            finale.sends(play, chapter.finale),
        ];
        element("details", "chapter")
            .with_if(is_current, "open", "")
            .holding(vec![tag("summary", "", summary), div("stack", body)])
    }
}

impl Component for CourseScreen {
    type Message = CourseEvent;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        Self {
            course: Course::of(&mut store()),
            finale: None,
            engine: Engine::new(context.link().callback(CourseEvent::Replied)),
        }
    }

    fn update(&mut self, _: &Context<Self>, event: CourseEvent) -> bool {
        let effect = match event {
            CourseEvent::Finale(technique) => {
                self.engine.interrupt();
                self.finale
                    .insert(Lesson::new(technique))
                    .act(LessonAction::Begin(Purpose::PlayFromStart), page::seed())
            }
            CourseEvent::Replied(reply) => self.finale.as_mut().and_then(|it| it.take(reply.map(|reply| *reply))),
        };
        match effect {
            Some(LessonEffect::Ask(request)) => self.engine.send(&request),
            Some(LessonEffect::Play(link)) => {
                let technique = self.finale.take().map(|it| it.technique);
                if let Some(chapter) = CHAPTERS.iter().find(|chapter| Some(chapter.finale) == technique) {
                    page::go_to(&format!("./#{}", chapter.close_with(link, &mut store())));
                }
            }
            _ => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let play = context.link().callback(CourseEvent::Finale);
        let chapters = CHAPTERS.iter().enumerate().map(|(at, chapter)| self.chapter(at, chapter, &play)).collect();
        let said = self.finale.as_ref().map(|it| it.message.clone()).unwrap_or_default();
        let parts = vec![
            self.next(&play),
            div("", chapters),
            button(msg::variants_title())
                .class("way")
                .icon(icons::BOOK)
                .detail(msg::variants_detail())
                .links("#variants".into()),
            button(msg::label_watch_the_solver()).class("quiet").icon(icons::EYE).links("#watch".into()),
            div("toast", vec![notices(said, Message::EMPTY, Html::default(), Html::default())]),
        ];
        div("stack course", parts)
    }
}
