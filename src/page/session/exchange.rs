//! The file that is being imported, and the link or file that was shared last.

use super::{Arrival, Effect};
use crate::model::exchange::{Collection, Document, ExchangeRequest};
use crate::model::link;
use crate::model::message::{Argument, Message, msg};
use crate::model::protocol::Request;
use crate::page::store::{KeptCollection, KeptPuzzle};

const LONGEST_TITLE: usize = 200;

pub fn shortened(title: &str) -> String {
    title.chars().take(LONGEST_TITLE).collect()
}

/// A file that may hold several puzzles, or several readings of one.
struct ImportedFile {
    arrival: Arrival,
    symbols: String,
    collection: Option<Collection>,
}

#[derive(Default)]
pub struct Exchange {
    file: Option<ImportedFile>,
    link: String,
    left_out: Message,
}

impl Exchange {
    /// The stretch of the file's puzzles that the player is choosing from.
    pub fn collection(&self) -> Option<&Collection> {
        self.file.as_ref()?.collection.as_ref()
    }

    /// The link that was shared last, to copy by hand where the clipboard is closed.
    pub fn link(&self) -> &str {
        &self.link
    }

    pub(super) fn open_file(&mut self, arrival: Arrival, symbols: String) {
        self.file = Some(ImportedFile { arrival, symbols, collection: None });
    }

    pub(super) fn close_file(&mut self) {
        self.file = None;
    }

    /// The request that reads the file, past so many of its puzzles.
    pub(super) fn reading_from(&self, skip: usize) -> Option<Request> {
        let ImportedFile { arrival, symbols, .. } = self.file.as_ref()?;
        Some(Request::Exchange(ExchangeRequest::Import {
            bytes: arrival.bytes.clone(),
            symbols: symbols.clone(),
            skip,
        }))
    }

    pub(super) fn offer(&mut self, collection: Collection) {
        if let Some(file) = &mut self.file {
            file.collection = Some(collection);
        }
    }

    pub(super) fn document(&self, entry: usize, reading: usize) -> Option<Document> {
        let readings = self.collection()?.entries.get(entry)?.as_ref().ok()?;
        Some(readings.get(reading)?.document.clone())
    }

    /// The stretch on show, if it has several puzzles. A link cannot hold unknown rules, so those puzzles are left out.
    pub(super) fn to_keep(&self) -> Option<KeptCollection> {
        let mut puzzles = Vec::new();
        for readings in self.collection()?.entries.iter().flatten() {
            let Document { position, title, partial, .. } = &readings.first()?.document;
            if partial.is_none() {
                puzzles.push(KeptPuzzle { link: link::write(&position.puzzle), title: shortened(title) });
            }
        }
        let name = shortened(&self.file.as_ref()?.arrival.name);
        (puzzles.len() > 1).then_some(KeptCollection { name, puzzles })
    }

    /// Notes what the link or file that is being shared cannot carry.
    pub(super) fn note_losses(&mut self, losses: Vec<Argument>) {
        self.left_out = match losses.is_empty() {
            true => Message::EMPTY,
            false => msg::share_leaves_out(Message::and(losses)),
        };
    }

    /// The outcome of sharing, and then what was left out.
    pub(super) fn report(&self, outcome: Message) -> Message {
        outcome.then(self.left_out.clone())
    }

    pub(super) fn show_link(&mut self, link: String) {
        self.link = link;
    }

    pub(super) fn hide_link(&mut self) {
        self.link.clear();
    }

    pub(super) fn copy_link(&self) -> Effect {
        Effect::CopyLink(self.link.clone())
    }
}
