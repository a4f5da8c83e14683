//! Choosing the next puzzle.

use yew::prelude::*;

use super::settings::flip;
use crate::model::message::{Key, Message, msg};
use crate::model::recipe::Variants;
use crate::model::recipe::{SIZES, Variant};
use crate::model::step::{Family, Grade, Technique, Tier};
use crate::page::IS_FULL;
use crate::page::game::samples::Sample;
use crate::page::game::settings::{Change, Switch};
use crate::page::game::{Kind, Style};
use crate::page::session::{Action, Open, Session};
use crate::page::ui::board::rules::in_small;
use crate::page::ui::element::fragment;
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
    for &variant in Variant::BASIC {
        let (key, is_on) = (Key(variant.id()), kind.variants.has(variant));
        let flipped = choose(Kind { variants: kind.variants.with(variant, !is_on), ..kind });
        rules.push(switch(msg::style_name(key), Message::EMPTY, is_on, send, flipped));
    }
    rules.push(flip(session, send, Switch::Symmetric, msg::label_symmetric_clues(), Message::EMPTY));
    rules.append(&mut known(session, send));
    let key = Key(settings.nearest_grade().id());
    let is_listed = IS_FULL && kind.variants.has_listed();
    let needs = if is_listed && kind.variants.has_clues() {
        msg::new_game_variant_needs(key)
    } else if kind.variants.has(Variant::Killer) {
        msg::new_game_killer_needs(key)
    } else {
        msg::new_game_needs(key)
    };
    vec![
        group(msg::label_sort_of_puzzle(), "icons styles", Style::ALL.into_iter().map(style).collect()),
        match is_listed {
            true => variants(kind, send),
            false => {
                note(Message::sentences(Style::ALL.into_iter().filter(|style| style.is_in(kind)).map(Style::rules)))
            }
        },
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

/// A picture for each variant that is made of listed rules, and what the chosen one means.
fn variants(kind: Kind, send: &Callback<Action>) -> Html {
    let tile = |&variant: &Variant| {
        let chosen = Kind { variants: Variants::NONE.with(variant, true), ..Kind::CLASSIC };
        let picture = Sample::of_variant(variant).map(|it| in_small(&it.rule(), Sample::SIZE)).unwrap_or_default();
        let tile = button(msg::variant_name(Key(variant.id()))).picture(picture).pressed(kind.variants.has(variant));
        tile.sends(send, Action::Change(Change::Kind(chosen)))
    };
    let chosen = Variant::LISTED.iter().filter(|&&variant| kind.variants.has(variant));
    fragment(vec![
        group(
            msg::style_name(Key(Style::Listed.id())),
            "icons variant-tiles",
            Variant::LISTED.iter().map(tile).collect(),
        ),
        note(Message::sentences(chosen.map(|variant| msg::variant_rules(Key(variant.id()))))),
    ])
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
            let chips = Technique::ALL.iter().filter(|it| it.family() == family && it.is_taught()).map(chip).collect();
            parts.push(section(family.name(), "chips", chips));
        }
    }
    parts
}
