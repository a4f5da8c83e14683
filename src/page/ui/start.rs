//! Starting a page, in turns short enough that a slow phone stays responsive.
//!
//! A browser compiles each function when it is first called, and that is most of what a first drawing costs.
//! So the parts of the play screen are rehearsed one at a time, out of sight.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::{Callback, Renderer, props};

use super::board::{Board, BoardProps};
use super::play::{App, AppProps, screen};
use super::studio::Studio;
use crate::model::grid::{Geometry, MIN_SIZE, Position, Puzzle};
use crate::model::message::language;
use crate::page::IS_FULL;
use crate::page::game::picture::Picture;
use crate::page::platform::{dates, events, full_program, page, storage, taps};
use crate::page::session::{Action, Browser, Open, Session};

/// Starts the play screen.
pub fn play() {
    set_up();
    next_turn(|| {
        let address = page::address();
        let (eviction, is_embedded) = (storage::eviction(), page::is_embedded());
        let (storage, tab_storage, handover) = (storage::shared(), storage::of_tab(), full_program::take_handover());
        let takes_focus = IS_FULL && page::is_replacing_a_screen();
        let browser = Browser { storage, tab_storage, eviction, is_embedded, handover };
        let mut session = Session::start(browser, &address, page::seed(), dates::now());
        if !IS_FULL && let Some(handover) = session.take_handover() {
            return full_program::start(&handover);
        }
        next_turn(move || {
            drop(screen(&session, &Callback::noop(), &Callback::noop()));
            next_turn(move || {
                let rehearsal = rehearse_board();
                next_turn(move || {
                    if let Some(board) = rehearsal {
                        board.destroy();
                    }
                    // Nothing was listening yet.
                    if page::address() != address {
                        session.act(Action::Open(Open::Address(page::address())), dates::now());
                    }
                    show(session, takes_focus);
                });
            });
        });
    });
}

/// Draws the session, until the full program is wanted and has come.
fn show(session: Session, takes_focus: bool) {
    let session = Rc::new(RefCell::new(session));
    let props = AppProps { session: session.clone(), takes_focus };
    let app = Cell::new(Some(Renderer::<App>::with_root_and_props(page::mount(), props).render()));
    let give_way = move |()| {
        let handover = session.borrow_mut().take_handover();
        if let Some(handover) = handover
            && let Some(app) = app.take()
        {
            full_program::start(&handover);
            app.destroy();
        }
    };
    if !IS_FULL {
        events::on(full_program::LOADED, give_way.into()).forget();
    }
}

/// Starts the page of lessons and tools.
pub fn studio() {
    set_up();
    for listener in events::on_arrival(&Callback::noop()) {
        listener.forget();
    }
    next_turn(|| _ = Renderer::<Studio>::with_root(page::mount()).render());
}

/// Starts the page that reads pictures.
pub fn scanner() {
    set_up();
    Renderer::<super::scanner::Scanner>::with_root(page::mount()).render();
}

fn set_up() {
    silence_panics();
    if let Some(catalogue) = page::catalogue() {
        language::choose(catalogue.leak());
    }
    taps::watch();
}

fn rehearse_board() -> Option<yew::AppHandle<Board>> {
    let picture = Rc::new(Picture::of(&Position::start(Puzzle::blank(Geometry::classic(MIN_SIZE).ok()?))));
    let props = props!(BoardProps { picture, on_select: Callback::noop() });
    Some(Renderer::<Board>::with_root_and_props(page::offstage()?, props).render())
}

fn next_turn(work: impl FnOnce() + 'static) {
    Timeout::new(0, work).forget();
}

/// Yew's own hook would add the formatting of panics to the download.
fn silence_panics() {
    yew::set_custom_panic_hook(Box::new(|_| ()));
}
