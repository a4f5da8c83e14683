//! Files in and out, and the clipboard.

use std::cell::RefCell;

use gloo::file::ObjectUrl;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Event, FileList, HtmlElement, HtmlInputElement};
use yew::Callback;

use super::{document, window};
use crate::model::exchange::MAX_FILE_BYTES;
use crate::model::message::{Message, msg};

/// A file's bytes, or a clause that says why there are none.
pub type FileRead = Result<Vec<u8>, Message>;

thread_local! {
    /// Safari fetches a download some time after the click, so its address lasts until the next download.
    static LAST_DOWNLOAD: RefCell<Option<ObjectUrl>> = const { RefCell::new(None) };
}

fn when_settled(promise: Promise, then: Callback<Option<JsValue>>) {
    spawn_local(async move { then.emit(JsFuture::from(promise).await.ok()) });
}

/// Tells whether the list had a file.
pub fn read_first(files: Option<FileList>, then: &Callback<FileRead>) -> bool {
    let Some(file) = files.and_then(|files| files.get(0)) else { return false };
    if file.size() > MAX_FILE_BYTES as f64 {
        then.emit(Err(msg::file_too_large(MAX_FILE_BYTES >> 20)));
    } else {
        let bytes = |buffer: JsValue| Uint8Array::new(&buffer).to_vec();
        let read = move |buffer: Option<JsValue>| buffer.map(bytes).ok_or(msg::file_unreadable());
        when_settled(file.array_buffer(), then.reform(read));
    }
    true
}

/// Reads what was chosen in a file picker, and clears it so that the same file can be chosen again.
pub fn read_chosen(event: &Event, then: &Callback<FileRead>) {
    if let Some(picker) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) {
        read_first(picker.files(), then);
        picker.set_value("");
    }
}

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    let address = ObjectUrl::from(blob);
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    LAST_DOWNLOAD.set(Some(address));
    Ok(())
}

/// There is no clipboard on a page that is not served securely.
pub fn copy(text: &str, then: &Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return then.emit(false);
    }
    when_settled(clipboard.write_text(text), then.reform(|outcome: Option<JsValue>| outcome.is_some()));
}
