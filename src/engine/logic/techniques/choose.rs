//! Choosing a few of many bit masks: the search behind subsets, fish and almost locked sets.

use crate::model::grid::{MAX_SIZE, bits};

/// A mask for each cell, digit or line, padded with zeros.
pub fn masks(each: impl Iterator<Item = u32>) -> [u32; MAX_SIZE] {
    let mut masks = [0; MAX_SIZE];
    for (slot, mask) in masks.iter_mut().zip(each) {
        *slot = mask;
    }
    masks
}

/// Of the bits that are set in `all`, those whose places among them are set in `chosen`.
pub fn among_bits(all: u32, chosen: u32) -> u32 {
    bits(all).enumerate().map(|(at, bit)| (chosen >> at & 1) << bit).sum()
}

/// Visits each choice of `counts` non-zero masks whose union has at most `widest` bits.
/// `visit` gets a bit for each chosen index, and the union.
pub fn choices(masks: &[u32], counts: std::ops::RangeInclusive<usize>, widest: usize, visit: &mut dyn FnMut(u32, u32)) {
    let usable = |(at, mask): (usize, &u32)| u32::from(*mask != 0 && mask.count_ones() as usize <= widest) << at;
    let pool = masks.iter().enumerate().map(usable).sum();
    Chooser { masks, least: *counts.start(), most: *counts.end(), widest, visit }.extend(pool, 0, 0, 0);
}

struct Chooser<'a> {
    masks: &'a [u32],
    least: usize,
    most: usize,
    widest: usize,
    visit: &'a mut dyn FnMut(u32, u32),
}

impl Chooser<'_> {
    fn extend(&mut self, mut pool: u32, chosen: u32, count: usize, union: u32) {
        if count >= self.least {
            (self.visit)(chosen, union);
        }
        while pool != 0 && count < self.most && count + pool.count_ones() as usize >= self.least {
            let at = pool.trailing_zeros();
            pool &= pool - 1;
            let union = union | self.masks[at as usize];
            if union.count_ones() as usize <= self.widest {
                self.extend(pool, chosen | 1 << at, count + 1, union);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_unions_and_empty_masks_are_passed_over() {
        let mut seen = Vec::new();
        choices(&[0b011, 0, 0b110, 0b001], 2..=2, 2, &mut |chosen, union| seen.push((chosen, union)));
        assert_eq!(seen, [(0b1001, 0b011)]);
    }
}
