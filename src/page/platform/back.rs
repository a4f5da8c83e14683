//! Lets the browser's Back close a sheet.
//!
//! A sheet adds a spare entry to the history. Only going back removes one, and that would race with whatever the player
//! does next. So the entry stays when a button closes the sheet: the next sheet uses it again, and Back skips it.

use std::cell::Cell;

use super::{page, window};

/// The states of the spare entry, and of the one under it.
const SPARE: &str = "sheet";
const UNDER: &str = "board";

thread_local! {
    static IS_ON_SPARE: Cell<bool> = const { Cell::new(false) };
}

fn is_on(entry: &str) -> bool {
    window()
        .history()
        .and_then(|history| history.state())
        .is_ok_and(|state| state.as_string().as_deref() == Some(entry))
}

/// A reload may start on the spare entry.
pub fn start() {
    IS_ON_SPARE.set(is_on(SPARE));
}

pub fn add_spare() {
    if let Some(history) = window().history().ok().filter(|_| !is_on(SPARE)) {
        _ = history.replace_state(&UNDER.into(), "");
        _ = history.push_state(&SPARE.into(), "");
    }
    IS_ON_SPARE.set(true);
}

/// To be called at each `popstate`. Tells whether it was Back from the spare entry, and then keeps the game's address.
pub fn has_left_spare() -> bool {
    let has_left = IS_ON_SPARE.replace(is_on(SPARE)) && is_on(UNDER);
    if has_left {
        page::keep_address();
    }
    has_left
}

pub fn go_back() {
    _ = window().history().and_then(|history| history.back());
}
