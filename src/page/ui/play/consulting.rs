//! The advice panel as the play screen uses it: with Apply, a way to its lesson, and questions about a cell.

use yew::prelude::*;

use crate::model::message::{Message, msg};
use crate::model::step::{Premise, Step};
use crate::page::IS_FULL;
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::reading::{Stage, Turn};
use crate::page::session::{Action, Ask, Edit, Session};
use crate::page::ui::element::fragment;
use crate::page::ui::sheets::rule_lesson_address;
use crate::page::ui::widgets::{button, div, group, text, when};
use crate::page::ui::{advice, icons};

pub fn consultation(session: &Session, it: &Consultation, send: &Callback<Action>) -> Html {
    let close = button(msg::label_close()).class("quiet bare").icon(icons::CLOSE).sends(send, Action::CloseHint);
    let lesson = |step: &Step| {
        let geometry = session.game().puzzle.geometry();
        let rule = |premise: &Premise| if let Premise::Rule(id) = premise { geometry.listed_rule(*id) } else { None };
        match step.technique.is_taught() {
            true => Some(format!("studio.html#learn/{}", step.technique.id())),
            false if IS_FULL => Some(rule_lesson_address(step.premises.iter().find_map(rule)?, geometry.size())),
            false => None,
        }
    };
    let extra = match it.step().filter(|_| it.reading.stage > Stage::Look).and_then(|step| lesson(step)) {
        Some(address) => button(msg::label_learn_this_technique()).class("link").links(address),
        None if it.topic == Topic::Cell && !session.controls().selection().is_empty() => questions(session, send),
        None => Html::default(),
    };
    let more = when(
        it.is_staged() && it.reading.stage != Stage::Proof,
        button(msg::label_more()).sends(send, Action::Turn(Turn::More)),
    );
    let apply =
        when(it.can_apply(), button(msg::label_apply()).class("primary").sends(send, Action::Edit(Edit::Apply)));
    advice::panel(it, &session.game().puzzle, &send.reform(Action::Turn), [extra, fragment(vec![more, apply, close])])
}

fn questions(session: &Session, send: &Callback<Action>) -> Html {
    let puzzle = &session.game().puzzle;
    let why_not = |digit| {
        let symbol = puzzle.symbols().show(digit);
        button(Message::verbatim(&symbol))
            .named(msg::ask_why_not(symbol))
            .sends(send, Action::Ask(Ask::Why(Some(digit))))
    };
    let mut chips = vec![text("span", "", msg::label_why_not())];
    for digit in puzzle.geometry().digits().iter() {
        chips.push(why_not(digit));
    }
    let settles = button(msg::label_what_settles_this_cell()).sends(send, Action::Ask(Ask::Why(None)));
    fragment(vec![group(msg::label_why_not(), "chips tight", chips), div("chips", vec![settles])])
}
