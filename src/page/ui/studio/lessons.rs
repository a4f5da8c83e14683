//! The list of lessons.

use yew::prelude::*;

use super::store;
use crate::model::step::{Family, Technique};
use crate::page::game::speech::counted;
use crate::page::store::{HINTS, LESSONS};
use crate::page::studio::lesson::{DRILLS_TO_LEARN, suggestions};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, note, text};

pub fn lessons() -> Html {
    let (hints, drills) = (store().pairs(HINTS), store().pairs(LESSONS));
    let lesson = |technique: Technique| {
        let (lesson, done, hinted) =
            (button(technique.name().text()), drills.count(technique.id()), hints.count(technique.id()));
        let lesson = match done {
            DRILLS_TO_LEARN.. => lesson.class("learnt").detail("Learnt"),
            1.. => lesson.detail(format!("{done} of {DRILLS_TO_LEARN} drills")),
            0 if hinted > 0 => lesson.detail(counted(hinted, "Took one hint", "Took {} hints")),
            0 => lesson,
        };
        lesson.links(format!("#learn/{}", technique.id()))
    };
    let shelf = |name: &str, techniques: Vec<Technique>| {
        div(
            "section",
            vec![text("h2", "", name.to_owned()), div("lessons", techniques.into_iter().map(lesson).collect())],
        )
    };
    let family = |&family: &Family| {
        shelf(&family.name().text(), Technique::ALL.iter().copied().filter(|it| it.family() == family).collect())
    };
    let starts = vec![
        button("The rules in a minute").icon(icons::BOOK).links("#rules".into()),
        button("Watch the solver").icon(icons::EYE).links("#watch".into()),
    ];
    let terms = note(
        "A candidate is a digit that a cell may still take. A house is a row, a column or a box, and cells see each \
         other if they share one.",
    );
    let top = [div("tiles", starts), terms, shelf("Learn next", suggestions(&hints, &drills))];
    let classic_first = Family::ALL.iter().filter(|&&it| it != Family::Cage && it.is_taught()).chain([&Family::Cage]);
    div("stack loose", top.into_iter().chain(classic_first.map(family)).collect())
}
