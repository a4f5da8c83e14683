//! Settings.

use yew::prelude::*;

use crate::model::message::{Message, msg};
use crate::page::game::settings::{Change, Switch, Theme};
use crate::page::platform::page;
use crate::page::session::{Action, Session};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, section, switch, when};

pub fn flip(session: &Session, send: &Callback<Action>, which: Switch, label: Message, detail: Message) -> Html {
    switch(label, detail, session.settings().is_on(which), send, Action::Change(Change::Flip(which)))
}

pub fn settings(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let switches = |switches: &[(Switch, Message, Message)]| {
        switches
            .iter()
            .map(|(which, label, detail)| flip(session, send, *which, label.clone(), detail.clone()))
            .collect()
    };
    let theme = |theme: Theme| {
        button(theme.name())
            .pressed(session.settings().theme == theme)
            .sends(send, Action::Change(Change::Theme(theme)))
    };
    let entry = [
        (Switch::Candidates, msg::label_automatic_candidates(), msg::setting_candidates_detail()),
        (Switch::DigitFirst, msg::label_digit_first(), msg::setting_digit_first_detail()),
        (Switch::LetterKeys, msg::label_letter_keys(), msg::setting_letter_keys_detail()),
        (Switch::Haptics, msg::setting_haptics(), msg::setting_haptics_detail()),
    ];
    let entry = &entry[..entry.len() - usize::from(!page::can_buzz())];
    let board = [
        (Switch::Conflicts, msg::label_show_conflicts(), msg::setting_conflicts_detail()),
        (Switch::WrongDigits, msg::setting_wrong_digits(), msg::setting_wrong_digits_detail()),
        (Switch::Highlights, msg::setting_highlights(), Message::EMPTY),
        (Switch::Places, msg::setting_places(), Message::EMPTY),
        (Switch::Timer, msg::label_show_the_timer(), Message::EMPTY),
    ];
    let hints = [(Switch::Uniqueness, msg::label_use_uniqueness(), msg::setting_uniqueness_detail())];
    // Unless it is stored, the game would not outlast the change.
    let language = button(msg::label_language()).class("language").detail(msg::language_name());
    vec![
        when(!session.is_unsaved(), language.icon(icons::GLOBE).links("studio.html#language".into())),
        section(msg::label_theme(), "segments", Theme::ALL.into_iter().map(theme).collect()),
        section(msg::label_entry(), "rows", switches(entry)),
        section(msg::label_board(), "rows", switches(&board)),
        section(msg::label_hints(), "rows", switches(&hints)),
    ]
}
