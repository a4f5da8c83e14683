//! The dialog, and the sheets that it shows one at a time.

mod backups;
mod exchange;
mod menu;
mod new_game;
mod settings;

pub use menu::{questions, rule_lesson_address};
use yew::prelude::*;

use super::element::{element, fragment};
use super::icons;
use super::widgets::{self, button, div, when, working};
use crate::model::message::{Message, msg};
use crate::page::IS_FULL;
use crate::page::platform::taps;
use crate::page::session::{Action, Session, Sheet};

type View = fn(&Session, &Callback<Action>) -> Vec<Html>;

fn contents(sheet: Sheet) -> (Message, View) {
    match sheet {
        Sheet::Menu => (msg::label_menu(), menu::menu),
        Sheet::Solve => (msg::label_solve_this_puzzle(), menu::solve),
        Sheet::Difficulty => (msg::label_this_puzzle(), menu::difficulty),
        Sheet::NewGame => (msg::label_new_game(), new_game::new_game),
        Sheet::Open | Sheet::Collection if !IS_FULL => (Message::EMPTY, |_, _| Vec::new()),
        Sheet::Open => (msg::label_open_a_puzzle(), exchange::open),
        Sheet::Collection => (msg::label_choose_a_puzzle(), exchange::collection),
        Sheet::Share => (msg::label_share_export_or_print(), exchange::share),
        Sheet::Backups => (msg::label_backups(), backups::backups),
        Sheet::Settings => (msg::label_settings(), settings::settings),
    }
}

pub fn dialog(session: &Session, send: &Callback<Action>) -> Html {
    let sheet = session.sheet().map(|sheet| {
        let (title, view) = contents(sheet);
        let close = button(msg::label_close()).class("quiet bare").icon(icons::CLOSE).sends(send, Action::Show(None));
        let heading = element("h2", "").with("id", "sheet-title").with("tabindex", "-1").saying(title);
        let body = element("div", "sheet-body stack").keyed((sheet as usize).to_string()).holding(view(session, send));
        fragment(vec![div("sheet-head", vec![heading, close]), notices(session, send, true), body])
    });
    let onclose = send.reform(|_| Action::Show(None));
    let send = send.clone();
    let onclick = move |click: MouseEvent| {
        if taps::is_on_backdrop(&click) {
            send.emit(Action::Show(None));
        }
    };
    html!(<dialog aria-labelledby="sheet-title" {onclose} {onclick}>{sheet}</dialog>)
}

/// An open dialog hides the page from a screen reader, so notices go wherever the player is.
pub fn notices(session: &Session, send: &Callback<Action>, is_here: bool) -> Html {
    let (message, alert) =
        if is_here { (session.notices().message().clone(), session.warning()) } else { Default::default() };
    let dismiss = match session.sheet() {
        _ if session.notices().needs_reload() => button(msg::label_reload()).sends(send, Action::Reload),
        Some(Sheet::Backups) if session.notices().alert().is_empty() => Html::default(),
        _ => button(msg::label_dismiss()).class("quiet bare").icon(icons::CLOSE).sends(send, Action::DismissAlert),
    };
    widgets::notices(
        message,
        alert,
        dismiss,
        when(
            is_here && session.is_busy(),
            working(session.progress(), button(msg::label_stop()).sends(send, Action::Stop)),
        ),
    )
}

fn opens(label: Message, icon: &'static str, sheet: Sheet, send: &Callback<Action>) -> Html {
    button(label).icon(icon).sends(send, Action::Show(Some(sheet)))
}

fn your_games(send: &Callback<Action>) -> Html {
    button(msg::label_your_games()).icon(icons::GAMES).sends(send, Action::Visit("studio.html#games"))
}

fn studio(label: Message, icon: &'static str, screen: &str, link: &str) -> Html {
    button(label).icon(icon).links(["studio.html#", screen, if link.is_empty() { "" } else { "/" }, link].concat())
}
