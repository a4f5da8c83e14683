//! A picture's pixels.

use super::point::Point;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

pub struct Photo {
    pub width: usize,
    pub height: usize,
    pixels: Vec<[u8; 3]>,
}

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.55 * green + 0.15 * blue
}

impl Photo {
    /// Four bytes to a pixel. What is transparent lies on white.
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Option<Self> {
        let on_white = |&[red, green, blue, opacity]: &[u8; 4]| {
            [red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(opacity) / 255) as u8)
        };
        let pixels: Vec<[u8; 3]> = bytes.as_chunks().0.iter().map(on_white).collect();
        let height = pixels.len().checked_div(width).filter(|&height| height > 0)?;
        Some(Self { width, height, pixels })
    }

    /// Past an edge, it is the colour at the edge. A pixel's middle is at a half.
    pub fn colour(&self, at: Point) -> Colour {
        let split = |place: f32, count: usize| {
            let place = (place - 0.5).max(0.0).min((count - 1) as f32);
            (place as usize, (place as usize + 1).min(count - 1), place - (place as usize) as f32)
        };
        let ((left, right, across), (top, bottom, down)) = (split(at.x, self.width), split(at.y, self.height));
        let [a, b, c, d] = [(left, top), (right, top), (left, bottom), (right, bottom)]
            .map(|(x, y)| self.pixels[y * self.width + x].map(f32::from));
        std::array::from_fn(|at| {
            (a[at] + (b[at] - a[at]) * across) * (1.0 - down) + (c[at] + (d[at] - c[at]) * across) * down
        })
    }

    pub fn grey(&self) -> Plane {
        let levels = self.pixels.iter().map(|pixel| brightness(pixel.map(f32::from))).collect();
        Plane { width: self.width, height: self.height, levels }
    }
}

/// One number for each pixel.
#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub levels: Vec<f32>,
}

impl Plane {
    /// Enlarged or reduced, and softened by about one of the new pixels.
    pub fn scaled(&self, scale: f32) -> Self {
        self.scaled_down_columns(scale).transposed().scaled_down_columns(scale).transposed()
    }

    fn scaled_down_columns(&self, scale: f32) -> Self {
        let (height, reach) = (((self.height as f32 * scale) as usize).max(1), (1.8 / scale).max(1.0));
        let mut levels = vec![0.0; self.width * height];
        for (y, row) in levels.chunks_mut(self.width).enumerate() {
            let middle = ((y as f32 + 0.5) / scale).min(self.height as f32);
            let sources = (middle - reach) as usize..((middle + reach) as usize + 1).min(self.height);
            let weight = |source: usize| (reach - (source as f32 + 0.5 - middle).abs()).max(0.0);
            let total: f32 = sources.clone().map(weight).sum();
            for source in sources {
                let share = weight(source) / total;
                for (level, own) in row.iter_mut().zip(&self.levels[source * self.width..]) {
                    *level += share * own;
                }
            }
        }
        Self { width: self.width, height, levels }
    }

    pub fn transposed(&self) -> Self {
        let mut levels = Vec::with_capacity(self.levels.len());
        for x in 0..self.width {
            levels.extend(self.levels[x..].iter().step_by(self.width));
        }
        Self { width: self.height, height: self.width, levels }
    }
}
