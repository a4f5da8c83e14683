//! Yew components. They draw state and send actions, and decide nothing.

mod advice;
mod board;
mod icons;
mod pad;
mod play;
mod sheets;
mod studio;
mod widgets;

use gloo::timers::callback::Timeout;

use crate::platform::page;

/// Starts the play screen.
pub fn play() {
    start::<play::App>();
}

/// Starts the page of lessons and tools.
pub fn studio() {
    start::<studio::Studio>();
}

fn start<Root: yew::Component<Properties = ()>>() {
    // Yew's own hook would add the formatting of panics to the download.
    yew::set_custom_panic_hook(Box::new(|_| ()));
    // Loading and the first drawing get a turn each, so that neither holds up a slow phone for long.
    Timeout::new(0, || _ = yew::Renderer::<Root>::with_root(page::mount()).render()).forget();
}
