//! Files in and out, and the clipboard.

use std::cell::RefCell;

use gloo::file::ObjectUrl;
use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Event, FileList, HtmlElement, HtmlInputElement};
use yew::Callback;

use super::{document, window};
use crate::model::exchange::MAX_FILE_BYTES;
use crate::model::message::{Message, msg};
use crate::page::session::Arrival;

/// A file, or a clause that says why it cannot be read.
pub type FileRead = Result<Arrival, Message>;

thread_local! {
    /// Safari fetches a download some time after the click, so its address lasts until the next download.
    static LAST_DOWNLOAD: RefCell<Option<ObjectUrl>> = const { RefCell::new(None) };
}

fn when_settled(promise: Promise, then: Callback<Option<JsValue>>) {
    spawn_local(async move { then.emit(JsFuture::from(promise).await.ok()) });
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// From `launch.js`. It leaves for the scanner's page.
    #[wasm_bindgen(js_name = scanPicture)]
    pub fn scan(picture: &Blob);
}

/// Tells whether the list had a file. A picture goes to the scanner instead.
pub fn read_first(files: Option<FileList>, then: &Callback<FileRead>) -> bool {
    let Some(file) = files.and_then(|files| files.get(0)) else { return false };
    if file.type_().starts_with("image/") {
        scan(&file);
    } else if file.size() > MAX_FILE_BYTES as f64 {
        then.emit(Err(msg::file_too_large(MAX_FILE_BYTES >> 20)));
    } else {
        let name = file.name();
        let read = move |buffer: Option<JsValue>| match buffer {
            Some(buffer) => Ok(Arrival { name: name.clone(), bytes: Uint8Array::new(&buffer).to_vec() }),
            None => Err(msg::file_unreadable()),
        };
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

/// Opens the system's share sheet. Where there is none, or it fails, the text is copied and `copied` is told.
pub fn share(text: String, copied: Callback<bool>) {
    let (navigator, data) = (window().navigator(), Object::new());
    _ = Reflect::set(&data, &"text".into(), &text.as_str().into());
    let sharing = Reflect::get(&navigator, &"share".into())
        .and_then(|share| share.unchecked_ref::<Function>().call1(&navigator, &data));
    let Ok(sharing) = sharing else { return copy(&text, &copied) };
    spawn_local(async move {
        let Err(error) = JsFuture::from(sharing.unchecked_into::<Promise>()).await else { return };
        // The player closed the sheet, or a second tap found it open.
        let name = Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        if !matches!(name.as_deref(), Some("AbortError" | "InvalidStateError")) {
            copy(&text, &copied);
        }
    });
}
