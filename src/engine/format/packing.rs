//! lz-string's packing, with a limit.

use crate::model::message::{Message, msg};

/// The most characters that a link may unpack to.
pub const MAX_UNPACKED: usize = 1 << 20;

pub fn pack(text: &str) -> String {
    let data = lz_str::compress_to_base64(text);
    percent_encoding::utf8_percent_encode(&data, percent_encoding::NON_ALPHANUMERIC).to_string()
}

pub fn unpack(data: &str) -> Result<String, Message> {
    if unpacked_length(data).ok_or(msg::import_fpuzzles_damaged())? > MAX_UNPACKED {
        return Err(msg::import_fpuzzles_large(MAX_UNPACKED >> 20));
    }
    Ok(String::from_utf16_lossy(&lz_str::decompress_from_base64(data).ok_or(msg::import_fpuzzles_damaged())?))
}

/// Follows the packing with lengths alone. The crate has no limit, and a short link can unpack to gigabytes.
fn unpacked_length(data: &str) -> Option<usize> {
    let sextets =
        data.replace('+', "-").replace('/', "_").into_bytes().into_iter().map_while(crate::model::link::base64::value);
    let mut bits = sextets.flat_map(|six| (0..6).rev().map(move |at| usize::from(six >> at & 1)));
    let mut take = |count: u32| (0..count).try_fold(0, |low, at| Some(low | bits.next()? << at));
    let (mut lengths, mut total, mut previous) = (vec![0; 3], 0, 0);
    while total <= MAX_UNPACKED {
        let length = match take(lengths.len().ilog2() + 1)? {
            2 => break,
            wide @ 0..=1 => take(8 << wide).map(|_| lengths.push(1)).and(Some(1))?,
            code => lengths.get(code).copied().or((code == lengths.len()).then_some(previous + 1))?,
        };
        lengths.extend((previous > 0).then_some(previous + 1));
        (total, previous) = (total + length, length);
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_link_that_unpacks_to_too_much_is_refused() {
        let data = lz_str::compress_to_base64(" ".repeat(MAX_UNPACKED + 9).as_str());
        assert!(data.len() < 4000 && unpack(&data).unwrap_err().text().contains("limit"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn the_length_is_known_before_unpacking(text in "[abé€]{1,300}") {
            prop_assert_eq!(unpacked_length(&lz_str::compress_to_base64(text.as_str())), Some(text.chars().count()));
        }
    }
}
