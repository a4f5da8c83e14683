//! Tells the format from the content, a line at a time, so that a file of any length streams.

use super::Stream;
use super::decode::{Decoded, plain};
use super::fields;
use super::links::LinkTarget;
use super::multiline::{Contents, Multiline};
use super::progress::{self, Section};
use super::queue::Queue;
use super::row::{self, TextRow};
use super::spaced::SpacedGrid;
use super::table::Table;
use super::{
    Imported, MAX_LINE_BYTES, Readings, certain, code, excerpt, hodoku, latex, line, links, solo, sudokuwiki, titled,
};
use crate::model::message::{Message, msg};

#[derive(Default)]
pub struct Reader {
    pub queue: Queue,
    /// It has met something after which reading on is pointless.
    pub has_stopped: bool,
    named: Option<Vec<char>>,
    /// Someone is typing, so a grid is answered at once, without waiting for what may follow it.
    is_eager: bool,
    line: usize,
    multiline: Option<Multiline>,
    block: SpacedGrid,
    table: Table,
    section: Section,
    /// The last line was part of a program or of LaTeX.
    is_in_source: bool,
    title: String,
    comment: String,
    /// Words among puzzle lines. They are a fault unless the file began with a title.
    stray: Option<Imported>,
    has_titles: bool,
    /// The likeliest cause, should the input turn out to hold no puzzle.
    suspect: Option<Imported>,
}

fn too_long(limit: usize) -> Message {
    msg::import_long_line(limit >> 10)
}

fn not_a_row(text: &str) -> Message {
    msg::import_not_a_row(excerpt(text))
}

/// Reads a line in any of the formats that hold a whole puzzle in one word, other than a link.
fn read_one_line(text: &str, named: Option<&[char]>) -> Option<Readings> {
    if row::is_rule(text) {
        return None;
    }
    if hodoku::is_library_line(text) {
        return Some(hodoku::read(text));
    }
    solo::read_id(text).or_else(|| sudokuwiki::read_bare(text)).or_else(|| line::read(text, named))
}

impl Reader {
    pub fn new(named: Option<Vec<char>>, is_eager: bool) -> Self {
        Self { named, is_eager, ..Self::default() }
    }

    pub fn take(&mut self, decoded: Decoded) {
        self.line += 1;
        match decoded {
            _ if self.has_stopped => {}
            Decoded::Line(text) => self.take_line(text),
            Decoded::TooLong { limit } => self.refuse_line(too_long(limit)),
            Decoded::NotText => {
                self.end_block();
                self.end_grid();
                let is_first = self.queue.is_unused();
                self.refuse_line(msg::import_not_text());
                if is_first {
                    self.end_whole();
                    self.has_stopped = true;
                }
            }
        }
    }

    /// A line that cannot be read spoils the document that it is in, and nothing else.
    fn refuse_line(&mut self, cause: Message) {
        if let Some(whole) = &mut self.multiline {
            whole.push("");
            return whole.refuse(cause);
        }
        self.end_block();
        self.take_puzzle(Err(cause));
    }

    fn take_line(&mut self, text: &str) {
        if self.multiline.as_ref().is_some_and(|whole| whole.is_interrupted_by(text)) {
            self.end_whole();
        }
        if self.multiline.is_none() {
            self.multiline = Multiline::starting(text, self.line);
        }
        match self.multiline.as_mut().map(|whole| whole.push(text)) {
            None => self.take_text(text),
            Some(false) => {}
            Some(true) => self.end_whole(),
        }
    }

    fn end_whole(&mut self) {
        let Some(whole) = self.multiline.take() else { return };
        self.end_block();
        let stream = match whole.read(self.named.as_deref()) {
            Contents::Puzzles(stream) => stream,
            Contents::Rows { rows, are_many: true } => Self::new(self.named.clone(), false).into_stream(rows),
            Contents::Rows { rows, are_many: false } => return self.replay(rows, Self::take_text),
        };
        self.end_grid();
        self.queue.push_stream(stream);
    }

    /// Reads these lines, and no others, as their puzzles are asked for.
    fn into_stream(mut self, mut lines: Box<dyn Iterator<Item = (usize, String)> + Send>) -> Stream {
        Box::new(std::iter::from_fn(move || {
            while !self.has_stopped {
                if let Some(found) = self.queue.pop(true) {
                    return Some(found);
                }
                match lines.next() {
                    Some(line) => self.replay([line], Self::take_text),
                    None => self.finish(),
                }
            }
            self.queue.pop(false)
        }))
    }

    /// Takes lines that were kept back, each under its own number.
    fn replay(&mut self, lines: impl IntoIterator<Item = (usize, String)>, take: fn(&mut Self, &str)) {
        let last = self.line;
        for (line, text) in lines {
            self.line = line;
            take(self, &text);
        }
        self.line = last;
    }

