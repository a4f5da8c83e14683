//! From bytes, as they arrive, to lines of text.

use std::borrow::Cow;

use encoding_rs::mem::decode_latin1;

use super::transcode::{Transcoder, utf16_at};
use super::{MAX_DOCUMENT_BYTES, MAX_LINE_BYTES};

/// A line, or why it is not one.
pub enum Decoded<'a> {
    Line(&'a str),
    TooLong { limit: usize },
    NotText,
}

#[derive(Default)]
enum Encoding {
    #[default]
    Undecided,
    /// UTF-8, or Latin-1 on a line that is not.
    Bytes,
    Utf16(Transcoder),
}

/// Splits at LF, CRLF or CR, and holds no more than one line.
#[derive(Default)]
pub struct Decoder {
    encoding: Encoding,
    /// The first bytes, until there are enough to tell the encoding.
    undecoded: Vec<u8>,
    line: Vec<u8>,
    after_return: bool,
    skipping: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], sink: &mut dyn FnMut(Decoded)) {
        match &mut self.encoding {
            Encoding::Bytes => self.split(bytes, sink),
            Encoding::Utf16(transcoder) => {
                let text = transcoder.decode(bytes);
                self.split(text.as_bytes(), sink);
            }
            Encoding::Undecided => {
                self.undecoded.extend_from_slice(bytes);
                if self.undecoded.len() > 1 {
                    let start = std::mem::take(&mut self.undecoded);
                    self.encoding = utf16_at(&start).map(Transcoder::new).map_or(Encoding::Bytes, Encoding::Utf16);
                    self.feed(&start, sink);
                }
            }
        }
    }

    pub fn finish(&mut self, sink: &mut dyn FnMut(Decoded)) {
        self.line.append(&mut self.undecoded);
        if !self.line.is_empty() {
            self.end_line(sink);
        }
    }

    fn split(&mut self, mut bytes: &[u8], sink: &mut dyn FnMut(Decoded)) {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
                continue;
            }
            let end = first_control(bytes);
            self.extend_line(&bytes[..end], sink);
            match bytes.get(end) {
                None => return,
                Some(&ending @ (b'\n' | b'\r')) => {
                    self.after_return = ending == b'\r';
                    self.end_line(sink);
                }
                Some(0..=8) if !self.skipping => {
                    (self.line, self.skipping) = (Vec::new(), true);
                    sink(Decoded::NotText);
                }
                Some(b'\t') => self.extend_line(b"\t", sink),
                Some(_) => {}
            }
            bytes = &bytes[end + 1..];
        }
    }

    fn extend_line(&mut self, bytes: &[u8], sink: &mut dyn FnMut(Decoded)) {
        if self.skipping {
            return;
        }
        self.line.extend_from_slice(bytes);
        if self.line.len() > MAX_LINE_BYTES {
            // JSON and XML are often saved as one long line.
            let is_document = self.line[..16].iter().any(|byte| b"[{<".contains(byte));
            let limit = if is_document { MAX_DOCUMENT_BYTES } else { MAX_LINE_BYTES };
            if self.line.len() > limit {
                (self.line, self.skipping) = (Vec::new(), true);
                sink(Decoded::TooLong { limit });
            }
        }
    }

    fn end_line(&mut self, sink: &mut dyn FnMut(Decoded)) {
        if !std::mem::take(&mut self.skipping) {
            let text = str::from_utf8(&self.line).map_or_else(|_| decode_latin1(&self.line), Cow::Borrowed);
            sink(Decoded::Line(text.trim_start_matches('\u{FEFF}')));
        }
        self.line.clear();
        self.line.shrink_to(MAX_LINE_BYTES);
    }
}

/// The index of the first control character, or the length. Whole blocks are passed over at once.
fn first_control(bytes: &[u8]) -> usize {
    let is_plain = |block: &&[u8; 16]| block.iter().fold(true, |plain, &byte| plain & (byte >= b' '));
    let passed = 16 * bytes.as_chunks().0.iter().take_while(is_plain).count();
    passed + bytes[passed..].iter().take_while(|&&byte| byte >= b' ').count()
}

/// Replaces what word processors and East Asian keyboards make of digits, spaces, dashes and bars.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let replace = |symbol: char| match symbol {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' => None,
        '\u{61C}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        '٠'..='٩' | '۰'..='۹' => Some(crate::model::grid::western(symbol)),
        '،' | '、' => Some(','),
        '！'..='～' => char::from_u32(symbol as u32 - '！' as u32 + '!' as u32),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => Some(' '),
        '‐'..='―' | '−' | 'ー' => Some('-'),
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => Some('|'),
        '─'..='╿' => Some('='),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '◻' | '☐' | '○' | '×' => Some('.'),
        '“' | '”' => Some('"'),
        _ => Some(symbol),
    };
    text.chars().filter_map(replace).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_of(bytes: &[u8], chunk: usize) -> Vec<String> {
        let (mut decoder, mut lines) = (Decoder::default(), Vec::new());
        let mut sink = |decoded: Decoded| {
            lines.push(match decoded {
                Decoded::Line(line) => line.to_owned(),
                Decoded::TooLong { .. } => "too long".into(),
                Decoded::NotText => "not text".into(),
            })
        };
        for bytes in bytes.chunks(chunk) {
            decoder.feed(bytes, &mut sink);
        }
        decoder.finish(&mut sink);
        lines
    }

    #[test]
    fn encodings_and_line_ends_do_not_depend_on_how_bytes_arrive() {
        let text = "\u{FEFF}a\té🙂\r\n\nb\rc";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let unmarked = utf16(u16::to_le_bytes)[2..].to_vec();
        for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), unmarked] {
            for chunk in 1..9 {
                assert_eq!(lines_of(&bytes, chunk), ["a\té🙂", "", "b", "c"]);
            }
        }
        assert_eq!(lines_of(b"caf\xE9", 9), ["café"]);
    }

    #[test]
    fn a_line_past_the_limit_is_skipped() {
        let text = format!("{}\nnext", "1".repeat(3 * MAX_LINE_BYTES));
        assert_eq!(lines_of(text.as_bytes(), 1000), ["too long", "next"]);
    }
}
