//! The play screen: the bar, the board and the controls.

use std::rc::Rc;

use yew::prelude::*;

use super::consulting::consultation;
use crate::model::grid::Digit;
use crate::model::validator::Status;
use crate::page::game::calendar::duration;
use crate::page::game::settings::Switch;
use crate::page::game::{Colour, Mode, Select};
use crate::page::platform::page;
use crate::page::session::{Action, Ask, Edit, Eviction, Session, Sheet};
use crate::page::ui::board::Board;
use crate::page::ui::pad::pad;
use crate::page::ui::widgets::{button, div, group, tag, text, when};
use crate::page::ui::{icons, sheets};

pub fn screen(session: &Session, send: &Callback<Action>, on_select: &Callback<Select>) -> Html {
    let board = html!(<Board picture={Rc::new(session.picture())} zoom={session.zoom} {on_select} />);
    let resume = button("Resume").class("primary").icon(icons::PLAY).sends(send, Action::TogglePause);
    let paused = when(session.is_paused, div("paused", vec![text("p", "", "Paused"), resume]));
    let stage = div(if session.status == Status::Solved { "stage solved" } else { "stage" }, vec![board, paused]);
    let heard = session.consultation.as_ref().map(|it| format!("{}. {}", it.title(), it.text()));
    let voices =
        [session.spoken.clone(), heard.unwrap_or_default()].map(|words| html!(<p aria-live="polite">{words}</p>));
    let controls = vec![guidance(session, send), modes(session, send), keys(session, send), tools(session, send)];
    let main = tag("main", "", vec![stage, div("controls", controls), div("unseen", voices.to_vec())]);
    div("play", vec![bar(session, send), main, sheets::dialog(session, send)])
}

fn bar(session: &Session, send: &Callback<Action>) -> Html {
    let show = |sheet| Action::Show(Some(sheet));
    let (summary, is_embedded) = (&session.game.summary, session.is_embedded);
    let (time, verb) =
        (duration(session.game.history.attempt.seconds()), if session.is_paused { "Resume" } else { "Pause" });
    let timer = button(time.clone()).class("quiet timer").named(format!("{time}, {verb}"));
    let timer =
        timer.icon(if session.is_paused { icons::PLAY } else { icons::PAUSE }).enabled(!session.is_clock_stopped());
    let whole_page = || {
        let href = page::full_link(&format!("#{}", summary.link));
        html!(<a class="button quiet" target="_blank" rel="noopener" {href}>{"Open in Ninefold"}</a>)
    };
    let unsaved = match is_embedded {
        true => text("span", "unsaved", "Not saved"),
        false => button("Not saved").class("quiet unsaved").sends(send, show(Sheet::Games)),
    };
    let items = vec![
        text("h1", "brand", "Ninefold"),
        when(session.is_unsaved(), unsaved),
        button(summary.caption()).class("quiet caption").sends(send, show(Sheet::Difficulty)),
        when(
            session.game.puzzle.size() > 9,
            button("Zoom").class("quiet bare").icon(icons::ZOOM).sends(send, Action::Zoom),
        ),
        when(session.settings.is_on(Switch::Timer), timer.sends(send, Action::TogglePause)),
        if is_embedded {
            whole_page()
        } else {
            Html::from_iter([
                button("Solve").class("quiet roomy").icon(icons::CHECK).sends(send, show(Sheet::Solve)),
                button("New game").class("quiet bare-if-narrow").icon(icons::NEW).sends(send, show(Sheet::NewGame)),
                button("Menu").class("quiet bare-if-narrow").icon(icons::MENU).sends(send, show(Sheet::Menu)),
            ])
        },
    ];
    tag("header", "bar", items)
}

