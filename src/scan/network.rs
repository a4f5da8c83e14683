//! The digit model: a small convolutional network. `training/` makes its weights, and says how they are laid out.

use wide::f32x4;

use super::alphabet::CLASSES;
use super::patch::SIDE;

const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Outputs are worked out sixteen at a time, which keeps their sums in registers.
type Block = [f32x4; 4];

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<Block>,
    /// For each block of outputs: by row, column and input.
    weights: Vec<Vec<Block>>,
}

pub struct Network(Vec<Layer>);

/// What the network makes of one cell. Each is a chance.
pub struct Opinion {
    pub symbols: [f32; CLASSES],
    pub handwritten: f32,
    /// It has part of a cage, a line or a dot.
    pub marked: f32,
    /// How many quarter turns clockwise would set it upright.
    pub turns: [f32; 4],
}

fn chances<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|at| (scores[at] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|it| it / total)
}

impl Network {
    pub fn new() -> Self {
        let (mut bytes, mut layers, mut inputs) = (WEIGHTS, Vec::new(), 1);
        while let Some((shape, rest)) = bytes.split_first_chunk::<4>() {
            let [kernel, stride, padding, outputs] = shape.map(usize::from);
            let (floats, rest) = rest.split_at(8 * outputs);
            let (steps, rest) = rest.split_at(kernel * kernel * inputs * outputs);
            let float = |at: usize| f32::from_le_bytes(floats.as_chunks().0[at]);
            let block = |first: usize, value: &dyn Fn(usize) -> f32| -> Block {
                [0, 4, 8, 12].map(|from| f32x4::from([0, 1, 2, 3].map(|lane| value(first + from + lane))))
            };
            let weights = |first: usize| {
                steps.chunks(outputs).map(|row| block(first, &|at| f32::from(row[at] as i8) * float(2 * at))).collect()
            };
            let firsts = (0..outputs).step_by(16);
            let biases = firsts.clone().map(|first| block(first, &|at| float(2 * at + 1))).collect();
            layers.push(Layer { kernel, stride, padding, inputs, biases, weights: firsts.map(weights).collect() });
            (bytes, inputs) = (rest, outputs);
        }
        Self(layers)
    }

    /// `levels` are those of a patch.
    pub fn opinion(&self, mut levels: Vec<f32>) -> Opinion {
        let mut side = SIDE;
        for (at, layer) in self.0.iter().enumerate() {
            (levels, side) = layer.apply(&levels, side, if at + 1 < self.0.len() { 0.0 } else { f32::MIN });
        }
        let [handwritten, marked] = [0, 2].map(|at| chances::<2>(&levels[CLASSES + at..])[1]);
        Opinion { symbols: chances(&levels), handwritten, marked, turns: chances(&levels[CLASSES + 4..]) }
    }
}

impl Layer {
    /// Levels go by row, column and channel. None comes out below `floor`.
    fn apply(&self, levels: &[f32], side: usize, floor: f32) -> (Vec<f32>, usize) {
        let (new_side, mut outputs) = ((side + 2 * self.padding - self.kernel) / self.stride + 1, Vec::new());
        // The taps that fall inside, and where the first of them falls.
        let taps = |at: usize| {
            let (start, skipped) = (at * self.stride, self.padding.saturating_sub(at * self.stride));
            (skipped..self.kernel.min(side + self.padding - start), start + skipped - self.padding)
        };
        for at in 0..new_side * new_side {
            let ((rows, top), (columns, left)) = (taps(at / new_side), taps(at % new_side));
            for (&[mut a, mut b, mut c, mut d], weights) in self.biases.iter().zip(&self.weights) {
                for (y, row) in (top..).zip(rows.clone()) {
                    let seen = &levels[(y * side + left) * self.inputs..][..columns.len() * self.inputs];
                    for (&level, block) in
                        seen.iter().zip(&weights[(row * self.kernel + columns.start) * self.inputs..])
                    {
                        let level = f32x4::splat(level);
                        (a, b, c, d) =
                            (a + level * block[0], b + level * block[1], c + level * block[2], d + level * block[3]);
                    }
                }
                for sums in [a, b, c, d] {
                    outputs.extend_from_slice(&sums.fast_max(f32x4::splat(floor)).to_array());
                }
            }
        }
        (outputs, new_side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_sums_the_taps_that_fall_inside() {
        let ones = [f32x4::splat(1.0); 4];
        let layer =
            Layer { kernel: 3, stride: 2, padding: 1, inputs: 1, biases: vec![ones], weights: vec![vec![ones; 9]] };
        let (levels, side) = layer.apply(&(1..=16).map(|it| it as f32).collect::<Vec<_>>(), 4, 20.0);
        assert_eq!((levels.into_iter().step_by(16).collect::<Vec<_>>(), side), (vec![20.0, 31.0, 58.0, 100.0], 2));
    }
}
