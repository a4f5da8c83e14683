//! A geometry as SVG paths, for the page and for exported pictures. Whole numbers keep float formatting out of both.

use super::Geometry;

/// A cell's side.
pub const SIDE: i32 = 100;
/// How far inside its cells a cage is drawn.
pub const INSET: i32 = 8;

fn segment(path: &mut String, from: (i32, i32), to: (i32, i32)) {
    *path += &format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
}

/// The edge of each group of cells with one label, `inset` inside it.
fn around(geometry: &Geometry, label: &dyn Fn(super::Cell) -> Option<usize>, inset: i32) -> String {
    let size = geometry.size() as i32;
    let label_at = |x: i32, y: i32| {
        let is_on_board = (0..size).contains(&x) && (0..size).contains(&y);
        is_on_board.then(|| label(geometry.cell_at(y as usize, x as usize)))?
    };
    let mut path = String::new();
    for (x, y) in (0..size * size).map(|at| (at % size, at / size)) {
        let own = label_at(x, y);
        let is_mate = |dx, dy| label_at(x + dx, y + dy) == own;
        for (dx, dy) in
            [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&(dx, dy)| own.is_some() && !is_mate(dx, dy))
        {
            let [from, to] = [(dy, dx), (-dy, -dx)].map(|(along_x, along_y)| {
                let reach = match (is_mate(along_x, along_y), is_mate(along_x + dx, along_y + dy)) {
                    (false, _) => SIDE / 2 - inset,
                    (true, false) => SIDE / 2,
                    (true, true) => SIDE / 2 + inset,
                };
                let at =
                    |cell: i32, out: i32, along: i32| cell * SIDE + SIDE / 2 + out * (SIDE / 2 - inset) + along * reach;
                (at(x, dx, along_x), at(y, dy, along_y))
            });
            segment(&mut path, from, to);
        }
    }
    path
}

pub fn cells(geometry: &Geometry) -> String {
    let (mut path, side) = (String::new(), SIDE * geometry.size() as i32);
    for at in (1..geometry.size() as i32).map(|line| line * SIDE) {
        segment(&mut path, (at, 0), (at, side));
        segment(&mut path, (0, at), (side, at));
    }
    path
}

pub fn boxes(geometry: &Geometry) -> String {
    around(geometry, &|cell| Some(geometry.box_of(cell).number), 0)
}

pub fn cages(geometry: &Geometry) -> String {
    around(geometry, &|cell| geometry.cage_of(cell), INSET)
}

pub fn group(geometry: &Geometry, cells: &[super::Cell], inset: i32) -> String {
    around(geometry, &|cell| cells.contains(&cell).then_some(0), inset)
}

pub fn diagonals(geometry: &Geometry) -> String {
    let (mut path, side) = (String::new(), SIDE * geometry.size() as i32);
    for (is_house, (from, to)) in geometry.layout().diagonals.into_iter().zip([(0, side), (side, 0)]) {
        if is_house {
            segment(&mut path, (from, 0), (to, side));
        }
    }
    path
}

/// Each cage's sum, and where its text starts.
pub fn sums(geometry: &Geometry) -> impl Iterator<Item = ((i32, i32), u16)> {
    geometry.cages().iter().filter_map(|cage| {
        let first = *cage.cells.iter().min()?;
        Some(((geometry.column(first) as i32 * SIDE + 5, geometry.row(first) as i32 * SIDE + 24), cage.sum?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::{Cage, Cell, Layout};

    #[test]
    fn the_outline_of_a_bent_cage_closes() {
        let cages = vec![Cage { sum: Some(6), cells: [0, 1, 4].map(Cell::new).to_vec() }];
        let path = super::cages(&Geometry::new(Layout { cages, ..Layout::classic(4) }).unwrap());
        let ends: Vec<&str> = path.split(['M', 'L']).skip(1).collect();
        assert!(ends.len() == 16 && ends.iter().all(|end| ends.iter().filter(|other| *other == end).count() == 2));
    }
}
