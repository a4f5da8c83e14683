//! JSON values, XML documents and Solo's saved games, which span lines and are read whole.

use super::MAX_DEPTH;
use super::json_grid;
use super::xml_document;
use std::iter::{from_fn, once};
use std::sync::Arc;

use super::Stream;
use super::{Imported, MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, code, long_json, matrices, solo};
use crate::model::message::{Message, msg};

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Json,
    Xml,
    Solo,
}

pub struct Multiline {
    syntax: Syntax,
    first_line: usize,
    line_count: usize,
    text: String,
    /// The brackets that are open, in JSON.
    depth: usize,
    /// Why it is refused. The rest of it is then passed over, so that what follows is still read.
    fault: Option<Imported>,
}

pub enum Contents {
    Puzzles(Stream),
    /// Rows in brackets, as programming languages print them: each with its line in the input.
    Rows {
        rows: Box<dyn Iterator<Item = (usize, String)> + Send>,
        are_many: bool,
    },
}

impl Multiline {
    pub fn starting(line: &str, first_line: usize) -> Option<Self> {
        let mut rest = line.trim_start().chars();
        let syntax = match rest.next()? {
            '{' => Syntax::Json,
            '[' if !rest.next().is_some_and(char::is_alphabetic) || line.contains(',') => Syntax::Json,
            '<' if rest.next().is_some_and(|next| next == '?' || next == '!' || next.is_alphabetic()) => Syntax::Xml,
            'S' if line.starts_with(solo::SAVE_OPENING) => Syntax::Solo,
            _ => return None,
        };
        Some(Self { syntax, first_line, line_count: 0, text: String::new(), depth: 0, fault: None })
    }

    /// In a file with a puzzle on each line, one that is cut short must not swallow the rest.
    pub fn is_interrupted_by(&self, line: &str) -> bool {
        let is_object_cut_short = || self.text.starts_with("{\"") && !self.text.trim_end().ends_with('[');
        match self.syntax {
            Syntax::Solo => line.starts_with(solo::SAVE_OPENING),
            _ if self.line_count > 1 => false,
            _ => self.depth > MAX_DEPTH || line.starts_with("{\"") && is_object_cut_short(),
        }
    }

    /// Tells whether that line ended it.
    pub fn push(&mut self, line: &str) -> bool {
        let line = if self.line_count == 0 { line.trim_start() } else { line };
        self.line_count += 1;
        if self.text.len() + line.len() >= MAX_DOCUMENT_BYTES {
            self.refuse(msg::import_large_document(MAX_DOCUMENT_BYTES >> 20));
        }
        if self.fault.is_none() {
            self.text.reserve(line.len() + 1);
            self.text.extend([line, "\n"]);
        }
        match self.syntax {
            Syntax::Xml => xml_document::CLOSINGS.iter().any(|closing| line.contains(closing)),
            Syntax::Solo => false,
            Syntax::Json => {
                self.count_brackets(line);
                self.depth == 0
            }
        }
    }

    pub fn refuse(&mut self, cause: Message) {
        self.text = String::new();
        self.fault.get_or_insert(Imported { line: self.first_line + self.line_count - 1, readings: Err(cause) });
    }

    fn count_brackets(&mut self, line: &str) {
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
            if self.depth > MAX_DEPTH && self.fault.is_none() {
                self.refuse(msg::import_json_depth(MAX_DEPTH));
            }
        }
    }

    pub fn read(self, named: Option<&[char]>) -> Contents {
        let only = |found| Contents::Puzzles(Box::new(once(found)));
        let line = self.first_line;
        match (self.fault, self.syntax) {
            (Some(fault), _) => return only(fault),
            (None, Syntax::Xml) => return Contents::Puzzles(xml_document::read(self.text, line)),
            (None, Syntax::Solo) => return only(Imported { line, readings: solo::read_save(&self.text) }),
            (None, Syntax::Json) => {}
        }
        let text = Arc::new(self.text);
        let has_keys = || text.lines().any(|line| code::uncommented(line).contains(':'));
        match long_json::parse(&text) {
            Ok(value) if json_grid::is_row(&value) => rows(text, line),
            Ok(value) => Contents::Puzzles(Box::new(
                matrices::read(value, named).map(move |readings| Imported { line, readings }),
            )),
            Err(_) if self.depth == 0 && !has_keys() => rows(text, line),
            Err((at, cause)) => only(Imported { line: line + at.min(self.line_count) - 1, readings: Err(cause) }),
        }
    }
}

/// Each innermost list as a line of its own.
fn rows(text: Arc<String>, mut line: usize) -> Contents {
    let are_many = text.len() > MAX_LINE_BYTES;
    let mut at = 0;
    let lists = from_fn(move || {
        let list = text[at..].split_inclusive([']', '}', '\n']).next()?;
        let row = list.trim_matches(['[', ']', '{', '}', '(', ')', ',', ';', ' ', '\t', '\n']).replace('\'', "\"");
        let found = (line, row);
        at += list.len();
        line += usize::from(list.ends_with('\n'));
        Some(found)
    });
    // After the rows may come a further argument, such as `dtype=int`.
    let is_row = |(_, row): &(usize, String)| !row.is_empty() && (!row.contains('=') || row.len() > 30);
    Contents::Rows { rows: Box::new(lists.filter(is_row)), are_many }
}
