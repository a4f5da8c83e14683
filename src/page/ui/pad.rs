//! The digit pad.

use yew::prelude::*;

use super::element::element;
use super::widgets::{button, group};
use crate::model::grid::{Digit, Puzzle, Symbols};
use crate::model::message::{Message, msg};

/// `keys` has each digit with how many are left to place, where that matters.
pub fn pad<T: Clone + 'static>(
    symbols: &Symbols,
    keys: &[(Digit, Option<usize>)],
    held: Option<Option<Digit>>,
    send: &Callback<T>,
    press: fn(Digit) -> T,
) -> Html {
    let key = |&(digit, left): &(Digit, Option<usize>)| {
        let symbol = symbols.show(digit);
        let mut key = button(Message::verbatim(&symbol)).class(if left == Some(0) { "key spent" } else { "key" });
        if let Some(left) = left {
            // The count is drawn by CSS. As text, the key's name would have to repeat it in the same order.
            let count = element("small", "").with_text("data-left", left.to_string()).empty();
            key = key.picture(count).named(msg::pad_key(symbol, left));
        }
        if let Some(held) = held {
            key = key.pressed(held == Some(digit));
        }
        key.sends(send, press(digit))
    };
    let class = match keys.len() {
        ..=9 => "pad",
        10..=16 => "pad two-rows",
        _ => "pad three-rows",
    };
    group(msg::label_digit_pad(), class, keys.iter().map(key).collect())
}

pub fn plain_pad<T: Clone + 'static>(puzzle: &Puzzle, send: &Callback<T>, press: fn(Digit) -> T) -> Html {
    let keys: Vec<_> = puzzle.geometry().digits().iter().map(|digit| (digit, None)).collect();
    pad(puzzle.symbols(), &keys, None, send, press)
}
