//! The washes of colour that tell neighbouring cages apart.

use super::Colour;
use crate::model::grid::outlines::{INSET, SIDE};
use crate::model::grid::{Geometry, neighbours};

/// For each of the palette's colours, an SVG path of the cages that take it. Cages that touch differ, as far as the
/// palette allows.
pub fn cage_tints(geometry: &Geometry) -> [String; Colour::ALL.len()] {
    let size = geometry.size();
    let (mut paths, mut tints) = (<[String; Colour::ALL.len()]>::default(), Vec::new());
    for (at, cage) in geometry.cages().iter().enumerate() {
        let mut taken = 0u32;
        for &cell in &cage.cells {
            for other in neighbours(cell, size) {
                taken |=
                    geometry.cage_of(other).and_then(|other| tints.get(other)).map_or(0, |&tint: &usize| 1u32 << tint);
            }
        }
        let tint = (taken.trailing_ones() as usize).min(paths.len() - 1);
        tints.push(tint);
        let holds =
            |row, column| row < size && column < size && geometry.cage_of(geometry.cell_at(row, column)) == Some(at);
        for &cell in &cage.cells {
            let (row, column) = (geometry.row(cell), geometry.column(cell));
            // From each cell, every block of one or two cells each way that lies wholly in the cage.
            for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                if holds(row + down, column) && holds(row, column + across) && holds(row + down, column + across) {
                    let [x, y] = [column, row].map(|at| at as i32 * SIDE + INSET);
                    let [width, height] = [across, down].map(|more| (more as i32 + 1) * SIDE - 2 * INSET);
                    paths[tint] += &format!("M{x} {y}h{width}v{height}h-{width}z");
                }
            }
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::link;

    #[test]
    fn cages_that_touch_differ_and_those_apart_need_not() {
        let puzzle = link::read("p=................&k=1-AA_2-AB_3-AD").unwrap().position.puzzle;
        let [first, second, third, ..] = cage_tints(puzzle.geometry());
        assert_eq!([first, second, third], ["M8 8h84v84h-84zM308 8h84v84h-84z", "M108 8h84v84h-84z", ""]);
    }
}
