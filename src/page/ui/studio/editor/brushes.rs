//! The editor's controls for drawing listed rules.

use yew::prelude::*;

use super::EditorEvent;
use crate::model::message::msg;
use crate::page::game::samples::Sample;
use crate::page::platform::focus;
use crate::page::studio::brush::{Brush, Field};
use crate::page::studio::draft::{Draft, DraftEdit};
use crate::page::ui::board::rules::in_small;
use crate::page::ui::element::fragment;
use crate::page::ui::studio::NUMBER_FIELD;
use crate::page::ui::widgets::{button, div, group, tag, text, when};

pub fn brushes(draft: &Draft, send: &Callback<EditorEvent>) -> Html {
    let (brush, change) = (draft.brush, send.reform(EditorEvent::Change));
    let tile = |sample: &'static Sample| {
        let tile = button(sample.name()).picture(in_small(&sample.rule(), Sample::SIZE));
        tile.pressed(Brush(sample) == brush).sends(send, EditorEvent::Brush(Brush(sample)))
    };
    let (oninput, on_enter) = (send.reform(|_| EditorEvent::Value(focus::value_of(NUMBER_FIELD))), change.clone());
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            on_enter.emit(DraftEdit::AddRule);
        }
    };
    let value = draft.typed.clone();
    let field = html!(<input id={NUMBER_FIELD} inputmode="numeric" {value} {oninput} {onkeydown} />);
    let mut controls =
        vec![when(brush.field() != Field::None, tag("label", "spread", vec![text("span", "", brush.label()), field]))];
    controls.push(match brush.holds_everywhere() {
        true => {
            let is_on = brush.is_in(draft.puzzle.geometry().layout(), &draft.typed);
            button(msg::brush_everywhere(is_on)).sends(&change, DraftEdit::AddRule)
        }
        false if draft.path.is_empty() => text("p", "note", brush.instruction()),
        false => fragment(vec![
            button(msg::brush_add()).sends(&change, DraftEdit::AddRule),
            button(msg::brush_remove()).class("quiet").sends(&change, DraftEdit::RemoveRules),
        ]),
    });
    fragment(vec![
        group(msg::brush_group(), "brushes", Sample::ALL.iter().map(tile).collect()),
        div("ways-on", controls),
    ])
}
