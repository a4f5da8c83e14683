//! Making text of a message.

use std::fmt::Write;

use super::code::{CAPITAL, ELSE, END, FIRST_SLOT, FORM, LINE_BREAK, SELECT, THEN, is_control};
use super::language::pattern_for;
use super::{Argument, Compound, Form, Id, Key, Message, Reference, Span, msg};

impl Message {
    /// Adds the message to the end of `text`.
    pub fn write(&self, text: &mut String) {
        Writer::new(text, None).message(self);
    }
}

pub(super) struct Writer<'a> {
    text: &'a mut String,
    /// Where to list the spans, if they are wanted.
    spans: Option<&'a mut Vec<Span>>,
    /// The grammatical form that the sentence around has asked for.
    form: &'static str,
    /// Where a capital is wanted in the text.
    capital_at: usize,
}

impl<'a> Writer<'a> {
    pub fn new(text: &'a mut String, spans: Option<&'a mut Vec<Span>>) -> Self {
        Self { text, spans, form: "", capital_at: usize::MAX }
    }

    pub fn message(&mut self, message: &Message) {
        let compound = match &message.0 {
            Form::Plain(id) => return self.pattern(id, &[]),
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
                Writer { text: self.text, spans: None, ..*self }.message(named);
                if self.spans.is_some() {
                    let (mut text, capital_at) = (String::new(), self.capital_at.wrapping_sub(start));
                    Writer { text: &mut text, spans: None, capital_at, ..*self }.message(shown);
                    self.span(start, self.text.len(), Reference::Drawn(text));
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
                self.message(&msg::phrase_place(row, column));
                self.span(start, self.text.len(), Reference::Cell { row, column, is_short: false });
            }
            Argument::Key(key) => self.text.push_str(key.0),
            Argument::Message(ref message) => self.message(message),
        }
    }

    fn pattern(&mut self, id: Id, arguments: &[Argument]) {
        let (mut pattern, plurals) = pattern_for(id);
        let form = Argument::Key(Key(self.form));
        let argument = |slot: u8| arguments.get(usize::from(slot.wrapping_sub(FIRST_SLOT))).unwrap_or(&form);
        let (own_form, mut next_form) = (self.form, self.form);
        while let Some(at) = next_control(pattern.as_bytes()) {
            let control = pattern.as_bytes()[at];
            self.words(&pattern[..at]);
            pattern = &pattern[at + 1..];
            match control {
                SELECT => pattern = chosen_variant(&pattern[1..], argument(pattern.as_bytes()[0]), plurals),
                // The chosen variant is over.
                ELSE => pattern = after(END, pattern),
                END => {}
                FORM => (next_form, pattern) = pattern.split_at(next_control(pattern.as_bytes()).unwrap_or(0)),
                CAPITAL => self.capital_at = self.text.len(),
                LINE_BREAK => self.text.push('\n'),
                slot => {
                    self.form = std::mem::replace(&mut next_form, own_form);
                    self.argument(argument(slot));
                    self.form = own_form;
                }
            }
        }
        self.words(pattern);
    }

    #[inline]
    fn words(&mut self, mut words: &str) {
        // Unicode's whole table would add 5 kB to the page. In these three runs a capital comes 32 places earlier.
        if self.capital_at == self.text.len()
            && let Some(first @ ('a'..='z' | 'à'..='þ' | 'а'..='я')) = words.chars().next()
        {
            self.text.push(char::from_u32(first as u32 - 32).unwrap_or(first));
            words = &words[first.len_utf8()..];
        }
        self.text.push_str(words);
    }
}

impl Argument {
    fn selects(&self, key: &str, plurals: &str) -> bool {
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
        key.as_bytes().first() == plurals.as_bytes().get(count.min(100 + count % 100)) || key.parse() == Ok(count)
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

/// The pattern from the start of the variant that the argument selects.
fn chosen_variant<'a>(mut variants: &'a str, argument: &Argument, plurals: &str) -> &'a str {
    loop {
        let variant = after(THEN, variants);
        let key = &variants[..variants.len() - variant.len() - 1];
        if key.is_empty() || argument.selects(key, plurals) {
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
