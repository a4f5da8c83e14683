//! The editor, with its verdict shown live.

mod brushes;
mod view;

use gloo::events::EventListener;
use yew::prelude::*;

use super::{PuzzleProps, on_keys, store};
use crate::model::diagnosis::Diagnosis;
use crate::model::grid::{Digit, Position, Puzzle};
use crate::model::link::{self, Credit};
use crate::model::message::{Message, msg};
use crate::model::protocol::{Reply, Request};
use crate::page::game::{Select, Sweep};
use crate::page::platform::engine::Engine;
use crate::page::platform::taps::DOUBLE_TAP_MS;
use crate::page::platform::{dates, files, focus, page};
use crate::page::session::Action;
use crate::page::studio::appraisal::Appraisal;
use crate::page::studio::assessment::Assessment;
use crate::page::studio::brush::Brush;
use crate::page::studio::draft::{Draft, DraftEdit, Tool};
use crate::page::studio::drafts::{self, Drafts};

#[derive(Clone)]
pub enum EditorEvent {
    Change(DraftEdit),
    /// A key of the pad.
    Press(Digit),
    Select(Select),
    TakeUp(Tool),
    Brush(Brush),
    Value(String),
    Sweep(Sweep),
    ToggleCandidates,
    Credit(Credit),
    Zoom,
    Grade,
    FindSpareClues,
    Share,
    Copied(bool),
    Diagnosed(Option<Diagnosis>),
    Appraised(Option<Box<Reply>>),
}

pub struct Editor {
    draft: Draft,
    /// The name and link of each other draft that is kept.
    others: Vec<(Message, String)>,
    /// It came from storage, and has not been changed since.
    is_resumed: bool,
    is_unsaved: bool,
    verdict: Assessment,
    appraisal: Appraisal,
    credit: Credit,
    fault: Message,
    is_copied: bool,
    shows_candidates: bool,
    /// The pad's last key, and when it was pressed.
    last_press: Option<(Digit, u64)>,
    zoom: usize,
    engine: Engine,
    appraiser: Engine,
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
        drafts.keep(&self.draft, &self.credit, grown_from);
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

    fn link(&self) -> String {
        self.credit.added_to(link::write(&self.draft.puzzle))
    }

    /// The address names the puzzle too, so that each tab reloads its own.
    fn write_address(&self) {
        page::set_address(&format!("edit/{}", self.link()));
    }

    fn puzzle_changed(&mut self, context: &Context<Self>) {
        self.write_address();
        let puzzle = &self.draft.puzzle;
        self.appraiser.interrupt();
        self.appraisal = Appraisal::new(puzzle.clone());
        self.keys = Some(on_keys(puzzle, context.link().callback(|it| it), key_event));
        self.engine.interrupt();
        self.verdict = Assessment::awaited(&self.draft);
        if !self.draft.is_blank() {
            self.engine.send(&Request::Diagnose(Position::start(puzzle.clone())));
        }
        if self.shows_candidates {
            self.appraise(Appraisal::ask_for_candidates);
        }
    }

    /// Adds to what is asked. The engine takes one question at a time, so it is set going only if it was idle.
    fn appraise(&mut self, ask: fn(&mut Appraisal)) {
        let was_working = self.appraisal.is_working();
        ask(&mut self.appraisal);
        if let Some(request) = self.appraisal.request().filter(|_| !was_working) {
            self.appraiser.send(&request);
        }
    }
}

impl Component for Editor {
    type Message = EditorEvent;
    type Properties = PuzzleProps;

    fn create(context: &Context<Self>) -> Self {
        let (drafts, named) = (stored_drafts(), context.props().puzzle.clone());
        let draft = drafts.open(named);
        let addressed = Some(Credit::read(&page::address())).filter(|credit| *credit != Credit::default());
        let mut editor = Self {
            others: drafts.others(&draft.puzzle),
            is_resumed: context.props().puzzle.is_none() && !draft.is_blank(),
            is_unsaved: false,
            appraisal: Appraisal::new(draft.puzzle.clone()),
            credit: addressed.or_else(|| drafts.credit(&draft.puzzle)).unwrap_or_default(),
            is_copied: false,
            shows_candidates: false,
            last_press: None,
            appraiser: Engine::new(context.link().callback(EditorEvent::Appraised)),
            draft,
            verdict: Assessment::default(),
            fault: Message::EMPTY,
            zoom: 1,
            engine: Engine::for_files(context.link().callback(EditorEvent::Diagnosed)),
            keys: None,
        };
        editor.save_cursor();
        editor.puzzle_changed(context);
        editor
    }

