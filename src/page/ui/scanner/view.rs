//! What the scanner's page shows at each stage.

use std::rc::Rc;

use yew::prelude::*;

use super::corners::CornerPicker;
use super::{Scanner, Stage, Step};
use crate::model::message::{Message, msg};
use crate::model::scanning::STRAIGHTENED_SIDE;
use crate::page::studio::proofreading::{Fix, Proofreading};
use crate::page::ui::board::Board;
use crate::page::ui::element::{element, fragment};
use crate::page::ui::icons;
use crate::page::ui::pad::plain_pad;
use crate::page::ui::widgets::{button, div, group, picture_picker, tag, text, when};

pub fn page(scanner: &Scanner, send: &Callback<Step>) -> Html {
    let pickers = |class| {
        fragment(vec![
            picture_picker(msg::label_scan(), class, true, None),
            picture_picker(msg::scan_choose(), "", false, None),
        ])
    };
    let status = |words: &Message| element("p", "").with("role", "status").saying(words.clone());
    let (class, body) = match (&scanner.stage, &scanner.picture) {
        (Stage::Reading(progress), picture) => {
            let shown = picture
                .iter()
                .map(|it| element("img", "").with_text("src", it.address.clone()).with("alt", "").empty());
            (
                "waiting",
                vec![
                    div("photo", shown.collect()),
                    status(progress),
                    button(msg::label_stop()).sends(send, Step::Stop),
                ],
            )
        }
        (Stage::Placing(advice), Some(picture)) => {
            let (address, size) = (picture.address.clone(), [picture.width, picture.height]);
            let picker =
                html!(<CornerPicker {address} {size} corners={scanner.corners} on_done={send.reform(Step::Read)} />);
            ("placing", vec![status(advice), picker, div("tiles", vec![pickers("")])])
        }
        (Stage::Checking(proofreading), _) => ("checking", checking(scanner, proofreading, send)),
        _ => {
            let fault = element("p", "alert").with("role", "alert").saying(scanner.fault.clone());
            (
                "choosing",
                vec![when(!scanner.fault.is_empty(), fault), text("p", "", msg::scan_invitation()), pickers("primary")],
            )
        }
    };
    let again = fragment(vec![
        button(msg::scan_corners()).class("quiet bare").icon(icons::CORNERS).sends(send, Step::PlaceCorners),
        picture_picker(msg::label_scan(), "quiet bare", true, None),
    ]);
    let header = vec![
        button(msg::label_close()).class("quiet bare").icon(icons::CLOSE).sends(send, Step::Leave("./".into())),
        element("h1", "").with("tabindex", "-1").saying(msg::label_scan()),
        when(class == "checking", again),
    ];
    let main = element("main", class).keyed(class.into()).holding(body);
    div("scanner", vec![tag("header", "", header), fragment(vec![main])])
}

fn checking(scanner: &Scanner, proofreading: &Proofreading, send: &Callback<Step>) -> Vec<Html> {
    let (fix, verdict) = (send.reform(Step::Fix), &scanner.verdict);
    let picture = Rc::new(proofreading.picture(&verdict.lit));
    let paragraph = |class, words: Message| text("p", class, words);
    let said = vec![
        when(verdict.offers.is_empty(), paragraph("lead", proofreading.guidance())),
        when(scanner.has_marks, paragraph("caution", msg::scan_only_digits())),
        paragraph("", verdict.text.clone()),
    ];
    let offers = verdict.offers.iter().map(|(label, edit)| button(label.clone()).sends(&fix, Fix::Take(edit.clone())));
    let said = vec![element("div", "").with("role", "status").holding(said), div("chips", offers.collect())];
    let tool = |label, icon, can, sent| button(label).icon(icon).enabled(can).sends(&fix, sent);
    let is_clue = proofreading.is_clue();
    let other_sort = if is_clue == Some(false) { msg::scan_make_clue() } else { msg::scan_make_entry() };
    let tools = vec![
        tool(msg::label_undo(), icons::UNDO, proofreading.can_undo(), Fix::Undo),
        tool(msg::label_erase(), icons::ERASE, is_clue.is_some(), Fix::Write(None)),
        tool(other_sort, icons::SWAP, is_clue.is_some(), Fix::Flip),
        tool(msg::scan_confirm(), icons::CHECK, proofreading.has_doubts(), Fix::Confirm),
        button(msg::label_play())
            .class("primary")
            .icon(icons::PLAY)
            .sends(send, Step::Leave(["./#", &proofreading.link()].concat())),
    ];
    vec![
        straightened(proofreading),
        element("div", "findings scrolls").with("tabindex", "0").holding(said),
        div("stage", vec![html!(<Board {picture} name={msg::scan_board()} on_select={fix.reform(Fix::Select)} />)]),
        plain_pad(&proofreading.position().puzzle, &fix, |digit| Fix::Write(Some(digit))),
        group(msg::label_tools(), "tools", tools),
    ]
}

/// The picture, with the selected cell framed.
fn straightened(proofreading: &Proofreading) -> Html {
    let (geometry, side) = (proofreading.position().puzzle.geometry(), STRAIGHTENED_SIDE as i32);
    let canvas = element("canvas", "").with_number("width", side).with_number("height", side).with("role", "img");
    let frame = proofreading.cell().map(|cell| {
        element("path", "").with_text("d", format!("M{} {}h1v1h-1z", geometry.column(cell), geometry.row(cell))).empty()
    });
    let sheet =
        element("svg", "").with_text("viewBox", format!("0 0 {0} {0}", geometry.size())).with("aria-hidden", "true");
    div("straightened", vec![canvas.named(msg::scan_straightened()).empty(), sheet.around(frame.unwrap_or_default())])
}
