//! Of the grids in a picture, the one that reads as a Sudoku.

use super::grid::{Finder, Found};
use super::network::Network;
use super::photo::Photo;
use super::point::Point;
use super::reading::Reading;

/// With this legibility the search ends. With less than the second, a grid is no Sudoku.
const PLAIN: f32 = 0.8;
const PASSABLE: f32 = 0.55;
/// Text and fabric make meshes of up to about this merit. A few cells of them can pass for a small grid.
const LEAST_MERIT_IF_SMALL: f32 = 0.7;
const MOST_READ: usize = 3;

/// `on_found` is told when a grid has been found and its digits are about to be read.
pub fn best_reading(photo: &Photo, on_found: &dyn Fn()) -> Option<Reading> {
    let (finder, network) = (Finder::new(photo), Network::new());
    let mut best: Option<(Reading, f32, f32)> = None;
    for bearing in finder.bearings() {
        let mut grids = finder.grids(bearing);
        grids.retain(|grid| grid.mesh.rows() > 6 || grid.merit > LEAST_MERIT_IF_SMALL);
        grids.sort_by(|a, b| b.prominence().total_cmp(&a.prominence()));
        for grid in grids.into_iter().take(MOST_READ) {
            let prominence = grid.prominence();
            if best.as_ref().is_some_and(|best| best.0.legibility > PLAIN && prominence < 0.8 * best.1) {
                break;
            }
            on_found();
            let reading = Reading::new(photo, grid.mesh, &network);
            let worth = reading.legibility.powi(4) * prominence;
            if reading.legibility > PASSABLE && best.as_ref().is_none_or(|best| worth > best.2) {
                best = Some((reading, prominence, worth));
            }
        }
        if best.as_ref().is_some_and(|best| best.0.legibility > PLAIN) {
            break;
        }
    }
    best.map(|best| best.0)
}

/// The reading within the player's corners, however poor, at the size that suits it best.
pub fn reading_within(photo: &Photo, corners: [Point; 4]) -> Option<Reading> {
    let network = Network::new();
    let read = |Found { mesh, merit }| {
        let reading = Reading::new(photo, mesh, &network);
        // Where nothing else tells, it is the usual size.
        (reading.legibility + merit + if reading.mesh.rows() == 9 { 0.15 } else { 0.0 }, reading)
    };
    Finder::new(photo).within(corners).into_iter().map(read).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
