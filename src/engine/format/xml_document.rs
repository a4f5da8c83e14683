//! An XML document, handed to the reader for the program that wrote it.

use super::Stream;
use super::xml::{XmlNode, XmlNodes};
use super::{Imported, excerpt, ksudoku, opensudoku};
use crate::model::message::msg;
use std::iter::once;

pub const CLOSINGS: [&str; 3] = ["</opensudoku>", "</opensudoku2>", "</ksudoku>"];

pub fn read(text: String, first_line: usize) -> Stream {
    let mut nodes = XmlNodes::new(text, first_line);
    let root = nodes.find(|node| !matches!(node, Ok(XmlNode::Text(_))));
    let readings = match root {
        Some(Ok(XmlNode::Element(root))) => match root.name().as_str() {
            "opensudoku" | "opensudoku2" => return opensudoku::read(nodes),
            "ksudoku" => ksudoku::read(&mut nodes),
            other => Err(msg::import_xml_foreign(excerpt(other))),
        },
        Some(Err(cause)) => Err(cause),
        _ => Err(msg::import_xml_no_game()),
    };
    let line = if readings.is_ok() { first_line } else { nodes.line };
    Box::new(once(Imported { line, readings }))
}
