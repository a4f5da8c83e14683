//! Puzzles in and out.

use yew::prelude::*;

use super::studio;
use crate::model::exchange::{ENTRIES_PER_REPLY, Format, Reading};
use crate::model::message::{Message, msg};
use crate::page::platform::{focus, page};
use crate::page::session::{Action, Arrival, Open, Session, Share};
use crate::page::ui::icons;
use crate::page::ui::play::arrival;
use crate::page::ui::widgets::{button, disclosure, div, file_picker, note, scan_button, section, tag, text, when};

fn labelled(label: Message, class: &'static str, field: Html) -> Html {
    tag("label", class, vec![text("span", "", label), field])
}

pub fn open(_: &Session, send: &Callback<Action>) -> Vec<Html> {
    let pasted = send.reform(|_| arrival(Ok(Arrival::pasted(focus::value_of("pasted"))), focus::value_of("symbols")));
    let symbols = html!(<input id="symbols" autocapitalize="off" spellcheck="false" />);
    vec![
        scan_button(""),
        labelled(
            msg::label_paste_puzzle_link(),
            "field",
            html!(<textarea id="pasted" rows="4" autocapitalize="off" spellcheck="false" />),
        ),
        button(msg::label_open()).class("primary").on(pasted),
        div(
            "tiles",
            vec![
                file_picker(msg::label_choose_a_file(), send.reform(|read| arrival(read, focus::value_of("symbols")))),
                studio(msg::label_type_one_in(), icons::NOTES, "edit", ""),
            ],
        ),
        disclosure(msg::label_uses_own_symbols(), vec![labelled(msg::open_own_symbols(), "field", symbols)]),
        note(msg::open_formats()),
    ]
}

pub fn collection(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let Some(collection) = session.exchange().collection() else {
        return Vec::new();
    };
    let mut rows = Vec::new();
    for (entry, readings) in collection.entries.iter().enumerate() {
        let number = collection.skipped + entry + 1;
        let row = |(at, Reading { label, document, .. }): (usize, &Reading)| {
            let (puzzle, title) = (&document.position.puzzle, &document.title);
            let name = if title.is_empty() { msg::collection_puzzle(number) } else { Message::verbatim(title) };
            let name = if label.is_empty() { name } else { msg::collection_reading(name, label) };
            let detail = msg::kind_and_clues(msg::grid_size(puzzle.size()), puzzle.givens().filled().count());
            button(name).class("row").detail(detail).sends(send, Action::Open(Open::Entry(entry, at)))
        };
        match readings {
            Ok(readings) => rows.extend(readings.iter().enumerate().map(row)),
            Err(cause) => rows.push(note(msg::collection_unreadable(number, cause))),
        }
    }
    let (from, to) = (collection.skipped, collection.skipped + collection.entries.len());
    let stretch = |label: Message, skip, can| button(label).enabled(can).sends(send, Action::Open(Open::Stretch(skip)));
    let place = text("span", "", msg::collection_stretch(from + 1, to, collection.total));
    let pages = vec![
        stretch(msg::label_earlier(), from.saturating_sub(ENTRIES_PER_REPLY), from > 0),
        place,
        stretch(msg::label_later(), to, to < collection.total),
    ];
    vec![
        note(if collection.total == 1 { msg::collection_ambiguous() } else { msg::collection_is_kept() }),
        when(collection.total > collection.entries.len(), div("spread", pages)),
        div("rows", rows),
    ]
}

pub fn share(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let share = |label: Message, share| button(label).sends(send, Action::Share(share));
    let mut links = vec![
        share(msg::label_this_puzzle(), Share::Puzzle),
        share(msg::label_my_position_with_notes(), Share::Position),
    ];
    let mut files = Vec::new();
    for format in Format::ALL {
        let buttons = if format.is_link() { &mut links } else { &mut files };
        buttons.push(share(format.name(), Share::As(format)));
    }
    let shared = labelled(
        msg::label_the_link(),
        "field",
        html!(<input readonly=true value={page::full_link(session.exchange().link())} />),
    );
    let shared = div("spread shared", vec![shared, button(msg::label_copy()).sends(send, Action::Share(Share::Again))]);
    let printing = vec![
        studio(msg::label_this_puzzle_large(), icons::PRINT, "print", &session.game().summary.link),
        studio(msg::label_print_new_ones(), icons::PRINT, "print", ""),
    ];
    vec![
        section(msg::label_copy_a_link(), "tiles", links),
        when(!session.exchange().link().is_empty(), shared),
        section(msg::label_print(), "tiles", printing),
        section(msg::label_download(), "chips", files),
    ]
}
