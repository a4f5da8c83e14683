//! The editor, with its verdict shown live.

use gloo::events::EventListener;
use yew::prelude::*;

use super::{Subject, on_keys, split, status};
use crate::game::Select;
use crate::game::session::Action;
use crate::grid::Position;
use crate::link;
use crate::platform::engine::Engine;
use crate::platform::{focus, page};
use crate::protocol::{Diagnosis, Reply, Request, SIZES};
use crate::studio::draft::{Change, Draft};
use crate::studio::verdict::Verdict;
use crate::ui::board::Board;
use crate::ui::icons;
use crate::ui::pad::plain_pad;
use crate::ui::widgets::{button, disclosure, div, group, note, switch, tag, text, when};

#[derive(Clone)]
pub enum Message {
    Change(Change),
    Select(Select),
    Zoom,
    Replied(Option<Box<Reply>>),
}

pub struct Editor {
    draft: Draft,
    verdict: Verdict,
    fault: String,
    zoom: usize,
    engine: Engine,
    keys: Option<EventListener>,
}

fn key_message(action: Action) -> Option<Message> {
    match action {
        Action::Select(select) => Some(Message::Select(select)),
        _ => Change::of_key(action).map(Message::Change),
    }
}

impl Editor {
    /// The address keeps the draft, so a reload loses nothing.
    fn puzzle_changed(&mut self, context: &Context<Self>) {
        let puzzle = &self.draft.puzzle;
        page::set_address(&format!("edit/{}", link::write(puzzle)));
        self.keys = Some(on_keys(puzzle, context.link().callback(|it| it), key_message));
        self.engine.interrupt();
        self.verdict = Verdict::awaited(&self.draft);
        if !self.draft.is_blank() {
            self.engine.send(&Request::Diagnose(Position::start(puzzle.clone())));
        }
    }

    fn rules(&self, send: &Callback<Change>) -> Vec<Html> {
        let layout = self.draft.puzzle.geometry().layout();
        let size =
            |size: usize| button(format!("{size}×{size}")).pressed(layout.size == size).sends(send, Change::Size(size));
        let sum = tag(
            "label",
            "spread",
            vec![text("span", "", "Sum"), html!(<input id="sum" inputmode="numeric" size="3" />)],
        );
        let make_cage = button("Make a cage").on(send.reform(|_| Change::MakeCage(focus::value_of("sum"))));
        vec![
            group("Size", "chips", SIZES.map(size).to_vec()),
            switch("Falling diagonal", "", layout.diagonals[0], send, Change::Diagonal(0)),
            switch("Rising diagonal", "", layout.diagonals[1], send, Change::Diagonal(1)),
            note("Drag across the cells of a cage or a region, or use Shift and the arrows."),
            div("chips", vec![sum, make_cage, button("Remove cage").sends(send, Change::RemoveCages)]),
            div(
                "chips",
                vec![
                    button("Make a region").sends(send, Change::MakeRegion),
                    button("Back to boxes").sends(send, Change::ResetRegions),
                ],
            ),
        ]
    }
}

impl Component for Editor {
    type Message = Message;
    type Properties = Subject;

    fn create(context: &Context<Self>) -> Self {
        let (draft, engine) =
            (Draft::new(context.props().puzzle.clone()), Engine::new(context.link().callback(Message::Replied)));
        let mut editor = Self { draft, verdict: Verdict::default(), fault: String::new(), zoom: 1, engine, keys: None };
        editor.puzzle_changed(context);
        editor
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Change(change) => {
                let before = self.draft.puzzle.clone();
                self.fault = self.draft.change(change).err().unwrap_or_default();
                if before != self.draft.puzzle {
                    self.puzzle_changed(context);
                }
            }
            Message::Select(select) => self.draft.select(select),
            Message::Zoom => self.zoom = self.zoom % 3 + 1,
            Message::Replied(reply) => {
                let diagnosis = if let Some(Reply::Diagnosed(diagnosis)) = reply.map(|it| *it) {
                    diagnosis
                } else {
                    Diagnosis::Unknown
                };
                self.verdict = Verdict::of(diagnosis, &self.draft.puzzle);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (puzzle, send) = (&self.draft.puzzle, context.link().callback(Message::Change));
        let picture = self.draft.picture(&self.verdict.lit);
        let tools = vec![
            button("Skip").icon(icons::FORWARD).sends(&send, Change::Type(None)),
            button("Erase").icon(icons::ERASE).sends(&send, Change::Erase),
            button("Undo").icon(icons::UNDO).enabled(self.draft.can_undo()).sends(&send, Change::Undo),
            button("Clear").icon(icons::RESTART).sends(&send, Change::Clear),
            when(puzzle.size() > 9, button("Zoom").icon(icons::ZOOM).on(context.link().callback(|_| Message::Zoom))),
        ];
        let offer =
            |(label, givens): &(String, Vec<_>)| button(label.clone()).sends(&send, Change::Give(givens.clone()));
        let link = link::write(puzzle);
        let rest = vec![
            plain_pad(puzzle, &send, |digit| Change::Type(Some(digit))),
            group("Tools", "tools", tools),
            html!(<p role="alert" class={if self.fault.is_empty() { "" } else { "alert" }}>{&self.fault}</p>),
            div("verdict", vec![status(self.verdict.text.clone())]),
            div(
                "tiles",
                vec![
                    button("Play or solve it").class("primary").links(format!("./#{link}")),
                    button("Watch the solver").links(format!("#watch/{link}")),
                ],
            ),
            div("chips", self.verdict.offers.iter().map(offer).collect()),
            disclosure("Size and rules", self.rules(&send)),
        ];
        let (picture, on_select) = (std::rc::Rc::new(picture), context.link().callback(Message::Select));
        let board = html!(<Board {picture} zoom={self.zoom} {on_select} />);
        div("editor", vec![split(board, rest)])
    }
}
