//! Choosing the next puzzle.

use yew::prelude::*;

use super::settings::flip;
use super::{opens, studio};
use crate::model::message::{Key, Message, msg};
use crate::model::recipe::{SIZES, Variant};
use crate::model::step::{Family, Grade, Technique, Tier};
use crate::page::game::settings::{Change, Switch};
use crate::page::session::{Action, Open, Session, Sheet};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, disclosure, div, group, note, section, switch, when};

pub fn grades(session: &Session, send: &Callback<Action>, has_details: bool) -> Html {
    let details = [
        msg::label_many_clues(),
        msg::label_singles_only(),
        msg::label_pairs_and_pointing(),
        msg::label_fish_and_wings(),
        msg::label_some_chains(),
        msg::label_many_chains(),
    ];
    let grade = |(grade, detail): (Grade, Message)| {
        let button = button(grade.name()).pressed(session.settings().grade == grade);
        if has_details { button.detail(detail) } else { button }.sends(send, Action::Change(Change::Grade(grade)))
    };
    group(msg::label_grade(), "grades", Grade::OFFERED.into_iter().zip(details).map(grade).collect())
}

pub fn new_game(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let settings = session.settings();
    let size = |size: usize| {
        button(msg::grid_size(size)).pressed(settings.size == size).sends(send, Action::Change(Change::Size(size)))
    };
    let mut rules = vec![group(msg::label_size(), "chips", SIZES.into_iter().map(size).collect())];
    for &variant in Variant::ALL {
        let (key, is_on) = (Key(variant.id()), settings.variants.has(variant));
        let flipped = Action::Change(Change::Variants(settings.variants.with(variant, !is_on)));
        rules.push(switch(msg::new_game_variant(key), msg::new_game_variant_detail(key), is_on, send, flipped));
    }
    rules.push(flip(session, send, Switch::Symmetric, msg::label_symmetric_clues(), Message::EMPTY));
    rules
        .push(when(settings.size != 9 || settings.variants.has(Variant::Killer), note(msg::new_game_grade_is_limit())));
    let others = vec![
        opens(msg::label_daily_puzzles(), icons::CALENDAR, Sheet::Daily, send),
        opens(msg::label_your_games(), icons::LIST, Sheet::Games, send),
        opens(msg::label_open_or_paste(), icons::OPEN, Sheet::Open, send),
        studio(msg::label_type_one_in(), icons::NOTES, "edit", ""),
    ];
    vec![
        grades(session, send, true),
        button(msg::label_start()).class("primary").sends(send, Action::Open(Open::Fresh)),
        note(msg::new_game_keeps_old()),
        disclosure(msg::new_game_size_and_rules(settings.kind().name()), rules),
        disclosure(msg::label_techniques_that_i_know(), known(session, send)),
        div("tiles", others),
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
        if family != Family::Cage && family.is_taught() && (Tier::Subsets..Tier::Forcing).contains(&family.tier()) {
            let chips = Technique::ALL.iter().filter(|it| it.family() == family).map(chip).collect();
            parts.push(section(family.name(), "chips", chips));
        }
    }
    parts
}
