//! Importing, exporting, diagnosing and tracing, for a Web Worker.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one encoded request. It gives nothing for bytes that are not one.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    ninefold::answer_for_files(request)
}

fn main() {}
