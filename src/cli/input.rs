//! The puzzles of a file or of standard input, read as they are needed.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};

use super::arguments::Source;
use crate::format::{Found, Importer};

/// A few hundred puzzle lines: a batch, so that a quick puzzle is read, answered and freed by one thread.
const CHUNK_BYTES: usize = 32 << 10;

pub struct Item {
    pub found: Found,
    /// About how many bytes of the input come up to its end.
    pub progress: u64,
}

pub struct Input {
    name: String,
    reader: Box<dyn Read + Send>,
    length: Option<u64>,
    importer: Importer,
    chunk: Vec<u8>,
    waiting: VecDeque<Item>,
    bytes_read: u64,
    has_ended: bool,
}

impl Input {
    pub fn open(source: &Source) -> io::Result<Self> {
        let path = source.file.as_deref().filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard input".into(), |path| path.display().to_string());
        let file = path.map(File::open).transpose().map_err(|error| unreadable(&name, &error))?;
        let is_typed = file.is_none() && io::stdin().is_terminal();
        if is_typed {
            eprintln!("Type or paste puzzles. Ctrl+D ends the input.");
        }
        Ok(Self {
            name,
            length: file.as_ref().and_then(|file| file.metadata().ok()).map(|it| it.len()).filter(|&bytes| bytes > 0),
            reader: file.map_or(Box::new(io::stdin()), |file| Box::new(file)),
            importer: Importer::new(source.symbols.as_deref().map(Vec::from), is_typed),
            chunk: vec![0; CHUNK_BYTES],
            waiting: VecDeque::new(),
            bytes_read: 0,
            has_ended: false,
        })
    }

    /// In bytes, if it is a file.
    pub fn length(&self) -> Option<u64> {
        self.length
    }

    /// The next puzzles, or none at the end. It waits for input only while it has none to give.
    pub fn take(&mut self, most: usize) -> io::Result<Vec<Item>> {
        while self.waiting.is_empty() && !self.has_ended {
            let count = match self.reader.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                outcome => outcome.map_err(|error| unreadable(&self.name, &error))?,
            };
            let found = self.importer.feed(&self.chunk[..count]);
            let (start, share) = (self.bytes_read, (count / found.len().max(1)) as u64);
            self.waiting.extend((1..).zip(found).map(|(nth, found)| Item { found, progress: start + nth * share }));
            self.bytes_read += count as u64;
            self.has_ended = count == 0 || self.importer.has_stopped();
        }
        Ok(self.waiting.drain(..most.min(self.waiting.len())).collect())
    }
}

fn unreadable(name: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("cannot read {name}: {error}"))
}
