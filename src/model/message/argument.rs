//! What fills a slot.

use super::Message;
use crate::model::grid::{Cell, Digit, Geometry, Symbols};

#[derive(Clone)]
pub enum Argument {
    /// A selector chooses by its value, or by its plural category.
    Number(usize),
    /// A digit as the puzzle writes it, or a character from the user's text.
    Symbol(char),
    /// The user's own text, or notation that is the same in every language.
    Text(String),
    /// Written `r4c7`. Both count from 1.
    Cell {
        row: u8,
        column: u8,
    },
    /// The same, spelt out.
    Place {
        row: u8,
        column: u8,
    },
    Key(Key),
    /// A selector chooses by a list's length.
    Message(Message),
}

/// Names a variant of a selector, such as `row` in `[row]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

impl From<bool> for Key {
    fn from(is_so: bool) -> Self {
        Self(if is_so { "yes" } else { "no" })
    }
}

impl Argument {
    pub fn digit(symbols: &Symbols, digit: Digit) -> Self {
        match symbols {
            Symbols::Numbers => Self::Number(digit.value()),
            _ => Self::Symbol(symbols.character(digit)),
        }
    }

    pub fn cell(geometry: &Geometry, cell: Cell) -> Self {
        Self::Cell { row: geometry.row(cell) as u8 + 1, column: geometry.column(cell) as u8 + 1 }
    }

    pub fn place(geometry: &Geometry, cell: Cell) -> Self {
        Self::Place { row: geometry.row(cell) as u8 + 1, column: geometry.column(cell) as u8 + 1 }
    }
}

/// Those that copy stay out of line, since there are hundreds of calls.
macro_rules! arguments_from {
    ($($(#[$attribute:meta])* $value:ident: $kind:ty => $argument:expr,)*) => {$(
        impl From<$kind> for Argument {
            $(#[$attribute])*
            fn from($value: $kind) -> Self {
                $argument
            }
        }
    )*};
}

arguments_from! {
    number: usize => Self::Number(number),
    number: u32 => Self::Number(number as usize),
    number: u16 => Self::Number(number.into()),
    number: u8 => Self::Number(number.into()),
    symbol: char => Self::Symbol(symbol),
    text: String => Self::Text(text),
    message: Message => Self::Message(message),
    #[inline(never)] text: &str => Self::Text(text.into()),
    #[inline(never)] text: &String => Self::Text(text.clone()),
    #[inline(never)] message: &Message => Self::Message(message.clone()),
    #[inline(never)] argument: &Argument => argument.clone(),
}
