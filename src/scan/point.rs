//! Places in a picture, and the perspective that takes a flat grid to them.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// A quarter turn clockwise, as y runs down.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A homography.
pub struct Perspective([f64; 8]);

impl Perspective {
    /// The best fit to pairs of a flat place and where it is seen. `stiffness` holds it towards no foreshortening.
    pub fn fitted(pairs: impl Iterator<Item = (Point, Point)>, stiffness: f64) -> Self {
        let mut sums = [[0.0; 9]; 8];
        (sums[6][6], sums[7][7]) = (stiffness, stiffness);
        for (flat, seen) in pairs {
            let [u, v, x, y] = [flat.x, flat.y, seen.x, seen.y].map(f64::from);
            for row in [[u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x], [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y]] {
                for (sums, factor) in sums.iter_mut().zip(row) {
                    for (sum, term) in sums.iter_mut().zip(row) {
                        *sum += factor * term;
                    }
                }
            }
        }
        // The normal equations are positive definite, so they need no pivoting.
        for at in 0..8 {
            let pivot = sums[at].map(|term| term / sums[at][at]);
            sums = sums.map(|row| std::array::from_fn(|column| row[column] - row[at] * pivot[column]));
            sums[at] = pivot;
        }
        Self(sums.map(|row| row[8]))
    }

    pub fn apply(&self, flat: Point) -> Point {
        let ([a, b, c, d, e, f, g, h], u, v) = (self.0, f64::from(flat.x), f64::from(flat.y));
        let depth = g * u + h * v + 1.0;
        point(((a * u + b * v + c) / depth) as f32, ((d * u + e * v + f) / depth) as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_of_a_square_is_seen_where_its_diagonals_cross() {
        let flat = [point(0.0, 0.0), point(9.0, 0.0), point(9.0, 9.0), point(0.0, 9.0)];
        let seen = [point(100.0, 0.0), point(200.0, 0.0), point(300.0, 200.0), point(0.0, 200.0)];
        let middle = Perspective::fitted(flat.into_iter().zip(seen), 0.0).apply(point(4.5, 4.5));
        assert!((middle - point(150.0, 50.0)).length() < 0.01, "{middle:?}");
    }
}
