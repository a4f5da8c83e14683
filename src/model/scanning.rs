//! What the scanner is asked, and what it finds.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Position};

/// Past these a picture is refused.
pub const MAX_PICTURE_MEGABYTES: usize = 50;
pub const MAX_PICTURE_MEGAPIXELS: usize = 65;
/// A larger picture is reduced to this before it is read.
pub const LONGEST_SIDE: u32 = 1600;
/// Of the straightened grid, in pixels.
pub const STRAIGHTENED_SIDE: usize = 576;

/// Clockwise from the top left, each as a share of the picture's width and of its height.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScanRequest {
    /// The picture's pixels follow, as red, green, blue and opacity. The answer is an `Option<Scanned>`.
    Read { width: usize, corners: Option<Corners> },
    /// The answer is a `Diagnosis`.
    Diagnose(Position),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    /// The clues are its givens, and the player's digits its entries.
    pub position: Position,
    pub doubtful: Vec<Cell>,
    /// It has cages, lines or dots, which are not read.
    pub has_marks: bool,
    pub corners: Corners,
    /// The grid, square and upright, as red, green, blue and opacity.
    pub straightened: Vec<u8>,
}
