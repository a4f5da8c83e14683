//! The editor's board and controls.

use std::rc::Rc;

use yew::prelude::*;

use super::{Editor, EditorEvent};
use crate::model::link::{self, Credit, LONGEST_CREDIT};
use crate::model::message::{Message, msg};
use crate::model::recipe::SIZES;
use crate::page::platform::focus;
use crate::page::studio::draft::{Draft, DraftEdit, Tool};
use crate::page::ui::board::Board;
use crate::page::ui::element::fragment;
use crate::page::ui::icons;
use crate::page::ui::pad::plain_pad;
use crate::page::ui::studio::{NUMBER_FIELD, split};
use crate::page::ui::widgets::{button, disclosure, div, group, note, switch, tag, text, when};

pub fn editor(editor: &Editor, send: &Callback<EditorEvent>) -> Html {
    let (Editor { draft, verdict, appraisal, .. }, change) = (editor, send.reform(EditorEvent::Change));
    let tool = |(name, tool)| button(name).pressed(draft.tool == tool).sends(send, EditorEvent::TakeUp(tool));
    let choices = [
        (msg::editor_tool_clues(), Tool::Clues),
        (msg::editor_tool_cages(), Tool::Cages),
        (msg::editor_tool_regions(), Tool::Regions),
        (msg::editor_tool_rules(), Tool::Rules),
    ];
    let offer = |(label, edit): &(Message, DraftEdit)| button(label.clone()).sends(&change, edit.clone());
    let other = |(name, link): &(Message, String)| button(name.clone()).links(format!("#edit/{link}"));
    let alert = editor.alert();
    let instruction = match draft.tool {
        Tool::Rules if draft.brush.holds_everywhere() || !draft.path.is_empty() => draft.brush.instruction(),
        Tool::Clues | Tool::Rules => Message::EMPTY,
        _ => msg::editor_how_to_select(draft.selection.in_order().len()),
    };
    let is_opening = draft.is_blank() && draft.tool != Tool::Clues;
    let finding = if is_opening { Message::EMPTY } else { verdict.text.clone() };
    let paragraph = |class, words: Message| when(!words.is_empty(), text("p", class, words));
    let candidates = appraisal.candidates.as_ref().filter(|_| editor.shows_candidates);
    let said = match editor.is_copied {
        true => paragraph("", msg::share_copied()),
        false => fragment(vec![
            paragraph("instruction", instruction),
            paragraph("", finding),
            paragraph("", appraisal.spare_clues()),
            paragraph("", candidates.map(|it| msg::appraisal_candidates(it.1)).unwrap_or_default()),
        ]),
    };
    let share = button(msg::label_share()).icon(if editor.is_copied { icons::CHECK } else { icons::SHARE });
    let play = button(msg::label_play_or_solve_it()).class("primary");
    let ways_on = vec![
        share.enabled(!draft.is_blank()).sends(send, EditorEvent::Share),
        match draft.is_blank() {
            true => play.enabled(false).on(Callback::noop()),
            false => play.links(format!("./#{}", editor.link())),
        },
    ];
    let rest = vec![
        group(msg::editor_tool(), "segments", choices.map(tool).to_vec()),
        div("bench", vec![bench(draft, send, &change)]),
        tools(draft, send, &change),
        div("ways-on", ways_on),
        html!(<p role="alert" class={if alert.is_empty() { "" } else { "alert" }}>{alert.text()}</p>),
        div(
            "verdict",
            vec![
                text("p", "facts", if editor.is_copied { Message::EMPTY } else { appraisal.facts() }),
                html!(<div role="status">{said}</div>),
                paragraph("unseen", appraisal.spare_cells()),
            ],
        ),
        when(draft.tool == Tool::Rules, text("p", "note roomy", msg::brush_keys())),
        when(editor.is_resumed, note(msg::editor_resumed())),
        when(appraisal.difficulty.is_some(), note(appraisal.techniques())),
        div("chips", verdict.offers.iter().map(offer).chain([questions(editor, send)]).collect()),
        div(
            "",
            vec![
                disclosure(msg::label_size_and_rules(), rules(draft, &change)),
                disclosure(msg::label_title_and_author(), credit(&editor.credit, send)),
                when(
                    !editor.others.is_empty(),
                    disclosure(
                        msg::label_earlier_drafts(),
                        vec![div("chips", editor.others.iter().map(other).collect())],
                    ),
                ),
            ],
        ),
    ];
    let mut picture = draft.picture(appraisal.spare.as_ref().unwrap_or(&verdict.lit));
    appraisal.draw_on(&mut picture, editor.shows_candidates);
    let (picture, on_sweep) = (Rc::new(picture), Some(send.reform(EditorEvent::Sweep)));
    let board = html!(<Board {picture} zoom={editor.zoom} on_select={send.reform(EditorEvent::Select)} {on_sweep} />);
    div("editor", vec![split(board, rest)])
}

