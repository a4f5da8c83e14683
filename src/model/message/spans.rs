//! The parts of a text that refer to the board.

use serde::{Deserialize, Serialize};

use super::Message;
use super::render::Writer;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spanned {
    pub text: String,
    /// In order. None lies within another.
    pub spans: Vec<Span>,
}

/// Some bytes of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub start: usize,
    pub end: usize,
    pub reference: Reference,
}

/// Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reference {
    /// A cell, written `r4c7` or spelt out.
    Cell { row: u8, column: u8, is_short: bool },
    /// Something drawn, with the words that stand for it beside the drawing.
    Drawn(String),
}

impl Message {
    pub fn spanned(&self) -> Spanned {
        let mut written = Spanned::default();
        Writer::new(&mut written.text, Some(&mut written.spans)).message(self);
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::message::{Argument, msg};

    #[test]
    fn spans_survive_a_worker_and_a_longer_sentence() {
        let [one, other] = [(4, 7), (1, 2)].map(|(row, column)| Argument::Cell { row, column });
        let drawn = Message::pointing(Message::verbatim(&other), msg::phrase_this_cell());
        let sent = postcard::to_allocvec(&Message::and([one, drawn.into()])).unwrap();
        let Spanned { text, spans } = Message::verbatim("é").then(postcard::from_bytes(&sent).unwrap()).spanned();
        let parts: Vec<_> = spans.into_iter().map(|span| (&text[span.start..span.end], span.reference)).collect();
        let cell = Reference::Cell { row: 4, column: 7, is_short: true };
        assert_eq!(text, "é r4c7 and r1c2");
        assert_eq!(parts, [("r4c7", cell), ("r1c2", Reference::Drawn("this cell".into()))]);
    }
}
