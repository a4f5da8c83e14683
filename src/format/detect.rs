//! Tells the format from the content, a line at a time.

use super::decode::{Decoded, Decoder};
use super::value::Value;
use super::{Readings, certain, hodoku, json, line};

/// A puzzle, or what stands in the place of one.
pub struct Found {
    pub line: usize,
    pub readings: Readings,
}

#[derive(Default)]
pub struct Importer {
    decoder: Decoder,
    named: Option<Vec<char>>,
    line: usize,
}

impl Importer {
    pub fn new(named: Option<Vec<char>>, _eager: bool) -> Self {
        Self { named, ..Self::default() }
    }

    /// No bytes mark the end of the input.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Found> {
        let (mut found, named) = (Vec::new(), self.named.as_deref());
        let mut sink = |decoded: Decoded| {
            self.line += 1;
            let readings = match decoded {
                Decoded::Line(text) if text.trim().is_empty() || text.starts_with('#') => return,
                Decoded::Line(text) if hodoku::is_library_line(text) => hodoku::read(text),
                Decoded::Line(text) if text.starts_with('{') => Value::parse(text)
                    .map_err(|(_, cause)| cause)
                    .and_then(|object| json::read(&line::tokens(object.get("givens").text()), &object, named)),
                Decoded::Line(text) => (line::read_plain(text).map(certain).or_else(|| line::read(text, named)))
                    .unwrap_or_else(|| line::read_cells(text.split(' ').next().unwrap_or(text), named)),
                _ => Err("this is not a line of text".into()),
            };
            found.push(Found { line: self.line, readings });
        };
        if bytes.is_empty() {
            self.decoder.finish(&mut sink)
        } else {
            self.decoder.feed(bytes, &mut sink)
        }
        found
    }

    pub fn has_stopped(&self) -> bool {
        false
    }
}
