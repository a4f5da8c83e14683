//! Reading and writing the formats that puzzles travel in.

use super::{Error, Format, Position};
use crate::engine::format::{self, Imported, Importer, Origin};
use crate::model::message::msg;

/// Reads each puzzle of a file or a link, and tells the format from the content. A puzzle that can be read in two ways
/// takes the likelier, and one that cannot be read does not stop the rest.
///
/// ```
/// let positions: Vec<_> = ninefold::read(b"1,,3,\n,4,,\n2,,,3\n,3,,1\n").collect::<Result<_, _>>()?;
/// assert_eq!(ninefold::write(&positions[0], "line".parse()?)?, "1.3..4..2..3.3.1\n");
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Position, Error>> + '_ {
    Importer::new(None, Origin::File).read(bytes).filter_map(|Imported { line, readings }| match readings {
        Ok(readings) => Some(Ok(Position(readings.into_iter().next()?.document))),
        Err(cause) => Some(Err(Error(msg::import_at_line(line, cause)))),
    })
}

/// A whole file, or a link. It has as much of the entries and notes as the format can hold.
///
/// # Errors
/// If the format cannot carry the puzzle's size or rules.
pub fn write(position: &Position, format: Format) -> Result<String, Error> {
    format::export(&position.0, format.0).map_err(Error)
}
