//! Which symbols a grid is written in, and which mark its blanks.

use crate::model::grid::{Digit, MAX_SIZE, MIN_SIZE, Symbols};
use crate::model::message::{Message, msg};

const DIGITS_THEN_LETTERS: &str = "0123456789ABCDEFGHIJKLMNOP";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/// Checks the symbols that a player names, in order from the one that stands for 1.
pub fn parse_symbols(text: &str) -> Result<Vec<char>, Message> {
    let symbols: Vec<char> = super::decode::plain(text).chars().filter(|symbol| !matches!(symbol, ' ' | ',')).collect();
    for (at, &symbol) in symbols.iter().enumerate().take(MAX_SIZE) {
        if symbol.is_control() || (symbol.is_ascii() && !symbol.is_ascii_alphanumeric()) {
            return Err(msg::import_reserved_symbol(quoted(symbol)));
        }
        if symbols[..at].contains(&symbol) {
            return Err(msg::import_repeated_symbol(symbol));
        }
    }
    match symbols.len() {
        MIN_SIZE..=MAX_SIZE => Ok(symbols),
        count => Err(msg::import_symbol_count(MIN_SIZE, MAX_SIZE, count)),
    }
}

fn quoted(symbol: char) -> String {
    super::excerpt(symbol.encode_utf8(&mut [0; 4]))
}

/// Whether a cell so written is empty in every alphabet.
pub fn is_blank_mark(token: &str) -> bool {
    matches!(token, "" | "." | "_" | "*" | "-" | "+" | "?" | ".." | "__" | "--" | "-1")
        || ["null", "none", "nan", "na", "n/a", "nil"].iter().any(|word| token.eq_ignore_ascii_case(word))
}

/// The number in a cell, which may be written `07`, `7.` or `7.0`.
pub fn number(token: &str) -> Option<usize> {
    let digits = token.strip_suffix(".0").or(token.strip_suffix('.')).unwrap_or(token);
    digits.parse().ok().filter(|_| digits.len() <= 2 && !digits.starts_with('+'))
}

pub fn only_char(token: &str) -> Option<char> {
    token.chars().next().filter(|first| first.len_utf8() == token.len())
}

/// A way to turn what is written in cells into digits.
#[derive(Clone)]
pub struct Alphabet {
    pub symbols: Symbols,
    size: usize,
}

impl Alphabet {
    pub fn new(symbols: Symbols, size: usize) -> Self {
        Self { symbols, size }
    }

    /// The alphabets that the cells may be written in, likeliest first. There is always one.
    pub fn infer(tokens: &[&str], size: usize, named: Option<&[char]>) -> Result<Vec<Self>, Message> {
        if let Some(named) = named {
            return match named.len() {
                count if count == size => Ok(vec![Self::new(Symbols::Custom(named.to_vec()), size)]),
                count => Err(msg::import_symbols_misfit(size, count)),
            };
        }
        let count = |wanted: &dyn Fn(&str) -> bool| tokens.iter().filter(|token| wanted(token)).count();
        let zeros = count(&|token| number(token) == Some(0));
        // A symbol that is used more often than a digit can be marks the blanks.
        let crosses_are_blank = count(&|token| matches!(token, "x" | "X")) > size || size < 24;
        let mut letters: Vec<char> = Vec::new();
        for symbol in tokens.iter().filter_map(|token| only_char(token)) {
            let is_letter = symbol.is_ascii_alphabetic() || !symbol.is_ascii();
            if is_letter && !letters.contains(&symbol) && letters.len() <= 2 * MAX_SIZE {
                letters.insert(letters.partition_point(|&other| other < symbol), symbol);
            }
        }
        if crosses_are_blank && letters.len() != size {
            letters.retain(|letter| !matches!(letter, 'x' | 'X'));
        }
        let is_lower = !letters.is_empty() && letters.iter().all(char::is_ascii_lowercase);
        let custom = |symbols: &str| {
            let cased = |symbol: char| if is_lower { symbol.to_ascii_lowercase() } else { symbol };
            Self::new(Symbols::Custom(symbols.chars().take(size).map(cased).collect()), size)
        };

        let digits = count(&|token| number(token).is_some_and(|value| value > 0));
        if letters.len() > digits.max(1) {
            let from_a = custom(LETTERS);
            let strays = letters.iter().filter(|&&letter| from_a.symbols.read(letter, size).is_none()).count();
            return match letters.len() {
                _ if strays == 0 => Ok(vec![from_a]),
                found if found == size => Ok(vec![Self::new(Symbols::Custom(letters), size)]),
                _ if strays == 1 => Ok(vec![from_a]),
                found => Err(msg::import_symbols_unknown(found, size)),
            };
        }

        let in_numbers = size > 9 && count(&|token| number(token).is_some_and(|value| value > 9)) > 0;
        let from_one = match () {
            _ if in_numbers => Self::new(Symbols::Numbers, size),
            _ if is_lower && size > 9 => custom(&DIGITS_THEN_LETTERS[1..]),
            _ => Self::new(Symbols::Standard, size),
        };
        let has_last = count(&|token| from_one.digit(token).is_some_and(|digit| digit.value() == size)) > 0;
        Ok(match zeros {
            _ if has_last || zeros > size || (size <= 9 && zeros == 0) => vec![from_one],
            0 if size == 16 && !in_numbers && !letters.is_empty() => vec![from_one, custom(DIGITS_THEN_LETTERS)],
            0 => vec![from_one],
            _ if size > 9 => vec![custom(DIGITS_THEN_LETTERS)],
            _ => vec![from_one, custom(DIGITS_THEN_LETTERS)],
        })
    }

    /// Such as “The symbols run from 0 to F”.
    pub fn label(&self) -> Message {
        let [first, last] = [0, self.size - 1].map(|index| self.symbols.show(Digit::from_index(index)));
        msg::reading_symbols(first, last)
    }

    pub fn digit(&self, token: &str) -> Option<Digit> {
        let symbol = match only_char(token) {
            Some(symbol) => symbol,
            None => char::from_digit(number(token).filter(|&value| value <= MAX_SIZE)? as u32, 36)?,
        };
        // Two figures stand for a letter only where the letters follow the digits.
        let follows_digits = self.symbols.character(Digit::from_index(0)).is_ascii_digit();
        self.symbols.read(symbol, self.size).filter(|_| follows_digits || only_char(token).is_some())
    }

    /// Whether something that is not a digit marks a blank.
    pub fn is_blank(&self, token: &str) -> bool {
        is_blank_mark(token) || matches!(token, "x" | "X") || number(token) == Some(0)
    }
}