/// The controls of the tool in hand.
fn bench(draft: &Draft, send: &Callback<EditorEvent>, change: &Callback<DraftEdit>) -> Html {
    let has_cells = !draft.selection.is_empty();
    match draft.tool {
        Tool::Clues => plain_pad(&draft.puzzle, send, EditorEvent::Press),
        Tool::Rules => super::brushes::brushes(draft, send),
        Tool::Cages => {
            let make = change.reform(|()| DraftEdit::MakeCage(focus::value_of(NUMBER_FIELD)));
            let on_enter = make.clone();
            let onkeydown = move |key: KeyboardEvent| {
                if key.key() == "Enter" {
                    on_enter.emit(());
                }
            };
            // A new key empties the field for the next cage.
            let cages = draft.puzzle.geometry().cages().len();
            let field = html!(<input id={NUMBER_FIELD} inputmode="numeric" key={cages} {onkeydown} />);
            let controls = vec![
                tag("label", "spread", vec![text("span", "", msg::label_sum()), Html::from_iter([field])]),
                button(msg::label_make_a_cage()).enabled(has_cells).on(make.reform(|_| ())),
                button(msg::label_remove_cage())
                    .class("quiet")
                    .enabled(has_cells)
                    .sends(change, DraftEdit::RemoveCages),
            ];
            div("ways-on", controls)
        }
        Tool::Regions => div(
            "ways-on",
            vec![
                button(msg::label_make_a_region()).enabled(has_cells).sends(change, DraftEdit::MakeRegion),
                button(msg::label_back_to_boxes()).class("quiet").sends(change, DraftEdit::ResetRegions),
            ],
        ),
    }
}

fn tools(draft: &Draft, send: &Callback<EditorEvent>, change: &Callback<DraftEdit>) -> Html {
    let tool = |label: Message, icon, can, edit| button(label).icon(icon).enabled(can).sends(change, edit);
    let is_typing = draft.tool == Tool::Clues;
    let tools = vec![
        tool(msg::label_skip(), icons::FORWARD, is_typing, DraftEdit::Type(None)),
        tool(msg::label_erase(), icons::ERASE, is_typing, DraftEdit::Erase),
        tool(msg::label_undo(), icons::UNDO, draft.can_undo(), DraftEdit::Undo),
        tool(msg::label_redo(), icons::REDO, draft.can_redo(), DraftEdit::Redo),
        tool(msg::label_clear(), icons::TRASH, true, DraftEdit::Clear),
        when(draft.puzzle.size() > 9, button(msg::label_zoom()).icon(icons::ZOOM).sends(send, EditorEvent::Zoom)),
    ];
    group(msg::label_tools(), "tools", tools)
}

fn questions(Editor { appraisal, draft, shows_candidates, .. }: &Editor, send: &Callback<EditorEvent>) -> Html {
    let can_grade = appraisal.is_unique && appraisal.difficulty.is_none() && !appraisal.is_working();
    let spare = button(msg::label_find_spare_clues()).enabled(appraisal.spare.is_none());
    fragment(vec![
        button(msg::label_true_candidates()).pressed(*shows_candidates).sends(send, EditorEvent::ToggleCandidates),
        when(appraisal.is_unique, spare.sends(send, EditorEvent::FindSpareClues)),
        when(can_grade, button(msg::label_grade_it()).sends(send, EditorEvent::Grade)),
        button(msg::label_watch_the_solver())
            .class("quiet")
            .icon(icons::EYE)
            .links(format!("#watch/{}", link::write(&draft.puzzle))),
    ])
}

fn rules(draft: &Draft, change: &Callback<DraftEdit>) -> Vec<Html> {
    let layout = draft.puzzle.geometry().layout();
    let size =
        |size: usize| button(msg::grid_size(size)).pressed(layout.size == size).sends(change, DraftEdit::Size(size));
    vec![
        group(msg::label_size(), "choices five", SIZES.map(size).to_vec()),
        switch(msg::label_falling_diagonal(), Message::EMPTY, layout.diagonals[0], change, DraftEdit::Diagonal(0)),
        switch(msg::label_rising_diagonal(), Message::EMPTY, layout.diagonals[1], change, DraftEdit::Diagonal(1)),
    ]
}

fn credit(credit: &Credit, send: &Callback<EditorEvent>) -> Vec<Html> {
    let field = |label: Message, id: &'static str, value: &String| {
        let oninput = send.reform(|_| {
            EditorEvent::Credit(Credit { title: focus::value_of("title"), author: focus::value_of("author") })
        });
        let input = html!(<input {id} value={value.clone()} maxlength={LONGEST_CREDIT.to_string()} {oninput} />);
        tag("label", "field", vec![text("span", "", label), input])
    };
    vec![field(msg::label_title(), "title", &credit.title), field(msg::label_author(), "author", &credit.author)]
}
