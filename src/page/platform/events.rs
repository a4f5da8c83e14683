//! Events that count wherever on the page they happen. Each listener lasts until it is dropped.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, KeyboardEvent, MouseEvent};
use yew::{Callback, NodeRef};

use super::files::{FileRead, read_first};
use super::{taps, window};
use crate::page::IS_FULL;
use crate::page::session::Arrival;
use crate::page::session::keys::KeyPress;

const TEXT_FIELDS: &str = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";

pub(super) fn listen(kind: &'static str, handle: Box<dyn FnMut(&Event)>) -> EventListener {
    EventListener::new_with_options(&window(), kind, EventListenerOptions::enable_prevent_default(), handle)
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

pub fn on(kind: &'static str, then: Callback<()>) -> EventListener {
    listen(kind, Box::new(move |_| then.emit(())))
}

/// Keys outside text fields and dialogs. `take` tells whether it used the key.
pub fn on_key(take: impl Fn(KeyPress) -> bool + 'static) -> EventListener {
    let handle = move |event: &Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if event.alt_key() || is_within(event, TEXT_FIELDS) || is_within(event, "dialog[open]") {
            return;
        }
        let (key, code) = (event.key(), event.code());
        // Text that scrolls needs its arrows.
        if key.starts_with("Arrow") && is_within(event, ".scrolls[tabindex]") {
            return;
        }
        let (shift, control) = (event.shift_key(), event.ctrl_key() || event.meta_key());
        let num_lock = event.get_modifier_state("NumLock");
        let on_control = is_within(event, "button, a, summary, input") && !taps::is_focus_from_pointer();
        if take(KeyPress { key: &key, code: &code, shift, control, num_lock, on_control, notes_with_shift: false }) {
            event.prevent_default();
        }
    };
    listen("keydown", Box::new(handle))
}

fn has_only_a_file(event: &Event) -> bool {
    let data = event.dyn_ref::<ClipboardEvent>().and_then(ClipboardEvent::clipboard_data);
    let has_file = |data: &web_sys::DataTransfer| data.files().is_some_and(|files| files.length() > 0);
    data.filter(has_file).is_some_and(|data| data.get_data("text/plain").unwrap_or_default().is_empty())
}

/// Text or a file that is pasted or dropped outside a text field.
pub fn on_arrival(then: &Callback<FileRead>) -> [EventListener; 3] {
    ["paste", "drop", "dragover"].map(|kind| {
        let then = then.clone();
        let handle = move |event: &Event| {
            let data = match kind {
                _ if is_within(event, TEXT_FIELDS) && !(IS_FULL && has_only_a_file(event)) => return,
                "paste" => event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
                "drop" => event.unchecked_ref::<DragEvent>().data_transfer(),
                _ => None,
            };
            event.prevent_default();
            let Some(data) = data else { return };
            // A spreadsheet offers a picture of the range too, so text comes first.
            let text = data.get_data("text/plain").unwrap_or_default();
            if kind == "paste" && !text.is_empty() || !read_first(data.files(), &then) {
                then.emit(Ok(Arrival::pasted(text)));
            }
        };
        listen(kind, Box::new(handle))
    })
}

/// Where the pointer is, in an element whose side has this length. It may be outside.
pub fn point_under(event: &MouseEvent, element: &NodeRef, side: i32) -> Option<(i32, i32)> {
    let bounds = element.cast::<Element>()?.get_bounding_client_rect();
    let along = |at: i32, from: f64| ((f64::from(at) - from) / bounds.width() * f64::from(side)).floor() as i32;
    Some((along(event.client_x(), bounds.left()), along(event.client_y(), bounds.top())))
}

/// Where the pointer is, as a share of an element's width and of its height.
pub fn shares_under(event: &MouseEvent, element: &NodeRef) -> Option<[f32; 2]> {
    let bounds = element.cast::<Element>()?.get_bounding_client_rect();
    let share = |at: i32, from: f64, length: f64| ((f64::from(at) - from) / length) as f32;
    Some([
        share(event.client_x(), bounds.left(), bounds.width()),
        share(event.client_y(), bounds.top(), bounds.height()),
    ])
}

/// The row and column under the pointer, in an element divided `size` ways, and whether it is near that cell's middle.
pub fn cell_under(event: &MouseEvent, element: &NodeRef, size: usize) -> Option<(usize, usize, bool)> {
    let bounds = element.cast::<Element>()?.get_bounding_client_rect();
    let tenths = |at: i32, from: f64, length: f64| {
        let share = (f64::from(at) - from) / length;
        (0.0..1.0).contains(&share).then_some((share * 10.0 * size as f64) as usize)
    };
    let (down, across) = (
        tenths(event.client_y(), bounds.top(), bounds.height())?,
        tenths(event.client_x(), bounds.left(), bounds.width())?,
    );
    Some((down / 10, across / 10, [down, across].iter().all(|at| (2..8).contains(&(at % 10)))))
}
