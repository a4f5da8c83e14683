//! A cell's value, and sets of values.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{MAX_SIZE, bits, set_operators};

/// A value from 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it fits a grid of this size.
    pub fn new(value: usize, size: usize) -> Option<Self> {
        (1..=size.min(MAX_SIZE)).contains(&value).then(|| Self::from_index(value - 1))
    }

    /// The digit at this place, counting from 0.
    #[inline]
    pub fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline]
    pub fn value(self) -> usize {
        self.0.get().into()
    }

    #[inline]
    pub fn index(self) -> usize {
        self.value() - 1
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value.into(), MAX_SIZE).ok_or("a digit is from 1 to 25")
    }
}

/// A set of digits: bit 0 stands for 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct DigitSet(u32);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// Every digit of a grid of this size.
    pub fn all(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    pub fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The digits with these values.
    pub fn within(values: std::ops::Range<usize>) -> Self {
        let below = |value: usize| Self::all(value.clamp(1, MAX_SIZE + 1) - 1);
        below(values.end) - below(values.start)
    }

    /// The digit with this value, if there can be one.
    pub fn valued(value: usize) -> Self {
        Self::within(value..value + 1)
    }

    /// The value of the lowest digit. An empty set's is above every digit.
    pub fn least(self) -> usize {
        self.0.trailing_zeros() as usize + 1
    }

    /// The value of the highest digit, or 0.
    pub fn most(self) -> usize {
        (u32::BITS - self.0.leading_zeros()) as usize
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn insert(&mut self, digit: Digit) {
        *self |= Self::only(digit);
    }

    pub fn remove(&mut self, digit: Digit) {
        *self = self.without(digit);
    }

    pub fn without(self, digit: Digit) -> Self {
        self - Self::only(digit)
    }

    pub fn first(self) -> Option<Digit> {
        self.iter().next()
    }

    /// The digit, if there is exactly one.
    pub fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    pub fn sum(self) -> usize {
        self.iter().map(Digit::value).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bits(self.0).map(Digit::from_index)
    }

    #[inline]
    fn combine(&mut self, other: Self, with: impl Fn(u32, u32) -> u32) {
        self.0 = with(self.0, other.0);
    }
}

impl From<u32> for DigitSet {
    fn from(bits: u32) -> Self {
        Self(bits) & Self::all(MAX_SIZE)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

set_operators!(DigitSet);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_outside_the_grid_is_no_digit() {
        assert_eq!(Digit::new(0, 9), None);
        assert_eq!(Digit::new(10, 9), None);
        assert_eq!(Digit::new(26, 99), None);
        assert_eq!(Digit::new(9, 9).map(Digit::value), Some(9));
        assert!(serde_json::from_str::<Digit>("0").is_err());
        assert!(serde_json::from_str::<Digit>("26").is_err());
    }

    #[test]
    fn a_set_lists_its_digits_in_order() {
        let set: DigitSet = [6, 0, 24].into_iter().map(Digit::from_index).collect();
        assert_eq!(set.iter().map(Digit::value).collect::<Vec<_>>(), [1, 7, 25]);
        assert_eq!((set.sum(), set.single()), (33, None));
        assert_eq!((set - DigitSet::all(9)).single().map(Digit::value), Some(25));
    }
}
