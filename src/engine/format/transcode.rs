//! UTF-16 to UTF-8, as it streams.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

#[cfg(all(feature = "worker", target_family = "wasm"))]
pub use browser::Transcoder;
#[cfg(not(all(feature = "worker", target_family = "wasm")))]
pub use library::Transcoder;

/// The UTF-16 that a text starts in, if it does. With no byte order mark, an ASCII character gives it away.
pub fn utf16_at(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => None,
    }
}

#[cfg(not(all(feature = "worker", target_family = "wasm")))]
mod library {
    use encoding_rs::{Decoder, Encoding};

    pub struct Transcoder(Decoder);

    impl Transcoder {
        pub fn new(encoding: &'static Encoding) -> Self {
            Self(encoding.new_decoder())
        }

        pub fn decode(&mut self, bytes: &[u8]) -> String {
            let mut text = String::with_capacity(self.0.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            _ = self.0.decode_to_string(bytes, &mut text, false);
            text
        }
    }
}

/// The crate's decoder brings the tables of every encoding, which would add over 100 kB to the download.
#[cfg(all(feature = "worker", target_family = "wasm"))]
mod browser {
    use encoding_rs::Encoding;
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(label: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8], options: &Object) -> String;

        type Object;
        #[wasm_bindgen(constructor)]
        fn new() -> Object;
        #[wasm_bindgen(method, setter)]
        fn set_stream(this: &Object, has_more: bool);
    }

    pub struct Transcoder(TextDecoder);

    impl Transcoder {
        pub fn new(encoding: &'static Encoding) -> Self {
            Self(TextDecoder::new(encoding.name()))
        }

        pub fn decode(&mut self, bytes: &[u8]) -> String {
            let options = Object::new();
            options.set_stream(true);
            self.0.decode(bytes, &options)
        }
    }
}
