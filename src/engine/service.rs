//! All that the workers do: a request in, a reply out.

use crate::engine::{format, generate, logic, solve};
use crate::model::protocol::{Reply, Request};

/// What the play screen asks, but for files.
fn run_engine(request: Request) -> Option<Reply> {
    Some(match request {
        Request::Solve(position) => Reply::Solved(solve::outcome(&position)),
        Request::Advise(position, inquiry) => Reply::Advice(logic::advise(&position, &inquiry)),
        Request::Rate(position) => Reply::Rated(logic::rate(&position.puzzle)),
        Request::Generate(order) => Reply::Generated(generate::fulfil(&order)),
        Request::TrueCandidates(position) if crate::model::rule::kinds::ARE_BUILT_IN => {
            let (digits, is_exact) = solve::true_candidates(&position.puzzle);
            Reply::TrueCandidates(digits.iter().map(|digits| digits.bits()).collect(), is_exact)
        }
        Request::Diagnose(_) | Request::Trace(..) | Request::Exchange(_) | Request::TrueCandidates(_) => return None,
    })
}

/// Files have a worker of their own, so that a hint need not wait for their parsers to download.
fn exchange(request: Request) -> Option<Reply> {
    let Request::Exchange(request) = request else { return None };
    Some(Reply::Exchanged(format::exchange(request)))
}

/// Each worker's script calls this with the language's words, unless that is English.
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn speak(catalogue: String) {
    crate::model::message::language::choose(catalogue.leak());
}

#[cfg(test)]
pub fn answer(request: Request) -> Reply {
    run_engine(request.clone()).or_else(|| exchange(request)).unwrap()
}

/// Answers the bytes that the page sends to the engine. It gives nothing for any that are not such a request.
/// Meanwhile `on_progress` hears what a search for steps is trying.
#[cfg(feature = "worker")]
pub fn answer_for_engine(request: &[u8], on_progress: fn(&str)) -> Option<Vec<u8>> {
    let request = postcard::from_bytes(request).ok()?;
    let listener = if matches!(request, Request::Generate(_)) { None } else { Some(on_progress) };
    postcard::to_allocvec(&super::progress::reporting_to(listener, || run_engine(request))?).ok()
}

/// The same, for what most visits never ask: files, the editor's diagnosis and the solver view's trace.
#[cfg(feature = "worker")]
pub fn answer_for_files(request: &[u8]) -> Option<Vec<u8>> {
    match postcard::from_bytes(request).ok()? {
        Request::Diagnose(position) => postcard::to_allocvec(&solve::diagnose(&position.puzzle)).ok(),
        Request::Trace(position, reduces) => postcard::to_allocvec(&solve::trace(&position.puzzle, reduces)).ok(),
        request => postcard::to_allocvec(&exchange(request)?).ok(),
    }
}
