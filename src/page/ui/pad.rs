//! The digit pad.

use yew::prelude::*;

use super::widgets::{button, group};
use crate::model::grid::{Digit, Puzzle, Symbols};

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
        let mut key = button(symbol.clone()).class(if left == Some(0) { "key spent" } else { "key" });
        if let Some(left) = left {
            key = key.detail(left.to_string()).named(format!("{symbol}, {left} left"));
        }
        held.into_iter().fold(key, |key, held| key.pressed(held == Some(digit))).sends(send, press(digit))
    };
    let class = match keys.len() {
        ..=9 => "pad",
        10..=16 => "pad two-rows",
        _ => "pad three-rows",
    };
    group("Digit pad", class, keys.iter().map(key).collect())
}

pub fn plain_pad<T: Clone + 'static>(puzzle: &Puzzle, send: &Callback<T>, press: fn(Digit) -> T) -> Html {
    let keys: Vec<_> = puzzle.geometry().digits().iter().map(|digit| (digit, None)).collect();
    pad(puzzle.symbols(), &keys, None, send, press)
}
