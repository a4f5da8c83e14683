//! The play screen: the bar, the board and the controls.

use std::rc::Rc;

use yew::prelude::*;

use super::aids;
use super::consulting::consultation;
use super::ending::{back_to_course, ending};
use crate::model::grid::Digit;
use crate::model::message::{Message, msg};
use crate::model::validator::Status;
use crate::page::IS_FULL;
use crate::page::game::calendar::duration;
use crate::page::game::settings::Switch;
use crate::page::game::sketch::Pen;
use crate::page::game::{Colour, Kind, Mode, Select};
use crate::page::platform::page;
use crate::page::session::{Action, Ask, Edit, Eviction, Session, Sheet};
use crate::page::ui::board::Board;
use crate::page::ui::element::{element, fragment};
use crate::page::ui::pad::pad;
use crate::page::ui::widgets::{button, div, group, tag, text, verbatim, when};
use crate::page::ui::{icons, sheets};

pub fn screen(session: &Session, send: &Callback<Action>, on_select: &Callback<Select>) -> Html {
    let (picture, on_sweep) = (Rc::new(session.picture()), IS_FULL.then(|| send.reform(Action::Sweep)));
    let board = html!(<Board {picture} zoom={session.controls().zoom()} {on_select} {on_sweep} />);
    let resume = button(msg::label_resume()).class("primary").icon(icons::PLAY).sends(send, Action::TogglePause);
    let paused = when(session.playing().is_paused(), div("paused", vec![text("p", "", msg::label_paused()), resume]));
    let stage =
        div(if session.playing().status() == Status::Solved { "stage solved" } else { "stage" }, vec![board, paused]);
    let heard = session.consultation().map(|it| msg::spoken_advice(it.title(), it.text()).text());
    let voice = |words| element("p", "").with("aria-live", "polite").showing(words);
    let voices = vec![voice(session.notices().spoken()), voice(heard.unwrap_or_default())];
    let shortcuts = div("shortcuts", vec![group(msg::label_get_help(), "icons", sheets::questions(send))]);
    let (class, middle) = match session.ending().filter(|_| !session.is_embedded() && session.consultation().is_none())
    {
        Some(it) => ("controls ended", ending(session, it, send)),
        None => {
            let class = if session.controls().mode() == Mode::Digit { "controls" } else { "controls noting" };
            (class, fragment(vec![modes(session, send), keys(session, send)]))
        }
    };
    let controls = div(class, vec![guidance(session, send), middle, tools(session, send), shortcuts]);
    let main = tag("main", "", vec![stage, controls, div("unseen", voices), rules_on_paper(session)]);
    div("play", vec![bar(session, send), main, sheets::dialog(session, send)])
}

/// On paper there is no Rules panel to open.
fn rules_on_paper(session: &Session) -> Html {
    if !IS_FULL {
        return Html::default();
    }
    let game = session.game();
    let meanings = game.puzzle.geometry().meanings().into_iter().map(|(_, meaning)| text("p", "", meaning));
    div("print-only", meanings.chain([verbatim("p", "quoted", game.summary.comment.clone())]).collect())
}

