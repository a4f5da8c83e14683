//! All that the workers do: a request in, a reply out.

use crate::engine::{format, generate, logic, solve};
use crate::model::protocol::{Reply, Request};

/// Everything but files.
fn run_engine(request: Request) -> Option<Reply> {
    Some(match request {
        Request::Solve(position) => Reply::Solved(solve::outcome(&position)),
        Request::Advise(position, inquiry) => Reply::Advice(logic::advise(&position, &inquiry)),
        Request::Rate(position) => Reply::Rated(logic::rate(&position.puzzle)),
        Request::Generate(order) => Reply::Generated(generate::fulfil(&order)),
        Request::Diagnose(position) => Reply::Diagnosed(solve::diagnose(&position.puzzle)),
        Request::Trace(position, reduces) => Reply::Traced(solve::trace(&position.puzzle, reduces)),
        Request::Exchange(_) => return None,
    })
}

/// Files have a worker of their own, so that a hint need not wait for their parsers to download.
fn exchange(request: Request) -> Option<Reply> {
    let Request::Exchange(request) = request else { return None };
    Some(Reply::Exchanged(format::exchange(request)))
}

#[cfg(test)]
pub fn answer(request: Request) -> Reply {
    run_engine(request.clone()).or_else(|| exchange(request)).unwrap()
}

/// Answers the bytes that the page sends to the engine. It gives nothing for any that are not such a request.
#[cfg(feature = "worker")]
pub fn answer_for_engine(request: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&run_engine(postcard::from_bytes(request).ok()?)?).ok()
}

/// The same, for importing and exporting.
#[cfg(feature = "worker")]
pub fn answer_for_files(request: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&exchange(postcard::from_bytes(request).ok()?)?).ok()
}
