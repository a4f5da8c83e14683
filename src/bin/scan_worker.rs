//! Reading pictures, for a Web Worker.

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
    ninefold::scan::service::answer(request, report_progress)
}

fn main() {}
