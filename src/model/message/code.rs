//! The bytes of a compiled pattern, and of a compiled language. The build script writes them, and the renderer reads them.
//!
//! A selector is `SELECT slot key THEN pattern ELSE … THEN pattern END`. Its last variant, the default, has no key.
//! A language is its entries, each two bytes of place, a pattern, and `ENTRY_END`.

pub const ENTRY_END: u8 = 0;
pub const SELECT: u8 = 1;
pub const THEN: u8 = 2;
pub const ELSE: u8 = 3;
pub const END: u8 = 4;
/// A form's name follows, and then the slot that takes it. In a selector it stands for the form that was asked for.
pub const FORM: u8 = 5;
/// What follows starts with a capital.
pub const CAPITAL: u8 = 6;
pub const LINE_BREAK: u8 = b'\n';
/// The bytes from here up to a space stand for the slots, in order.
pub const FIRST_SLOT: u8 = 16;

/// The id of a message that is its one argument.
pub const ONLY_SLOT: &str = "\x10";
/// The id of a language's plural categories: the first letter of each number's, up to 199. Larger ones go as 100 to 199 do.
pub const PLURALS: &str = "\x11";
pub const PLACES: usize = 1 << 14;

pub fn is_control(byte: u8) -> bool {
    byte < b' '
}

/// Where a language keeps a message. The build script sees to it that no two share a place.
pub fn place(id: &str) -> usize {
    id.bytes().fold(1u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1)) as usize
        >> (32 - PLACES.ilog2())
}
