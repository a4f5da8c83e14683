//! How a puzzle writes its digits.

use serde::{Deserialize, Serialize};

use super::Digit;

const STANDARD: &[u8; 25] = b"123456789ABCDEFGHIJKLMNOP";

/// The number of a row, column, box or digit as text. Every step needs many, and `format!` is several times slower.
pub fn numeral(number: usize) -> &'static str {
    const PADDED: &str = "0001020304050607080910111213141516171819202122232425";
    &PADDED[2 * number + usize::from(number < 10)..2 * number + 2]
}

/// The ASCII figure for a full-width, Arabic-Indic or Persian one. Any other character stays as it is.
pub fn western(symbol: char) -> char {
    let value =
        ['０', '٠', '۰'].into_iter().find_map(|zero| (symbol as u32).checked_sub(zero as u32).filter(|&it| it < 10));
    value.map_or(symbol, |value| char::from(b'0' + value as u8))
}

/// A puzzle's alphabet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symbols {
    /// `1` to `9`, then `A` to `P`.
    #[default]
    Standard,
    /// Decimal numbers, which need separators above 9×9.
    Numbers,
    /// One character for each digit, in order. They are the user's text: escape them like any other.
    Custom(Vec<char>),
}

impl Symbols {
    /// How the digit is written.
    pub fn show(&self, digit: Digit) -> String {
        match self {
            Self::Numbers => numeral(digit.value()).into(),
            _ => self.character(digit).into(),
        }
    }

    /// The digit as one character; numbers fall back on the standard alphabet.
    pub fn character(&self, digit: Digit) -> char {
        match self {
            Self::Custom(alphabet) if digit.index() < alphabet.len() => alphabet[digit.index()],
            _ => STANDARD[digit.index()].into(),
        }
    }

    /// The digit that `character` writes so, on a grid of this size. An ASCII letter may be in either case.
    pub fn read(&self, symbol: char, size: usize) -> Option<Digit> {
        let index = match self {
            Self::Custom(alphabet) => (alphabet.iter().position(|&own| own == symbol))
                .or_else(|| alphabet.iter().position(|own| own.eq_ignore_ascii_case(&symbol)))?,
            _ => (symbol.to_digit(36)? as usize).checked_sub(1)?,
        };
        Digit::new(index + 1, size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_numeral_is_its_number() {
        assert!((1..=STANDARD.len()).all(|number| numeral(number) == number.to_string()));
    }

    #[test]
    fn each_alphabet_reads_what_it_writes() {
        let hex = Symbols::Custom("0123456789ABCDEF".chars().collect());
        let last = Digit::from_index(15);
        assert_eq!([&Symbols::Standard, &Symbols::Numbers, &hex].map(|symbols| symbols.show(last)), ["G", "16", "F"]);
        assert_eq!((Symbols::Standard.read('g', 16), hex.read('f', 16)), (Some(last), Some(last)));
        assert_eq!((Symbols::Standard.read('0', 16), Symbols::Standard.read('A', 9)), (None, None));
        assert_eq!(hex.read('0', 16), Some(Digit::from_index(0)));
    }
}
