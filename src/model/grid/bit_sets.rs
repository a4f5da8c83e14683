//! What every set that is kept as bits has in common.

/// The indices of the set bits, lowest first.
pub fn bits(mut word: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// `bits`, over several words.
#[inline]
pub fn word_bits<const N: usize>(words: [u64; N]) -> impl Iterator<Item = usize> + Clone {
    let (mut at, mut word) = (0, words[0]);
    std::iter::from_fn(move || {
        if word == 0 {
            at = next_word(&words, at)?;
            word = words[at];
        }
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(at * 64 + lowest)
    })
}

/// The next word after this one that has a bit. Unrolled in every loop over a set, it would swell the download.
#[cfg_attr(target_family = "wasm", inline(never))]
fn next_word(words: &[u64], after: usize) -> Option<usize> {
    (after + 1..words.len()).find(|&at| words[at] != 0)
}

/// Gives `&`, `|` and `-` to a set that has a method to `combine` its words with another's.
macro_rules! set_operators {
    ($set:ty) => {
        set_operators!($set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        set_operators!($set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        set_operators!($set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    ($set:ty, $trait:ident $method:ident, $assign_trait:ident $assign:ident, $words:expr) => {
        impl std::ops::$trait for $set {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.combine(other, $words);
                self
            }
        }

        impl std::ops::$assign_trait for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.combine(other, $words);
            }
        }
    };
}

pub(crate) use set_operators;
