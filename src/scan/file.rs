//! A picture from a file. The page has the browser do this.

use std::io::{Cursor, Read};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::Photo;
use crate::model::message::{Message, msg};
use crate::model::scanning::{LONGEST_SIDE, MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS};

/// An error is a clause.
pub(crate) fn open(path: &Path) -> Result<Photo, Message> {
    let (most, mut bytes) = (MAX_PICTURE_MEGABYTES << 20, Vec::new());
    let read = std::fs::File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Message::verbatim(error.to_string()))? > most {
        return Err(too_large());
    }
    let broken = |error: ImageError| match error {
        ImageError::Limits(_) => too_large(),
        ImageError::Unsupported(_) => msg::picture_unknown_format(),
        error => msg::picture_broken(error.to_string()),
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| broken(error.into()))?;
    let decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PICTURE_MEGAPIXELS as u64 * 1_000_000 {
        return Err(too_large());
    }
    let mut picture = DynamicImage::from_decoder(decoder).map_err(broken)?;
    if width.max(height) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    Photo::from_rgba(picture.width() as usize, &picture.into_rgba8()).ok_or_else(msg::picture_unknown_format)
}

fn too_large() -> Message {
    msg::picture_too_large(MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS)
}
