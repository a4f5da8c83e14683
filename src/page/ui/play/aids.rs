//! The aids that show only once they are asked for: those beside Notes, the lit digit, and a killer's sums.

use yew::prelude::*;

use crate::model::message::{Message, msg};
use crate::page::game::settings::{Change, Switch};
use crate::page::game::sketch::Pen;
use crate::page::game::sums::MOST_COMBINATIONS;
use crate::page::game::{Mode, speech};
use crate::page::session::{Action, Edit, Session};
use crate::page::ui::icons;
use crate::page::ui::widgets::{Button, button, div, group, text};

fn toggle(button: Button, session: &Session, switch: Switch, send: &Callback<Action>) -> Html {
    button.pressed(session.settings().is_on(switch)).sends(send, Action::Change(Change::Flip(switch)))
}

pub fn beside_notes(session: &Session, send: &Callback<Action>) -> Html {
    let aids = vec![
        button(msg::aid_fill_notes()).enabled(!session.strikes()).sends(send, Action::Edit(Edit::FillNotes)),
        toggle(button(msg::aid_automatic()), session, Switch::Candidates, send),
        toggle(button(msg::label_digit_first()), session, Switch::DigitFirst, send),
        button(msg::aid_pairs()).pressed(session.controls().lights_pairs()).sends(send, Action::LightPairs),
    ];
    group(msg::aid_group(), "aids", aids)
}

pub fn pens(session: &Session, send: &Callback<Action>) -> Html {
    let pen = |pen: Pen| {
        let button = button(pen.name()).icon(icons::PENS[pen as usize]);
        button.pressed(session.controls().pen() == pen).sends(send, Action::SetPen(pen))
    };
    let clear = button(msg::pen_clear()).enabled(session.game().strokes().next().is_some());
    let buttons = Pen::ALL.into_iter().map(pen).chain([clear.sends(send, Action::Edit(Edit::ClearStrokes))]);
    group(msg::pen_group(), "aids pens", buttons.collect())
}

/// The line under the board.
pub fn under_board(session: &Session, send: &Callback<Action>) -> Html {
    let (game, selection, mut parts) = (session.game(), session.controls().selection(), Vec::new());
    if let Some(digit) = session.controls().lit() {
        let light = button(msg::aid_lit(game.puzzle.symbols().show(digit))).icon(icons::CLOSE);
        parts.push(light.pressed(true).sends(send, Action::Light(digit)));
    }
    if session.controls().lights_pairs() {
        parts.push(
            button(msg::aid_pairs()).class("pairs").icon(icons::CLOSE).pressed(true).sends(send, Action::LightPairs),
        );
    }
    // Beside Notes it has a button already.
    if session.settings().is_on(Switch::DigitFirst) && session.controls().mode() == Mode::Digit {
        parts.push(toggle(button(msg::label_digit_first()).icon(icons::CLOSE), session, Switch::DigitFirst, send));
    }
    let geometry = game.puzzle.geometry();
    if !geometry.cages().is_empty() {
        parts.push(toggle(button(msg::aid_sums()), session, Switch::Sums, send));
        if session.settings().is_on(Switch::Sums) {
            let cage = geometry.cage_of(selection.cursor());
            let is_in_one_cage = selection.in_order().iter().all(|&cell| geometry.cage_of(cell) == cage);
            match game.cage_combinations(selection.cursor()).filter(|_| is_in_one_cage) {
                _ if selection.is_empty() => parts.push(text("small", "", msg::sums_choose_cell())),
                Some((cage, sum, ways)) => {
                    parts.push(text("b", "", msg::sums_cage(sum)));
                    for &digits in ways.iter().take(MOST_COMBINATIONS) {
                        let shown = speech::digits(game.puzzle.symbols(), digits, "+");
                        let way =
                            button(Message::verbatim(&shown)).class("combination").named(msg::sums_cross_off(shown));
                        let is_crossed_off = game.history.crossed_off.contains(&(cage, digits));
                        parts.push(way.pressed(is_crossed_off).sends(send, Action::CrossOff(cage, digits)));
                    }
                    if ways.len() > MOST_COMBINATIONS {
                        parts.push(text("small", "", msg::ask_more_combinations()));
                    }
                    if ways.len() > 1 && game.history.crossed_off.is_empty() {
                        parts.push(text("small", "", msg::sums_how_to_cross_off()));
                    }
                }
                None => parts.push(text("b", "", game.selection_sum(selection))),
            }
        }
    }
    if parts.is_empty() { Html::default() } else { div("under-board", parts) }
}
