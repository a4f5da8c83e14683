//! The editor, with its verdict shown live.

use gloo::events::EventListener;
use yew::prelude::*;

use super::{Subject, on_keys, split, status, store};
use crate::model::diagnosis::Diagnosis;
use crate::model::grid::{Position, Puzzle};
use crate::model::link;
use crate::model::protocol::{Reply, Request};
use crate::model::recipe::SIZES;
use crate::page::game::Select;
use crate::page::platform::engine::Engine;
use crate::page::platform::{focus, page};
use crate::page::session::Action;
use crate::page::studio::draft::{Change, Draft};
use crate::page::studio::drafts::{self, Drafts};
use crate::page::studio::verdict::Assessment;
use crate::page::ui::board::Board;
use crate::page::ui::icons;
use crate::page::ui::pad::plain_pad;
use crate::page::ui::widgets::{button, disclosure, div, group, note, switch, tag, text, when};

#[derive(Clone)]
pub enum Message {
    Change(Change),
    Select(Select),
    Zoom,
    Replied(Option<Box<Reply>>),
}

pub struct Editor {
    draft: Draft,
    /// The name and link of each other draft that is kept.
    others: Vec<(String, String)>,
    /// It came from storage, and has not been changed since.
    is_resumed: bool,
    is_unsaved: bool,
    verdict: Assessment,
    fault: String,
    zoom: usize,
    engine: Engine,
    keys: Option<EventListener>,
}

fn key_message(action: Action, key: &str) -> Option<Message> {
    match action {
        Action::Select(select) => Some(Message::Select(select)),
        _ => Change::of_key(action, key).map(Message::Change),
    }
}

fn stored_drafts() -> Drafts {
    Drafts::from_pairs(&store().pairs(drafts::KEY))
}

impl Editor {
    fn save(&mut self, grown_from: Option<&Puzzle>) {
        let mut drafts = stored_drafts();
        drafts.keep(&self.draft, grown_from);
        store().set_pairs(drafts::KEY, &drafts.to_pairs());
        self.is_unsaved = stored_drafts() != drafts;
        self.others = drafts.others(&self.draft.puzzle);
    }

    /// A puzzle that has only been looked at does not become a draft.
    fn save_cursor(&mut self) {
        if stored_drafts().holds(&self.draft.puzzle) {
            self.save(None);
        }
    }

    fn alert(&self) -> &str {
        match self.fault.as_str() {
            "" if self.is_unsaved => {
                "This draft cannot be saved, because storage is full or blocked. Bookmark the page to keep it."
            }
            fault => fault,
        }
    }

    /// The address names the puzzle too, so that each tab reloads its own.
    fn puzzle_changed(&mut self, context: &Context<Self>) {
        let puzzle = &self.draft.puzzle;
        page::set_address(&format!("edit/{}", link::write(puzzle)));
        self.keys = Some(on_keys(puzzle, context.link().callback(|it| it), key_message));
        self.engine.interrupt();
        self.verdict = Assessment::awaited(&self.draft);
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
        let (drafts, named) = (stored_drafts(), context.props().puzzle.clone());
        let draft = drafts.open(named);
        let mut editor = Self {
            others: drafts.others(&draft.puzzle),
            is_resumed: context.props().puzzle.is_none() && !draft.is_blank(),
            is_unsaved: false,
            draft,
            verdict: Assessment::default(),
            fault: String::new(),
            zoom: 1,
            engine: Engine::new(context.link().callback(Message::Replied)),
            keys: None,
        };
        editor.save_cursor();
        editor.puzzle_changed(context);
        editor
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Change(change) => {
                let (before, starts_afresh) = (self.draft.puzzle.clone(), change.starts_afresh());
                self.fault = self.draft.change(change).err().unwrap_or_default();
                self.is_resumed = false;
                self.save((!starts_afresh).then_some(&before));
                if before != self.draft.puzzle {
                    self.puzzle_changed(context);
                }
            }
            Message::Select(select) => {
                self.draft.select(select);
                self.fault.clear();
                self.save_cursor();
            }
            Message::Zoom => self.zoom = self.zoom % 3 + 1,
            Message::Replied(reply) => {
                let diagnosis = if let Some(Reply::Diagnosed(diagnosis)) = reply.map(|it| *it) {
                    diagnosis
                } else {
                    Diagnosis::Unknown
                };
                self.verdict = Assessment::of(diagnosis, &self.draft.puzzle);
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
        let offer = |(label, change): &(String, Change)| button(label.clone()).sends(&send, change.clone());
        let other = |(name, link): &(String, String)| button(name.clone()).links(format!("#edit/{link}"));
        let others = div("chips", self.others.iter().map(other).collect());
        let alert = self.alert().to_owned();
        let link = link::write(puzzle);
        let rest = vec![
            plain_pad(puzzle, &send, |digit| Change::Type(Some(digit))),
            group("Tools", "tools", tools),
            html!(<p role="alert" class={if alert.is_empty() { "" } else { "alert" }}>{&alert}</p>),
            when(self.is_resumed, note("Your draft, as you left it. Clear starts another.")),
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
            when(!self.others.is_empty(), disclosure("Earlier drafts", vec![others])),
        ];
        let (picture, on_select) = (std::rc::Rc::new(picture), context.link().callback(Message::Select));
        let board = html!(<Board {picture} zoom={self.zoom} {on_select} />);
        div("editor", vec![split(board, rest)])
    }
}
