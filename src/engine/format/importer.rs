//! From bytes, as they arrive, to puzzles, as they are asked for.

use super::Readings;
use super::decode::Decoder;
use super::detect::Reader;

/// A puzzle, or what stands in the place of one.
pub struct Imported {
    pub line: usize,
    pub readings: Readings,
}

/// Where the input comes from, which decides how long a puzzle may wait for what follows it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    /// A line waits for the next, which may be its region map.
    #[default]
    File,
    /// The writer may be waiting for an answer, so a line is answered at once.
    Pipe,
    /// A grid is answered at once too.
    Keyboard,
}

pub struct Importer {
    decoder: Decoder,
    reader: Reader,
    origin: Origin,
    has_ended: bool,
}

const CHUNK_BYTES: usize = 64 << 10;

impl Importer {
    pub fn new(named: Option<Vec<char>>, origin: Origin) -> Self {
        let reader = Reader::new(named, origin == Origin::Keyboard);
        Self { decoder: Decoder::default(), reader, origin, has_ended: false }
    }

    /// No bytes mark the end of the input.
    pub fn feed(&mut self, bytes: &[u8]) {
        let Self { decoder, reader, .. } = self;
        if bytes.is_empty() {
            decoder.finish(&mut |decoded| reader.take(decoded));
            reader.finish();
        } else {
            decoder.feed(bytes, &mut |decoded| reader.take(decoded));
        }
        self.has_ended = bytes.is_empty() || reader.has_stopped;
    }

    /// The next puzzle of what has been fed. Take them all before feeding more, and memory stays flat.
    pub fn next_found(&mut self) -> Option<Imported> {
        let keeps_last = self.origin == Origin::File && !self.has_ended;
        self.reader.queue.pop(keeps_last)
    }

    /// Whether the input is over, or has something after which reading on is pointless.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Feeds it a whole input, a chunk at a time as its puzzles are asked for.
    pub fn read(mut self, bytes: &[u8]) -> impl Iterator<Item = Imported> + '_ {
        let mut chunks = bytes.chunks(CHUNK_BYTES);
        std::iter::from_fn(move || {
            loop {
                match self.next_found() {
                    None if !self.has_ended() => self.feed(chunks.next().unwrap_or_default()),
                    found => return found,
                }
            }
        })
    }
}