    fn take_text(&mut self, raw: &str) {
        if raw.len() > MAX_LINE_BYTES {
            return self.refuse_line(too_long(MAX_LINE_BYTES));
        }
        if let Some(document) = line::read_plain(raw) {
            self.end_block();
            return self.take_puzzle(certain(document));
        }
        let text = plain(raw);
        if !self.block.is_empty() && self.block.push(self.line, &text, self.is_eager) {
            return;
        }
        self.end_block();
        if !self.block.push(self.line, &text, self.is_eager) {
            self.take_plain(&text);
        }
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            let lines = self.block.take();
            self.replay(lines, Self::take_plain);
        }
    }

    fn take_plain(&mut self, text: &str) {
        let trimmed = text.trim();
        // A spreadsheet writes a broken cell as “#REF!”.
        let is_content = trimmed.starts_with("#p=") || trimmed.contains("!,") && !self.table.is_idle();
        let remark = ["#", "//"].iter().find_map(|mark| trimmed.strip_prefix(mark));
        if let Some(remark) = remark.filter(|_| !is_content && !row::is_flagged_pencil_marks(trimmed)) {
            return self.take_remark(remark);
        }
        if let Some(section) = Section::named(trimmed) {
            self.end_grid();
            self.section = section;
            return;
        }
        let held = self.queue.held.as_mut().and_then(|held| held.readings.as_mut().ok());
        if self.section.take(trimmed, held) {
            return;
        }
        if trimmed.is_empty() && !text.contains('\t') {
            let grids = self.table.pause(self.named.as_deref());
            return self.take_grids(grids);
        }
        if progress::is_move(trimmed) && self.table.is_idle() {
            self.end_grid();
            if let Some(held) = &mut self.queue.held {
                return progress::apply_move(trimmed, &mut held.readings);
            }
        }
        let readings = match links::read(trimmed) {
            Some(LinkTarget::Puzzle(readings)) => Some(readings),
            Some(LinkTarget::Other) => {
                self.suspect = Some(Imported { line: self.line, readings: Err(msg::import_link_no_puzzle()) });
                return;
            }
            None => read_one_line(trimmed, self.named.as_deref()),
        };
        match readings {
            Some(Ok(readings)) => self.take_puzzle(Ok(readings)),
            _ if self.take_rows_within(trimmed) => {}
            Some(fault) => self.take_puzzle(fault),
            None => self.take_cells(text),
        }
    }

    /// Tells whether the line is source text around rows, or several rows.
    fn take_rows_within(&mut self, text: &str) -> bool {
        let source = latex::rows(text, self.is_in_source).or_else(|| code::rows(text, self.is_in_source));
        self.is_in_source = source.is_some();
        let Some(rows) = source.or_else(|| row::split(text)) else { return false };
        if rows.is_empty() && self.suspect.is_none() {
            self.suspect = Some(Imported { line: self.line, readings: Err(not_a_row(text)) });
        }
        for row in rows {
            self.take_cells(&row);
        }
        true
    }

    /// Takes the cells of a whole puzzle, or of one row.
    fn take_cells(&mut self, text: &str) {
        let (trimmed, named) = (text.trim(), self.named.as_deref());
        let is_rule = row::is_rule(trimmed);
        if !is_rule && let Some(readings) = line::read_spread(text, named) {
            return self.take_puzzle(readings);
        }
        match TextRow::read(text, self.line).filter(|row| self.table.admits(row)) {
            Some(row) => {
                let grids = self.table.push(row, self.is_eager, named);
                self.take_grids(grids);
            }
            None if is_rule => self.table.is_framed |= trimmed.starts_with("*-"),
            None => {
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
            true => fields::size_of(words.len()).err().unwrap_or_default(),
            false => not_a_row(words),
        };
        let fault = Some(Imported { line, readings: Err(cause) });
        self.has_titles |= self.queue.is_unused();
        if self.queue.is_unused() && self.suspect.is_none() {
            self.suspect = fault;
        } else if !self.has_titles && self.queue.held.is_none() && !words.contains(':') {
            self.flush_stray();
            self.stray = fault;
        }
        if !words.contains(':') && words.contains(char::is_alphabetic) {
            self.title = words.trim_matches([',', ';', '"', '\t', ' ']).into();
        }
    }

    fn flush_stray(&mut self) {
        if let Some(stray) = self.stray.take() {
            self.queue.push(stray);
        }
    }

    fn take_puzzle(&mut self, readings: Readings) {
        if !self.table.is_empty() {
            self.end_grid();
        }
        let readings = self.with_title(readings);
        match self.queue.pair_regions(Imported { line: self.line, readings }) {
            Some(found) => {
                self.flush_stray();
                self.queue.push(found);
            }
            None => self.stray = None,
        }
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

    fn take_grids(&mut self, grids: Vec<Imported>) {
        for found in grids {
            self.stray = None;
            let Some(Imported { line, readings }) = self.queue.pair_regions(found) else {
                self.title.clear();
                continue;
            };
            let is_progress = self.section == Section::State || self.table.is_framed;
            let held = self.queue.held.as_mut();
            if !held.is_some_and(|held| progress::absorb(&mut held.readings, &readings, is_progress)) {
                let readings = self.with_title(readings);
                self.queue.hold(Imported { line, readings });
            }
        }
        if self.is_eager {
            self.queue.close();
        }
    }

    pub fn finish(&mut self) {
        self.end_whole();
        self.end_block();
        self.end_grid();
        self.queue.close();
        // A last line of words is a footer, unless it is a single word.
        self.stray.take_if(|_| self.title.contains(' '));
        self.flush_stray();
        if self.queue.is_unused() {
            let empty = Imported { line: 1, readings: Err(msg::import_empty()) };
            self.queue.push(self.suspect.take().unwrap_or(empty));
        }
        self.has_stopped = true;
    }
}
