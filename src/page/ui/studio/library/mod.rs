//! The home screen and those under it, which share one library.

mod calendar;
mod collection;
mod games;
mod home;
mod statistics;
mod thumbnail;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
pub use home::masthead;
use yew::prelude::*;

use super::store;
use crate::model::message::{Message, msg};
use crate::model::protocol::Reply;
use crate::model::step::Grade;
use crate::page::game::Kind;
use crate::page::game::calendar::{Day, Month, Now};
use crate::page::platform::engine::Engine;
use crate::page::platform::{dates, events, files, focus, page};
use crate::page::store::BACKUP_FILE;
use crate::page::studio::library::{Library, LibraryAction, LibraryEffect};
use crate::page::studio::route::Shelf;
use crate::page::ui::element::{element, fragment};
use crate::page::ui::widgets::{div, notices, tag, text, when};

/// How often the screen looks whether a new day has begun.
const TICK_MS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct LibraryProps {
    pub shelf: Shelf,
}

/// What the calendar or the statistics are turned to.
#[derive(Clone, Copy)]
pub enum Choice {
    Month(Month),
    /// None is the variant.
    Grade(Option<Grade>),
    Kind(Kind),
}

pub enum LibraryEvent {
    Act(LibraryAction),
    Choose(Choice),
    Replied(Option<Box<Reply>>),
    /// A daily puzzle, to compare with the stored games.
    Compare(Day, Option<Box<Reply>>),
    Tick,
}

pub struct LibraryScreen {
    library: Library,
    now: Now,
    /// Until the player turns to another, the calendar follows the present month.
    month: Option<Month>,
    grade: Option<Grade>,
    kind: Option<Kind>,
    send: Callback<LibraryAction>,
    choose: Callback<Choice>,
    engine: Engine,
    _comparer: Engine,
    _clock: Interval,
    _listeners: [EventListener; 2],
}

impl Component for LibraryScreen {
    type Message = LibraryEvent;
    type Properties = LibraryProps;

    fn create(context: &Context<Self>) -> Self {
        let (link, library) = (context.link(), Library::new(store()));
        let send = link.callback(LibraryEvent::Act);
        let grade = Some(library.store().settings().grade).filter(|grade| Grade::OFFERED.contains(grade));
        let (now, tick) = (dates::now(), link.callback(|()| LibraryEvent::Tick));
        let mut _comparer = Engine::new(link.callback(move |reply| LibraryEvent::Compare(now.day, reply)));
        for request in library.dailies_to_compare(now) {
            _comparer.send(&request);
        }
        Self {
            library,
            now,
            _comparer,
            _clock: Interval::new(TICK_MS, move || tick.emit(())),
            month: None,
            grade: grade.or(Some(Grade::Master)),
            kind: None,
            _listeners: ["storage", "visibilitychange"]
                .map(|kind| events::on(kind, send.reform(|()| LibraryAction::Refresh))),
            send,
            choose: link.callback(LibraryEvent::Choose),
            engine: Engine::new(link.callback(LibraryEvent::Replied)),
        }
    }

    fn update(&mut self, _: &Context<Self>, event: LibraryEvent) -> bool {
        let before = std::mem::replace(&mut self.now, dates::now());
        let effect = match event {
            LibraryEvent::Tick => return before.day != self.now.day,
            LibraryEvent::Compare(day, reply) => {
                if let Some(Reply::Generated(Ok(made))) = reply.map(|reply| *reply) {
                    self.library.recognise(day, made);
                }
                None
            }
            LibraryEvent::Act(action) => self.library.act(action, self.now.ms),
            LibraryEvent::Replied(reply) => self.library.take(reply.map(|reply| *reply), self.now.ms),
            LibraryEvent::Choose(choice) => {
                match choice {
                    Choice::Month(month) => self.month = Some(month),
                    Choice::Grade(grade) => self.grade = grade,
                    Choice::Kind(kind) => self.kind = Some(kind),
                }
                None
            }
        };
        match effect {
            Some(LibraryEffect::Play(link)) if link.is_empty() => page::go_to("./"),
            Some(LibraryEffect::Play(link)) => page::go_to(&format!("./#{link}")),
            Some(LibraryEffect::Ask(request)) => {
                self.engine.interrupt();
                self.engine.send(&request);
            }
            Some(LibraryEffect::Download(text)) => _ = files::download(BACKUP_FILE, "text/plain", &text),
            None => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let busy = when(self.library.is_busy(), div("working", vec![text("span", "", msg::lesson_making())]));
        let notices = notices(self.library.message.clone(), self.library.warning(), Html::default(), busy);
        let shelf = match &context.props().shelf {
            Shelf::Home => home::home(self),
            Shelf::Games => games::games(self),
            Shelf::Daily => calendar::calendar(self),
            Shelf::Statistics => statistics::statistics(self),
            Shelf::Collection(key) => collection::collection(self, key),
        };
        fragment(vec![shelf, div("toast", vec![notices])])
    }

    /// The control that had the focus may have gone with what it removed.
    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if !is_first && focus::is_lost() && !self.library.message.is_empty() {
            focus::move_to("h1");
        }
    }
}

/// A part of a screen, under its heading.
fn part(name: Message, children: Vec<Html>) -> Html {
    tag("section", "section", [text("h2", "", name)].into_iter().chain(children).collect())
}

/// A bar for the eye. The words beside it say the same.
pub fn meter(percent: usize) -> Html {
    let bar = element("path", "").with_text("d", format!("M0 1h{percent}")).empty();
    let frame = element("svg", "meter").with("viewBox", "0 0 100 2").with("preserveAspectRatio", "none");
    frame.with("aria-hidden", "true").around(bar)
}
