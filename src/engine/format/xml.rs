//! An XML document as a stream of elements and text.

use std::io::Cursor;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::MAX_DEPTH;
use super::MAX_LINE_BYTES;
use crate::model::message::{Message, msg};

pub enum XmlNode {
    Element(Element),
    Text(String),
}

pub struct Element(BytesStart<'static>);

impl Element {
    pub fn name(&self) -> String {
        String::from_utf8_lossy(self.0.name().as_ref().as_ref()).into()
    }

    /// One that is broken, or longer than any puzzle, counts as absent.
    pub fn attribute(&self, name: &str) -> Option<String> {
        let value = self.0.try_get_attribute(name).ok()??.value;
        let bytes: &[u8] = Some(value.as_ref().as_ref()).filter(|bytes: &&[u8]| bytes.len() <= MAX_LINE_BYTES)?;
        Some(unescape(&String::from_utf8_lossy(bytes)).ok()?.into_owned())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.trim().parse().ok()
    }
}

/// It ends at the first error.
pub struct XmlNodes {
    reader: Reader<Cursor<Vec<u8>>>,
    /// The line of the input on which the latest node ends.
    pub line: usize,
    counted: usize,
    depth: usize,
    has_ended: bool,
}

impl XmlNodes {
    pub fn new(text: String, first_line: usize) -> Self {
        let reader = Reader::from_reader(Cursor::new(text.into_bytes()));
        Self { reader, line: first_line, counted: 0, depth: 0, has_ended: false }
    }

    fn count_lines(&mut self) {
        let text = self.reader.get_ref().get_ref();
        let reached = (self.reader.buffer_position() as usize).min(text.len() - 1).max(self.counted);
        self.line += text[self.counted..reached].iter().filter(|&&byte| byte == b'\n').count();
        self.counted = reached;
    }
}

impl Iterator for XmlNodes {
    type Item = Result<XmlNode, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut buffer = Vec::new();
        while !self.has_ended {
            buffer.clear();
            let event = self.reader.read_event_into(&mut buffer);
            self.count_lines();
            let fault = match event {
                Ok(Event::Start(_)) if self.depth == MAX_DEPTH => msg::import_xml_depth(MAX_DEPTH),
                Ok(Event::Start(element)) => {
                    self.depth += 1;
                    return Some(Ok(XmlNode::Element(Element(element.into_owned()))));
                }
                Ok(Event::Empty(element)) => return Some(Ok(XmlNode::Element(Element(element.into_owned())))),
                Ok(Event::Text(text)) => {
                    let text = String::from_utf8_lossy((*text).as_ref());
                    if text.trim().is_empty() {
                        continue;
                    }
                    return Some(Ok(XmlNode::Text(text.trim().chars().take(MAX_LINE_BYTES).collect())));
                }
                Ok(Event::End(_)) => {
                    self.depth = self.depth.saturating_sub(1);
                    continue;
                }
                Ok(Event::Eof) if self.depth == 0 => return None,
                Ok(Event::Eof) => msg::import_xml_cut_short(),
                Ok(_) => continue,
                Err(_) => msg::import_xml_broken(),
            };
            self.has_ended = true;
            return Some(Err(fault));
        }
        None
    }
}
