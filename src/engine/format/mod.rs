//! Reading and writing the files and links that puzzles travel in. docs/formats.md lists them.

mod alphabet;
mod bars;
mod cells;
mod code;
mod crop;
mod decode;
mod detect;
mod exchange;
mod export;
mod fields;
mod fpuzzles;
mod gnome;
mod grid_tokens;
mod hodoku;
mod importer;
mod jigsaw;
mod json;
mod json_export;
mod json_grid;
mod json_keys;
mod ksudoku;
mod latex;
mod line;
mod links;
mod long_json;
mod losses;
mod matrices;
mod multiline;
mod named;
mod opensudoku;
mod packing;
mod partial;
mod pencil_marks;
mod pictures;
mod progress;
mod queue;
mod row;
mod rules;
mod ruleset;
mod scl;
mod setting;
mod solo;
mod spaced;
mod sudokumaker;
mod sudokuwiki;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod transcode;
mod value;
mod variant;
mod xml;
mod xml_document;

pub use alphabet::parse_symbols;
pub use exchange::exchange;
pub use export::{Binding, export, export_item};
pub use importer::{Imported, Importer, Origin};
pub use line::write as write_line;
pub use losses::{Loss, left_out};

use crate::model::exchange::{Document, Reading};
use crate::model::message::{Message, msg};

/// The longest line of text, links included.
const MAX_LINE_BYTES: usize = 64 << 10;
/// The largest JSON value or XML document, each of which is read whole.
const MAX_DOCUMENT_BYTES: usize = 16 << 20;

/// How deep JSON and XML may nest.
const MAX_DEPTH: usize = 64;

/// Puzzles that are read only as they are asked for, since a document may hold more than fit in memory.
type Stream = Box<dyn Iterator<Item = Imported> + Send>;

/// The ways to read one puzzle, likeliest first, or a clause that says why there is none.
type Readings = Result<Vec<Reading>, Message>;

fn certain(document: Document) -> Readings {
    Ok(vec![Reading::new(Message::EMPTY, document)])
}

/// Gives a title and a comment to the readings that have none.
fn titled(mut readings: Readings, title: &str, comment: &str) -> Readings {
    for Reading { document, .. } in readings.iter_mut().flatten() {
        for (own, text, most) in [(&mut document.title, title, 200), (&mut document.comment, comment, MAX_LINE_BYTES)] {
            if own.is_empty() {
                own.extend(text.trim().chars().take(most));
            }
        }
    }
    readings
}

/// The start of some input, fit to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut symbols = text.chars().map(|symbol| if symbol.is_control() { '\u{FFFD}' } else { symbol });
    let mut start: String = symbols.by_ref().take(30).collect();
    start.extend(symbols.next().map(|_| '…'));
    start
}

fn unknown_rule(name: &str) -> Message {
    msg::import_unknown_rule(excerpt(name))
}

/// The user's text, fit for a format in which a line break or a control character would end it.
fn one_line(text: &str) -> String {
    text.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}' | '\u{FFFE}' | '\u{FFFF}'),
        " ",
    )
}
