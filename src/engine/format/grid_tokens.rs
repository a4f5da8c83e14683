//! A puzzle from one token for each cell.

use super::alphabet::Alphabet;
use super::cells::*;
use super::{Readings, certain, pencil_marks};
use crate::model::exchange::Reading;
use crate::model::grid::Layout;
use crate::model::message::Message;

/// Reads a token for each cell of the layout: values and blanks, or pencil marks.
pub fn read(tokens: &[&str], layout: &Layout, named: Option<&[char]>) -> Readings {
    let size = layout.size;
    if pencil_marks::are_these(tokens, size) {
        return certain(pencil_marks::read(tokens, layout, named)?);
    }
    let alphabets = Alphabet::infer(tokens, size, named)?;
    let read_in = |alphabet: &Alphabet| {
        let mut cells = Vec::with_capacity(tokens.len());
        for (at, token) in tokens.iter().enumerate() {
            let (value, is_given) = split_entry(token);
            cells.push(match alphabet.digit(value) {
                Some(digit) => Content::value(digit.value(), is_given),
                None if alphabet.is_blank(token) => Content::default(),
                None => return Err(stray(token, at, size)),
            });
        }
        let document = with_puzzle(assemble(layout.clone(), &cells)?, |p| p.with_symbols(alphabet.symbols.clone()));
        Ok(Reading::new(if alphabets.len() > 1 { alphabet.label() } else { Message::EMPTY }, document))
    };
    alphabets.iter().map(read_in).collect()
}
