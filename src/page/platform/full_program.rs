//! Changing the lean program for the full one, within the page. `launch.js` does the work.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::page::IS_FULL;
use crate::page::session::Handover;

/// The events on the window that end `load`.
pub const LOADED: &str = "fullprogramloaded";
pub const MISSING: &str = "fullprogrammissing";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadFullProgram)]
    pub fn load();
    #[wasm_bindgen(js_name = startFullProgram)]
    fn start_with(handover: &[u8]);
    #[wasm_bindgen(js_name = takeHandover)]
    fn handed_over() -> Vec<u8>;
}

/// This program must do nothing more.
pub fn start(handover: &Handover) {
    start_with(&postcard::to_allocvec(handover).unwrap_or_default());
}

pub fn take_handover() -> Option<Handover> {
    if IS_FULL { postcard::from_bytes(&handed_over()).ok() } else { None }
}
