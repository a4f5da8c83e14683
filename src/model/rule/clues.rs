//! Marks that several kinds of rule share.

use super::mark::{Point, middle, middles};
use super::{Mark, Paint};
use crate::model::grid::outlines::SIDE;
use crate::model::grid::{Cell, neighbours};

pub fn share_edge(cells: &[Cell], size: usize) -> bool {
    matches!(*cells, [first, second] if neighbours(first, size).any(|next| next == second))
}

/// The mean of the cells' middles: the edge between two, or the corner between four.
pub fn meeting_point(cells: &[Cell], size: usize) -> Point {
    let (x, y) = middles(cells, size).into_iter().fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
    (x / cells.len() as i32, y / cells.len() as i32)
}

/// Where a clue stands outside a row or column, beside its first cell.
pub fn outside(cells: &[Cell], size: usize) -> Point {
    let (first, second) = (middle(cells[0], size), middle(cells[1], size));
    (2 * first.0 - second.0, 2 * first.1 - second.1)
}

/// The point that lies so far from `from`, on the way to `to`, and then so far to the right.
pub fn towards(from: Point, to: Point, ahead: i32, aside: i32) -> Point {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let length = (x * x + y * y).isqrt().max(1);
    (from.0 + (x * ahead - y * aside) / length, from.1 + (y * ahead + x * aside) / length)
}

/// The two strokes of an arrow's head.
pub fn arrowhead(from: Point, tip: Point, length: i32) -> Vec<Point> {
    vec![towards(tip, from, length, length), tip, towards(tip, from, length, -length)]
}

/// Shows which cells a clue is about, where its place does not.
pub fn tether(cells: &[Cell], size: usize) -> Mark {
    Mark::through(cells, size, 4, Paint::Ink).dashed()
}

/// A dot between two cells.
pub fn dot(cells: &[Cell], size: usize, fill: Paint, number: Option<u16>) -> Vec<Mark> {
    let centre = meeting_point(cells, size);
    let mut marks = Vec::from_iter((!share_edge(cells, size)).then(|| tether(cells, size)));
    marks.push(Mark::disc(centre, if number.is_some() { 34 } else { 24 }).filled(fill).stroked(Paint::Ink, 3).over());
    let lettering = if fill == Paint::BLACK { Paint::WHITE } else { Paint::BLACK };
    marks.extend(number.map(|number| Mark::text(centre, 26, number).filled(lettering)));
    marks
}

pub fn shade(cell: Cell, size: usize, paint: Paint) -> Mark {
    Mark::square(middle(cell, size), SIDE).filled(paint)
}

/// A line between two ends of this width, which stops at their rims.
pub fn joining(cells: &[Cell], size: usize, rim: i32, width: i32, paint: Paint) -> Mark {
    let mut points = middles(cells, size);
    let last = points.len() - 1;
    let ends = (towards(points[0], points[1], rim, 0), towards(points[last], points[last - 1], rim, 0));
    (points[0], points[last]) = ends;
    Mark::line(points, width, paint)
}

/// A sign between the first cell and each other, open to the larger.
pub fn signs(cells: &[Cell], size: usize, first_is_larger: bool) -> Vec<Mark> {
    let mut marks = Vec::from_iter((cells.len() > 2).then(|| shade(cells[0], size, Paint::GREY)));
    for &other in &cells[1..] {
        let pair = [cells[0], other];
        marks.extend((!share_edge(&pair, size)).then(|| tether(&pair, size)));
        let (centre, larger) = (meeting_point(&pair, size), middle(pair[usize::from(!first_is_larger)], size));
        let sign = arrowhead(larger, towards(centre, larger, -7, 0), 14);
        marks.push(Mark::line(sign.clone(), 10, Paint::Paper).over());
        marks.push(Mark::line(sign, 4, Paint::Ink).over());
    }
    marks
}

/// What tells one sort of line from another without its colour.
#[derive(Clone, Copy)]
pub enum Texture {
    Plain,
    /// Dashes run along its middle.
    Stitched,
    Double,
    /// A bar crosses each end.
    Barred,
    /// On each edge that it crosses.
    Beads,
    Blocks,
    Rungs,
}

pub fn line(cells: &[Cell], size: usize, width: i32, paint: Paint, texture: Texture) -> Vec<Mark> {
    let (points, mut marks) = (middles(cells, size), vec![Mark::through(cells, size, width, paint)]);
    let halfway = points.windows(2).map(|pair| (((pair[0].0 + pair[1].0) / 2, (pair[0].1 + pair[1].1) / 2), pair[1]));
    let bar =
        |(at, next): (Point, Point)| Mark::line(vec![towards(at, next, 0, -22), towards(at, next, 0, 22)], 9, paint);
    match texture {
        Texture::Plain => {}
        Texture::Stitched => marks.push(Mark::line(points, 5, Paint::Paper).dashed()),
        Texture::Double => marks.push(Mark::line(points, 6, Paint::Paper)),
        Texture::Barred => {
            let last = points.len() - 1;
            marks.extend(
                [(points[0], points[1]), (points[last], points[last - 1])]
                    .map(|(end, next)| bar((towards(end, next, -8, 0), next))),
            );
        }
        Texture::Beads => marks.extend(halfway.map(|(at, _)| Mark::disc(at, 34).filled(paint))),
        Texture::Blocks => marks.extend(halfway.map(|(at, _)| Mark::square(at, 32).filled(paint))),
        Texture::Rungs => marks.extend(halfway.map(bar)),
    }
    marks
}
