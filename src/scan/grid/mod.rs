//! Finding the grids in a picture, by their inner lines.

mod growth;
mod mesh;
mod seeds;
mod slopes;

use growth::{grown, refitted, widened};
pub use mesh::Mesh;
use slopes::Slopes;

use super::averages::mean;
use super::photo::Photo;
use super::point::Point;

pub const SIZES: [usize; 4] = [4, 6, 9, 16];
/// The picture is searched with its longer side at each of these lengths.
const SCALES: [f32; 3] = [1000.0, 500.0, 250.0];
const MOST_GROWTHS: usize = 40;

pub struct Found {
    pub mesh: Mesh,
    /// How surely its lines are those of a whole grid, up to about 1.
    pub merit: f32,
}

impl Found {
    /// Of several grids, the player means the large one and not last week's solution.
    pub fn prominence(&self) -> f32 {
        (self.mesh.area() * self.mesh.rows() as f32).sqrt() * self.merit.powi(3)
    }
}

pub struct Finder {
    /// Each with its pixels to one of the photo's.
    levels: Vec<(f32, Slopes)>,
}

impl Finder {
    pub fn new(photo: &Photo) -> Self {
        let grey = photo.grey();
        let level = |length: f32| {
            let scale = length / photo.width.max(photo.height) as f32;
            (scale, Slopes::of(&grey.scaled(scale)))
        };
        Self { levels: SCALES.map(level).into() }
    }

    /// The angles to look for grids at, the likeliest first.
    pub fn bearings(&self) -> Vec<f32> {
        let mut bearings = vec![self.levels[1].1.bearing()];
        for bearing in [0.0, 0.3, -0.3, 0.62, -0.62] {
            bearings.extend(((bearing - bearings[0]).abs() > 0.1).then_some(bearing));
        }
        bearings
    }

    pub fn grids(&self, bearing: f32) -> Vec<Found> {
        let mut found: Vec<Found> = Vec::new();
        for (scale, slopes) in self.levels.iter().rev() {
            let (mut visited, mut growths) = (Vec::<Mesh>::new(), 0);
            for seed in seeds::seeds(slopes, bearing) {
                let (middle, side) = (seed[0].towards(seed[3], 0.5), (seed[3] - seed[0]).length() * 0.7);
                let has_it = |mesh: &&Mesh| mesh.contains(middle) && (0.8..1.25).contains(&(mesh.cell_side() / side));
                if visited.iter().filter(has_it).count() < 2 && growths < MOST_GROWTHS {
                    let mesh = grown(slopes, seed);
                    let windows = if mesh.rows().min(mesh.columns()) < 2 { Vec::new() } else { windows(slopes, &mesh) };
                    found.extend(windows.into_iter().map(|it| Found { mesh: it.mesh.scaled(1.0 / scale), ..it }));
                    visited.push(mesh);
                    growths += 1;
                }
            }
        }
        found.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        let mut distinct: Vec<Found> = Vec::new();
        for grid in found {
            let is_same = |other: &Found| {
                let apart = grid.mesh.corners().into_iter().zip(other.mesh.corners()).map(|(a, b)| (a - b).length());
                other.mesh.rows() == grid.mesh.rows() && apart.fold(0.0, f32::max) < 0.5 * grid.mesh.cell_side()
            };
            if !distinct.iter().any(is_same) {
                distinct.push(grid);
            }
        }
        distinct
    }

    /// A grid of each size within corners that the player has placed.
    pub fn within(&self, corners: [Point; 4]) -> Vec<Found> {
        let fitted = |size: usize| {
            let mesh = Mesh::within(corners, size);
            let misfit = |level: &(f32, Slopes)| (level.0 * mesh.cell_side() / 36.0).ln().abs();
            let (scale, slopes) = self.levels.iter().min_by(|a, b| misfit(a).total_cmp(&misfit(b)))?;
            let mesh = refitted(slopes, &refitted(slopes, &mesh.scaled(*scale)));
            let merit = mean(uprights(slopes, &mesh).into_iter().chain(uprights(slopes, &mesh.turned())).flatten());
            Some(Found { mesh: mesh.scaled(1.0 / scale), merit })
        };
        SIZES.into_iter().filter_map(fitted).collect()
    }
}

/// For each row of cells, how surely each of its upright lines is there.
fn uprights(slopes: &Slopes, mesh: &Mesh) -> Vec<Vec<f32>> {
    let row = |ends: &[Vec<Point>]| ends[0].iter().zip(&ends[1]).map(|(&from, &to)| slopes.line(from, to)).collect();
    mesh.0.windows(2).map(row).collect()
}

/// The square parts of a mesh that may be a whole grid. It may have grown on into a keypad, or the next puzzle.
fn windows(slopes: &Slopes, mesh: &Mesh) -> Vec<Found> {
    let wide = widened(slopes, mesh.clone());
    let (rows, columns) = (wide.rows(), wide.columns());
    let lines = [uprights(slopes, &wide), uprights(slopes, &wide.turned())];
    let mut found = Vec::new();
    for size in SIZES.into_iter().filter(|&size| size <= rows.min(columns) && size + 5 > rows.min(columns)) {
        for (top, left) in (0..=rows - size).flat_map(|top| (0..=columns - size).map(move |left| (top, left))) {
            let [down, across] = [(0, top, left), (1, left, rows - size - top)].map(|(way, first, from)| {
                let inner =
                    |at: usize| lines[way].get(at).map_or(0.0, |row| mean(row[from + 1..from + size].iter().copied()));
                let border = mean(lines[way][first..first + size].iter().flat_map(|row| [row[from], row[from + size]]));
                let weakest = (first..first + size).map(inner).fold(1.0, f32::min);
                let beyond = inner(first.wrapping_sub(1)).max(inner(first + size));
                (mean((first..first + size).map(inner)), weakest, border, beyond)
            });
            let (inner, weakest) = (down.0.min(across.0), down.1.min(across.1));
            let merit = inner + 0.3 * (weakest - inner) + 0.05 * (down.2 + across.2) - 0.1 * (down.3 + across.3);
            // Lines that go on both ways belong to a larger grid.
            if inner > 0.45 && weakest > 0.4 * inner && down.3.min(across.3) < 0.75 * inner {
                found.push(Found { mesh: refitted(slopes, &wide.part(top, left, size)), merit });
            }
        }
    }
    found
}
