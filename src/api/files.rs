//! Reading and writing the formats that puzzles travel in.

use super::{Error, Format, Position};
use crate::engine::format::{self, Imported, Importer, Origin};
use crate::model::message::msg;

const CHUNK_BYTES: usize = 64 << 10;

/// Reads each puzzle of a file or a link, and tells the format from the content. A puzzle that can be read in two ways
/// takes the likelier, and one that cannot be read does not stop the rest.
///
/// ```
/// let positions: Vec<_> = ninefold::read(b"1,,3,\n,4,,\n2,,,3\n,3,,1\n").collect::<Result<_, _>>()?;
/// assert_eq!(ninefold::write(&positions[0], "line".parse()?)?, "1.3..4..2..3.3.1\n");
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Position, Error>> + '_ {
    let mut importer = Importer::new(None, Origin::File);
    let mut chunks = bytes.chunks(CHUNK_BYTES);
    std::iter::from_fn(move || {
        loop {
            match importer.next_found() {
                Some(Imported { readings: Ok(readings), .. }) if readings.is_empty() => {}
                Some(Imported { readings: Ok(mut readings), .. }) => {
                    return Some(Ok(Position(readings.swap_remove(0).document)));
                }
                Some(Imported { line, readings: Err(cause) }) => {
                    return Some(Err(Error(msg::import_at_line(line, cause))));
                }
                None if importer.has_ended() => return None,
                None => importer.feed(chunks.next().unwrap_or_default()),
            }
        }
    })
}

/// A whole file, or a link. It has as much of the entries and notes as the format can hold.
///
/// # Errors
/// If the format cannot carry the puzzle's size or rules.
pub fn write(position: &Position, format: Format) -> Result<String, Error> {
    format::export(&position.0, format.0).map_err(Error)
}
