//! Importing and exporting, as the page asks for them.

use super::{Imported, Importer, Loss, Origin, export, left_out, parse_symbols};
use crate::model::exchange::{
    Collection, Document, ENTRIES_PER_REPLY, ExchangeReply, ExchangeRequest, Exported, Format,
};
use crate::model::message::{Message, msg};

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
    let mut collection = Collection { total: 0, skipped: skip, entries: Vec::new() };
    for Imported { line, readings } in Importer::new(named, Origin::File).read(bytes) {
        if (skip..skip + ENTRIES_PER_REPLY).contains(&collection.total) {
            let placed = |cause| if is_one_line { cause } else { msg::import_at_line(line, cause) };
            collection.entries.push(readings.map_err(placed));
        }
        collection.total += 1;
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
