//! The play screen's root: it hands actions to the session, carries out its effects, and draws it.

mod aids;
mod consulting;
mod ending;
mod screen;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
pub use screen::screen;
use yew::prelude::*;

use crate::page::game::settings::{Change, Switch};
use crate::page::game::{Mode, Select};
use crate::page::platform::engine::{self, Engine};
use crate::page::platform::{back, dates, events, files, focus, full_program, page, storage};
use crate::page::session::keys::KeyPress;
use crate::page::session::{Action, Delivery, Edit, Effect, Lane, Open, Session, Sheet};

/// The workers start this long after the first drawing, which they would otherwise slow.
const HEAD_START_MS: u32 = 150;

#[derive(Properties)]
pub struct AppProps {
    pub session: Rc<RefCell<Session>>,
    /// The screen that it replaces had the focus.
    pub takes_focus: bool,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

pub enum AppEvent {
    Act(Action),
    Receive(Lane, Delivery),
}

pub struct App {
    /// Shared with the key listener, which must say at once whether it takes a key.
    session: Rc<RefCell<Session>>,
    send: Callback<Action>,
    on_select: Callback<Select>,
    engines: [Engine; 3],
    sheet_shown: Option<Sheet>,
    line_shown: Option<usize>,
    games_opened: usize,
    follows_cursor: bool,
    _listeners: Vec<EventListener>,
    _clock: Interval,
}

pub fn arrival(read: files::FileRead, symbols: String) -> Action {
    Action::Open(read.map_or_else(Open::Unreadable, |arrival| Open::Bytes(arrival, symbols)))
}

type Signal = fn(()) -> Action;

fn listeners(session: Rc<RefCell<Session>>, send: &Callback<Action>) -> Vec<EventListener> {
    let (on_key, on_back, shown) = (send.clone(), send.clone(), session.clone());
    let mut listeners = vec![events::on_key(move |press| {
        let session = session.borrow();
        let [letter_keys, notes_with_shift] =
            [Switch::LetterKeys, Switch::NotesWithShift].map(|it| session.settings().is_on(it));
        let action = KeyPress { notes_with_shift, ..press }.action(
            &session.game().puzzle,
            session.controls().mode(),
            letter_keys,
        );
        drop(session);
        if press.shift && !notes_with_shift && matches!(action, Some(Action::Edit(Edit::Enter(_, Mode::Corner)))) {
            on_key.emit(Action::Change(Change::Flip(Switch::NotesWithShift)));
        }
        let Some(action) = action else { return false };
        on_key.emit(action);
        true
    })];
    let signals: [(&str, Signal); 3] = [
        ("hashchange", |()| match page::has_new_address() {
            true => Action::Open(Open::Address(page::address())),
            false => Action::Tick,
        }),
        ("storage", |()| Action::StorageChanged),
        ("visibilitychange", |()| Action::Visible(page::is_visible())),
    ];
    listeners.extend(signals.map(|(kind, action)| events::on(kind, send.reform(action))));
    let close_sheet = move |()| {
        if back::has_left_spare() {
            let has_sheet = shown.borrow().sheet().is_some();
            if has_sheet { on_back.emit(Action::Show(None)) } else { back::go_back() }
        }
    };
    back::start();
    listeners.push(events::on("popstate", close_sheet.into()));
    listeners.extend(events::on_arrival(&send.reform(|read| arrival(read, String::new()))));
    listeners
}

impl App {
    fn carry_out_effects(&mut self) {
        let effects = self.session.borrow_mut().take_effects();
        for effect in effects {
            match effect {
                Effect::Work(lane, request) => self.engines[lane as usize].send(&request),
                Effect::Cancel(lane) => self.engines[lane as usize].interrupt(),
                Effect::SetAddress(address) => page::set_address(&address),
                Effect::CopyLink(link) => files::copy(&page::full_link(&link), &self.send.reform(Action::Copied)),
                Effect::ShareResult(words, link) => {
                    files::share(words + "\n" + &page::full_link(&link), self.send.reform(Action::ResultCopied))
                }
                Effect::Visit(screen) => page::go_to(screen),
                Effect::Download { name, media_type, text } => _ = files::download(&name, media_type, &text),
                Effect::AskToKeepStorage => storage::ask_to_keep(),
                Effect::Buzz(ms) => page::buzz(ms),
                Effect::LoadFullProgram => full_program::load(),
                Effect::Reload => page::reload(),
            }
        }
    }
}

impl Component for App {
    type Message = AppEvent;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(AppEvent::Act);
        let (session, tick, first_tick) = (context.props().session.clone(), send.clone(), send.clone());
        session.borrow_mut().act(Action::Visible(page::is_visible()), dates::now());
        Timeout::new(HEAD_START_MS, move || first_tick.emit(Action::Tick)).forget();
        let [foreground, files, background] = [Lane::Foreground, Lane::Files, Lane::Background].map(|lane| {
            context.link().callback(move |reply| {
                AppEvent::Receive(
                    lane,
                    match reply {
                        Some(reply) => Delivery::Reply(reply),
                        None if engine::is_missing() => Delivery::Missing,
                        None => Delivery::Failed,
                    },
                )
            })
        });
        let mut foreground = Engine::new(foreground);
        foreground.on_progress =
            context.link().callback(|text| AppEvent::Receive(Lane::Foreground, Delivery::Progress(text)));
        let mut _listeners = listeners(session.clone(), &send);
        let on_missing = context.link().callback(|()| AppEvent::Receive(Lane::Foreground, Delivery::Missing));
        _listeners.push(events::on(full_program::MISSING, on_missing));
        let follows_cursor = context.props().takes_focus && session.borrow().sheet().is_none();
        Self {
            engines: [foreground, Engine::for_files(files), Engine::new(background)],
            on_select: send.reform(Action::Select),
            sheet_shown: None,
            line_shown: None,
            games_opened: 0,
            follows_cursor,
            _listeners,
            _clock: Interval::new(1000, move || tick.emit(Action::Tick)),
            session,
            send,
        }
    }

