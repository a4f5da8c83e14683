//! Starting a page, in turns short enough that a slow phone stays responsive.
//!
//! A browser compiles each function when it is first called, and that is most of what a first drawing costs.
//! So the parts of the play screen are rehearsed one at a time, out of sight.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::{Callback, Renderer, props};

use super::board::{Board, BoardProps};
use super::play::{App, AppProps, screen};
use super::studio::Studio;
use crate::model::grid::{Geometry, MIN_SIZE, Position, Puzzle};
use crate::model::message::language;
use crate::page::game::picture::Picture;
use crate::page::platform::{dates, page, storage, taps};
use crate::page::session::{Action, Browser, Open, Session};

/// Starts the play screen.
pub fn play() {
    set_up();
    next_turn(|| {
        let address = page::address();
        let (eviction, is_embedded) = (storage::eviction(), page::is_embedded());
        let browser = Browser { storage: storage::shared(), tab_storage: storage::of_tab(), eviction, is_embedded };
        let mut session = Session::start(browser, &address, page::seed(), dates::now());
        next_turn(|| {
            drop(screen(&session, &Callback::noop(), &Callback::noop()));
            next_turn(|| {
                let rehearsal = rehearse_board();
                next_turn(move || {
                    if let Some(board) = rehearsal {
                        board.destroy();
                    }
                    // Nothing was listening yet.
                    if page::address() != address {
                        session.act(Action::Open(Open::Address(page::address())), dates::now());
                    }
                    let props = AppProps { session: Rc::new(RefCell::new(session)) };
                    Renderer::<App>::with_root_and_props(page::mount(), props).render();
                });
            });
        });
    });
}

/// Starts the page of lessons and tools.
pub fn studio() {
    set_up();
    next_turn(|| _ = Renderer::<Studio>::with_root(page::mount()).render());
}

fn set_up() {
    silence_panics();
    language::choose(&page::root_attribute("lang").unwrap_or_default());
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
