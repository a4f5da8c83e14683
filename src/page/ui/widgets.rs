//! The small parts that every screen is made of. Each is built in one place, which keeps the download small.
//!
//! They take words only as a `Message`, so that none can be left out of the catalogue.

use std::rc::Rc;

use yew::html::onclick;
use yew::prelude::*;

use super::element::{ElementBuilder, element};
use super::icons;
use crate::model::message::Message;
use crate::page::game::Style;
use crate::page::platform::files::{self, FileRead};

/// A button, or a link that looks like one.
#[derive(Default)]
pub struct Button {
    label: Message,
    class: &'static str,
    icon: Option<&'static str>,
    picture: Html,
    detail: Message,
    name: Option<Message>,
    pressed: Option<bool>,
    is_disabled: bool,
}

#[inline(never)]
pub fn button(label: Message) -> Button {
    Button { label, ..Button::default() }
}

impl Button {
    pub fn class(mut self, class: &'static str) -> Self {
        self.class = class;
        self
    }

    pub fn icon(mut self, icon: &'static str) -> Self {
        self.icon = Some(icon);
        self
    }

    /// What goes before the label, where an icon will not do.
    pub fn picture(mut self, picture: Html) -> Self {
        self.picture = picture;
        self
    }

    /// Smaller text under the label.
    pub fn detail(mut self, detail: Message) -> Self {
        self.detail = detail;
        self
    }

    /// What a screen reader calls it, where the label says too little.
    pub fn named(mut self, name: Message) -> Self {
        self.name = Some(name);
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    /// It keeps the focus, which a truly disabled button would drop.
    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_disabled = !is_enabled;
        self
    }

    pub fn sends<T: Clone + 'static>(self, send: &Callback<T>, event: T) -> Html {
        self.on(sending(send, event))
    }

    #[inline(never)]
    pub fn on(self, click: Callback<MouseEvent>) -> Html {
        let mut button = self.element("button").with("type", "button");
        if let Some(pressed) = self.pressed {
            button = button.with_state("aria-pressed", pressed);
        }
        let button = if self.is_disabled { button.with("aria-disabled", "true") } else { on_click(button, click) };
        button.holding(self.content())
    }

    #[inline(never)]
    pub fn links(self, href: String) -> Html {
        self.element("a").with_classes(&["button", self.class]).with_text("href", href).holding(self.content())
    }

    fn element(&self, tag: &'static str) -> ElementBuilder {
        match &self.name {
            Some(name) => element(tag, self.class).named(name.clone()),
            None => element(tag, self.class),
        }
    }

    fn content(self) -> Vec<Html> {
        let mut content = vec![self.icon.map_or(self.picture, icon)];
        content.push(text("span", "label", self.label));
        if !self.detail.is_empty() {
            content.push(verbatim("small", "", String::from(" ") + &self.detail.text()));
        }
        content
    }
}

pub fn icon(path: &'static str) -> Html {
    let frame = element("svg", "icon").with("viewBox", "0 0 24 24").with("aria-hidden", "true");
    frame.around(element("path", "").with("d", path).empty())
}

/// A sort of puzzle, by its picture.
pub fn style_button(style: Style) -> Button {
    button(style.name()).class(style.id()).icon(icons::STYLES[style as usize])
}

/// A button that asks for a file.
pub fn file_picker(label: Message, then: Callback<FileRead>) -> Html {
    let input = html!(<input class="unseen" type="file" onchange={move |event| files::read_chosen(&event, &then)} />);
    tag("label", "button", vec![icon(icons::OPEN), text("span", "", label), input])
}

/// A button that opens the camera, where there is one, or else asks for a picture.
pub fn picture_picker(label: Message, class: &'static str, takes_photo: bool, then: Option<Callback<Event>>) -> Html {
    let input = element("input", "unseen").with("type", "file").with("accept", "image/*");
    let listener = then.map(|then| Rc::new(yew::html::onchange::Wrapper::new(then)) as _);
    let input = input.with_if(takes_photo, "capture", "environment").listening(vec![listener]).empty();
    let picture = icon(if takes_photo { icons::CAMERA } else { icons::OPEN });
    element("label", "").with_classes(&["button", class]).holding(vec![picture, text("span", "label", label), input])
}

/// The same, on any page but the scanner's, which it leads to.
pub fn scan_button(class: &'static str) -> Html {
    let then = Callback::from(|event| files::read_chosen(&event, &Callback::noop()));
    picture_picker(crate::model::message::msg::label_scan(), class, true, Some(then))
}

fn on_click(element: ElementBuilder, click: Callback<MouseEvent>) -> ElementBuilder {
    element.listening(vec![Some(Rc::new(onclick::Wrapper::new(click)))])
}

#[inline(never)]
fn sending<T: Clone + 'static>(send: &Callback<T>, event: T) -> Callback<MouseEvent> {
    send.reform(move |_| event.clone())
}

/// An element with no more than a class.
#[inline(never)]
pub fn tag(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    element(name, class).holding(children)
}

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    tag("div", class, children)
}

#[inline(never)]
pub fn text(name: &'static str, class: &'static str, words: Message) -> Html {
    verbatim(name, class, words.text())
}

/// For what needs no translating: a symbol, a number or the user's own text.
#[inline(never)]
pub fn verbatim(name: &'static str, class: &'static str, text: String) -> Html {
    element(name, class).showing(text)
}

pub fn note(words: Message) -> Html {
    text("p", "note", words)
}

#[inline(never)]
pub fn when(holds: bool, html: Html) -> Html {
    if holds { html } else { Html::default() }
}

#[inline(never)]
pub fn group(name: Message, class: &'static str, children: Vec<Html>) -> Html {
    element("div", class).with("role", "group").named(name).holding(children)
}

/// A group under a heading.
pub fn section(name: Message, class: &'static str, children: Vec<Html>) -> Html {
    div("section", vec![text("h3", "", name.clone()), group(name, class, children)])
}

pub fn disclosure(summary: Message, children: Vec<Html>) -> Html {
    tag("details", "", vec![text("summary", "", summary), div("stack", children)])
}

#[inline(never)]
pub fn switch<T: Clone + 'static>(label: Message, detail: Message, is_on: bool, send: &Callback<T>, flip: T) -> Html {
    let switch =
        element("button", "switch").with("type", "button").with("role", "switch").with_state("aria-checked", is_on);
    on_click(switch, sending(send, flip))
        .holding(vec![text("span", "label", label), when(!detail.is_empty(), text("small", "", detail))])
}

/// Outcomes and errors. The regions stay in the page, so that a screen reader hears them change.
#[inline(never)]
pub fn notices(message: Message, alert: Message, dismiss: Html, busy: Html) -> Html {
    let has_alert = !alert.is_empty();
    let alert = vec![element("p", "").with("role", "alert").saying(alert), when(has_alert, dismiss)];
    let message = element("p", "").with("role", "status").saying(message);
    div("notices", vec![message, div(if has_alert { "alert" } else { "" }, alert), busy])
}

pub fn working(progress: Message, stop: Html) -> Html {
    div("working", vec![text("span", "", progress), stop])
}

/// A row of large values, each over its name.
pub fn figures(named: &[(Message, Message)]) -> Html {
    let figure = |(name, value): &(Message, Message)| {
        div("figure", vec![text("b", "", value.clone()), text("small", "", name.clone())])
    };
    div("figures", named.iter().map(figure).collect())
}
