//! The page's address and root element.

use std::cell::RefCell;

use js_sys::Math;
use web_sys::Element;

use super::{document, window};

pub fn seed() -> u64 {
    (Math::random() * (1u64 << 53) as f64) as u64
}

thread_local! {
    /// The address's `#` part as the page last read or wrote it.
    static KNOWN_HASH: RefCell<String> = const { RefCell::new(String::new()) };
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// What follows `#`, with its escapes undone.
pub fn address() -> String {
    let hash = hash();
    KNOWN_HASH.set(hash.clone());
    let address = hash.strip_prefix('#').unwrap_or_default();
    js_sys::decode_uri_component(address).map_or_else(|_| address.into(), String::from)
}

/// Adds nothing to the browser's history. It leaves alone an address that the player has just gone to, and whose event
/// has yet to come.
pub fn set_address(address: &str) {
    if !has_new_address() {
        write_hash(&[if address.is_empty() { "" } else { "#" }, address].concat());
    }
}

/// Whether the address has changed since the page last read or wrote it.
pub fn has_new_address() -> bool {
    KNOWN_HASH.with_borrow(|known| *known != hash())
}

/// Puts back the address that the page last read or wrote.
pub(super) fn keep_address() {
    write_hash(&KNOWN_HASH.take());
}

fn write_hash(new: &str) {
    let url = own_url() + &window().location().search().unwrap_or_default() + new;
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&url));
    }
    KNOWN_HASH.set(hash());
}

/// A link that starts with `#` is one to this page.
pub fn full_link(link: &str) -> String {
    if link.starts_with('#') { own_url() + link } else { link.into() }
}

/// A link to the play screen, from the page beside it.
pub fn play_link(address: &str) -> String {
    let url = own_url();
    [url.rsplit_once('/').map_or("", |(folder, _)| folder), "/#", address].concat()
}

fn own_url() -> String {
    let url = window().location().href().unwrap_or_default();
    url.split(['?', '#']).next().unwrap_or_default().into()
}

pub fn go_to(url: &str) {
    _ = window().location().set_href(url);
}

/// Back then skips this page.
pub fn replace_with(url: &str) {
    _ = window().location().replace(url);
}

pub fn reload() {
    _ = window().location().reload();
}

pub fn print() {
    _ = window().print();
}

/// Safari and Firefox cannot.
pub fn can_buzz() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"vibrate".into()).is_ok_and(|vibrate| vibrate.is_truthy())
}

pub fn buzz(ms: u32) {
    if can_buzz() {
        window().navigator().vibrate_with_duration(ms);
    }
}

pub fn is_embedded() -> bool {
    window().location().search().is_ok_and(|search| search.split(['?', '&', '=']).any(|part| part == "embed"))
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn root_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

/// The words of the page's language, unless that is English. Its scripts have loaded them.
pub fn catalogue() -> Option<String> {
    js_sys::Reflect::get(&window(), &"catalogue".into()).ok()?.as_string()
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn set_theme(theme: &str) {
    if root_attribute("data-theme").as_deref() != Some(theme)
        && let Some(root) = document().document_element()
    {
        _ = root.set_attribute("data-theme", theme);
    }
}

/// Where the components go.
pub fn mount() -> Element {
    document().get_element_by_id("app").unwrap_or_else(|| gloo::utils::body().into())
}

/// Whether the page shows what another program drew, and not the placeholder.
pub fn is_replacing_a_screen() -> bool {
    document().get_element_by_id("loading").is_none()
}

/// An element that is not on the page.
pub fn offstage() -> Option<Element> {
    document().create_element("div").ok()
}
