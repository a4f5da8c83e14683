//! How a picture's brightness changes, at one scale, and what that says of lines.
//!
//! A line is known by its slopes all facing one way along it, not by its strength. So a faint one counts as much as a
//! black one, and light lines, dark lines and the edges of tiles are all alike.

use crate::scan::averages::mean;
use crate::scan::photo::Plane;
use crate::scan::point::{Point, point};

/// A slope of this many grey levels in a pixel is half believed.
const FAINTEST: f32 = 0.4;
/// How far from a line its surroundings are looked at, in steps of which a cell has `STEPS_IN_CELL`.
const REACH: usize = 10;
const STEPS_IN_CELL: f32 = 32.0;
const SAMPLES: usize = 12;

pub struct Slopes {
    pub width: usize,
    pub height: usize,
    /// Each is nearly 1 long, unless it is faint.
    slopes: Vec<Point>,
}

impl Slopes {
    pub fn of(plane: &Plane) -> Self {
        let (width, levels) = (plane.width, &plane.levels);
        let mut slopes = vec![Point::default(); levels.len()];
        for y in 1..plane.height.saturating_sub(1) {
            for at in y * width + 1..(y + 1) * width - 1 {
                let slope = point(levels[at + 1] - levels[at - 1], levels[at + width] - levels[at - width]) * 0.5;
                slopes[at] = slope * (1.0 / (slope.length() + FAINTEST));
            }
        }
        Self { width, height: plane.height, slopes }
    }

    /// There is none outside the picture.
    pub fn at(&self, place: Point) -> Point {
        let is_inside = place.x >= 0.0 && place.y >= 0.0 && place.x < self.width as f32 && place.y < self.height as f32;
        if is_inside { self.slopes[place.y as usize * self.width + place.x as usize] } else { Point::default() }
    }

    /// The way that lines run most, to within a quarter turn.
    pub fn bearing(&self) -> f32 {
        let squared = |it: Point| point(it.x * it.x - it.y * it.y, 2.0 * it.x * it.y);
        let vote = |&slope: &Point| squared(squared(slope)) * slope.dot(slope).powi(2);
        let sum = self.slopes.iter().map(vote).fold(Point::default(), |sum, vote| sum + vote);
        sum.y.atan2(sum.x) / 4.0
    }

    /// How straight the picture is beside a stroke, from 0 to 1, at each step of the way `side`, which is a cell long.
    fn strips(&self, from: Point, to: Point, side: Point) -> [f32; 2 * REACH + 1] {
        let (normal, mut strips) = ((to - from).turned().unit(), [0.0; _]);
        for sample in 0..SAMPLES {
            let middle = from.towards(to, 0.08 + 0.84 * sample as f32 / (SAMPLES - 1) as f32);
            for (at, strip) in strips.iter_mut().enumerate() {
                *strip += self.at(middle + side * ((at as f32 - REACH as f32) / STEPS_IN_CELL)).dot(normal);
            }
        }
        strips.map(|sum: f32| sum.abs() / SAMPLES as f32)
    }

    /// How surely a line runs from one place to the other, from 0 to 1.
    pub fn line(&self, from: Point, to: Point) -> f32 {
        let strips = self.strips(from, to, (to - from).turned());
        // Grain and shading are straight too, but no less so to either side.
        let beside = mean(strips[..3].iter().copied()).min(mean(strips[2 * REACH - 2..].iter().copied()));
        (strips[REACH - 4..=REACH + 4].iter().copied().fold(0.0, f32::max) - 0.5 * beside).max(0.0)
    }

    /// How far along `side` the line through a crossing really lies, as a share of it, and how sure that is.
    pub fn offset(&self, crossing: Point, along: Point, side: Point) -> (f32, f32) {
        let arms = [1.0, -1.0].map(|way| self.strips(crossing, crossing + along * way, side));
        let weights: [f32; 2 * REACH + 1] = std::array::from_fn(|at| arms[0][at].powi(4) + arms[1][at].powi(4));
        // A line has a slope on each side, so the weights are taken together over its width.
        let around = |middle: usize| middle.saturating_sub(4)..(middle + 5).min(weights.len());
        let mass = |middle: usize| weights[around(middle)].iter().sum::<f32>();
        let merit = |middle: usize| mass(middle) * (1.0 - (middle.abs_diff(REACH) as f32 / 11.0).powi(2));
        let best = (0..weights.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(REACH);
        let moment: f32 = around(best).map(|at| (at as f32 - REACH as f32) * weights[at]).sum();
        (moment / (mass(best) + 1e-6) / STEPS_IN_CELL, weights[around(best)].iter().copied().fold(0.0, f32::max))
    }
}
