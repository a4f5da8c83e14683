//! What the pointer has just done, which decides what the next tap or key means.

use std::cell::{Cell, RefCell};

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::window;

/// Two taps within this time are one double tap.
pub const DOUBLE_TAP_MS: f64 = 400.0;
/// How far a finger strays between them.
const DOUBLE_TAP_PX: i32 = 30;
const CONTROLS: &str = "button, a, summary, label, [role=gridcell], dialog";

/// A tap on a control, and the control as it then was.
struct Tap {
    event: MouseEvent,
    control: Element,
    label: Option<String>,
    bounds: DomRect,
}

thread_local! {
    static IS_FOCUS_FROM_POINTER: Cell<bool> = const { Cell::new(false) };
    static BEGAN_ON_BACKDROP: Cell<bool> = const { Cell::new(false) };
    static IS_STRAY: Cell<bool> = const { Cell::new(false) };
    static LAST_TAP: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

/// Whether the focus is only where a click left it, and not where Tab took it.
pub fn is_focus_from_pointer() -> bool {
    IS_FOCUS_FROM_POINTER.get()
}

/// Whether a click both began and ended beside the dialog.
pub fn is_on_backdrop(click: &Event) -> bool {
    BEGAN_ON_BACKDROP.get() && target(click).is_some_and(|target| target.tag_name() == "DIALOG")
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn control(event: &Event) -> Option<Element> {
    target(event)?.closest(CONTROLS).ok()?
}

/// An element may be used again for another button, so its label counts as part of what it is.
fn label(control: &Element) -> Option<String> {
    control.query_selector(".label").ok()??.text_content()
}

impl Tap {
    fn of(click: &Event) -> Option<Self> {
        let control = control(click).filter(|control| control.get_attribute("role").as_deref() != Some("gridcell"))?;
        let (label, bounds) = (label(&control), control.get_bounding_client_rect());
        Some(Self { event: click.clone().unchecked_into(), control, label, bounds })
    }

    /// Whether a press is this tap's double, and something else has come under the finger.
    fn has_stray_double(&self, press: &MouseEvent) -> bool {
        let (x, y) = (press.client_x(), press.client_y());
        let is_near = (x - self.event.client_x()).abs().max((y - self.event.client_y()).abs()) <= DOUBLE_TAP_PX;
        let is_within = (self.bounds.left()..self.bounds.right()).contains(&x.into())
            && (self.bounds.top()..self.bounds.bottom()).contains(&y.into());
        let is_same = control(press).is_some_and(|it| it == self.control && label(&it) == self.label);
        press.time_stamp() - self.event.time_stamp() < DOUBLE_TAP_MS && is_near && is_within && !is_same
    }
}

/// Watches the pointer for as long as the page lives, and drops the second half of a double tap that would land on
/// whatever the first half uncovered.
pub fn watch() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for kind in ["pointerdown", "mousedown", "click", "keydown"] {
        let handle = move |event: &Event| {
            match kind {
                "keydown" => return take_key(event.unchecked_ref()),
                "pointerdown" => take_press(event.unchecked_ref()),
                "mousedown" => take_mouse_press(event.unchecked_ref()),
                "click" if !IS_STRAY.get() => LAST_TAP.set(Tap::of(event)),
                _ => {}
            }
            // The click ends the tap.
            let is_stray = if kind == "click" { IS_STRAY.take() } else { IS_STRAY.get() };
            if is_stray {
                event.stop_propagation();
                event.prevent_default();
            }
        };
        EventListener::new_with_options(&window(), kind, options, handle).forget();
    }
}

fn take_press(press: &PointerEvent) {
    IS_FOCUS_FROM_POINTER.set(true);
    BEGAN_ON_BACKDROP.set(target(press).is_some_and(|target| target.tag_name() == "DIALOG"));
    let last = if press.pointer_type() == "mouse" { None } else { LAST_TAP.take() };
    IS_STRAY.set(last.is_some_and(|tap| tap.has_stray_double(press)));
}

/// A mouse's clicks are counted by the system, though only on this event. An iPhone never counts its taps.
fn take_mouse_press(press: &MouseEvent) {
    if let Some(tap) = LAST_TAP.take() {
        IS_STRAY.set(press.detail() > 1 && tap.has_stray_double(press));
    }
}

fn take_key(key: &KeyboardEvent) {
    IS_STRAY.set(false);
    LAST_TAP.take();
    if key.key() == "Tab" {
        IS_FOCUS_FROM_POINTER.set(false);
    }
}
