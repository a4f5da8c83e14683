//! Importing and exporting, as the page asks for them.

use super::{Imported, Importer, Loss, Origin, export, left_out, parse_symbols};
use crate::model::exchange::{
    Collection, Document, ENTRIES_PER_REPLY, ExchangeReply, ExchangeRequest, Exported, Format,
};
use crate::model::message::{Message, msg};

const CHUNK_BYTES: usize = 64 << 10;

pub fn exchange(request: ExchangeRequest) -> ExchangeReply {
    match request {
        ExchangeRequest::Import { bytes, symbols, skip } => ExchangeReply::Imported(import(&bytes, &symbols, skip)),
        ExchangeRequest::Export(document, format) => ExchangeReply::Exported(exported(&document, format)),
    }
}

fn exported(document: &Document, format: Format) -> Result<Exported, Message> {
    let text = export(document, format).map_err(msg::export_refused)?;
    Ok(Exported { text, left_out: left_out(document, format).into_iter().map(Loss::message).collect() })
}

/// Keeps one stretch of the puzzles, so that memory does not grow with the file.
pub fn import(bytes: &[u8], symbols: &str, skip: usize) -> Result<Collection, Message> {
    let named = Some(symbols.trim()).filter(|symbols| !symbols.is_empty()).map(parse_symbols).transpose()?;
    let is_one_line = !bytes.trim_ascii().contains(&b'\n');
    let mut importer = Importer::new(named, Origin::File);
    let mut collection = Collection { total: 0, skipped: skip, entries: Vec::new() };
    for chunk in bytes.chunks(CHUNK_BYTES).chain([&[][..]]) {
        importer.feed(chunk);
        while let Some(Imported { line, readings }) = importer.next_found() {
            if (skip..skip + ENTRIES_PER_REPLY).contains(&collection.total) {
                collection
                    .entries
                    .push(readings.map_err(|cause| if is_one_line { cause } else { msg::import_at_line(line, cause) }));
            }
            collection.total += 1;
        }
        if importer.has_ended() {
            break;
        }
    }
    match collection.entries.first() {
        Some(Err(cause))
            if collection.total == collection.entries.len() && collection.entries.iter().all(Result::is_err) =>
        {
            Err(cause.clone())
        }
        _ => Ok(collection),
    }
}
