//! The puzzle line: N² characters in reading order. The page reads links with it, so it stands apart from `format`.

use std::fmt;
use std::str::FromStr;

use super::{Geometry, Grid, LayoutError, MAX_SIZE, MIN_SIZE, Puzzle, Symbols, box_shape};
use crate::model::message::{Message, msg};

/// Why a text is not a puzzle line. Its message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(LineFault);

#[derive(Clone, Debug, PartialEq, Eq)]
enum LineFault {
    Empty,
    Length(usize),
    Symbol { symbol: char, at: usize, size: usize },
    Layout(LayoutError),
}

impl Grid {
    /// Reads a line of any size from 4 to 25, with `.` or `0` for a blank. Also gives the size.
    pub fn from_line(line: &str) -> Result<(Self, usize), ParseError> {
        let length = line.chars().count();
        let size = length.isqrt();
        if size * size != length || !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(ParseError(if length == 0 { LineFault::Empty } else { LineFault::Length(length) }));
        }
        let mut values = Vec::with_capacity(length);
        for (at, symbol) in line.chars().enumerate() {
            let value = Symbols::Standard.read(symbol, size);
            if value.is_none() && !matches!(symbol, '.' | '0') {
                return Err(ParseError(LineFault::Symbol { symbol, at, size }));
            }
            values.push(value);
        }
        Ok((values.into(), size))
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    /// Whatever follows the puzzle after white space is a comment.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (givens, size) = Grid::from_line(text.split_whitespace().next().unwrap_or_default())?;
        let geometry = Geometry::classic(size).map_err(|error| ParseError(LineFault::Layout(error)))?;
        Ok(Self::new(geometry, givens))
    }
}

impl ParseError {
    pub(crate) fn message(&self) -> Message {
        match self.0 {
            LineFault::Empty => msg::line_empty(),
            LineFault::Length(length) => {
                let sizes = (MIN_SIZE..=MAX_SIZE).filter(|&size| box_shape(size).is_some());
                let size = sizes.min_by_key(|size| length.abs_diff(size * size)).unwrap_or(MIN_SIZE);
                msg::line_length(length, size, size * size)
            }
            LineFault::Symbol { symbol, at, size } => msg::line_symbol(symbol, at / size + 1, at % size + 1, size),
            LineFault::Layout(ref error) => error.message(),
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ParseError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zeros_are_blanks_and_a_comment_may_follow() {
        assert_eq!(" 1030.4..2..3.3.1 easy".parse::<Puzzle>().unwrap().to_string(), "1.3..4..2..3.3.1");
    }

    #[test]
    fn a_refusal_names_the_cause_and_the_place() {
        let refusal = |text: &str| text.parse::<Puzzle>().unwrap_err().to_string();
        assert_eq!(refusal(" \n"), "there is no puzzle: the text is empty");
        assert_eq!(refusal(&".".repeat(80)), "the puzzle has 80 cells, and a 9×9 grid needs 81");
        assert_eq!(refusal("......5........."), "“5” at row 2, column 3 is not a value of a 4×4 grid");
        assert_eq!(refusal("é..............."), "“é” at row 1, column 1 is not a value of a 4×4 grid");
        assert_eq!(refusal(&".".repeat(49)), "a 7×7 grid has no boxes, so it needs jigsaw regions");
    }
}
