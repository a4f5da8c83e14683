//! The crossings of a grid's lines, each where it is seen, so that a curled page is followed.

use crate::scan::point::{Perspective, Point, point};

/// By row and column.
#[derive(Clone, Debug)]
pub struct Mesh(pub Vec<Vec<Point>>);

impl Mesh {
    /// The corners go clockwise from the top left.
    pub fn within(corners: [Point; 4], size: usize) -> Self {
        let side = size as f32;
        let flat = [point(0.0, 0.0), point(side, 0.0), point(side, side), point(0.0, side)];
        let perspective = Perspective::fitted(flat.into_iter().zip(corners), 0.0);
        Self((0..=size).map(|y| (0..=size).map(|x| perspective.apply(point(x as f32, y as f32))).collect()).collect())
    }

    /// Of cells.
    pub fn rows(&self) -> usize {
        self.0.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.0[0].len() - 1
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let (bottom, right) = (self.rows(), self.columns());
        [self.0[0][0], self.0[0][right], self.0[bottom][right], self.0[bottom][0]]
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (c - a).turned().dot(d - b).abs() / 2.0
    }

    pub fn cell_side(&self) -> f32 {
        (self.area() / (self.rows() * self.columns()) as f32).sqrt()
    }

    pub fn contains(&self, place: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).turned().dot(place - corners[at]) > 0.0)
    }

    /// Where a place is seen that is so many cells across and down.
    pub fn place(&self, flat: Point) -> Point {
        let (x, y) = ((flat.x as usize).min(self.columns() - 1), (flat.y as usize).min(self.rows() - 1));
        let [top, bottom] = [y, y + 1].map(|y| self.0[y][x].towards(self.0[y][x + 1], flat.x - x as f32));
        top.towards(bottom, flat.y - y as f32)
    }

    /// The same crossings, with the right side as the bottom: the grid as seen after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self((0..=self.columns()).map(|x| self.0.iter().rev().map(|row| row[x]).collect()).collect())
    }

    pub fn scaled(&self, scale: f32) -> Self {
        Self(self.0.iter().map(|row| row.iter().map(|&place| place * scale).collect()).collect())
    }

    pub fn part(&self, top: usize, left: usize, size: usize) -> Self {
        Self(self.0[top..=top + size].iter().map(|row| row[left..=left + size].to_vec()).collect())
    }
}
