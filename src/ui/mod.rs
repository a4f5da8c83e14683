//! Yew components. They draw state and send actions, and decide nothing.

mod advice;
mod board;
mod icons;
mod pad;
mod play;
mod sheets;
mod widgets;

/// Starts the play screen.
pub fn play() {
    // Yew's own hook would bring in the formatting of panics, which is a tenth of the download.
    yew::set_custom_panic_hook(Box::new(|_| ()));
    yew::Renderer::<play::App>::with_root(crate::platform::page::mount()).render();
}