    fn update(&mut self, context: &Context<Self>, event: EditorEvent) -> bool {
        match event {
            // Two like clues side by side would clash, so that is a double tap.
            EditorEvent::Press(digit) => {
                let now = dates::now().ms;
                let is_double = |(last, then)| last == digit && (now.saturating_sub(then) as f64) < DOUBLE_TAP_MS;
                if !self.last_press.is_some_and(is_double) {
                    Component::update(self, context, EditorEvent::Change(DraftEdit::Type(Some(digit))));
                }
                self.last_press = Some((digit, now));
            }
            EditorEvent::Change(change) => {
                (self.last_press, self.is_copied) = (None, false);
                let (before, starts_afresh) = (self.draft.puzzle.clone(), change.starts_afresh());
                self.fault = self.draft.change(change).err().unwrap_or_default();
                self.is_resumed = false;
                if starts_afresh && before != self.draft.puzzle {
                    self.credit.title.clear();
                }
                self.save((!starts_afresh).then_some(&before));
                if before != self.draft.puzzle {
                    self.puzzle_changed(context);
                }
            }
            EditorEvent::Select(select) => {
                if !matches!(select, Select::Focus(_)) {
                    self.last_press = None;
                }
                self.draft.select(select);
                self.fault = Message::EMPTY;
                self.save_cursor();
            }
            EditorEvent::Zoom => self.zoom = self.zoom % 3 + 1,
            EditorEvent::TakeUp(tool) => {
                self.draft.take_up(tool);
                self.fault = Message::EMPTY;
            }
            EditorEvent::Brush(brush) => {
                self.draft.take_brush(brush);
                self.fault = Message::EMPTY;
            }
            EditorEvent::Value(typed) => self.draft.typed = typed,
            EditorEvent::Sweep(sweep) if sweep.from.cell != sweep.to.cell && self.draft.is_drawn_by_drag() => {
                Component::update(self, context, EditorEvent::Change(DraftEdit::AddRule));
            }
            EditorEvent::Sweep(_) => return false,
            EditorEvent::ToggleCandidates => {
                self.shows_candidates ^= true;
                self.appraise(Appraisal::ask_for_candidates);
            }
            EditorEvent::Credit(credit) => {
                (self.credit, self.is_copied) = (credit, false);
                self.save(None);
                self.write_address();
            }
            EditorEvent::Grade => self.appraise(Appraisal::ask_for_grade),
            EditorEvent::FindSpareClues => self.appraise(Appraisal::ask_for_spare_clues),
            EditorEvent::Share => {
                let link = page::play_link(&link::for_sharing(&self.link()));
                files::share(link, context.link().callback(EditorEvent::Copied));
            }
            EditorEvent::Copied(true) => self.is_copied = true,
            EditorEvent::Copied(false) => self.fault = msg::editor_link_refused(),
            EditorEvent::Diagnosed(diagnosis) => {
                if diagnosis == Some(Diagnosis::Unique) {
                    self.appraise(Appraisal::note_unique);
                }
                self.verdict = Assessment::of(diagnosis.unwrap_or(Diagnosis::Unknown), &self.draft.puzzle);
            }
            EditorEvent::Appraised(reply) => {
                self.appraisal.take(reply.map(|reply| *reply));
                if let Some(request) = self.appraisal.request() {
                    self.appraiser.send(&request);
                }
            }
        }
        true
    }

    /// A phone's keyboard may leave no room for the fault under the controls.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if !self.fault.is_empty() {
            focus::reveal(".editor .alert");
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        view::editor(self, &context.link().callback(|event| event))
    }
}