fn bar(session: &Session, send: &Callback<Action>) -> Html {
    let show = |sheet| Action::Show(Some(sheet));
    let (summary, is_embedded) = (&session.game().summary, session.is_embedded());
    let (time, is_paused) = (duration(session.game().history.attempt.seconds()), session.playing().is_paused());
    let timer = button(Message::verbatim(&time)).class("quiet timer").named(msg::timer_name(time, is_paused));
    let timer = timer
        .icon(if session.playing().is_paused() { icons::PLAY } else { icons::PAUSE })
        .enabled(!session.playing().is_clock_stopped());
    let whole_page = || {
        let href = page::full_link(&format!("#{}", summary.link));
        element("a", "button quiet")
            .with("target", "_blank")
            .with("rel", "noopener")
            .with_text("href", href)
            .saying(msg::label_open_in_ninefold())
    };
    let unsaved = match is_embedded {
        true => text("span", "unsaved", msg::label_not_saved()),
        false => button(msg::label_not_saved()).class("quiet unsaved").sends(send, show(Sheet::Backups)),
    };
    let home = button(msg::label_home()).class("quiet bare").icon(icons::HOME).links("studio.html#home".into());
    let caption = if summary.kind == Kind::CLASSIC && summary.daily.is_none() { "caption" } else { "caption long" };
    let items = vec![
        // An unsaved game may not outlast leaving the page.
        when(!is_embedded && !session.is_unsaved(), home),
        text("h1", "brand", msg::label_ninefold()),
        when(session.is_unsaved(), unsaved),
        button(summary.caption()).class(caption).sends(send, show(Sheet::Difficulty)),
        when(
            session.game().puzzle.size() > 9,
            button(msg::label_zoom()).class("quiet bare").icon(icons::ZOOM).sends(send, Action::Zoom),
        ),
        when(session.settings().is_on(Switch::Timer), timer.sends(send, Action::TogglePause)),
        if is_embedded {
            whole_page()
        } else {
            fragment(vec![
                button(msg::label_solve()).class("quiet roomy").icon(icons::WAND).sends(send, show(Sheet::Solve)),
                button(msg::label_new_game())
                    .class("quiet bare-if-narrow")
                    .icon(icons::NEW)
                    .sends(send, show(Sheet::NewGame)),
                button(msg::label_menu())
                    .class("quiet bare-if-narrow")
                    .icon(icons::MENU)
                    .sends(send, show(Sheet::Menu)),
            ])
        },
    ];
    tag("header", "bar", items)
}

/// The space for whatever the app has to say.
fn guidance(session: &Session, send: &Callback<Action>) -> Html {
    let (summary, show) = (&session.game().summary, |sheet| Action::Show(Some(sheet)));
    let link = |words: Message, sheet| button(words).class("link").sends(send, show(sheet));
    let eviction = match session.eviction() {
        _ if !session.should_tell_of_eviction() || session.is_embedded() => Html::default(),
        Eviction::OnInstalling => link(msg::offer_bring_games(), Sheet::Backups),
        _ => link(msg::offer_keep_games(), Sheet::Backups),
    };
    let shows_title = !summary.title.is_empty() && !session.game().history.is_begun();
    let offer = match session.playing().status() {
        _ if session.consultation().is_some() || !session.warning().is_empty() => Html::default(),
        _ if session.is_drawing() => {
            when(session.notices().message().is_empty(), text("p", "pen-advice", session.pen_advice()))
        }
        _ if IS_FULL && !session.playing().is_solved() && !session.clue_meanings().is_empty() => {
            when(session.notices().message().is_empty(), text("p", "clue-meaning", session.clue_meanings()))
        }
        _ if summary.partial.is_some() && !session.playing().is_solved() => {
            link(msg::offer_unknown_rules(), Sheet::Difficulty)
        }
        _ if IS_FULL && summary.kind.variants.has_listed() && session.playing().status() != Status::Solved => {
            let title = when(shows_title, text("p", "note title", summary.shown_title()));
            fragment(vec![title, link(msg::offer_listed_rules(), Sheet::Difficulty)])
        }
        _ if session.is_embedded() || session.ending().is_some() => Html::default(),
        Status::Solved => div(
            "chips",
            vec![
                button(msg::label_play_another()).class("primary").sends(send, show(Sheet::NewGame)),
                button(msg::label_play_it_again()).sends(send, Action::Edit(Edit::Restart)),
            ],
        ),
        _ if session.is_finale() => {
            let is_new = !session.game().history.is_begun();
            fragment(vec![when(is_new, text("p", "note", msg::chapter_finale_notice())), back_to_course("link")])
        }
        _ if session.playing().is_first_visit() => {
            fragment(vec![button(msg::offer_introduction()).class("link").links("studio.html#rules".into()), eviction])
        }
        _ if !summary.comment.is_empty() => link(msg::offer_setters_text(), Sheet::Difficulty),
        _ if shows_title => link(summary.shown_title(), Sheet::Difficulty),
        _ => when(session.notices().message().is_empty(), eviction),
    };
    let notices = sheets::notices(session, send, session.sheet().is_none());
    let advice = match session.consultation() {
        Some(it) if !session.playing().is_paused() => consultation(session, it, send),
        _ => Html::default(),
    };
    let is_free = session.consultation().is_none() && !session.playing().is_solved() && !session.playing().is_paused();
    div("guidance", vec![when(is_free, aids::under_board(session, send)), notices, offer, advice])
}

