//! The engine, for a Web Worker.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// From `engine-worker.js`.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(text: &str);
}

/// Answers one encoded request. It gives nothing for bytes that are not one.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    ninefold::answer_for_engine(request, report_progress)
}

/// The worker's script calls `answer`, so there is nothing to start.
pub fn main() {}
