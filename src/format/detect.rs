//! Tells the format from the content, a line at a time, so that a file of any length streams.

use super::decode::{Decoded, Decoder, plain};
use super::progress::{self, Section};
use super::row::{self, Row};
use super::table::Table;
use super::whole::Whole;
use super::{Readings, certain, excerpt, hodoku, line, links, titled};

/// A puzzle, or what stands in the place of one.
pub struct Found {
    pub line: usize,
    pub readings: Readings,
}

#[derive(Default)]
pub struct Importer {
    decoder: Decoder,
    reader: Reader,
}

#[derive(Default)]
struct Reader {
    named: Option<Vec<char>>,
    /// Someone is typing, so a grid is answered at once, without waiting for what may follow it.
    is_eager: bool,
    line: usize,
    whole: Option<Whole>,
    table: Table,
    section: Section,
    /// The last grid, which later grids and moves may add progress to.
    held: Option<Found>,
    title: String,
    comment: String,
    /// Words among puzzle lines. They are a fault unless the file began with a title.
    stray: Option<Found>,
    has_titles: bool,
    /// The likeliest cause, should the input turn out to hold no puzzle.
    suspect: Option<Found>,
    found: Vec<Found>,
    count: usize,
    has_stopped: bool,
}

impl Importer {
    pub fn new(named: Option<Vec<char>>, is_eager: bool) -> Self {
        Self { reader: Reader { named, is_eager, ..Reader::default() }, ..Self::default() }
    }

    /// No bytes mark the end of the input.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Found> {
        let Self { decoder, reader } = self;
        if bytes.is_empty() {
            decoder.finish(&mut |decoded| reader.take(decoded));
            reader.finish();
        } else {
            decoder.feed(bytes, &mut |decoded| reader.take(decoded));
        }
        std::mem::take(&mut reader.found)
    }

    /// Whether it has met something after which reading on is pointless.
    pub fn has_stopped(&self) -> bool {
        self.reader.has_stopped
    }
}

impl Reader {
    fn take(&mut self, decoded: Decoded) {
        self.line += 1;
        let cause = match decoded {
            _ if self.has_stopped => return,
            Decoded::Line(text) => return self.take_line(text),
            Decoded::TooLong { limit } => format!("the line is longer than the limit of {} kB", limit >> 10),
            Decoded::NotText => {
                "this is not text. A picture, a PDF or a workbook must be typed in, or saved as text".into()
            }
        };
        self.end_grid();
        self.has_stopped = self.count == 0 || !cause.starts_with("the line");
        self.whole = None;
        self.emit(self.line, Err(cause));
    }

    fn take_line(&mut self, text: &str) {
        if self.whole.as_ref().is_some_and(|whole| whole.is_interrupted_by(text)) {
            self.end_whole();
        }
        if self.whole.is_none() {
            self.whole = Whole::starting(text, self.line);
        }
        match self.whole.as_mut().map(|whole| whole.push(text)) {
            None => self.take_text(text),
            Some(Ok(false)) => {}
            Some(Ok(true)) => self.end_whole(),
            Some(Err(cause)) => {
                (self.whole, self.has_stopped) = (None, true);
                self.emit(self.line, Err(cause));
            }
        }
    }

    fn end_whole(&mut self) {
        let Some(whole) = self.whole.take() else { return };
        match whole.read(self.named.as_deref()) {
            Some(found) => {
                self.end_grid();
                found.into_iter().for_each(|Found { line, readings }| self.emit(line, readings));
            }
            // It is rows in brackets, as programming languages print them.
            None => {
                let last = self.line;
                for (line, text) in whole.rows() {
                    self.line = line;
                    self.take_text(&text);
                }
                self.line = last;
            }
        }
    }

