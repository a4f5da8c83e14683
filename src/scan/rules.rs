//! What the rules of Sudoku say of a reading. Digits are numbers here, with 0 for a blank.

use crate::engine::solve::{Budget, Verdict, solve_within};
use crate::model::grid::{Digit, Geometry, Grid, Puzzle, box_number, box_shape};

/// Enough for an ordinary 16×16.
const BUDGET: Budget = Budget::new(2_000_000);

#[derive(PartialEq)]
pub enum Solutions {
    None,
    One(Vec<usize>),
    /// Or it could not be told.
    Several,
}

pub fn grid(digits: &[usize]) -> Grid {
    digits.iter().map(|&digit| Digit::new(digit, digits.len().isqrt())).collect()
}

/// On a 6×6 the boxes may stand upright, and then it has regions.
pub fn puzzle(clues: &[usize]) -> Option<Puzzle> {
    let size = clues.len().isqrt();
    let mut layout = crate::model::grid::Layout::classic(size);
    layout.regions = upright_boxes(clues);
    Some(Puzzle::new(Geometry::new(layout).ok()?, grid(clues)))
}

/// The regions that upright boxes make, if the digits suit those better.
fn upright_boxes(digits: &[usize]) -> Option<Vec<u8>> {
    let (height, width) = box_shape(digits.len().isqrt()).filter(|shape| shape.0 != shape.1)?;
    let is_better = clashing_in(digits, (width, height)).len() < clashing_in(digits, (height, width)).len();
    is_better.then(|| (0..digits.len()).map(|at| box_number(at, (width, height)) as u8).collect())
}

pub fn solutions(clues: &[usize]) -> Solutions {
    match puzzle(clues).map(|puzzle| solve_within(&puzzle, BUDGET)) {
        Some(Verdict::Unique(solution)) => Solutions::One(solution.values().collect()),
        Some(Verdict::None) | None => Solutions::None,
        _ => Solutions::Several,
    }
}

/// The cells whose digit is repeated in a house.
pub fn clashing(digits: &[usize]) -> Vec<usize> {
    let (height, width) = box_shape(digits.len().isqrt()).unwrap_or((1, 1));
    let [lying, upright] = [(height, width), (width, height)].map(|shape| clashing_in(digits, shape));
    if upright.len() < lying.len() { upright } else { lying }
}

fn clashing_in(digits: &[usize], shape: (usize, usize)) -> Vec<usize> {
    let size = digits.len().isqrt();
    let sees = |a: usize, b: usize| {
        a / size == b / size || a % size == b % size || box_number(a, shape) == box_number(b, shape)
    };
    let clashes =
        |&at: &usize| (0..digits.len()).any(|other| other != at && digits[other] == digits[at] && sees(at, other));
    (0..digits.len()).filter(|&at| digits[at] > 0).filter(clashes).collect()
}
