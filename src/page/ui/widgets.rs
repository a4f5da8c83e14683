//! The small parts that every screen is made of. Each is built in one place, which keeps the download small.
//!
//! They take words only as a `Message`, so that none can be left out of the catalogue.

use yew::prelude::*;

use crate::model::message::{Message, msg};

/// A button, or a link that looks like one.
#[derive(Default)]
pub struct Button {
    label: Message,
    class: &'static str,
    icon: Option<&'static str>,
    detail: Message,
    name: Option<Message>,
    pressed: Option<bool>,
    is_disabled: bool,
}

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
    pub fn on(self, onclick: Callback<MouseEvent>) -> Html {
        html! {
            <button
                type="button"
                class={self.class}
                aria-label={self.name.as_ref().map(Message::text)}
                aria-pressed={self.pressed.map(truth)}
                aria-disabled={self.is_disabled.then_some("true")}
                onclick={(!self.is_disabled).then_some(onclick)}
            >
                {self.content()}
            </button>
        }
    }

    #[inline(never)]
    pub fn links(self, href: String) -> Html {
        html!(<a class={classes!("button", self.class)} {href}>{self.content()}</a>)
    }

    fn content(&self) -> Html {
        let icon =
            self.icon.map(|d| html!(<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>));
        let detail = (!self.detail.is_empty()).then(|| verbatim("small", "", String::from(" ") + &self.detail.text()));
        icon.into_iter().chain([text("span", "label", self.label.clone())]).chain(detail).collect()
    }
}

#[inline(never)]
fn sending<T: Clone + 'static>(send: &Callback<T>, event: T) -> Callback<MouseEvent> {
    send.reform(move |_| event.clone())
}

pub fn truth(holds: bool) -> &'static str {
    if holds { "true" } else { "false" }
}

/// An element with no more than a class.
#[inline(never)]
pub fn tag(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut tag = yew::virtual_dom::VTag::new(name);
    if !class.is_empty() {
        tag.add_attribute("class", class);
    }
    tag.add_children(children);
    tag.into()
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
    tag(name, class, vec![Html::from(yew::virtual_dom::VText::new(text))])
}

pub fn note(words: Message) -> Html {
    text("p", "note", words)
}

pub fn when(holds: bool, html: Html) -> Html {
    if holds { html } else { Html::default() }
}

#[inline(never)]
pub fn group(name: Message, class: &'static str, children: Vec<Html>) -> Html {
    html!(<div role="group" aria-label={name.text()} {class}>{Html::from_iter(children)}</div>)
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
    html! {
        <button type="button" role="switch" class="switch" aria-checked={truth(is_on)} onclick={sending(send, flip)}>
            {text("span", "label", label)}
            {when(!detail.is_empty(), text("small", "", detail))}
        </button>
    }
}

/// Outcomes and errors. The regions stay in the page, so that a screen reader hears them change.
#[inline(never)]
pub fn notices(message: &Message, alert: &Message, dismiss: Html, busy: Html) -> Html {
    html! {
        <div class="notices">
            <p role="status">{message.text()}</p>
            <div class={if alert.is_empty() { "" } else { "alert" }}>
                <p role="alert">{alert.text()}</p>
                {when(!alert.is_empty(), dismiss)}
            </div>
            {busy}
        </div>
    }
}

pub fn working(stop: Html) -> Html {
    div("working", vec![text("span", "", msg::label_working()), stop])
}

/// A row of large values, each over its name.
pub fn figures(named: &[(Message, Message)]) -> Html {
    let figure = |(name, value): &(Message, Message)| {
        div("figure", vec![text("b", "", value.clone()), text("small", "", name.clone())])
    };
    div("figures", named.iter().map(figure).collect())
}
