//! OpenSudoku's XML: a `game` element for each puzzle, whose data is a line or a record for each cell.

use quick_xml::escape::escape;

use super::Stream;
use super::cells::{self, Content, digit_list, notes_at};
use super::xml::{Element, XmlNode, XmlNodes};
use super::{Imported, Readings, certain, excerpt, line, titled};
use crate::model::exchange::Document;
use crate::model::grid::{DigitSet, Layout, Symbols};
use crate::model::message::{Message, msg};

pub const OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n<folder name=\"Ninefold\" created=\"0\">\n";
pub const CLOSING: &str = "</folder>\n</opensudoku>\n";

/// Each game under the root.
pub fn read(mut nodes: XmlNodes) -> Stream {
    let mut has_any = false;
    Box::new(std::iter::from_fn(move || {
        let readings = nodes.find_map(|node| match node {
            Ok(XmlNode::Element(element)) if element.name() == "game" => Some(read_game(&element)),
            Ok(_) => None,
            Err(cause) => Some(Err(cause)),
        });
        let readings = readings.or_else(|| (!has_any).then(|| Err(msg::import_xml_no_game())))?;
        has_any = true;
        Some(Imported { line: nodes.line, readings })
    }))
}

fn read_game(element: &Element) -> Readings {
    let attribute = |name: &str| element.attribute(name);
    let data = attribute("data").or_else(|| attribute("cells_data")).ok_or(msg::import_opensudoku_no_data())?;
    let readings = match data.trim().strip_prefix("version:") {
        Some(versioned) => read_records(versioned.trim_start()).and_then(certain),
        None => line::read_cells(data.trim(), None),
    };
    titled(readings, &attribute("note").or_else(|| attribute("user_note")).unwrap_or_default(), "")
}

fn read_records(text: &str) -> Result<Document, Message> {
    let (version, records) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    // A record is a value, its notes, from version 5 a colour, and whether it is editable.
    let (width, note_fields) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(msg::import_opensudoku_version(excerpt(version))),
    };
    let notes = |field: &&str| match version {
        "1" => digit_list(&field.replace([',', '-'], ""), &Symbols::Standard, 9),
        _ => field.parse::<u32>().ok().map(DigitSet::from),
    };
    let content = |(at, record): (usize, &[&str])| {
        let read = || {
            let [value, marks @ .., editable] = record else { return None };
            let notes =
                marks.iter().take(note_fields).try_fold(DigitSet::EMPTY, |all, field| Some(all | notes(field)?))?;
            Some(Content { notes, ..Content::value(value.parse().ok()?, *editable == "0") })
                .filter(|_| record.len() == width)
        };
        read().ok_or_else(|| msg::import_opensudoku_record(cells::place(at, 9)))
    };
    let fields: Vec<&str> = records.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    cells::assemble(Layout::classic(9), &fields.chunks(width).enumerate().map(content).collect::<Result<Vec<_>, _>>()?)
}

pub fn write_game(document: &Document) -> String {
    let position = &document.position;
    let record = |cell| {
        let (value, is_editable) =
            (position.values[cell].map_or(0, |digit| digit.value()), position.puzzle.givens()[cell].is_none());
        format!("{value}|{}|{}|", notes_at(document, cell).bits(), u8::from(is_editable))
    };
    let records: String = position.puzzle.geometry().cells().map(record).collect();
    let note = escape(super::one_line(&document.title));
    format!(r#"<game created="0" state="1" time="0" last_played="0" data="version: 3&#10;{records}" note="{note}"/>"#)
}
