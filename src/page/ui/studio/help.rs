//! The rules in a sentence, and the play screen's keys.

use yew::prelude::*;

use crate::model::message::msg;
use crate::page::session::keys::KEYS;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, note, tag, text};

pub fn help() -> Html {
    let mut keys = Vec::new();
    for (names, meaning) in &KEYS {
        keys.push(tag("dt", "", vec![text("kbd", "", names.clone())]));
        keys.push(text("dd", "", meaning.clone()));
    }
    let parts = vec![
        text("p", "", msg::help_rules()),
        button(msg::label_learn_rules_minute()).icon(icons::BOOK).links("#rules".into()),
        note(msg::help_pointer()),
        tag("dl", "keys", keys),
        button(msg::label_licences()).class("link").links("licences.txt".into()),
    ];
    div("stack help", parts)
}
