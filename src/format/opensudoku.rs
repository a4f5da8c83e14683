//! OpenSudoku's XML: a `game` element for each puzzle, whose data is a line or a record for each cell.

use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};

use super::cells::{self, Content, digit_list, notes_at};
use super::whole::MAX_DEPTH;
use super::{Readings, certain, excerpt, line, titled};
use crate::grid::{DigitSet, Layout, Symbols};
use crate::protocol::Document;

pub const OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n<folder name=\"Ninefold\" created=\"0\">\n";
pub const CLOSING: &str = "</folder>\n</opensudoku>\n";

/// Each game, with its line.
pub fn read(text: &str) -> Vec<(usize, Readings)> {
    let mut reader = Reader::from_str(text);
    let (mut found, mut depth, mut line, mut counted) = (Vec::new(), 0, 1, 0);
    let fault = loop {
        let event = reader.read_event();
        let reached = (reader.buffer_position() as usize).clamp(counted, text.len().saturating_sub(1).max(counted));
        line += text.as_bytes()[counted..reached].iter().filter(|&&byte| byte == b'\n').count();
        counted = reached;
        match &event {
            Ok(Event::Start(element) | Event::Empty(element)) => {
                let name = name_of(element);
                if depth == 0 && name != "opensudoku" {
                    break Some(format!(
                        "this is “{}” markup, and the only XML that can be read is OpenSudoku’s",
                        excerpt(&name)
                    ));
                }
                found.extend((name == "game").then(|| (line, read_game(element))));
                depth += usize::from(matches!(event, Ok(Event::Start(_))));
                if depth > MAX_DEPTH {
                    break Some(format!("the XML is nested more than {MAX_DEPTH} deep"));
                }
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth > 0 => break Some("the XML is cut short".into()),
            Ok(Event::Eof) => break found.is_empty().then(|| "the XML holds no game".into()),
            Ok(_) => {}
            Err(_) => break Some("the XML is broken here".into()),
        }
    };
    found.extend(fault.map(|cause| (line, Err(cause))));
    found
}

fn name_of(element: &BytesStart) -> String {
    String::from_utf8_lossy(element.name().as_ref().as_ref()).into()
}

fn read_game(element: &BytesStart) -> Readings {
    let attribute = |name: &str| {
        let value = element.try_get_attribute(name).ok()??.value;
        Some(unescape(&String::from_utf8_lossy(value.as_ref().as_ref())).ok()?.into_owned())
    };
    let data = attribute("data").ok_or("a game has no data, or it is broken")?;
    let readings = match data.trim().strip_prefix("version:") {
        Some(versioned) => read_records(versioned.trim_start()).and_then(certain),
        None => line::read_cells(data.trim(), None),
    };
    titled(readings, &attribute("note").or_else(|| attribute("user_note")).unwrap_or_default(), "")
}

fn read_records(text: &str) -> Result<Document, String> {
    let (version, records) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        _ => return Err(format!("the game’s data is of version “{}”, which Ninefold does not know", excerpt(version))),
    };
    let notes = |field: &&str| match version {
        "1" => digit_list(&field.replace([',', '-'], ""), &Symbols::Standard, 9),
        _ => field.parse::<u32>().ok().map(DigitSet::from),
    };
    let content = |(at, record): (usize, &[&str])| {
        let read = || {
            let [value, marks @ .., editable] = record else { return None };
            let notes = marks.iter().try_fold(DigitSet::EMPTY, |all, field| Some(all | notes(field)?))?;
            Some(Content { notes, ..Content::value(value.parse().ok()?, *editable == "0") })
                .filter(|_| record.len() == width)
        };
        read().ok_or_else(|| format!("the record for {} is broken", cells::place(at, 9)))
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
