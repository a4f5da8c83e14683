//! Choosing the next puzzle.

use yew::prelude::*;

use super::settings::flip;
use super::{opens, studio};
use crate::model::recipe::SIZES;
use crate::model::step::{Family, Grade, Technique, Tier};
use crate::page::game::settings::{Change, Switch};
use crate::page::session::{Action, Open, Session, Sheet};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, disclosure, div, group, note, section, when};

pub fn grades(session: &Session, send: &Callback<Action>, has_details: bool) -> Html {
    let details = ["Many clues", "Singles only", "Pairs and pointing", "Fish and wings", "Some chains", "Many chains"];
    let grade = |(grade, detail): (Grade, &'static str)| {
        let button = button(grade.name().text()).pressed(session.settings.grade == grade);
        if has_details { button.detail(detail) } else { button }.sends(send, Action::Change(Change::Grade(grade)))
    };
    group("Grade", "grades", Grade::OFFERED.into_iter().zip(details).map(grade).collect())
}

pub fn new_game(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let settings = &session.settings;
    let size = |size: usize| {
        button(format!("{size}×{size}")).pressed(settings.size == size).sends(send, Action::Change(Change::Size(size)))
    };
    let rules = vec![
        group("Size", "chips", SIZES.map(size).to_vec()),
        flip(session, send, Switch::Diagonal, "Diagonal", "Each long diagonal holds every digit too"),
        flip(session, send, Switch::Jigsaw, "Jigsaw", "Irregular regions in place of boxes"),
        flip(session, send, Switch::Killer, "Killer", "Cages that add up to their sums"),
        flip(session, send, Switch::Symmetric, "Symmetric clues", ""),
        when(
            settings.size != 9 || settings.is_on(Switch::Killer),
            note("For this kind of puzzle, the grade is an upper limit."),
        ),
    ];
    let others = vec![
        opens("Daily puzzles", icons::CALENDAR, Sheet::Daily, send),
        opens("Your games", icons::LIST, Sheet::Games, send),
        opens("Open or paste", icons::OPEN, Sheet::Open, send),
        studio("Type one in", icons::NOTES, "edit", ""),
    ];
    vec![
        grades(session, send, true),
        button("Start").class("primary").sends(send, Action::Open(Open::Fresh)),
        note("The game that you are playing is kept in Your games."),
        disclosure(format!("Size and rules: {}", settings.kind().name()), rules),
        disclosure("Techniques that I know", known(session, send)),
        div("tiles", others),
    ]
}

fn known(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let known = session.settings.known;
    let chip = |&technique: &Technique| {
        let flipped =
            if known.contains(technique) { known.keeping(|it| it != technique) } else { known.with(technique) };
        button(technique.name().text())
            .pressed(known.contains(technique))
            .sends(send, Action::Change(Change::Known(flipped)))
    };
    let family = |&family: &Family| {
        section(
            &family.name().text(),
            "chips",
            Technique::ALL.iter().filter(|it| it.family() == family).map(chip).collect(),
        )
    };
    let optional = Family::ALL
        .iter()
        .filter(|&&it| it != Family::Cage && it.is_taught() && (Tier::Subsets..Tier::Forcing).contains(&it.tier()));
    [note("New puzzles need only the techniques that are switched on.")]
        .into_iter()
        .chain(optional.map(family))
        .collect()
}
