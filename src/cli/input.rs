//! The puzzles of a file or of standard input, read as they are needed.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};

use super::arguments::Source;
use crate::engine::format::{Imported, Importer, Origin};
use crate::model::message::{Message, msg};

/// A few hundred puzzle lines: a batch, so that a quick puzzle is read, answered and freed by one thread.
const CHUNK_BYTES: usize = 32 << 10;
/// What an error counts for, beside a puzzle's cells.
const ERROR_CELLS: usize = 16;

pub struct Item {
    pub found: Imported,
    /// About how many bytes of the input come up to its end.
    pub progress: u64,
}

pub struct Input {
    name: Message,
    reader: Box<dyn Read + Send>,
    length: Option<u64>,
    importer: Importer,
    chunk: Vec<u8>,
    waiting: VecDeque<Item>,
    bytes_read: u64,
}

impl Input {
    pub fn open(source: &Source) -> io::Result<Self> {
        let path = source.file.as_deref().filter(|path| path.as_os_str() != "-");
        let name = path.map_or(msg::command_standard_input(), |path| Message::verbatim(path.display().to_string()));
        let file = path.map(File::open).transpose().map_err(|error| unreadable(&name, &error))?;
        let is_typed = file.is_none() && io::stdin().is_terminal();
        if is_typed {
            eprintln!("{}", msg::command_prompt());
        }
        let origin = match &file {
            Some(file) if file.metadata().is_ok_and(|it| it.is_file()) => Origin::File,
            _ if is_typed => Origin::Keyboard,
            _ => Origin::Pipe,
        };
        Ok(Self {
            name,
            length: file.as_ref().and_then(|file| file.metadata().ok()).map(|it| it.len()).filter(|&bytes| bytes > 0),
            reader: file.map_or(Box::new(io::stdin()), |file| Box::new(file)),
            importer: Importer::new(source.symbols.as_deref().map(Vec::from), origin),
            chunk: vec![0; CHUNK_BYTES],
            waiting: VecDeque::new(),
            bytes_read: 0,
        })
    }

    /// In bytes, if it is a file.
    pub fn length(&self) -> Option<u64> {
        self.length
    }

    /// The next puzzles, or none at the end. It waits for input only while it has none to give.
    pub fn take(&mut self, most: usize) -> io::Result<Vec<Item>> {
        if self.waiting.is_empty() {
            self.refill(0);
        }
        while self.waiting.is_empty() && !self.importer.has_ended() {
            let count = match self.reader.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                outcome => outcome.map_err(|error| unreadable(&self.name, &error))?,
            };
            self.importer.feed(&self.chunk[..count]);
            self.refill(count as u64);
        }
        Ok(self.waiting.drain(..most.min(self.waiting.len())).collect())
    }

    /// Takes about as many puzzles as a chunk has room for, and shares the bytes just read among them.
    fn refill(&mut self, bytes: u64) {
        let mut cells = 0;
        while cells < 2 * CHUNK_BYTES
            && let Some(found) = self.importer.next_found()
        {
            cells += match found.readings.as_deref() {
                Ok([first, ..]) => first.document.position.values.values().len(),
                _ => ERROR_CELLS,
            };
            self.waiting.push_back(Item { found, progress: self.bytes_read });
        }
        let share = bytes / self.waiting.len().max(1) as u64;
        for (nth, item) in (1..).zip(&mut self.waiting) {
            item.progress += nth * share;
        }
        self.bytes_read += bytes;
    }
}

fn unreadable(name: &Message, error: &io::Error) -> io::Error {
    io::Error::other(msg::command_unreadable(name, error.to_string()))
}
