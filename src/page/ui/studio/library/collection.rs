//! The collections that are kept, and the puzzles of one.

use yew::prelude::*;

use super::{LibraryScreen, meter, part};
use crate::model::message::{Key, Message, msg};
use crate::page::store::{KeptCollection, KeptPuzzle};
use crate::page::studio::library::{Library, LibraryAction, Progress};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, group, note, tag, text, when};

fn name(collection: &KeptCollection) -> Message {
    if collection.name.is_empty() { msg::collection_unnamed() } else { Message::verbatim(&collection.name) }
}

/// In words, and as a bar.
fn progress(library: &Library, KeptCollection { puzzles, .. }: &KeptCollection) -> (Message, Html) {
    let solved = puzzles.iter().filter(|puzzle| library.progress(puzzle) == Progress::Solved).count();
    (msg::collection_progress(solved, puzzles.len()), meter(100 * solved / puzzles.len().max(1)))
}

fn next(LibraryScreen { library, send, .. }: &LibraryScreen, collection: &KeptCollection, class: &'static str) -> Html {
    let Some(at) = library.store().next_unsolved(collection, 0) else { return Html::default() };
    button(msg::collection_next(at + 1))
        .class(class)
        .sends(send, LibraryAction::OpenKept(collection.puzzles[at].clone()))
}

/// For the home screen.
pub fn collections(screen: &LibraryScreen) -> Html {
    let row = |collection: &KeptCollection| {
        let (words, bar) = progress(&screen.library, collection);
        let row = button(name(collection)).class("quiet game").picture(bar).detail(words);
        tag("li", "card", vec![row.links(format!("#collection/{}", collection.key())), next(screen, collection, "")])
    };
    let rows: Vec<Html> = screen.library.collections.iter().map(row).collect();
    when(!rows.is_empty(), part(msg::collections(), vec![tag("ul", "games", rows)]))
}

pub fn collection(screen: &LibraryScreen, key: &str) -> Html {
    let LibraryScreen { library, send, .. } = screen;
    let Some(collection) = library.collections.iter().find(|collection| collection.key() == key) else {
        let undo = library.forgotten.clone().map(|it| button(msg::label_undo()).sends(send, LibraryAction::Keep(it)));
        return div("spread", vec![text("p", "", msg::collection_gone()), undo.unwrap_or_default()]);
    };
    let puzzle = |(at, puzzle): (usize, &KeptPuzzle)| {
        let state = library.progress(puzzle).id();
        let name =
            if puzzle.title.is_empty() { msg::collection_puzzle(at + 1) } else { Message::verbatim(&puzzle.title) };
        let button = button(Message::verbatim(at + 1)).class(state).named(msg::daily_grade(Key(state), name));
        button.sends(send, LibraryAction::OpenKept(puzzle.clone()))
    };
    let (words, bar) = progress(library, collection);
    let forget = button(msg::collection_forget()).class("quiet").icon(icons::TRASH);
    div(
        "stack loose",
        vec![
            part(name(collection), vec![note(words), bar]),
            next(screen, collection, "primary"),
            group(name(collection), "numbers", collection.puzzles.iter().enumerate().map(puzzle).collect()),
            forget.sends(send, LibraryAction::Forget(collection.clone())),
        ],
    )
}
