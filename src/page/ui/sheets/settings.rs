//! Settings, and the help sheet.

use yew::prelude::*;

use super::studio;
use crate::page::game::settings::{Change, Switch, Theme};
use crate::page::session::keys::KEYS;
use crate::page::session::{Action, Session};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, note, section, switch, tag, text};

pub fn flip(
    session: &Session,
    send: &Callback<Action>,
    which: Switch,
    label: &'static str,
    detail: &'static str,
) -> Html {
    switch(label, detail, session.settings.is_on(which), send, Action::Change(Change::Flip(which)))
}

pub fn settings(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let switches = |switches: &[(Switch, &'static str, &'static str)]| {
        switches.iter().map(|&(which, label, detail)| flip(session, send, which, label, detail)).collect()
    };
    let theme = |theme: Theme| {
        button(theme.name()).pressed(session.settings.theme == theme).sends(send, Action::Change(Change::Theme(theme)))
    };
    let entry = [
        (Switch::Candidates, "Automatic candidates", "Shows what each cell can take. Notes then strike candidates out"),
        (Switch::DigitFirst, "Digit first", "Choose a digit, then tap the cells for it"),
        (Switch::LetterKeys, "Letter keys", "Shortcuts such as H for Hint"),
    ];
    let board = [
        (Switch::Conflicts, "Show conflicts", "Lights a row, column or box that repeats a digit"),
        (Switch::WrongDigits, "Show wrong digits at once", "Even when they clash with nothing"),
        (Switch::Highlights, "Light the cell’s houses and twins", ""),
        (Switch::Places, "Light where a digit can still go", ""),
        (Switch::Timer, "Show the timer", ""),
    ];
    let hints = [(Switch::Uniqueness, "Use uniqueness", "Hints may rely on the puzzle having just one solution")];
    vec![
        section("Theme", "segments", Theme::ALL.map(theme).to_vec()),
        section("Entry", "rows", switches(&entry)),
        section("Board", "rows", switches(&board)),
        section("Hints", "rows", switches(&hints)),
    ]
}

pub fn help(_: &Session, _: &Callback<Action>) -> Vec<Html> {
    let row = |(keys, meaning): (&'static str, &'static str)| {
        [tag("dt", "", vec![text("kbd", "", keys)]), text("dd", "", meaning)]
    };
    vec![
        text("p", "", "Fill the board so that each row, column and box holds every digit once."),
        studio("Learn the rules in a minute", icons::BOOK, "rules", ""),
        note("Drag across cells to select several. Double-tap a cell to enter its only note."),
        tag("dl", "keys", KEYS.into_iter().flat_map(row).collect()),
        button("Licences").class("link").links("licences.txt".into()),
    ]
}
