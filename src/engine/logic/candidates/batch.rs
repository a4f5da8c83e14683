//! A bit for each of many cases, so that one pass over a position argues all of them at once.

use std::ops::Range;

use wide::u64x4;

use crate::model::grid::set_operators;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Batch(u64x4);

set_operators!(Batch);

impl Batch {
    pub const NONE: Self = Self(u64x4::from_array([0; 4]));
    pub const ALL: Self = Self(u64x4::from_array([u64::MAX; 4]));
    pub const CASES: usize = 256;

    /// Splits the cases into batches. A case's bit is its place within its range.
    pub fn ranges(count: usize) -> impl Iterator<Item = Range<usize>> {
        (0..count).step_by(Self::CASES).map(move |first| first..count.min(first + Self::CASES))
    }

    #[inline]
    pub fn only(bit: usize) -> Self {
        static BITS: [Batch; Batch::CASES] = {
            let (mut bits, mut at) = ([Batch::NONE; Batch::CASES], 0);
            while at < Batch::CASES {
                let mut words = [0; 4];
                words[at / 64] = 1 << (at % 64);
                bits[at] = Batch(u64x4::from_array(words));
                at += 1;
            }
            bits
        };
        BITS[bit]
    }

    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        self.0.as_array()[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.as_array().iter().fold(0, |any, word| any | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        crate::model::grid::word_bits(self.0.to_array())
    }

    #[inline]
    fn combine(&mut self, other: Self, with: impl Fn(u64x4, u64x4) -> u64x4) {
        self.0 = with(self.0, other.0);
    }
}

/// Counts, for each case, how many batches hold it: none, one or more.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub once: Batch,
    pub twice: Batch,
}

impl Tally {
    #[inline]
    pub fn of(batches: impl Iterator<Item = Batch>) -> Self {
        batches.fold(Self::default(), Self::and)
    }

    #[inline]
    pub fn and(self, other: Batch) -> Self {
        Self { once: self.once | other, twice: self.twice | self.once & other }
    }

    /// The cases in some batch besides this one of those counted.
    #[inline]
    pub fn besides(self, own: Batch) -> Batch {
        self.twice | (self.once - own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_tells_what_the_others_hold() {
        let [one, other] = [[0, 70], [70, 255]].map(|bits| Batch::only(bits[0]) | Batch::only(bits[1]));
        let tally = Tally::of([one, other].into_iter());
        assert_eq!(tally.twice.iter().collect::<Vec<_>>(), [70]);
        assert_eq!((tally.besides(one), tally.besides(other)), (other, one));
        assert_eq!(Batch::ranges(300).collect::<Vec<_>>(), [0..256, 256..300]);
    }
}
