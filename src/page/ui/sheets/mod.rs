//! The dialog, and the sheets that it shows one at a time.

mod daily;
mod exchange;
mod games;
mod menu;
mod new_game;
mod settings;

use yew::prelude::*;

use super::icons;
use super::widgets::{self, button, div, when, working};
use crate::page::platform::taps;
use crate::page::session::{Action, Session, Sheet};

type View = fn(&Session, &Callback<Action>) -> Vec<Html>;

fn contents(sheet: Sheet) -> (&'static str, View) {
    match sheet {
        Sheet::Menu => ("Menu", menu::menu),
        Sheet::Solve => ("Solve this puzzle?", menu::solve),
        Sheet::Difficulty => ("This puzzle", menu::difficulty),
        Sheet::NewGame => ("New game", new_game::new_game),
        Sheet::Daily => ("Daily puzzles", daily::daily),
        Sheet::Open => ("Open a puzzle", exchange::open),
        Sheet::Collection => ("Choose a puzzle", exchange::collection),
        Sheet::Share => ("Share, export or print", exchange::share),
        Sheet::Games => ("Your games", games::games),
        Sheet::Statistics => ("Statistics", games::statistics),
        Sheet::Settings => ("Settings", settings::settings),
        Sheet::Help => ("Keys and help", settings::help),
    }
}

pub fn dialog(session: &Session, send: &Callback<Action>) -> Html {
    let sheet = session.sheet.map(contents).map(|(title, view)| {
        let close = button("Close").class("quiet bare").icon(icons::CLOSE).sends(send, Action::Show(None));
        html! {
            <>
                {div("sheet-head", vec![html!(<h2 id="sheet-title" tabindex="-1">{title}</h2>), close])}
                {notices(session, send, true)}
                <div class="sheet-body stack" key={title}>{Html::from_iter(view(session, send))}</div>
            </>
        }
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
    let [message, alert] = [&session.message, session.warning()].map(|text| if is_here { text } else { "" });
    let dismiss = match session.sheet {
        _ if session.needs_reload => button("Reload").sends(send, Action::Reload),
        Some(Sheet::Games) if session.alert.is_empty() => Html::default(),
        _ => button("Dismiss").class("quiet bare").icon(icons::CLOSE).sends(send, Action::DismissAlert),
    };
    widgets::notices(
        message,
        alert,
        dismiss,
        when(is_here && session.is_busy(), working(button("Stop").sends(send, Action::Stop))),
    )
}

fn opens(label: &'static str, icon: &'static str, sheet: Sheet, send: &Callback<Action>) -> Html {
    button(label).icon(icon).sends(send, Action::Show(Some(sheet)))
}

fn studio(label: &'static str, icon: &'static str, screen: &str, link: &str) -> Html {
    button(label).icon(icon).links(["studio.html#", screen, if link.is_empty() { "" } else { "/" }, link].concat())
}
