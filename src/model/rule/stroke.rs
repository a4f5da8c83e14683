//! How a rule is drawn, for the page and for exported pictures alike.

use crate::model::grid::Cell;
use crate::model::grid::outlines::SIDE;

/// A line with round ends, as a highlighter would draw it: a rule's strokes are made translucent together, so that
/// digits show through in either theme. Lengths are in hundredths of a cell, from the grid's top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// One point makes a disc. A point outside the grid gives the board a margin of one cell.
    pub points: Vec<(i32, i32)>,
    pub width: i32,
    /// As CSS writes it. A middle tone shows on both light and dark.
    pub colour: &'static str,
}

impl Stroke {
    pub const OPACITY: &str = "0.4";

    /// Through the middles of these cells.
    pub fn through(cells: &[Cell], size: usize, width: i32, colour: &'static str) -> Self {
        let middle = |line: usize| line as i32 * SIDE + SIDE / 2;
        let points = cells.iter().map(|cell| (middle(cell.index() % size), middle(cell.index() / size))).collect();
        Self { points, width, colour }
    }

    /// Its SVG path.
    pub fn path(&self) -> String {
        let mut path = String::new();
        for (x, y) in &self.points {
            path += &format!("{}{x} {y}", if path.is_empty() { 'M' } else { 'L' });
        }
        // Without a length, a lone point would not be drawn.
        path + "h0"
    }

    pub fn leaves_grid(&self, size: usize) -> bool {
        let inside = 0..=SIDE * size as i32;
        self.points.iter().any(|(x, y)| !inside.contains(x) || !inside.contains(y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stroke_runs_through_the_middles_of_cells_and_knows_when_it_is_outside() {
        let mut stroke = Stroke::through(&[Cell::new(1), Cell::new(6)], 4, 10, "grey");
        assert_eq!((stroke.path().as_str(), stroke.leaves_grid(4)), ("M150 50L250 150h0", false));
        stroke.points.push((-50, 150));
        assert!(stroke.leaves_grid(4));
    }
}
