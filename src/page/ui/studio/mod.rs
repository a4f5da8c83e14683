//! The second page, which loads only when one of its screens is asked for.

mod course;
mod diagrams;
mod editor;
mod help;
mod language;
mod lesson;
mod library;
mod print;
mod review;
mod rules;
mod variants;
mod watch;

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::board::Board;
use super::icons;
use super::widgets::{button, div, tag, text};
use crate::model::grid::Puzzle;
use crate::model::message::{Message, msg};
use crate::page::game::picture::Picture;
use crate::page::game::settings::Switch;
use crate::page::game::{Mode, Select};
use crate::page::platform::{events, focus, page, storage};
use crate::page::session::Action;
use crate::page::store::Store;
use crate::page::studio::lesson::Purpose;
use crate::page::studio::route::{Route, Shelf};

/// The id of the field, such as a cage's sum, that takes typed figures while it shows.
const NUMBER_FIELD: &str = "number";

pub struct Studio {
    address: String,
    /// Counts the addresses visited. A screen rewrites its own, so the same one may come twice running.
    visits: usize,
    _listener: EventListener,
}

impl Component for Studio {
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        page::set_theme(store().settings().theme.id());
        Self {
            address: page::address(),
            visits: 0,
            _listener: events::on("hashchange", context.link().callback(|()| ())),
        }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.address = page::address();
        self.visits += 1;
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let route = Route::read(&self.address);
        let title = route.as_ref().map_or(msg::label_not_found(), Route::title);
        let back = match route {
            Ok(Route::Variants(Some(_))) => {
                button(msg::label_rules()).class("quiet").icon(icons::BACK).links("#variants".into())
            }
            Ok(Route::Lesson(_) | Route::Drill(_) | Route::Variants(None) | Route::Rules { is_in_course: true }) => {
                button(msg::label_lessons()).class("quiet").icon(icons::BACK).links("#learn".into())
            }
            Ok(Route::Library(Shelf::Home)) => Html::default(),
            Ok(Route::Library(_) | Route::Lessons) => {
                button(msg::label_home()).class("quiet").icon(icons::BACK).links("#home".into())
            }
            _ => button(msg::label_play()).class("quiet").icon(icons::BACK).links("./".into()),
        };
        let is_home = route == Ok(Route::Library(Shelf::Home));
        let class = if matches!(
            route,
            Ok(Route::Library(_) | Route::Lessons | Route::Help | Route::Language | Route::Variants(None))
        ) {
            "studio narrow"
        } else {
            "studio"
        };
        let screen = match route {
            Ok(Route::Library(shelf)) => html!(<library::LibraryScreen {shelf} />),
            Ok(Route::Help) => help::help(),
            Ok(Route::Language) => language::screen(),
            Ok(Route::Rules { .. }) => html!(<rules::RulesScreen />),
            Ok(Route::Lessons) => html!(<course::CourseScreen />),
            Ok(Route::Lesson(technique)) => html!(<lesson::LessonScreen {technique} purpose={Purpose::Example} />),
            Ok(Route::Drill(technique)) => html!(<lesson::LessonScreen {technique} purpose={Purpose::Drill} />),
            Ok(Route::Variants(None)) => variants::list(),
            Ok(Route::Variants(Some(sample))) => html!(<variants::VariantScreen {sample} />),
            Ok(Route::Review(game)) => review::screen(game),
            Ok(Route::Edit(puzzle)) => html!(<editor::Editor {puzzle} />),
            Ok(Route::Watch(puzzle)) => html!(<watch::Watch {puzzle} />),
            Ok(Route::Print(sheet)) => html!(<print::Print {sheet} />),
            Err(cause) => html!(<p role="alert" class="alert">{msg::studio_bad_link(cause).text()}</p>),
        };
        page::set_title(&msg::studio_title(&title).text());
        let heading = html!(<h1 tabindex="-1">{if is_home { msg::label_ninefold() } else { title }.text()}</h1>);
        let header = if is_home { library::masthead(heading) } else { vec![back, heading] };
        let (header, main) = (tag("header", "screen-only", header), tag("main", "", vec![screen]));
        // The key, which counts only in a list, gives each visit a fresh screen.
        let page = html!(<div {class} key={self.visits}>{header}{main}</div>);
        Html::from_iter([page])
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if !is_first {
            focus::move_to("h1");
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PuzzleProps {
    pub puzzle: Option<Puzzle>,
}

fn store() -> Store {
    Store::new(storage::shared(), storage::of_tab())
}

fn board(picture: Picture, on_select: Callback<Select>) -> Html {
    html!(<Board picture={Rc::new(picture)} {on_select} />)
}

/// The board beside the rest, or above it.
fn split(board: Html, rest: Vec<Html>) -> Html {
    div("split", vec![div("stage", vec![board]), div("stack", rest)])
}

fn status(words: Message) -> Html {
    html!(<div role="status">{text("p", "", words)}</div>)
}

/// The play screen's keys, for a screen that takes some of them. `wanted` gets the key's name too.
fn on_keys<T: 'static>(puzzle: &Puzzle, send: Callback<T>, wanted: fn(Action, &str) -> Option<T>) -> EventListener {
    let (puzzle, has_letters) = (puzzle.clone(), store().settings().is_on(Switch::LetterKeys));
    events::on_key(move |press| {
        if !press.control && press.key.parse::<u8>().is_ok() && focus::start_typing_in(NUMBER_FIELD) {
            return false;
        }
        let action = press.action(&puzzle, Mode::Digit, has_letters);
        let is_move = matches!(action, Some(Action::Select(_)));
        let Some(event) = action.and_then(|action| wanted(action, press.key)) else { return false };
        send.emit(event);
        if is_move {
            gloo::timers::callback::Timeout::new(0, focus::move_to_board).forget();
        }
        true
    })
}
