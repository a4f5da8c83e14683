//! Single cells to grow a grid from: four crossings of lines, in a square.

use std::ops::RangeInclusive;

use super::slopes::Slopes;
use crate::scan::point::{Point, point};

/// The sides of the cells that are looked for at one scale, in pixels.
const SIDES: RangeInclusive<f32> = 14.0..=70.0;
/// The pixels that each arm of a crossing is judged by, and how far out its middle is.
const ARM: usize = 7;
const OUT: usize = 7;
const MOST_CROSSINGS: usize = 900;

/// Each has its top left, top right, bottom left and bottom right. Those nearest the middle of the picture come first.
pub fn seeds(slopes: &Slopes, bearing: f32) -> Vec<[Point; 4]> {
    let right = point(bearing.cos(), bearing.sin());
    let (crossings, mut seeds) = (crossings(slopes, right), Vec::new());
    let neighbours = |from: Point, way: Point| {
        let is_ahead = |to: &Point| {
            let step = *to - from;
            SIDES.contains(&step.dot(way)) && step.dot(way.turned()).abs() < 0.3 * step.dot(way)
        };
        let mut ahead: Vec<Point> = crossings.iter().copied().filter(is_ahead).collect();
        ahead.sort_unstable_by(|a, b| a.dot(way).total_cmp(&b.dot(way)));
        ahead.into_iter().filter(move |&to| slopes.line(from, to) > 0.45).take(2)
    };
    for &corner in &crossings {
        let below: Vec<Point> = neighbours(corner, right.turned()).collect();
        let square = |beside: Point, under: Point| {
            let (width, height) = ((beside - corner).length(), (under - corner).length());
            let is_opposite = |it: &&Point| (**it - (beside + under - corner)).length() < 0.15 * width;
            let &opposite =
                crossings.iter().filter(|_| width.max(height) < 1.6 * width.min(height)).find(is_opposite)?;
            (slopes.line(beside, opposite).min(slopes.line(under, opposite)) > 0.45)
                .then_some([corner, beside, under, opposite])
        };
        seeds
            .extend(neighbours(corner, right).find_map(|beside| below.iter().find_map(|&under| square(beside, under))));
    }
    let from_middle = |seed: &[Point; 4]| (seed[0] * 2.0 - point(slopes.width as f32, slopes.height as f32)).length();
    seeds.sort_unstable_by(|a, b| from_middle(a).total_cmp(&from_middle(b)));
    seeds
}

/// Where a line runs out on all four sides, in a view of the picture that has `right` to its right.
fn crossings(slopes: &Slopes, right: Point) -> Vec<Point> {
    let (size, down) = (point(slopes.width as f32, slopes.height as f32), right.turned());
    let [width, height] = [right, down].map(|way| point(way.x.abs(), way.y.abs()).dot(size) as usize + 1);
    let origin = size * 0.5 - right * (width / 2) as f32 - down * (height / 2) as f32 + point(0.25, 0.25);
    let place = |at: usize| origin + right * (at % width) as f32 + down * (at / width) as f32;
    let mut seen = Vec::with_capacity(width * height);
    for y in 0..height {
        seen.extend((0..width).map(|x| slopes.at(origin + right * x as f32 + down * y as f32)));
    }
    let [uprights, levels] = [(right, width, 1), (down, 1, width)].map(|(normal, along, across)| {
        let facing: Vec<f32> = seen.iter().map(|slope| slope.dot(normal)).collect();
        let straight: Vec<f32> = smoothed(&facing, along, ARM).iter().map(|mean| mean * mean).collect();
        // A line has a slope on each side, and this finds its middle.
        smoothed(&smoothed(&straight, across, 3), across, 3)
    });
    let mut merits = vec![0.0; seen.len()];
    for at in OUT * width..seen.len().saturating_sub(OUT * width) {
        merits[at] =
            uprights[at - OUT * width].min(uprights[at + OUT * width]).min(levels[at - OUT]).min(levels[at + OUT]);
    }
    let is_peak = |&at: &usize| {
        let rivals = || (0..81).map(|it| at + it / 9 * width + it % 9 - 4 * width - 4);
        merits[at] > 0.15 && merits[at] >= merits[at + 1] && rivals().all(|it| (merits[it], it) <= (merits[at], at))
    };
    let mut peaks: Vec<usize> = (5 * width + 5..seen.len().saturating_sub(5 * width + 5)).filter(is_peak).collect();
    peaks.sort_unstable_by(|&a, &b| merits[b].total_cmp(&merits[a]));
    peaks.into_iter().take(MOST_CROSSINGS).map(place).collect()
}

/// Each level becomes the mean of so many around it, a step apart.
fn smoothed(levels: &[f32], step: usize, count: usize) -> Vec<f32> {
    let (mut means, share) = (vec![0.0; levels.len()], 1.0 / count as f32);
    for at in 0..count {
        let from = levels.get(at * step..).unwrap_or_default();
        for (mean, level) in means.get_mut(count / 2 * step..).unwrap_or_default().iter_mut().zip(from) {
            *mean += level * share;
        }
    }
    means
}