    fn take_text(&mut self, raw: &str) {
        if let Some(document) = line::read_plain(raw) {
            return self.take_puzzle(certain(document));
        }
        let text = plain(raw);
        let trimmed = text.trim();
        // A spreadsheet writes a broken cell as “#REF!”.
        let is_content = trimmed.starts_with("#p=") || trimmed.contains("!,") && !self.table.is_idle();
        if let Some(remark) = ["#", "//"].iter().find_map(|mark| trimmed.strip_prefix(mark)).filter(|_| !is_content) {
            return self.take_remark(remark);
        }
        if let Some(section) = Section::named(trimmed) {
            self.end_grid();
            self.section = section;
            return;
        }
        let held = self.held.as_mut().and_then(|held| held.readings.as_mut().ok());
        if self.section.take(trimmed, held) {
            return;
        }
        if trimmed.is_empty() && !text.contains('\t') {
            let grids = self.table.pause(self.named.as_deref());
            return self.take_grids(grids);
        }
        if progress::is_move(trimmed) && self.table.is_idle() {
            self.end_grid();
            if let Some(held) = &mut self.held {
                return progress::apply_move(trimmed, &mut held.readings);
            }
        }
        let named = self.named.as_deref();
        let puzzle = match links::read(trimmed) {
            Some(Err(cause)) if cause == links::NOT_A_PUZZLE => {
                self.suspect = Some(Found { line: self.line, readings: Err(cause) });
                return;
            }
            Some(readings) => Some(readings),
            None if hodoku::is_library_line(trimmed) => Some(hodoku::read(trimmed)),
            None if row::is_rule(trimmed) => None,
            None => line::read(trimmed, named).or_else(|| line::read_spread(&text, named)),
        };
        match (puzzle, Row::read(&text, self.line).filter(|row| self.table.admits(row))) {
            (Some(readings), _) => self.take_puzzle(readings),
            (None, Some(row)) => {
                let grids = self.table.push(row, self.is_eager, named);
                self.take_grids(grids);
            }
            (None, None) if row::is_rule(trimmed) => self.table.is_framed |= trimmed.starts_with("*-"),
            (None, None) => {
                self.end_grid();
                self.take_words(trimmed, self.line);
            }
        }
    }

    /// SudoCue's headers are a letter and its text.
    fn take_remark(&mut self, remark: &str) {
        match remark.split_at_checked(1) {
            Some(("D", title)) if self.title.is_empty() => self.title = title.into(),
            Some(("C", comment)) => self.comment = comment.into(),
            _ => {}
        }
    }

    fn take_words(&mut self, words: &str, line: usize) {
        let is_figures = words.len() > 3 && words.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        let cause = match is_figures {
            true => line::size_of(words.len()).err().unwrap_or_default(),
            false => format!("“{}” is not a puzzle, nor a row of one", excerpt(words)),
        };
        let fault = Some(Found { line, readings: Err(cause) });
        self.has_titles |= self.count == 0 && self.held.is_none();
        if self.count == 0 && self.suspect.is_none() {
            self.suspect = fault;
        } else if !self.has_titles && self.held.is_none() && !words.contains(':') {
            self.flush_stray();
            self.stray = fault;
        }
        if !words.contains(':') && words.contains(char::is_alphabetic) {
            self.title = words.trim_matches([',', ';', '"', '\t', ' ']).into();
        }
    }

    fn flush_stray(&mut self) {
        self.found.extend(self.stray.take());
    }

    fn take_puzzle(&mut self, readings: Readings) {
        if !self.table.is_empty() {
            self.end_grid();
        }
        self.flush_stray();
        let readings = self.with_title(readings);
        self.emit(self.line, readings);
    }

    fn with_title(&mut self, readings: Readings) -> Readings {
        if self.title.is_empty() && self.comment.is_empty() {
            return readings;
        }
        titled(readings, &std::mem::take(&mut self.title), &std::mem::take(&mut self.comment))
    }

    fn end_grid(&mut self) {
        if let Some(row) = self.table.take_lone_word() {
            self.take_words(&row.cells.concat(), row.line);
        }
        let grids = self.table.end(self.named.as_deref());
        self.take_grids(grids);
    }

    fn take_grids(&mut self, grids: Vec<Found>) {
        for Found { line, readings } in grids {
            let is_progress = self.section == Section::State || self.table.is_framed;
            if self.held.as_mut().is_some_and(|held| progress::absorb(&mut held.readings, &readings, is_progress)) {
                continue;
            }
            let readings = self.with_title(readings);
            self.stray = None;
            self.release();
            self.held = Some(Found { line, readings });
        }
        if self.is_eager {
            self.release();
        }
    }

    fn release(&mut self) {
        self.count += usize::from(self.held.is_some());
        self.found.extend(self.held.take());
    }

    fn emit(&mut self, line: usize, readings: Readings) {
        self.release();
        self.count += 1;
        self.found.push(Found { line, readings });
    }

    fn finish(&mut self) {
        self.end_whole();
        self.end_grid();
        self.release();
        // A last line of words is a footer, unless it is a single word.
        self.stray.take_if(|_| self.title.contains(' '));
        self.flush_stray();
        if self.count == 0 {
            let empty =
                Found { line: 1, readings: Err("there is no puzzle: the text is empty, or all comments".into()) };
            self.found.push(self.suspect.take().unwrap_or(empty));
        }
    }
}
