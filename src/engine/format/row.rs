//! One line of text as a row of cells.

use super::alphabet::{is_blank_mark, only_char};
use super::bars;
use super::cells::characters;
use super::pencil_marks::unflagged;
use crate::model::grid::{MAX_SIZE, MIN_SIZE, box_shape};

/// A spreadsheet's row may have labels and empty cells around the grid.
const WIDEST: usize = 2 * MAX_SIZE;

#[derive(Clone)]
pub struct TextRow {
    pub line: usize,
    pub cells: Vec<String>,
    /// What parts its cells, where an empty field is a cell too.
    pub delimiter: Option<u8>,
    /// The indices of the cells that are in bold.
    pub bold: Vec<usize>,
    /// It is all dashes or stars, which make a line between rows unless the grid uses them for blanks.
    pub may_be_rule: bool,
}

/// A line of a frame. HoDoKu's have dots and quotes at their joints.
pub fn is_rule(text: &str) -> bool {
    let is_drawn = text.chars().all(|symbol| "-=+*|:.'_~! ".contains(symbol));
    is_drawn && ["--", "==", "**", "__", "~~", "-+-", ":-", "-:", "-|-", "- | -"].iter().any(|run| text.contains(run))
}

/// A row of pencil marks whose first cell is flagged with `#`, and so is no comment.
pub fn is_flagged_pencil_marks(text: &str) -> bool {
    let is_list = |cell: &String| unflagged(cell).bytes().all(|byte| (b'1'..=b'9').contains(&byte));
    let is_flag = matches!(text.as_bytes(), [b'#', b'1'..=b'9' | b'-', ..]) && text.contains('|');
    is_flag && TextRow::read(text, 0).is_some_and(|row| row.cells.len() == 9 && row.cells.iter().all(is_list))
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

/// The rows of a grid that is written on one line, with a mark between them.
pub fn split(text: &str) -> Option<Vec<String>> {
    let grid = text.split(" #").next()?.rsplit([':', '=']).next()?.trim_matches([' ', '\t', '"', '\'', ';']);
    // On a 16×16 or 25×25, four or five groups between bars are one row.
    [("/", MIN_SIZE), ("\\n", MIN_SIZE), ("\\", MIN_SIZE), (";", MIN_SIZE), ("|", 6)].into_iter().find_map(
        |(mark, fewest)| {
            let mut rows: Vec<&str> =
                grid.split(mark).map(str::trim).filter(|row| !row.is_empty()).take(WIDEST).collect();
            let size = Some(rows.len()).filter(|&count| count >= fewest)?;
            // Bare groups between such marks may be a row of pencil marks.
            if matches!(mark, ";" | "|") && !rows[1].contains([' ', ',']) {
                return None;
            }
            // A title may come before, and a comment after.
            if !rows[1].contains(' ') {
                rows[0] = rows[0].split_whitespace().next_back()?;
                rows[size - 1] = rows[size - 1].split_whitespace().next()?;
            }
            // A slip in one row is then named as it is in a grid.
            let whole =
                rows.iter().filter(|row| TextRow::read(row, 0).is_some_and(|row| row.cells.len() == size)).count();
            (whole + 1 >= size).then(|| rows.into_iter().map(String::from).collect())
        },
    )
}

/// Words are cells, unless they are a row's boxes.
fn between_spaces(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split([' ', '\t', '|', '!']).filter(|word| !word.is_empty()).collect();
    if let [label, rest @ ..] = &words[..]
        && is_label(label)
        && (are_boxes(rest) || matches!(rest, [row] if row.len() == 9))
    {
        return [*label].into_iter().chain(characters(&rest.concat())).map(String::from).collect();
    }
    let joined = words.concat();
    if words.len() < MIN_SIZE || are_boxes(&words) { characters(&joined) } else { words }
        .into_iter()
        .map(String::from)
        .collect()
}

/// Such as `A`, `4`, `r4` or `4:`.
fn is_label(word: &str) -> bool {
    let name = word.trim_end_matches([':', ')']);
    let name = name.strip_prefix(['r', 'R']).filter(|number| !number.is_empty()).unwrap_or(name);
    only_char(name).is_some_and(|symbol| symbol.is_ascii_alphanumeric())
}

fn are_boxes(words: &[&str]) -> bool {
    let size: usize = words.iter().map(|word| word.chars().count()).sum();
    let is_box = |word: &&str| box_shape(size).is_some_and(|(_, width)| width > 2 && word.chars().count() == width);
    let may_be_pencil_marks = words.concat().bytes().all(|byte| (b'1'..=b'4').contains(&byte));
    size <= MAX_SIZE && words.iter().all(is_box) && !may_be_pencil_marks
}

fn is_cell(token: &str) -> bool {
    if token.chars().count() <= 2 || is_blank_mark(token) || token.ends_with(".0") {
        return true;
    }
    let list = unflagged(token);
    let is_date = token.contains('-') && token.contains('0');
    let is_rising = list.len() <= MAX_SIZE
        && list.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
        && list.as_bytes().is_sorted();
    let is_dashes = token.bytes().all(|byte| byte == b'-');
    !is_date && !is_dashes && (is_rising || list.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_lettered(cell: &str) -> bool {
    !is_blank_mark(cell) && cell.contains(|it: char| it.is_alphabetic() && !"xXu".contains(it))
}

/// Whether it has a capital followed by small letters, as a title does and a row does not.
fn has_word(text: &str) -> bool {
    text.as_bytes()
        .windows(3)
        .any(|run| run[0].is_ascii_uppercase() && run[1..].iter().all(|it| it.is_ascii_lowercase() && *it != b'x'))
}

impl TextRow {
    pub fn read(text: &str, line: usize) -> Option<Self> {
        let text = text.split(" # ").next().unwrap_or(text);
        let mut bold = Vec::new();
        let (cells, delimiter) = match fields(text) {
            Some((cells, delimiter)) => (cells, Some(delimiter)),
            None if is_rule(text) && text.contains(['+', ':', '.', '=']) && text.contains(['-', '=']) => return None,
            None => match bars::read(text) {
                Some(cells) => {
                    bold.extend((0..cells.len()).filter(|&at| cells[at].1));
                    (cells.into_iter().map(|(cell, _)| cell).collect(), Some(b'|'))
                }
                None => (between_spaces(text.trim_end().trim_end_matches([';', '/'])), None),
            },
        };
        let strangers = cells.iter().filter(|cell| !is_cell(cell)).count();
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_words = 2 * strangers > filled
            || delimiter.is_none() && has_word(text) && (strangers == 0 || 3 * strangers >= filled);
        let row = Self { line, cells, delimiter, bold, may_be_rule: is_rule(text.trim()) };
        ((MIN_SIZE..=WIDEST).contains(&row.cells.len()) && !is_words).then_some(row)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub fn has_letters(&self) -> bool {
        self.cells.iter().any(|cell| is_lettered(cell))
    }

    /// Whether its only letters are a label at its start, which may be repeated at its end.
    pub fn is_labelled(&self) -> bool {
        let label = &self.cells[0];
        is_label(label) && self.cells[1..].iter().all(|cell| cell == label || !is_lettered(cell))
    }

    /// Whether it could be a whole 4×4 on one line.
    pub fn is_small_puzzle(&self) -> bool {
        let fits =
            |cell: &String| is_blank_mark(cell) || only_char(cell).is_some_and(|symbol| "01234xX".contains(symbol));
        self.cells.len() == 16 && self.cells.iter().all(fits)
    }
}
