//! Words as data: a message is an id and typed arguments, and becomes text only where it is shown.
//!
//! The words are in `static/locales`, and `docs/messages.md` tells how to add some.

mod argument;
mod code;
pub mod language;
mod render;
mod spans;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

pub use argument::{Argument, Key};
use code::ONLY_SLOT;
pub use render::write_number;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use spans::{Reference, Span, Spanned};

/// One function for each message of the catalogue. A program holds only the messages that it calls.
#[allow(clippy::too_many_arguments)]
pub mod msg {
    use super::{Argument, Message};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// As in gettext, a message is known by its English, here in compiled form. So an id adds nothing to the download.
type Id = &'static str;

/// Something to say to a person. It displays as text, and two messages are equal if they read alike.
#[derive(Clone)]
pub struct Message(Form);

/// Two words wide, so that a message without slots costs what a `&str` does.
#[derive(Clone)]
enum Form {
    Plain(Id),
    Compound(Arc<Compound>),
}

enum Compound {
    Filled {
        id: Id,
        arguments: Vec<Argument>,
    },
    List {
        items: Vec<Argument>,
        joint: Message,
        last_joint: Message,
    },
    Pointing {
        named: Message,
        shown: Message,
    },
    /// As it came from a worker.
    Written(Spanned),
}

impl Message {
    pub const EMPTY: Self = Self::plain("");

    const fn plain(id: Id) -> Self {
        Self(Form::Plain(id))
    }

    #[inline(never)]
    fn filled<const SLOTS: usize>(id: Id, arguments: [Argument; SLOTS]) -> Self {
        Self::compound(Compound::Filled { id, arguments: arguments.into() })
    }

    #[inline(never)]
    fn compound(compound: Compound) -> Self {
        Self(Form::Compound(Arc::new(compound)))
    }

    /// What needs no translating: the user's own text, a number, a symbol or a cell's name.
    pub fn verbatim(argument: impl Into<Argument>) -> Self {
        Self::filled(ONLY_SLOT, [argument.into()])
    }

    /// The items with `joint` between them, and `last_joint` before the last. Empty messages are left out.
    #[inline(never)]
    pub fn list(mut items: Vec<Argument>, joint: Self, last_joint: Self) -> Self {
        items.retain(|item| !matches!(item, Argument::Message(message) if message.is_empty()));
        if items.is_empty() { Self::EMPTY } else { Self::compound(Compound::List { items, joint, last_joint }) }
    }

    pub fn joined(items: impl IntoIterator<Item: Into<Argument>>, joint: Self) -> Self {
        Self::list(arguments(items), joint.clone(), joint)
    }

    /// “a, b and c”.
    pub fn and(items: impl IntoIterator<Item: Into<Argument>>) -> Self {
        Self::list(arguments(items), msg::list_comma(), msg::list_and())
    }

    /// “a, b or c”.
    pub fn or(items: impl IntoIterator<Item: Into<Argument>>) -> Self {
        Self::list(arguments(items), msg::list_comma(), msg::list_or())
    }

    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences, msg::sentence_gap())
    }

    /// This sentence and then another. Either may be empty.
    #[inline(never)]
    pub fn then(self, next: Self) -> Self {
        Self::list(vec![self.into(), next.into()], msg::sentence_gap(), msg::sentence_gap())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.0, Form::Plain(""))
    }

    /// Words that lean on a drawing, such as “the shaded box”, for a reader who has it. Any other gets `named`.
    #[inline(never)]
    pub fn pointing(named: Self, shown: Self) -> Self {
        Self::compound(Compound::Pointing { named, shown })
    }

    /// The same as `to_string`, with less code at each call.
    #[inline(never)]
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }
}

fn arguments(items: impl IntoIterator<Item: Into<Argument>>) -> Vec<Argument> {
    items.into_iter().map(Into::into).collect()
}

impl Default for Message {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for Message {}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Message {}

/// Only a test may compare a message with English.
#[cfg(test)]
impl PartialEq<&str> for Message {
    fn eq(&self, text: &&str) -> bool {
        self.text() == *text
    }
}

/// A message leaves a worker as its text and its spans, so that the page needs none of the worker's catalogue.
/// In JSON it is only text.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.serialize_str(&self.text());
        }
        self.spanned().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Spanned::deserialize(deserializer)?;
        Ok(if written.text.is_empty() { Self::EMPTY } else { Self::compound(Compound::Written(written)) })
    }
}
