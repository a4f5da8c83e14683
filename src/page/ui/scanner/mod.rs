//! The scanner's page: a picture comes in, is read in a worker, and is checked by the player.

mod corners;
mod view;

use gloo::events::EventListener;
use web_sys::Blob;
use yew::prelude::*;

use crate::model::diagnosis::Diagnosis;
use crate::model::grid::Position;
use crate::model::message::{Message, msg};
use crate::model::scanning::{Corners, ScanRequest, Scanned};
use crate::page::game::{Mode, Select};
use crate::page::platform::engine::{self, Engine};
use crate::page::platform::pictures::{self, Loaded};
use crate::page::platform::{events, focus, page, storage};
use crate::page::session::{Action, Edit};
use crate::page::store::Store;
use crate::page::studio::assessment::Assessment;
use crate::page::studio::proofreading::{Fix, Proofreading};

/// The address while there is a picture. The player's fixes follow it, so that a reload keeps them.
const HAS_PICTURE: &str = "picture";
const FIRST_CORNERS: Corners = [[0.12, 0.12], [0.88, 0.12], [0.88, 0.88], [0.12, 0.88]];

#[derive(Clone)]
pub enum Step {
    /// With the address of any fixes to take up.
    Take(Blob, String),
    Read(Corners),
    Stop,
    PlaceCorners,
    Fix(Fix),
    Leave(String),
}

pub enum ScannerEvent {
    Step(Step),
    Loaded(Result<Loaded, Message>),
    Progress(String),
    /// There is no reply if the worker failed.
    Scanned(Option<Option<Scanned>>),
    Diagnosed(Option<Diagnosis>),
}

enum Stage {
    Choosing,
    Reading(Message),
    /// With what to tell the player.
    Placing(Message),
    Checking(Box<Proofreading>),
}

pub struct Scanner {
    stage: Stage,
    picture: Option<Loaded>,
    corners: Corners,
    /// It waits here for the canvas to be drawn.
    straightened: Vec<u8>,
    fixes: String,
    has_marks: bool,
    verdict: Assessment,
    fault: Message,
    reader: Engine,
    judge: Engine,
    keys: Option<EventListener>,
    _listeners: Vec<EventListener>,
}

fn fix_for(action: Action) -> Option<Fix> {
    match action {
        Action::Select(select @ Select::Move { .. }) => Some(Fix::Select(select)),
        Action::Edit(Edit::Enter(digit, _)) => Some(Fix::Write(Some(digit))),
        Action::Edit(Edit::Erase | Edit::Blank) => Some(Fix::Write(None)),
        Action::Edit(Edit::Undo) => Some(Fix::Undo),
        Action::SetMode(_) => Some(Fix::Flip),
        Action::Proceed => Some(Fix::Confirm),
        _ => None,
    }
}

impl Scanner {
    fn read(&mut self, corners: Option<Corners>) {
        let Some(Loaded { width, pixels, .. }) = &self.picture else { return };
        let request = postcard::to_allocvec(&ScanRequest::Read { width: *width as usize, corners });
        self.stage = Stage::Reading(msg::scan_finding_grid());
        self.reader.interrupt();
        self.reader.send_encoded(request.ok().map(|request| [&request[..], pixels].concat()));
    }

    fn judge(&mut self, position: Position) {
        self.verdict = Assessment { text: msg::editor_checking(), ..Assessment::default() };
        self.judge.interrupt();
        self.judge.send_encoded(postcard::to_allocvec(&ScanRequest::Diagnose(position)).ok());
    }

    fn check(&mut self, scanned: Scanned, send: Callback<Step>) {
        let Scanned { position, doubtful, has_marks, corners, straightened } = scanned;
        let (puzzle, mut proofreading) = (position.puzzle.clone(), Proofreading::new(position, doubtful));
        proofreading.resume(&std::mem::take(&mut self.fixes));
        self.judge(proofreading.position().clone());
        (self.has_marks, self.straightened) = (has_marks, straightened);
        self.corners = corners.map(|corner| corner.map(|share| share.clamp(0.0, 1.0)));
        self.stage = Stage::Checking(proofreading.into());
        self.keys = Some(events::on_key(move |press| {
            let fix = press.action(&puzzle, Mode::Digit, false).and_then(fix_for);
            fix.map(|fix| send.emit(Step::Fix(fix))).is_some()
        }));
    }

