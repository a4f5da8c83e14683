//! JSON values and XML documents, which span lines and are read whole.

use super::value::Value;
use super::{Found, MAX_DOCUMENT_BYTES, matrices, opensudoku};

/// The deepest that lists, objects or elements may nest.
pub const MAX_DEPTH: usize = 64;

pub struct Whole {
    first_line: usize,
    text: String,
    /// The brackets that are open, in JSON.
    depth: usize,
}

impl Whole {
    pub fn starting(line: &str, first_line: usize) -> Option<Self> {
        let mut rest = line.trim_start().chars();
        let opens = match rest.next()? {
            '[' => !rest.next().is_some_and(char::is_alphabetic) || line.contains(','),
            '<' => rest.next().is_some_and(|next| next == '?' || next == '!' || next.is_alphabetic()),
            first => first == '{',
        };
        opens.then(|| Self { first_line, text: String::new(), depth: 0 })
    }

    fn is_xml(&self) -> bool {
        self.text.starts_with('<')
    }

    /// In a file with an object on each line, one that is cut short must not swallow the rest.
    pub fn is_interrupted_by(&self, line: &str) -> bool {
        self.text.starts_with("{\"")
            && line.starts_with("{\"")
            && self.text.lines().nth(1).is_none()
            && !self.text.trim_end().ends_with('[')
    }

    /// Tells whether that line ended it.
    pub fn push(&mut self, line: &str) -> Result<bool, String> {
        self.text += if self.text.is_empty() { line.trim_start() } else { line };
        self.text.push('\n');
        if self.text.len() > MAX_DOCUMENT_BYTES {
            return Err(format!("a JSON value or XML document is limited to {} MB", MAX_DOCUMENT_BYTES >> 20));
        }
        if self.is_xml() {
            return Ok(line.contains("</opensudoku>"));
        }
        let (mut is_quoted, mut is_escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = true,
                b'"' => is_quoted = !is_quoted,
                b'[' | b'{' if !is_quoted => self.depth += 1,
                b']' | b'}' if !is_quoted => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if self.depth > MAX_DEPTH {
                return Err(format!("the JSON is nested more than {MAX_DEPTH} deep"));
            }
        }
        Ok(self.depth == 0)
    }

    /// Its puzzles, or nothing if it is only rows in brackets.
    pub fn read(&self, named: Option<&[char]>) -> Option<Vec<Found>> {
        let at = |line: usize, readings| Found { line: self.first_line + line - 1, readings };
        if self.is_xml() {
            return Some(opensudoku::read(&self.text).into_iter().map(|(line, readings)| at(line, readings)).collect());
        }
        match Value::parse(&self.text) {
            Ok(value) if matrices::is_row(&value) => None,
            Ok(value) => Some(matrices::read(&value, named).into_iter().map(|readings| at(1, readings)).collect()),
            Err(_) if !self.text.contains(':') && self.depth == 0 => None,
            Err((line, cause)) => Some(vec![at(line.min(self.text.lines().count()), Err(cause))]),
        }
    }

    /// Each innermost list as a line of its own, with its line in the input.
    pub fn rows(&self) -> impl Iterator<Item = (usize, String)> {
        let lines = (self.first_line..).zip(self.text.lines());
        let lists = lines.flat_map(|(line, text)| text.split([']', '}']).map(move |list| (line, list)));
        let rows =
            lists.map(|(line, list)| (line, list.trim_matches(['[', '{', ',', ';', ' ', '\t']).replace('\'', "\"")));
        rows.filter(|(_, row)| !row.is_empty())
    }
}
