//! All that the worker does: a request in, a reply out.

use crate::protocol::{Reply, Request};
use crate::{format, generate, logic, solve};

pub fn answer(request: Request) -> Reply {
    match request {
        Request::Solve(position) => Reply::Solved(solve::outcome(&position)),
        Request::Advise(position, inquiry) => Reply::Advice(logic::advise(&position, &inquiry)),
        Request::Rate(position) => Reply::Rated(logic::rate(&position.puzzle)),
        Request::Generate(order) => Reply::Generated(generate::fulfil(&order)),
        Request::Diagnose(position) => Reply::Diagnosed(solve::diagnose(&position.puzzle)),
        Request::Trace(position, reduces) => Reply::Traced(solve::trace(&position.puzzle, reduces)),
        Request::Exchange(request) => Reply::Exchanged(format::exchange(request)),
    }
}

/// `answer`, for the bytes that pass between page and worker.
#[cfg(feature = "worker")]
pub fn answer_encoded(request: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&answer(postcard::from_bytes(request).ok()?)).ok()
}
