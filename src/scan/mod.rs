//! Reading a puzzle from a photo or a screenshot. docs/scanning.md tells how.

mod alphabet;
mod authors;
mod averages;
#[cfg(feature = "training")]
pub mod cutting;
mod doubts;
#[cfg(feature = "cli")]
pub mod file;
mod grid;
mod network;
mod patch;
mod photo;
mod point;
mod reading;
mod rules;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod sample;
mod search;
#[cfg(feature = "worker")]
pub mod service;
#[cfg(test)]
mod tests;

use alphabet::Alphabet;
pub(crate) use photo::Photo;
use point::point;
use reading::Reading;

use crate::engine::progress;
use crate::model::grid::{Cell, Position, Symbols};
use crate::model::message::msg;
use crate::model::scanning::{Corners, STRAIGHTENED_SIDE, Scanned};

/// The puzzle in a picture, if there is one. Within `corners` there always is, however little of it can be read.
pub(crate) fn scan(photo: &Photo, corners: Option<Corners>) -> Option<Scanned> {
    let (width, height) = (photo.width as f32, photo.height as f32);
    let Reading { mesh, alphabet, mut cells, has_marks, .. } = match corners {
        Some(corners) => search::reading_within(photo, corners.map(|[x, y]| point(x * width, y * height))),
        None => search::best_reading(photo, &|| progress::report(&msg::scan_reading_digits)),
    }?;
    authors::attribute(&mut cells);
    let doubtful = doubts::settle(&mut cells).into_iter().map(Cell::new).collect();
    let puzzle = rules::puzzle(&authors::clues(&cells))?.with_symbols(match alphabet {
        Alphabet::Letters => Symbols::Standard,
        Alphabet::Numbers => Symbols::Numbers,
        Alphabet::Hexadecimal => Symbols::Custom("0123456789ABCDEF".chars().collect()),
    });
    let values = rules::grid(&cells.iter().map(|cell| cell.digit).collect::<Vec<_>>());
    let flat = |at: usize| (at as f32 + 0.5) / STRAIGHTENED_SIDE as f32 * mesh.rows() as f32;
    let mut straightened = Vec::new();
    for (x, y) in (0..STRAIGHTENED_SIDE.pow(2)).map(|at| (at % STRAIGHTENED_SIDE, at / STRAIGHTENED_SIDE)) {
        let [red, green, blue] = photo.colour(mesh.place(point(flat(x), flat(y))));
        straightened.extend([red as u8, green as u8, blue as u8, u8::MAX]);
    }
    let corners = mesh.corners().map(|corner| [corner.x / width, corner.y / height]);
    Some(Scanned {
        position: Position { values, ..Position::start(puzzle) },
        doubtful,
        has_marks,
        corners,
        straightened,
    })
}
