//! Making text of a message.

use std::fmt::Write;

use super::code::{ELSE, END, FIRST_SLOT, LINE_BREAK, SELECT, THEN, is_control};
use super::language::{PSEUDO_MARKS, is_pseudo, plural_category};
use super::{Argument, Compound, Form, Message, Reference, Span, msg};

impl Message {
    /// Adds the message to the end of `text`.
    pub fn write(&self, text: &mut String) {
        Writer { text, spans: None }.message(self);
    }
}

pub(super) struct Writer<'a> {
    pub text: &'a mut String,
    /// Where to list the spans, if they are wanted.
    pub spans: Option<&'a mut Vec<Span>>,
}

impl Writer<'_> {
    pub fn message(&mut self, message: &Message) {
        let compound = match &message.0 {
            Form::Plain(id) => return write_words(id.trim_end_matches(char::from(END)), self.text),
            Form::Compound(compound) => compound,
        };
        let start = self.text.len();
        match &**compound {
            Compound::Filled { id, arguments } => self.pattern(id, arguments),
            Compound::List { items, joint, last_joint } => {
                for (at, item) in items.iter().enumerate() {
                    if at > 0 {
                        self.message(if at + 1 == items.len() { last_joint } else { joint });
                    }
                    self.argument(item);
                }
            }
            Compound::Pointing { named, shown } => {
                named.write(self.text);
                if self.spans.is_some() {
                    self.span(start, self.text.len(), Reference::Drawn(shown.text()));
                }
            }
            Compound::Written(written) => {
                self.text.push_str(&written.text);
                for span in &written.spans {
                    self.span(start + span.start, start + span.end, span.reference.clone());
                }
            }
        }
    }

    fn span(&mut self, start: usize, end: usize, reference: Reference) {
        if let Some(spans) = &mut self.spans {
            spans.push(Span { start, end, reference });
        }
    }

    fn argument(&mut self, argument: &Argument) {
        let start = self.text.len();
        match *argument {
            Argument::Number(number) => write_number(number, self.text),
            Argument::Symbol(symbol) => self.text.push(symbol),
            Argument::Text(ref own) => self.text.push_str(own),
            Argument::Cell { row, column } => {
                for (letter, number) in [('r', row), ('c', column)] {
                    self.text.push(letter);
                    write_number(number.into(), self.text);
                }
                self.span(start, self.text.len(), Reference::Cell { row, column, is_short: true });
            }
            Argument::Place { row, column } => {
                msg::phrase_place(row, column).write(self.text);
                self.span(start, self.text.len(), Reference::Cell { row, column, is_short: false });
            }
            Argument::Key(key) => self.text.push_str(key.0),
            Argument::Message(ref message) => self.message(message),
        }
    }

    fn pattern(&mut self, mut pattern: &str, arguments: &[Argument]) {
        let argument = |slot: u8| &arguments[usize::from(slot - FIRST_SLOT)];
        while let Some(at) = next_control(pattern.as_bytes()) {
            let control = pattern.as_bytes()[at];
            write_words(&pattern[..at], self.text);
            pattern = &pattern[at + 1..];
            match control {
                SELECT => pattern = chosen_variant(&pattern[1..], argument(pattern.as_bytes()[0])),
                // The chosen variant is over.
                ELSE => pattern = after(END, pattern),
                END => {}
                LINE_BREAK => self.text.push('\n'),
                slot => self.argument(argument(slot)),
            }
        }
        write_words(pattern, self.text);
    }
}

impl Argument {
    fn selects(&self, key: &str) -> bool {
        let count = match self {
            Self::Key(own) => return own.0 == key,
            Self::Number(number) => *number,
            Self::Message(Message(Form::Compound(compound))) => match &**compound {
                Compound::List { items, .. } => items.len(),
                // A number put into words still counts as that number.
                Compound::Filled { arguments, .. } if let [Self::Number(number)] = arguments[..] => number,
                _ => 1,
            },
            Self::Message(message) if message.is_empty() => 0,
            _ => 1,
        };
        key == plural_category(count) || key.parse() == Ok(count)
    }
}

/// Nearly every number in a hint has one figure, and `write!` is several times slower.
#[inline]
pub fn write_number(number: usize, text: &mut String) {
    match number {
        ..10 => text.push(char::from(b'0' + number as u8)),
        _ => _ = write!(text, "{number}"),
    }
}

#[inline]
fn write_words(words: &str, text: &mut String) {
    if is_pseudo() && !words.is_empty() {
        let [open, close] = PSEUDO_MARKS;
        _ = write!(text, "{open}{words}{close}");
    } else {
        text.push_str(words);
    }
}

/// The pattern from the start of the variant that the argument selects.
fn chosen_variant<'a>(mut variants: &'a str, argument: &Argument) -> &'a str {
    loop {
        let variant = after(THEN, variants);
        let key = &variants[..variants.len() - variant.len() - 1];
        if key.is_empty() || argument.selects(key) {
            return variant;
        }
        variants = after(ELSE, variant);
    }
}

/// What follows the next `control` of this selector, past any selectors within it.
fn after(control: u8, mut pattern: &str) -> &str {
    let mut depth = 0;
    while let Some(at) = next_control(pattern.as_bytes()) {
        let byte = pattern.as_bytes()[at];
        pattern = &pattern[at + 1..];
        match byte {
            _ if byte == control && depth == 0 => break,
            SELECT => depth += 1,
            END => depth -= 1,
            _ => {}
        }
    }
    pattern
}

/// Looks at eight bytes at a time, since this search is most of the work of rendering.
#[inline]
fn next_control(bytes: &[u8]) -> Option<usize> {
    const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
    const HIGH_BITS: u64 = u64::from_le_bytes([0x80; 8]);
    let (words, rest) = bytes.as_chunks();
    for (at, &word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(word);
        // The first byte that gains its high bit by the subtraction is the first one below a space.
        let controls = word.wrapping_sub(SPACES) & !word & HIGH_BITS;
        if controls != 0 {
            return Some(8 * at + controls.trailing_zeros() as usize / 8);
        }
    }
    Some(8 * words.len() + rest.iter().position(|&byte| is_control(byte))?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_quick_search_agrees_with_a_plain_one(bytes: Vec<u8>) {
            prop_assert_eq!(next_control(&bytes), bytes.iter().position(|&byte| is_control(byte)));
        }
    }
}
