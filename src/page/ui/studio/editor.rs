//! The editor, with its verdict shown live.

use gloo::events::EventListener;
use yew::prelude::*;

use super::{PuzzleProps, on_keys, split, status, store};
use crate::model::diagnosis::Diagnosis;
use crate::model::grid::{Position, Puzzle};
use crate::model::link;
use crate::model::message::{Message, msg};
use crate::model::protocol::Request;
use crate::model::recipe::SIZES;
use crate::page::game::Select;
use crate::page::platform::engine::Engine;
use crate::page::platform::{focus, page};
use crate::page::session::Action;
use crate::page::studio::assessment::Assessment;
use crate::page::studio::draft::{Draft, DraftEdit};
use crate::page::studio::drafts::{self, Drafts};
use crate::page::ui::board::Board;
use crate::page::ui::icons;
use crate::page::ui::pad::plain_pad;
use crate::page::ui::widgets::{button, disclosure, div, group, note, switch, tag, text, when};

#[derive(Clone)]
pub enum EditorEvent {
    Change(DraftEdit),
    Select(Select),
    Zoom,
    Replied(Option<Diagnosis>),
}

pub struct Editor {
    draft: Draft,
    /// The name and link of each other draft that is kept.
    others: Vec<(Message, String)>,
    /// It came from storage, and has not been changed since.
    is_resumed: bool,
    is_unsaved: bool,
    verdict: Assessment,
    fault: Message,
    zoom: usize,
    engine: Engine,
    keys: Option<EventListener>,
}

