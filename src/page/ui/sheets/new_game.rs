//! Choosing the next puzzle.

use yew::prelude::*;

use super::settings::flip;
use crate::model::message::{Key, Message, msg};
use crate::model::recipe::{SIZES, Variant};
use crate::model::step::{Family, Grade, Technique, Tier};
use crate::page::game::settings::{Change, Switch};
use crate::page::game::{Kind, Style};
use crate::page::session::{Action, Open, Session};
use crate::page::ui::widgets::{button, disclosure, group, note, section, style_button, switch, when};

pub fn new_game(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let (settings, kind) = (session.settings(), session.settings().kind());
    let choose = |kind| Action::Change(Change::Kind(kind));
    let style = |style: Style| style_button(style).pressed(style.is_in(kind)).sends(send, choose(style.kind()));
    let size =
        |size| button(msg::grid_size(size)).pressed(kind.size == size).sends(send, choose(Kind { size, ..kind }));
    let grade = |&grade: &Grade| {
        button(grade.name())
            .pressed(settings.nearest_grade() == grade)
            .sends(send, Action::Change(Change::Grade(grade)))
    };
    let mut rules = Vec::new();
    for &variant in Variant::ALL {
        let (key, is_on) = (Key(variant.id()), kind.variants.has(variant));
        let flipped = choose(Kind { variants: kind.variants.with(variant, !is_on), ..kind });
        rules.push(switch(msg::style_name(key), Message::EMPTY, is_on, send, flipped));
    }
    rules.push(flip(session, send, Switch::Symmetric, msg::label_symmetric_clues(), Message::EMPTY));
    rules.append(&mut known(session, send));
    let key = Key(settings.nearest_grade().id());
    let needs =
        if kind.variants.has(Variant::Killer) { msg::new_game_killer_needs(key) } else { msg::new_game_needs(key) };
    vec![
        group(msg::label_sort_of_puzzle(), "icons styles", Style::ALL.into_iter().map(style).collect()),
        note(Message::sentences(Style::ALL.into_iter().filter(|style| style.is_in(kind)).map(Style::rules))),
        when(
            Style::OtherSize.is_in(kind),
            section(msg::label_size(), "choices five", SIZES.into_iter().map(size).collect()),
        ),
        section(msg::label_grade(), "choices", settings.grades().iter().map(grade).collect()),
        note(needs),
        button(msg::label_start()).class("primary").sends(send, Action::Open(Open::Fresh)),
        when(session.game().history.is_begun() && session.ending().is_none(), note(msg::new_game_keeps_old())),
        disclosure(msg::new_game_more(), rules),
    ]
}

fn known(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let known = session.settings().known;
    let chip = |&technique: &Technique| {
        let flipped =
            if known.contains(technique) { known.keeping(|it| it != technique) } else { known.with(technique) };
        button(technique.name()).pressed(known.contains(technique)).sends(send, Action::Change(Change::Known(flipped)))
    };
    let mut parts = vec![note(msg::new_game_known_techniques())];
    for &family in Family::ALL.iter() {
        if !matches!(family, Family::Cage | Family::Rule) && (Tier::Subsets..Tier::Forcing).contains(&family.tier()) {
            let chips = Technique::ALL.iter().filter(|it| it.family() == family).map(chip).collect();
            parts.push(section(family.name(), "chips", chips));
        }
    }
    parts
}
