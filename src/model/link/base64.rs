//! Base 64 with the alphabet for addresses and no padding. Links use its letters one by one.

const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The letter for the lowest six bits.
pub fn letter(bits: u8) -> char {
    LETTERS[usize::from(bits & 63)].into()
}

pub fn value(letter: u8) -> Option<u8> {
    match letter {
        b'A'..=b'Z' => Some(letter - b'A'),
        b'a'..=b'z' => Some(letter - b'a' + 26),
        b'0'..=b'9' => Some(letter - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len().div_ceil(3) * 4);
    for group in bytes.chunks(3) {
        let bits = group.iter().fold(0, |high, &low| high << 8 | u32::from(low)) << (8 * (3 - group.len()));
        for at in 0..=group.len() {
            text.push(letter((bits >> (18 - 6 * at)) as u8));
        }
    }
    text
}

pub fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len());
    for group in text.as_bytes().chunks(4) {
        let bits = group.iter().try_fold(0, |high, &low| Some(high << 6 | u32::from(value(low)?)))?;
        bytes.extend_from_slice(&(bits << (6 * (4 - group.len()))).to_be_bytes()[1..group.len()]);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_the_standard() {
        for (bytes, text) in [(&b""[..], ""), (b"f", "Zg"), (b"fo", "Zm8"), (b"foob", "Zm9vYg"), (&[251, 255], "-_8")] {
            assert_eq!((encode(bytes).as_str(), decode(text).as_deref()), (text, Some(bytes)));
        }
        assert_eq!(decode("Zg="), None);
    }
}