    fn update(&mut self, _: &Context<Self>, event: AppEvent) -> bool {
        let action = match event {
            AppEvent::Act(action) => action,
            AppEvent::Receive(lane, delivery) => {
                self.session.borrow_mut().receive(lane, delivery, dates::now());
                self.carry_out_effects();
                return true;
            }
        };
        match action {
            Action::Select(Select::Move { .. }) | Action::TogglePause => self.follows_cursor = true,
            // So that Enter then applies the hint, rather than pressing whichever button was used last.
            Action::Ask(_) => self.follows_cursor |= !focus::is_within(".tools"),
            Action::Edit(_) | Action::Proceed | Action::CloseHint | Action::Escape => {
                self.follows_cursor |= focus::is_within("[role=grid], .advice, .paused")
            }
            _ => {}
        }
        // All that the passing of time can change, besides the clock.
        let state = |session: &Session| (session.now().day, session.is_unsaved(), session.notices().message().clone());
        let before = (matches!(action, Action::Tick)).then(|| state(&self.session.borrow()));
        self.session.borrow_mut().act(action, dates::now());
        self.carry_out_effects();
        let session = self.session.borrow();
        session.is_timing() || before != Some(state(&session))
    }

    fn view(&self, _: &Context<Self>) -> Html {
        screen(&self.session.borrow(), &self.send, &self.on_select)
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        // Only when the line changes, so that the reader can scroll away from it.
        let line = self.session.borrow().consultation().and_then(|it| it.reading.line);
        if std::mem::replace(&mut self.line_shown, line) != line {
            focus::scroll_within(".advice .scrolls", ".lines [aria-current]");
        }
        let (sheet, is_paused, opened) = {
            let session = self.session.borrow();
            page::set_theme(session.settings().theme.id());
            (session.sheet(), session.playing().is_paused(), session.playing().games_opened())
        };
        let has_changed = std::mem::replace(&mut self.sheet_shown, sheet) != sheet;
        if has_changed || sheet.is_some() && focus::is_lost() {
            focus::show_dialog(sheet.is_some());
            // A frame shares its history with the page around it. Back from a sheet that the page opened on leaves.
            if sheet.is_some() && has_changed && !is_first && !page::is_embedded() {
                back::add_spare();
            }
        }
        let is_new_game = std::mem::replace(&mut self.games_opened, opened) != opened && !is_first;
        if (std::mem::take(&mut self.follows_cursor) || is_new_game) && !focus::is_within(".advice") {
            if is_paused { focus::move_to(".paused button") } else { focus::move_to_board() }
        }
    }
}
