//! The scanner's picture. `pictures.js` does the work.

use gloo::events::EventListener;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, FileList};
use yew::Callback;

use crate::model::message::{Message, msg};
use crate::model::scanning::{LONGEST_SIDE, MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = keptPicture)]
    fn kept_picture() -> Promise;
    /// The browser finishes this even if the page is left.
    #[wasm_bindgen(js_name = forgetPicture)]
    pub fn forget();
    #[wasm_bindgen(js_name = loadPicture)]
    fn load_picture(file: &Blob) -> Promise;
    #[wasm_bindgen(js_name = picturePixels, catch)]
    fn picture_pixels(width: u32, height: u32) -> Result<Vec<u8>, JsValue>;
    /// Fills the page's canvas.
    #[wasm_bindgen(js_name = paintCanvas)]
    pub fn paint(pixels: &[u8]);
}

/// Scaled down for reading.
pub struct Loaded {
    pub address: String,
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

/// The one that another page left, or that this one had before a reload.
pub async fn kept() -> Option<Blob> {
    JsFuture::from(kept_picture()).await.ok()?.dyn_into().ok()
}

/// An error is a clause.
pub async fn load(file: Blob) -> Result<Loaded, Message> {
    let too_large = || msg::picture_too_large(MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS);
    if file.size() > (MAX_PICTURE_MEGABYTES << 20) as f64 {
        return Err(too_large());
    }
    let facts: Array =
        JsFuture::from(load_picture(&file)).await.map_err(|_| msg::picture_undecoded())?.unchecked_into();
    let [width, height] = [1, 2].map(|at| facts.get(at).as_f64().unwrap_or_default());
    if width * height > MAX_PICTURE_MEGAPIXELS as f64 * 1e6 {
        return Err(too_large());
    }
    let scale = (f64::from(LONGEST_SIDE) / width.max(height)).min(1.0);
    let [width, height] = [width, height].map(|side| ((side * scale) as u32).max(1));
    let pixels = picture_pixels(width, height).map_err(|_| msg::picture_undecoded())?;
    Ok(Loaded { address: facts.get(0).as_string().unwrap_or_default(), width, height, pixels })
}

/// A file that is pasted, dropped or chosen anywhere on the page.
pub fn on_file(then: &Callback<Blob>) -> Vec<EventListener> {
    let listen = |(kind, holder): (&'static str, &'static str)| {
        let then = then.clone();
        let handle = move |event: &Event| {
            event.prevent_default();
            let holder = Reflect::get(event, &holder.into()).unwrap_or_default();
            let files = Reflect::get(&holder, &"files".into()).ok().and_then(|it| it.dyn_into::<FileList>().ok());
            if let Some(file) = files.and_then(|files| files.get(0)) {
                then.emit(file.into());
                // So that the same file can be chosen again.
                _ = Reflect::set(&holder, &"value".into(), &"".into());
            }
        };
        super::events::listen(kind, Box::new(handle))
    };
    [("paste", "clipboardData"), ("drop", "dataTransfer"), ("dragover", ""), ("change", "target")].map(listen).into()
}
