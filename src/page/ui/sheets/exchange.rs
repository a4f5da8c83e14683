//! Puzzles in and out.

use yew::prelude::*;

use super::studio;
use crate::model::exchange::{ENTRIES_PER_REPLY, Format, Reading};
use crate::page::game::speech::counted;
use crate::page::platform::{files, focus, page};
use crate::page::session::{Action, Open, Session, Share};
use crate::page::ui::icons;
use crate::page::ui::play::arrival;
use crate::page::ui::widgets::{button, disclosure, div, note, section, tag, text, when};

fn labelled(label: &'static str, class: &'static str, field: Html) -> Html {
    tag("label", class, vec![text("span", "", label), field])
}

pub fn file_picker(label: &'static str, send: &Callback<Action>) -> Html {
    let then = send.reform(|read| arrival(read, focus::value_of("symbols")));
    labelled(
        label,
        "button",
        html!(<input class="unseen" type="file" onchange={move |event| files::read_chosen(&event, &then)} />),
    )
}

pub fn open(_: &Session, send: &Callback<Action>) -> Vec<Html> {
    let pasted = send.reform(|_| arrival(Ok(focus::value_of("pasted").into_bytes()), focus::value_of("symbols")));
    let symbols = html!(<input id="symbols" autocapitalize="off" spellcheck="false" />);
    vec![
        labelled(
            "Paste a puzzle or a link",
            "field",
            html!(<textarea id="pasted" rows="6" autocapitalize="off" spellcheck="false" />),
        ),
        button("Open").class("primary").on(pasted),
        div("tiles", vec![file_picker("Choose a file", send), studio("Type one in", icons::NOTES, "edit", "")]),
        disclosure(
            "It uses its own symbols",
            vec![labelled("The symbols in order, such as nine letters", "field", symbols)],
        ),
        note(
            "Lines, grids, pencil marks, spreadsheets, files from other apps, and f-puzzles and SudokuWiki links all \
             open. So do SudokuPad links that hold “fpuzzles”, but not its short or “scl” ones. You can also paste or drop one straight onto the board.",
        ),
    ]
}

pub fn collection(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let Some(collection) = session.import.as_ref().and_then(|import| import.collection.as_ref()) else {
        return Vec::new();
    };
    let mut rows = Vec::new();
    for (entry, readings) in collection.entries.iter().enumerate() {
        let number = collection.skipped + entry + 1;
        let row = |(at, Reading { label, document, .. }): (usize, &Reading)| {
            let (puzzle, title) = (&document.position.puzzle, &document.title);
            let name = [if title.is_empty() { format!("Puzzle {number}") } else { title.clone() }, label.text()];
            let clues = counted(puzzle.givens().filled().count(), "one clue", "{} clues");
            let detail = format!("{size}×{size}, {clues}", size = puzzle.size());
            let name = name[..if label.is_empty() { 1 } else { 2 }].join(": ");
            button(name).class("row").detail(detail).sends(send, Action::Open(Open::Entry(entry, at)))
        };
        match readings {
            Ok(readings) => rows.extend(readings.iter().enumerate().map(row)),
            Err(cause) => rows.push(note(format!("Puzzle {number} cannot be read: {cause}."))),
        }
    }
    let (from, to) = (collection.skipped, collection.skipped + collection.entries.len());
    let stretch =
        |label: &'static str, skip, can| button(label).enabled(can).sends(send, Action::Open(Open::Stretch(skip)));
    let place = text("span", "", format!("{}–{to} of {}", from + 1, collection.total));
    let pages = vec![
        stretch("Earlier", from.saturating_sub(ENTRIES_PER_REPLY), from > 0),
        place,
        stretch("Later", to, to < collection.total),
    ];
    vec![
        when(collection.total == 1, note("This can be read in more than one way. The likeliest is first.")),
        when(collection.total > collection.entries.len(), div("spread", pages)),
        div("rows", rows),
    ]
}

pub fn share(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let share = |label: &str, share| button(label.to_owned()).sends(send, Action::Share(share));
    let formats = |is_link| {
        Format::ALL
            .into_iter()
            .filter(move |it| it.is_link() == is_link)
            .map(|it| share(&it.name().text(), Share::As(it)))
    };
    let own = [share("This puzzle", Share::Puzzle), share("My position, with notes", Share::Position)];
    let shared = labelled("The link", "field", html!(<input readonly=true value={page::full_link(&session.shared)} />));
    let shared = div("spread shared", vec![shared, button("Copy").sends(send, Action::Share(Share::Again))]);
    let printing = vec![
        studio("This puzzle, large", icons::PRINT, "print", &session.game.summary.link),
        studio("A sheet of new ones", icons::PRINT, "print", ""),
    ];
    vec![
        section("Copy a link", "tiles", own.into_iter().chain(formats(true)).collect()),
        when(!session.shared.is_empty(), shared),
        section("Print", "tiles", printing),
        section("Download", "chips", formats(false).collect()),
    ]
}