fn modes(session: &Session, send: &Callback<Action>) -> Html {
    let strikes = session.strikes();
    let mode = |mode: Mode| {
        let name = if mode == Mode::Corner && strikes { msg::label_strike() } else { mode.name() };
        button(name).pressed(session.controls().mode() == mode).sends(send, Action::SetMode(mode))
    };
    let swatch = |colour: Colour| {
        div(
            colour.id(),
            vec![
                button(colour.name())
                    .class("swatch bare")
                    .pressed(session.controls().colour() == colour)
                    .sends(send, Action::SetColour(colour)),
            ],
        )
    };
    let modes = group(
        msg::label_kind_of_note(),
        "segments",
        [Mode::Corner, Mode::Centre, Mode::Colour, Mode::Tint, Mode::Draw].into_iter().map(mode).collect(),
    );
    let second_row = match session.controls().mode() {
        Mode::Digit => Html::default(),
        Mode::Tint => group(msg::label_note_colour(), "swatches", Colour::ALL.into_iter().map(swatch).collect()),
        Mode::Draw if IS_FULL => aids::pens(session, send),
        _ => aids::beside_notes(session, send),
    };
    div(if session.controls().mode() == Mode::Digit { "modes idle" } else { "modes" }, vec![second_row, modes])
}

fn keys(session: &Session, send: &Callback<Action>) -> Html {
    let draws_line = session.is_drawing() && session.controls().pen() == Pen::Line;
    if session.controls().mode() == Mode::Colour || draws_line {
        let swatch = |(at, colour): (usize, Colour)| {
            let digit = Digit::from_index(at);
            let key =
                button(Message::verbatim(at + 1)).class("key swatch").named(msg::pad_colour(at + 1, colour.name()));
            let is_held = if draws_line {
                session.controls().colour() == colour
            } else {
                session.controls().held() == Some(digit)
            };
            div(colour.id(), vec![key.pressed(is_held).sends(send, Action::Press(digit))])
        };
        return group(msg::label_digit_pad(), "pad", Colour::ALL.into_iter().enumerate().map(swatch).collect());
    }
    let keys: Vec<_> = session.left_to_place().into_iter().map(|(digit, left)| (digit, Some(left))).collect();
    let held = session.settings().is_on(Switch::DigitFirst).then_some(session.controls().held());
    pad(session.game().puzzle.symbols(), &keys, held, send, Action::Press)
}

fn tools(session: &Session, send: &Callback<Action>) -> Html {
    let (history, is_noting) = (&session.game().history, session.controls().mode() != Mode::Digit);
    let shows_game = !session.is_game_hidden();
    let (can_undo, can_redo) = (shows_game && history.can_undo(), shows_game && history.can_redo());
    let other_mode = if is_noting { Mode::Digit } else { Mode::Corner };
    let tools = vec![
        button(msg::label_undo()).icon(icons::UNDO).enabled(can_undo).sends(send, Action::Edit(Edit::Undo)),
        button(msg::label_redo()).icon(icons::REDO).enabled(can_redo).sends(send, Action::Edit(Edit::Redo)),
        button(msg::label_erase())
            .icon(icons::ERASE)
            .enabled(!session.playing().is_solved())
            .sends(send, Action::Edit(Edit::Erase)),
        button(msg::label_notes()).icon(icons::NOTES).pressed(is_noting).sends(send, Action::SetMode(other_mode)),
        button(msg::label_hint())
            .class("accent")
            .icon(icons::HINT)
            .enabled(!session.playing().is_solved())
            .sends(send, Action::Ask(Ask::Hint)),
    ];
    group(msg::label_tools(), "tools", tools)
}