/// The space for whatever the app has to say.
fn guidance(session: &Session, send: &Callback<Action>) -> Html {
    let (summary, show) = (&session.game.summary, |sheet| Action::Show(Some(sheet)));
    let link = |words: &'static str, sheet| button(words).class("link").sends(send, show(sheet));
    let eviction = match session.eviction {
        _ if !session.should_tell_of_eviction() || session.is_embedded => Html::default(),
        Eviction::OnInstalling => link("Played in Safari before? Bring your games", Sheet::Games),
        _ => link("Safari clears games after a week away. Keep yours", Sheet::Games),
    };
    let offer = match session.status {
        _ if session.consultation.is_some() || !session.warning().is_empty() => Html::default(),
        _ if summary.partial.is_some() => link("Ninefold does not know all the rules. Read them", Sheet::Difficulty),
        _ if session.is_embedded => Html::default(),
        Status::Solved => div(
            "chips",
            vec![
                button("Play another").class("primary").sends(send, show(Sheet::NewGame)),
                button("Play it again").sends(send, Action::Edit(Edit::Restart)),
            ],
        ),
        _ if session.is_first_visit => Html::from_iter([
            button("New to Sudoku? Learn it in a minute").class("link").links("studio.html#rules".into()),
            eviction,
        ]),
        _ if !summary.comment.is_empty() => link("Read the setter’s text", Sheet::Difficulty),
        _ => when(session.message.is_empty(), eviction),
    };
    let notices = sheets::notices(session, send, session.sheet.is_none());
    div(
        "guidance",
        vec![
            notices,
            offer,
            session
                .consultation
                .iter()
                .filter(|_| !session.is_paused)
                .map(|it| consultation(session, it, send))
                .collect(),
        ],
    )
}

fn modes(session: &Session, send: &Callback<Action>) -> Html {
    let strikes = session.strikes();
    let mode = |mode: Mode| {
        let name = if mode == Mode::Corner && strikes { "Strike" } else { mode.name() };
        button(name).pressed(session.mode == mode).sends(send, Action::SetMode(mode))
    };
    let swatch = |colour: Colour| {
        div(
            colour.name(),
            vec![
                button(colour.name())
                    .class("swatch bare")
                    .pressed(session.colour == colour)
                    .sends(send, Action::SetColour(colour)),
            ],
        )
    };
    let modes =
        group("Kind of note", "segments", [Mode::Corner, Mode::Centre, Mode::Colour, Mode::Tint].map(mode).to_vec());
    let swatches = when(session.mode == Mode::Tint, group("Note colour", "swatches", Colour::ALL.map(swatch).to_vec()));
    div(if session.mode == Mode::Digit { "modes idle" } else { "modes" }, vec![swatches, modes])
}

fn keys(session: &Session, send: &Callback<Action>) -> Html {
    if session.mode == Mode::Colour {
        let swatch = |(at, colour): (usize, Colour)| {
            let digit = Digit::from_index(at);
            let key = button((at + 1).to_string()).class("key swatch").named(format!("{}, {}", at + 1, colour.name()));
            div(colour.name(), vec![key.pressed(session.held == Some(digit)).sends(send, Action::Press(digit))])
        };
        return group("Digit pad", "pad", Colour::ALL.into_iter().enumerate().map(swatch).collect());
    }
    let keys: Vec<_> = session.left_to_place().into_iter().map(|(digit, left)| (digit, Some(left))).collect();
    let held = session.settings.is_on(Switch::DigitFirst).then_some(session.held);
    pad(session.game.puzzle.symbols(), &keys, held, send, Action::Press)
}

fn tools(session: &Session, send: &Callback<Action>) -> Html {
    let (history, is_noting) = (&session.game.history, session.mode != Mode::Digit);
    let shows_game = !session.is_game_hidden();
    let (can_undo, can_redo) = (shows_game && history.can_undo(), shows_game && history.can_redo());
    let other_mode = if is_noting { Mode::Digit } else { Mode::Corner };
    let tools = vec![
        button("Undo").icon(icons::UNDO).enabled(can_undo).sends(send, Action::Edit(Edit::Undo)),
        button("Redo").icon(icons::REDO).enabled(can_redo).sends(send, Action::Edit(Edit::Redo)),
        button("Erase").icon(icons::ERASE).sends(send, Action::Edit(Edit::Erase)),
        button("Notes").icon(icons::NOTES).pressed(is_noting).sends(send, Action::SetMode(other_mode)),
        button("Hint").class("accent").icon(icons::HINT).sends(send, Action::Ask(Ask::Hint)),
    ];
    group("Tools", "tools", tools)
}
