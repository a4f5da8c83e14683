//! One cell of a picture, straightened, with its ink told from its paper.

use super::averages::quantile;
use super::grid::Mesh;
use super::photo::{Colour, Photo};
use super::point::{Point, point};

pub const SIDE: usize = 32;
/// How many cells wide and high a patch usually is.
pub const SPAN: Point = point(1.1, 1.1);

pub struct Patch {
    pub paper: Colour,
    /// Of its strongest marks, less the paper.
    pub ink: Colour,
    /// How far each pixel goes from the paper towards the ink, in grey levels.
    depths: Vec<f32>,
}

fn dot(a: Colour, b: Colour) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The pixels that are at least so far from the edge.
fn inner<T: Copy>(pixels: &[T], margin: usize) -> impl Iterator<Item = T> {
    pixels.chunks(SIDE).take(SIDE - margin).skip(margin).flat_map(move |row| row[margin..SIDE - margin].iter().copied())
}

impl Patch {
    /// In reading order.
    pub fn all(photo: &Photo, mesh: &Mesh, span: Point) -> Vec<Self> {
        let size = mesh.rows();
        (0..size * size).map(|at| Self::cut(photo, mesh, span, at / size, at % size)).collect()
    }

    fn cut(photo: &Photo, mesh: &Mesh, span: Point, row: usize, column: usize) -> Self {
        // Enough samples to a pixel that no thin stroke falls between them.
        let fineness = ((mesh.cell_side() * span.y / SIDE as f32 + 0.6) as usize).clamp(1, 3);
        let flat = |cell: usize, at: usize, span: f32| {
            cell as f32 + 0.5 + span * ((at as f32 + 0.5) / (SIDE * fineness) as f32 - 0.5)
        };
        let mut pixels = vec![Colour::default(); SIDE * SIDE];
        for y in 0..SIDE * fineness {
            for x in 0..SIDE * fineness {
                let colour = photo.colour(mesh.place(point(flat(column, x, span.x), flat(row, y, span.y))));
                for (sum, level) in pixels[y / fineness * SIDE + x / fineness].iter_mut().zip(colour) {
                    *sum += level / (fineness * fineness) as f32;
                }
            }
        }
        let paper: Colour = std::array::from_fn(|at| quantile(inner(&pixels, 4).map(|it| it[at]), 0.5));
        let marks: Vec<Colour> = pixels.iter().map(|it| std::array::from_fn(|at| it[at] - paper[at])).collect();
        let mut strongest: Vec<Colour> = inner(&marks, 6).collect();
        strongest.sort_unstable_by(|&a, &b| dot(b, b).total_cmp(&dot(a, a)));
        let agreeing: Vec<Colour> =
            strongest[..16].iter().copied().filter(|&it| dot(it, strongest[8]) >= 0.0).collect();
        let ink = std::array::from_fn(|at| agreeing.iter().map(|it| it[at]).sum::<f32>() / agreeing.len() as f32);
        let unit = (3.0 * dot(ink, ink)).sqrt().max(0.01);
        Self { paper, ink, depths: marks.iter().map(|&mark| dot(mark, ink) / unit).collect() }
    }

    /// Of its ink against its paper, in grey levels.
    pub fn contrast(&self) -> f32 {
        (dot(self.ink, self.ink) / 3.0).sqrt()
    }

    /// How wide its strokes are, in pixels: twice their area over their outline.
    pub fn stroke(&self) -> f32 {
        let level = |at: usize| (self.depths[at] / self.contrast().max(1.0) - 0.2).clamp(0.0, 0.6);
        let (mut area, mut outline) = (0.0, 0.01);
        for at in (5..SIDE - 5).flat_map(|y| (7..SIDE - 7).map(move |x| y * SIDE + x)) {
            area += level(at);
            outline += point(level(at + 1) - level(at), level(at + SIDE) - level(at)).length();
        }
        2.0 * area / outline
    }

    /// What the network sees: 0 for paper and 1 for ink. Marks under `faintest` are not made the most of.
    pub fn levels(&self, faintest: f32) -> Vec<f32> {
        let full = self.contrast().max(faintest);
        self.depths.iter().map(|depth| (depth / full).clamp(-2.0, 2.0)).collect()
    }
}

/// For each patch, the contrast that a mark must have to be taken at full strength. Shadow lowers it.
pub fn faintest(patches: &[Patch]) -> Vec<f32> {
    let light =
        |patch: &Patch| patch.paper.iter().zip(patch.ink).map(|(paper, ink)| paper + ink.max(0.0)).sum::<f32>() + 30.0;
    let usual = quantile(patches.iter().map(|it| it.contrast() / light(it)), 0.88);
    patches.iter().map(|patch| (0.38 * usual * light(patch)).max(5.0)).collect()
}
