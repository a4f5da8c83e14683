//! Keeping the keyboard's focus somewhere useful.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::document;

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn move_to(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Scrolls no further than it takes to show the element.
pub fn reveal(selector: &str) {
    let bottom = super::window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    if let Some(element) = find(selector).filter(|element| element.get_bounding_client_rect().bottom() > bottom) {
        element.scroll_into_view_with_bool(false);
    }
}

/// Scrolls a panel, and not the page, to put a part of it in the middle, or else to its top.
pub fn scroll_within(panel: &str, part: &str) {
    if let Some(panel) = find(panel) {
        let room = |part: &HtmlElement| (panel.client_height() - part.offset_height()).max(0) / 2;
        panel.set_scroll_top(find(part).map_or(0, |part| part.offset_top() - room(&part)));
    }
}

pub fn is_within(selector: &str) -> bool {
    document().active_element().is_some_and(|active| matches!(active.closest(selector), Ok(Some(_))))
}

/// Whether the element that had it has gone.
pub fn is_lost() -> bool {
    document().active_element().is_none_or(|active| active.tag_name() == "BODY")
}

thread_local! {
    static IS_FOLLOWING: Cell<bool> = const { Cell::new(false) };
}

pub fn move_to_board() {
    IS_FOLLOWING.set(true);
    move_to("[role=gridcell][tabindex='0']");
    IS_FOLLOWING.set(false);
}

/// Whether the focus is only catching up with the cursor, which by now may have moved on again.
pub fn is_following_cursor() -> bool {
    IS_FOLLOWING.get()
}

/// Opens the page's dialog with the focus on its heading, or closes it.
pub fn show_dialog(is_open: bool) {
    let Some(dialog) = find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) else { return };
    if !is_open {
        return dialog.close();
    }
    if !dialog.open() {
        _ = dialog.show_modal();
    }
    move_to("dialog h2");
}

/// What the text field or menu with this id holds.
pub fn value_of(id: &str) -> String {
    let field = document().get_element_by_id(id).and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
    field.and_then(|value| value.as_string()).unwrap_or_default()
}

/// Empties the text field with this id and gives it the focus, so that a key that is going down is typed there.
/// Says whether there is one.
pub fn start_typing_in(id: &str) -> bool {
    let Some(field) = document().get_element_by_id(id).map(JsCast::unchecked_into::<HtmlElement>) else { return false };
    js_sys::Reflect::set(&field, &"value".into(), &"".into()).is_ok() && field.focus().is_ok()
}
