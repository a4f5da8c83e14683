//! One line of text as a row of cells.

use super::alphabet::{is_blank_mark, only_char};
use super::cells::{characters, unflagged};
use crate::grid::{MAX_SIZE, MIN_SIZE, box_shape};

/// A spreadsheet's row may have labels and empty cells around the grid.
const WIDEST: usize = 2 * MAX_SIZE;

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// What parts its cells, where an empty field is a cell too.
    pub delimiter: Option<u8>,
    /// It is all dashes or stars, which make a line between rows unless the grid uses them for blanks.
    pub may_be_rule: bool,
}

/// A line of a frame. HoDoKu's have dots and quotes at their joints.
pub fn is_rule(text: &str) -> bool {
    let is_drawn = text.chars().all(|symbol| "-=+*|:.'_~! ".contains(symbol));
    is_drawn && ["--", "==", "**", "__", "~~", "-+-"].iter().any(|run| text.contains(run))
}

/// Fields by the commonest delimiter, with their quotes taken off.
pub fn fields(text: &str) -> Option<(Vec<String>, u8)> {
    let count = |delimiter: &u8| text.bytes().filter(|byte| byte == delimiter).count();
    let delimiter = [b',', b';', b'\t'].into_iter().max_by_key(count).filter(|it| count(it) >= MIN_SIZE - 1)?;
    // The crate's reader takes far longer to build than a row takes to read, and only quotes need it.
    if !text.contains('"') {
        return Some((
            text.split(char::from(delimiter)).map(|field| field.trim().trim_matches('\'').into()).collect(),
            delimiter,
        ));
    }
    let mut reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut output, mut ends) = (vec![0; text.len()], vec![0; count(&delimiter) + 2]);
    let (_, _, written, mut ended) = reader.read_record(text.as_bytes(), &mut output, &mut ends);
    ended += reader.read_record(&[], &mut output[written..], &mut ends[ended..]).3;
    let starts = [0].into_iter().chain(ends.iter().copied());
    let field = |(start, &end): (usize, &usize)| {
        String::from_utf8_lossy(&output[start..end]).trim().trim_matches(['"', '\'']).into()
    };
    Some((starts.zip(&ends[..ended]).map(field).collect(), delimiter))
}

/// A table with a bar between every two cells, as in Markdown.
fn between_bars(text: &str) -> Option<Vec<String>> {
    let cells: Vec<String> =
        text.trim().split('|').filter(|cell| !cell.is_empty()).map(|cell| cell.trim().into()).collect();
    (cells.len() >= MIN_SIZE && cells.iter().all(|cell| cell.chars().count() <= 2)).then_some(cells)
}

/// Words are cells, unless they are a row's boxes.
fn between_spaces(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split([' ', '\t', '|', '!']).filter(|word| !word.is_empty()).collect();
    let joined = words.concat();
    let symbols = characters(&joined);
    let is_box =
        |word: &&str| box_shape(symbols.len()).is_some_and(|(_, width)| width > 2 && word.chars().count() == width);
    let are_boxes = symbols.len() <= MAX_SIZE
        && words.iter().all(is_box)
        && !joined.bytes().all(|byte| (b'1'..=b'4').contains(&byte));
    if words.len() < MIN_SIZE || are_boxes { symbols } else { words }.into_iter().map(String::from).collect()
}

fn is_cell(token: &str) -> bool {
    let list = unflagged(token);
    token.chars().count() <= 2
        || is_blank_mark(token)
        || token.ends_with(".0")
        || list.len() <= MAX_SIZE
            && list.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
            && list.as_bytes().is_sorted()
        || list.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it has a capital followed by small letters, as a title does and a row does not.
fn has_word(text: &str) -> bool {
    text.as_bytes()
        .windows(3)
        .any(|run| run[0].is_ascii_uppercase() && run[1..].iter().all(|it| it.is_ascii_lowercase() && *it != b'x'))
}

impl Row {
    pub fn read(text: &str, line: usize) -> Option<Self> {
        let text = text.split(" # ").next().unwrap_or(text);
        let (cells, delimiter) = match fields(text) {
            Some((cells, delimiter)) => (cells, Some(delimiter)),
            None if is_rule(text) && text.contains(['+', ':', '.', '=']) && text.contains(['-', '=']) => return None,
            None => between_bars(text).map_or_else(|| (between_spaces(text), None), |cells| (cells, Some(b'|'))),
        };
        let strangers = cells.iter().filter(|cell| !is_cell(cell)).count();
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_words = 2 * strangers > filled
            || delimiter.is_none() && has_word(text) && (strangers == 0 || 3 * strangers >= filled);
        let row = Self { line, cells, delimiter, may_be_rule: is_rule(text.trim()) };
        ((MIN_SIZE..=WIDEST).contains(&row.cells.len()) && !is_words).then_some(row)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub fn has_letters(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| !is_blank_mark(cell) && cell.contains(|it: char| it.is_alphabetic() && !"xXu".contains(it)))
    }

    /// Whether it could be a whole 4×4 on one line.
    pub fn is_small_puzzle(&self) -> bool {
        let fits =
            |cell: &String| is_blank_mark(cell) || only_char(cell).is_some_and(|symbol| "01234xX".contains(symbol));
        self.cells.len() == 16 && self.cells.iter().all(fits)
    }
}
