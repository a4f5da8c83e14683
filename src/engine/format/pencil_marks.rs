//! A grid in which each cell lists its candidates.

use super::alphabet::{Alphabet, is_blank_mark, number, only_char};
use super::cells::{self, Content, characters, digit_list, split_entry, write_digits};
use crate::model::exchange::Document;
use crate::model::grid::{Cell, DigitSet, Layout, Position, Symbols};
use crate::model::message::{Message, msg};

/// Follows a cell's last candidate, which would otherwise pass for a given.
const LONE_MARK: char = '?';

/// Forums flag the cells of a pattern, and put a minus before what a step removes. The position is the one before it.
pub fn unflagged(token: &str) -> String {
    token.replace(['*', '#', '^', '@', '%', '+', '<', '>', '(', ')', '{', '}', '[', ']', '-', LONE_MARK], "")
}

/// A grid with no blanks, in which cells list digits. One such cell among zeros is likelier a slip.
pub fn are_these(tokens: &[&str], size: usize) -> bool {
    let is_value = |token: &str| only_char(token).is_some() || number(token).is_some_and(|value| value <= size);
    let has_zeros = tokens.iter().any(|token| number(token) == Some(0));
    !tokens.iter().any(|token| is_blank_mark(token))
        && tokens.iter().filter(|it| !is_value(split_entry(it).0)).count() > usize::from(has_zeros)
}

pub fn read(tokens: &[&str], layout: &Layout, named: Option<&[char]>) -> Result<Document, Message> {
    let size = layout.size;
    let mut lists: Vec<String> = tokens.iter().map(|token| unflagged(split_entry(token).0)).collect();
    // Where digits alone are the symbols, a letter beside them tags a cell of a chain.
    if size <= 9 && named.is_none() && lists.iter().all(|list| list.contains(|symbol: char| symbol.is_ascii_digit())) {
        for list in &mut lists {
            *list = list.trim_matches(|symbol: char| symbol.is_ascii_alphabetic()).into();
        }
    }
    let listed = lists.concat();
    let symbols = match Alphabet::infer(&characters(&listed), size, named)?.swap_remove(0).symbols {
        // The count of a symbol says nothing here, where none marks a blank.
        _ if named.is_none() && size == 16 && listed.contains('0') => {
            Symbols::Custom("0123456789ABCDEF".chars().collect())
        }
        symbols => symbols,
    };
    let mut contents = Vec::with_capacity(tokens.len());
    for (at, (token, list)) in tokens.iter().zip(&lists).enumerate() {
        let digits = digit_list(list, &symbols, size).filter(|digits| !digits.is_empty());
        // A negative number is no value, though it looks like one removed candidate.
        let digits = digits.filter(|digits| digits.len() > 1 || !token.contains('-'));
        let digits = digits.ok_or_else(|| cells::stray(token, at, size))?;
        contents.push(match digits.single() {
            Some(digit) if !token.ends_with(LONE_MARK) => Content::value(digit.value(), split_entry(token).1),
            _ => Content::candidates(digits, size),
        });
    }
    let document = cells::with_puzzle(cells::assemble(layout.clone(), &contents)?, |it| it.with_symbols(symbols));
    Ok(cells::as_sukaku_if_blank(document))
}

/// At the start of an ordinary puzzle the grid is the plain one that other programs expect.
/// Later a lone candidate may rest on a mistake, so it is marked.
pub fn marks_lone_candidates(position: &Position) -> bool {
    position.puzzle.limits().is_some() || *position != Position::start(position.puzzle.clone())
}

/// What to write in each cell.
pub fn write(position: &Position) -> Result<Vec<String>, Message> {
    let (puzzle, marks_lone) = (&position.puzzle, marks_lone_candidates(position));
    let token = |(cell, candidates): (Cell, DigitSet)| {
        let list = write_digits(position.values[cell].map_or(candidates, DigitSet::only), puzzle.symbols());
        match position.values[cell] {
            Some(_) if puzzle.givens()[cell].is_none() => Ok(format!("+{list}")),
            None if candidates.is_empty() => Err(msg::export_no_candidate()),
            None if candidates.len() == 1 && marks_lone => Ok(format!("{list}{LONE_MARK}")),
            _ => Ok(list),
        }
    };
    puzzle.geometry().cells().zip(position.candidates()).map(token).collect()
}
