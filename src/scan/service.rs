//! All that the scanner's worker does.

use super::{Photo, scan};
use crate::engine::{progress, solve};
use crate::model::scanning::ScanRequest;

/// Answers the bytes that the page sends. It gives nothing for any that are not a request.
pub fn answer(request: &[u8], on_progress: fn(&str)) -> Option<Vec<u8>> {
    match postcard::take_from_bytes(request).ok()? {
        (ScanRequest::Read { width, corners }, pixels) => {
            let photo = Photo::from_rgba(width, pixels)?;
            postcard::to_allocvec(&progress::reporting_to(Some(on_progress), || scan(&photo, corners))).ok()
        }
        (ScanRequest::Diagnose(position), _) => postcard::to_allocvec(&solve::diagnose(&position.puzzle)).ok(),
    }
}
