//! The brief motion that answers a digit: it lands, and whatever it completes ripples.

use super::picture::Picture;
use crate::model::grid::{Cell, CellSet, Grid, Puzzle};
use crate::model::validator::{Status, validate};

/// How many rings a ripple has, whatever the board's size. `motion.css` has a delay for each.
const RINGS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flourish {
    cell: Cell,
    /// The houses and the digit that it finishes, or the whole board. No solution is consulted, so it gives nothing away.
    completed: CellSet,
}

impl Flourish {
    /// There is one for a move that writes just one digit.
    pub fn of(puzzle: &Puzzle, before: &Grid, after: &Grid) -> Option<Self> {
        let mut written = after.filled().filter(|placed| before[placed.cell] != Some(placed.digit));
        let (Some(placed), None) = (written.next(), written.next()) else { return None };
        let (geometry, report) = (puzzle.geometry(), validate(puzzle, after));
        let mut completed = CellSet::default();
        let mut consider = |belongs: &dyn Fn(Cell) -> bool| {
            let is_sound = |cell: &Cell| after[*cell].is_some() && !report.cells.contains(*cell);
            let cells: CellSet = geometry.cells().filter(|&cell| belongs(cell)).filter(is_sound).collect();
            if cells.len() >= geometry.size() {
                completed |= cells;
            }
        };
        for house in geometry.houses_of(placed.cell) {
            consider(&|cell| house.cells.contains(&cell));
        }
        consider(&|cell| report.status == Status::Solved || after[cell] == Some(placed.digit));
        Some(Self { cell: placed.cell, completed })
    }

    /// How long a phone buzzes for it.
    pub fn buzz_ms(&self) -> u32 {
        if self.completed.is_empty() { 8 } else { 35 }
    }

    pub fn show(&self, picture: &mut Picture) {
        let geometry = &picture.geometry;
        picture.faces[self.cell.index()].is_fresh = true;
        for cell in self.completed.iter() {
            let rows = geometry.row(cell).abs_diff(geometry.row(self.cell));
            let distance = rows.max(geometry.column(cell).abs_diff(geometry.column(self.cell)));
            picture.faces[cell.index()].ripple = Some((distance * RINGS / geometry.size()) as u8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn completed(before: &str, after: &str) -> Option<Vec<usize>> {
        let [before, after]: [Puzzle; 2] = [before, after].map(|line| line.parse().unwrap());
        let flourish = Flourish::of(&before, before.givens(), after.givens())?;
        Some(flourish.completed.iter().map(Cell::index).collect())
    }

    #[test]
    fn a_house_or_a_digit_ripples_once_it_is_whole_and_has_no_clash() {
        assert_eq!(completed("123.............", "1234............"), Some(vec![0, 1, 2, 3]));
        assert_eq!(completed("1.....1..1......", "1.....1..1.....1"), Some(vec![0, 6, 9, 15]));
        assert_eq!(completed("123.............", "1233............"), Some(Vec::new()));
        assert_eq!(completed("123434122143432.", "1234341221434321").map(|cells| cells.len()), Some(16));
    }

    #[test]
    fn erasing_and_filling_many_cells_have_none() {
        assert_eq!(completed("12..............", "1..............."), None);
        assert_eq!(completed("1...............", "123............."), None);
    }
}
