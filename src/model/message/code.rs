//! The control bytes of a compiled pattern. The build script writes them, and the renderer reads them.
//!
//! A selector is `SELECT slot key THEN pattern ELSE … THEN pattern END`. Its last variant, the default, has no key.

pub const SELECT: u8 = 1;
pub const THEN: u8 = 2;
pub const ELSE: u8 = 3;
pub const END: u8 = 4;
pub const LINE_BREAK: u8 = b'\n';
/// The bytes from here up to a space stand for the slots, in order.
pub const FIRST_SLOT: u8 = 16;

pub fn is_control(byte: u8) -> bool {
    byte < b' '
}
