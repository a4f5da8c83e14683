//! JSON that is too long to hold as values, which take up to twenty times their text.
//! Its long lists stay text, and their items are parsed one at a time.

use std::ops::Range;
use std::sync::Arc;

use serde::de::IgnoredAny;

use super::value::{Broken, Value, describe};
use crate::model::message::{Message, msg};

/// Text up to this long is parsed whole.
const WHOLE_BYTES: usize = 1 << 20;
/// In a longer object, so is each member up to this long.
const MEMBER_BYTES: usize = 64 << 10;
/// The most that such members may come to.
const OBJECT_BYTES: usize = 2 << 20;
/// What a member counts for, however short it is.
const LEAST_MEMBER_BYTES: usize = 8;

pub fn parse(text: &Arc<String>) -> Result<Value, Broken> {
    if text.len() <= WHOLE_BYTES {
        return Value::parse(text);
    }
    serde_json::from_str::<IgnoredAny>(text).map_err(describe)?;
    parse_span(text, 0..text.len(), WHOLE_BYTES, &mut { OBJECT_BYTES }).map_err(|cause| (1, cause))
}

fn parse_span(text: &Arc<String>, span: Range<usize>, most: usize, room: &mut usize) -> Result<Value, Message> {
    let mut members = Members { text: text.clone(), at: span.start + 1 };
    let opening = text.as_bytes()[span.start];
    let is_nested = matches!(opening, b'[' | b'{');
    let cost = LEAST_MEMBER_BYTES + if is_nested && span.len() <= most { span.len() } else { 0 };
    *room = room.checked_sub(cost).ok_or(msg::import_json_large_object())?;
    if !is_nested || span.len() <= most {
        return Value::parse(&text[span]).map_err(|(_, cause)| cause);
    }
    if opening == b'[' {
        return Ok(Value::LongList(Box::new(members)));
    }
    let mut entries = Vec::new();
    while let Some((key, value)) = members.next_span().zip(members.next_span()) {
        let key = Value::parse(&text[key]).map_err(|(_, cause)| cause)?;
        entries.push((key.text().to_owned(), parse_span(text, value, MEMBER_BYTES, room)?));
    }
    Ok(Value::Object(entries.into()))
}

/// What is left of a list or an object, in text that is known to be JSON.
#[derive(Clone)]
pub struct Members {
    text: Arc<String>,
    at: usize,
}

impl Members {
    /// The closing bracket is no value, so it ends them.
    fn next_span(&mut self) -> Option<Range<usize>> {
        let rest = self.text[self.at..].trim_start_matches([',', ':', ' ', '\t', '\n']);
        let start = self.text.len() - rest.len();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        self.at = start + values.byte_offset();
        Some(start..self.at)
    }
}

impl Iterator for Members {
    type Item = Result<Value, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let span = self.next_span()?;
        // Long items may nest, and each is held while those inside it are read.
        let mut room = if span.len() <= WHOLE_BYTES { OBJECT_BYTES } else { MEMBER_BYTES };
        Some(parse_span(&self.text, span, WHOLE_BYTES, &mut room))
    }
}