    fn take(&mut self, step: Step, context: &Context<Self>) {
        self.fault = Message::EMPTY;
        if !matches!(step, Step::Fix(_)) {
            self.keys = None;
            self.reader.interrupt();
        }
        match step {
            Step::Take(file, fixes) => {
                (self.stage, self.fixes) = (Stage::Reading(msg::scan_finding_grid()), fixes);
                (self.picture, self.corners) = (None, FIRST_CORNERS);
                context.link().send_future(async { ScannerEvent::Loaded(pictures::load(file).await) });
            }
            Step::Read(corners) => {
                self.corners = corners;
                self.read(Some(corners));
            }
            Step::Stop | Step::PlaceCorners if self.picture.is_some() => {
                self.stage = Stage::Placing(msg::scan_drag_corners())
            }
            Step::Stop | Step::PlaceCorners => self.stage = Stage::Choosing,
            Step::Fix(fix) => {
                let Stage::Checking(proofreading) = &mut self.stage else { return };
                let before = proofreading.position().puzzle.clone();
                proofreading.fix(fix);
                page::set_address(&[HAS_PICTURE, "/", &proofreading.link()].concat());
                let position = proofreading.position().clone();
                if position.puzzle != before {
                    self.judge(position);
                }
            }
            Step::Leave(address) => {
                pictures::forget();
                page::replace_with(&address);
            }
        }
    }
}

impl Component for Scanner {
    type Message = ScannerEvent;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        page::set_theme(Store::new(storage::shared(), storage::of_tab()).settings().theme.id());
        page::set_title(&msg::studio_title(msg::label_scan()).text());
        let (link, send) = (context.link(), context.link().callback(ScannerEvent::Step));
        let _listeners = pictures::on_file(&send.reform(|file| Step::Take(file, String::new())));
        let fixes = page::address().strip_prefix(HAS_PICTURE).map(|rest| rest.trim_start_matches('/').to_owned());
        let stage = if fixes.is_some() { Stage::Reading(msg::scan_finding_grid()) } else { Stage::Choosing };
        if let Some(fixes) = fixes {
            wasm_bindgen_futures::spawn_local(async move {
                send.emit(pictures::kept().await.map_or(Step::Stop, |file| Step::Take(file, fixes)));
            });
        }
        let mut reader = Engine::new(link.callback(ScannerEvent::Scanned)).running("scan_worker");
        reader.on_progress = link.callback(ScannerEvent::Progress);
        Self {
            stage,
            picture: None,
            corners: FIRST_CORNERS,
            straightened: Vec::new(),
            fixes: String::new(),
            has_marks: false,
            verdict: Assessment::default(),
            fault: Message::EMPTY,
            reader,
            judge: Engine::new(link.callback(ScannerEvent::Diagnosed)).running("scan_worker"),
            keys: None,
            _listeners,
        }
    }

    fn update(&mut self, context: &Context<Self>, event: ScannerEvent) -> bool {
        match (event, &mut self.stage) {
            (ScannerEvent::Step(step), _) => self.take(step, context),
            (ScannerEvent::Loaded(Ok(picture)), Stage::Reading(_)) => {
                if self.fixes.is_empty() {
                    page::set_address(HAS_PICTURE);
                }
                self.picture = Some(picture);
                self.read(None);
            }
            (ScannerEvent::Loaded(Err(cause)), _) => {
                (self.stage, self.fault) = (Stage::Choosing, msg::scan_refused(cause))
            }
            (ScannerEvent::Progress(text), Stage::Reading(progress)) => *progress = Message::verbatim(text),
            (ScannerEvent::Scanned(Some(Some(scanned))), _) => {
                self.check(scanned, context.link().callback(ScannerEvent::Step))
            }
            (ScannerEvent::Scanned(Some(None)), _) => self.stage = Stage::Placing(msg::scan_no_grid()),
            (ScannerEvent::Scanned(None), _) => {
                let fault = if engine::is_missing() { msg::scan_missing() } else { msg::scan_failed() };
                (self.stage, self.fault) = (Stage::Choosing, fault);
            }
            (ScannerEvent::Diagnosed(mut diagnosis), Stage::Checking(proofreading)) => {
                // A clue that is missing is in the picture, and is not to be made up.
                if let Some(Diagnosis::Multiple { clues, .. }) = &mut diagnosis {
                    clues.clear();
                }
                if let Some(Diagnosis::Multiple { corrections, .. } | Diagnosis::None { corrections, .. }) =
                    &mut diagnosis
                {
                    proofreading.rank(corrections);
                }
                self.verdict = Assessment::of(diagnosis.unwrap_or(Diagnosis::Unknown), &proofreading.position().puzzle);
            }
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        view::page(self, &context.link().callback(ScannerEvent::Step))
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if !self.straightened.is_empty() {
            pictures::paint(&std::mem::take(&mut self.straightened));
            focus::move_to_board();
        } else if focus::is_lost() && !is_first {
            focus::move_to("h1");
        }
    }
}
