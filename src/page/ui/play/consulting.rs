//! The advice panel as the play screen uses it: with Apply, a way to its lesson, and questions about a cell.

use yew::prelude::*;

use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::reading::{Stage, Turn};
use crate::page::session::{Action, Ask, Edit, Session};
use crate::page::ui::widgets::{button, group, text, when};
use crate::page::ui::{advice, icons};

pub fn consultation(session: &Session, it: &Consultation, send: &Callback<Action>) -> Html {
    let close = button("Close").class("quiet bare").icon(icons::CLOSE).sends(send, Action::CloseHint);
    let extra = match it.step().filter(|step| it.reading.stage > Stage::Look && step.technique.family().is_taught()) {
        Some(step) => {
            button("Learn this technique").class("link").links(format!("studio.html#learn/{}", step.technique.id()))
        }
        None if it.topic == Topic::Cell && !session.selection.is_empty() => questions(session, send),
        None => Html::default(),
    };
    let more =
        when(it.is_staged() && it.reading.stage != Stage::Proof, button("More").sends(send, Action::Turn(Turn::More)));
    let action = match it.topic == Topic::Cell && !session.selection.is_empty() {
        true => button("What settles this cell?").sends(send, Action::Ask(Ask::Why(None))),
        false => when(it.can_apply(), button("Apply").class("primary last").sends(send, Action::Edit(Edit::Apply))),
    };
    advice::panel(it, &session.game.puzzle, &send.reform(Action::Turn), [Html::from_iter([more, close]), extra, action])
}

fn questions(session: &Session, send: &Callback<Action>) -> Html {
    let puzzle = &session.game.puzzle;
    let why_not = |digit| {
        let symbol = puzzle.symbols().show(digit);
        button(symbol.clone()).named(format!("Why not {symbol}?")).sends(send, Action::Ask(Ask::Why(Some(digit))))
    };
    let digits = puzzle.geometry().digits().iter().map(why_not);
    group("Why not", "chips tight", [text("span", "", "Why not")].into_iter().chain(digits).collect())
}
