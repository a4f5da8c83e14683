//! The list of lessons.

use yew::prelude::*;

use super::store;
use crate::model::message::{Message, msg};
use crate::model::step::{Family, Technique};
use crate::page::store::{HINTS, LESSONS};
use crate::page::studio::lesson::{DRILLS_TO_LEARN, suggestions};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, note, text};

pub fn lessons() -> Html {
    let (hints, drills) = (store().pairs(HINTS), store().pairs(LESSONS));
    let lesson = |technique: Technique| {
        let (lesson, done, hinted) =
            (button(technique.name()), drills.count(technique.id()), hints.count(technique.id()));
        let lesson = match done {
            DRILLS_TO_LEARN.. => lesson.class("learnt").detail(msg::label_learnt()),
            1.. => lesson.detail(msg::lessons_drills(done, DRILLS_TO_LEARN)),
            0 if hinted > 0 => lesson.detail(msg::lessons_hints(hinted)),
            0 => lesson,
        };
        lesson.links(format!("#learn/{}", technique.id()))
    };
    let part = |name: Message, techniques: Vec<Technique>| {
        div("section", vec![text("h2", "", name), div("lessons", techniques.into_iter().map(lesson).collect())])
    };
    let family = |&family: &Family| {
        part(family.name(), Technique::ALL.iter().copied().filter(|it| it.family() == family).collect())
    };
    let starts = vec![
        button(msg::label_rules_minute()).icon(icons::BOOK).links("#rules".into()),
        button(msg::label_watch_the_solver()).icon(icons::EYE).links("#watch".into()),
    ];
    let terms = note(msg::lessons_terms());
    let top = [div("tiles", starts), terms, part(msg::label_learn_next(), suggestions(&hints, &drills))];
    let classic_first = Family::ALL.iter().filter(|&&it| it != Family::Cage && it.is_taught()).chain([&Family::Cage]);
    div("stack loose", top.into_iter().chain(classic_first.map(family)).collect())
}