fn key_event(action: Action, key: &str) -> Option<EditorEvent> {
    match action {
        Action::Select(select) => Some(EditorEvent::Select(select)),
        _ => DraftEdit::of_key(action, key).map(EditorEvent::Change),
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

    fn alert(&self) -> Message {
        match self.fault.is_empty() && self.is_unsaved {
            true => msg::editor_unsaved(),
            false => self.fault.clone(),
        }
    }

    /// The address names the puzzle too, so that each tab reloads its own.
    fn puzzle_changed(&mut self, context: &Context<Self>) {
        let puzzle = &self.draft.puzzle;
        page::set_address(&format!("edit/{}", link::write(puzzle)));
        self.keys = Some(on_keys(puzzle, context.link().callback(|it| it), key_event));
        self.engine.interrupt();
        self.verdict = Assessment::awaited(&self.draft);
        if !self.draft.is_blank() {
            self.engine.send(&Request::Diagnose(Position::start(puzzle.clone())));
        }
    }

    fn rules(&self, send: &Callback<DraftEdit>) -> Vec<Html> {
        let layout = self.draft.puzzle.geometry().layout();
        let size =
            |size: usize| button(msg::grid_size(size)).pressed(layout.size == size).sends(send, DraftEdit::Size(size));
        let sum = tag(
            "label",
            "spread",
            vec![text("span", "", msg::label_sum()), html!(<input id="sum" inputmode="numeric" size="3" />)],
        );
        let make_cage =
            button(msg::label_make_a_cage()).on(send.reform(|_| DraftEdit::MakeCage(focus::value_of("sum"))));
        vec![
            group(msg::label_size(), "chips", SIZES.map(size).to_vec()),
            switch(msg::label_falling_diagonal(), Message::EMPTY, layout.diagonals[0], send, DraftEdit::Diagonal(0)),
            switch(msg::label_rising_diagonal(), Message::EMPTY, layout.diagonals[1], send, DraftEdit::Diagonal(1)),
            note(msg::editor_how_to_select()),
            div("chips", vec![sum, make_cage, button(msg::label_remove_cage()).sends(send, DraftEdit::RemoveCages)]),
            div(
                "chips",
                vec![
                    button(msg::label_make_a_region()).sends(send, DraftEdit::MakeRegion),
                    button(msg::label_back_to_boxes()).sends(send, DraftEdit::ResetRegions),
                ],
            ),
        ]
    }
}

impl Component for Editor {
    type Message = EditorEvent;
    type Properties = PuzzleProps;

    fn create(context: &Context<Self>) -> Self {
        let (drafts, named) = (stored_drafts(), context.props().puzzle.clone());
        let draft = drafts.open(named);
        let mut editor = Self {
            others: drafts.others(&draft.puzzle),
            is_resumed: context.props().puzzle.is_none() && !draft.is_blank(),
            is_unsaved: false,
            draft,
            verdict: Assessment::default(),
            fault: Message::EMPTY,
            zoom: 1,
            engine: Engine::new(context.link().callback(EditorEvent::Replied)),
            keys: None,
        };
        editor.save_cursor();
        editor.puzzle_changed(context);
        editor
    }

    fn update(&mut self, context: &Context<Self>, event: EditorEvent) -> bool {
        match event {
            EditorEvent::Change(change) => {
                let (before, starts_afresh) = (self.draft.puzzle.clone(), change.starts_afresh());
                self.fault = self.draft.change(change).err().unwrap_or_default();
                self.is_resumed = false;
                self.save((!starts_afresh).then_some(&before));
                if before != self.draft.puzzle {
                    self.puzzle_changed(context);
                }
            }
            EditorEvent::Select(select) => {
                self.draft.select(select);
                self.fault = Message::EMPTY;
                self.save_cursor();
            }
            EditorEvent::Zoom => self.zoom = self.zoom % 3 + 1,
            EditorEvent::Replied(diagnosis) => {
                self.verdict = Assessment::of(diagnosis.unwrap_or(Diagnosis::Unknown), &self.draft.puzzle);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (puzzle, send) = (&self.draft.puzzle, context.link().callback(EditorEvent::Change));
        let picture = self.draft.picture(&self.verdict.lit);
        let tools = vec![
            button(msg::label_skip()).icon(icons::FORWARD).sends(&send, DraftEdit::Type(None)),
            button(msg::label_erase()).icon(icons::ERASE).sends(&send, DraftEdit::Erase),
            button(msg::label_undo()).icon(icons::UNDO).enabled(self.draft.can_undo()).sends(&send, DraftEdit::Undo),
            button(msg::label_clear()).icon(icons::RESTART).sends(&send, DraftEdit::Clear),
            when(
                puzzle.size() > 9,
                button(msg::label_zoom()).icon(icons::ZOOM).on(context.link().callback(|_| EditorEvent::Zoom)),
            ),
        ];
        let offer = |(label, change): &(Message, DraftEdit)| button(label.clone()).sends(&send, change.clone());
        let other = |(name, link): &(Message, String)| button(name.clone()).links(format!("#edit/{link}"));
        let others = div("chips", self.others.iter().map(other).collect());
        let alert = self.alert();
        let link = link::write(puzzle);
        let rest = vec![
            plain_pad(puzzle, &send, |digit| DraftEdit::Type(Some(digit))),
            group(msg::label_tools(), "tools", tools),
            html!(<p role="alert" class={if alert.is_empty() { "" } else { "alert" }}>{alert.text()}</p>),
            when(self.is_resumed, note(msg::editor_resumed())),
            div("verdict", vec![status(self.verdict.text.clone())]),
            div(
                "tiles",
                vec![
                    button(msg::label_play_or_solve_it()).class("primary").links(format!("./#{link}")),
                    button(msg::label_watch_the_solver()).links(format!("#watch/{link}")),
                ],
            ),
            div("chips", self.verdict.offers.iter().map(offer).collect()),
            disclosure(msg::label_size_and_rules(), self.rules(&send)),
            when(!self.others.is_empty(), disclosure(msg::label_earlier_drafts(), vec![others])),
        ];
        let (picture, on_select) = (std::rc::Rc::new(picture), context.link().callback(EditorEvent::Select));
        let board = html!(<Board {picture} zoom={self.zoom} {on_select} />);
        div("editor", vec![split(board, rest)])
    }
}
