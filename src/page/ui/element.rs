//! An element, built by calls. Each `html!` expands to hundreds of bytes of code, and each of these calls to a few.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::{Listener, VTag, VText};

use crate::model::message::Message;

pub struct ElementBuilder(Box<VTag>);

#[inline(never)]
pub fn element(name: &'static str, class: &'static str) -> ElementBuilder {
    ElementBuilder(Box::new(VTag::new(name))).with_if(!class.is_empty(), "class", class)
}

impl ElementBuilder {
    #[inline(never)]
    fn attribute(mut self, name: &'static str, value: AttrValue) -> Self {
        self.0.add_attribute(name, value);
        self
    }

    #[inline(never)]
    pub fn with(self, name: &'static str, value: &'static str) -> Self {
        self.attribute(name, value.into())
    }

    #[inline(never)]
    pub fn with_if(self, holds: bool, name: &'static str, value: &'static str) -> Self {
        if holds { self.with(name, value) } else { self }
    }

    #[inline(never)]
    pub fn with_text(self, name: &'static str, value: String) -> Self {
        self.attribute(name, value.into())
    }

    #[inline(never)]
    pub fn with_number(self, name: &'static str, value: i32) -> Self {
        self.with_text(name, value.to_string())
    }

    /// For an ARIA state, which is spelt out either way.
    pub fn with_state(self, name: &'static str, holds: bool) -> Self {
        self.with(name, if holds { "true" } else { "false" })
    }

    /// Its classes, of which any may be empty.
    pub fn with_classes(self, classes: &[&str]) -> Self {
        let mut all = String::new();
        for class in classes {
            if !all.is_empty() && !class.is_empty() {
                all.push(' ');
            }
            all += class;
        }
        if all.is_empty() { self } else { self.with_text("class", all) }
    }

    /// What a screen reader calls it.
    #[inline(never)]
    pub fn named(self, name: Message) -> Self {
        self.with_text("aria-label", name.text())
    }

    /// Another key brings a fresh element in its place.
    pub fn keyed(mut self, key: String) -> Self {
        self.0.key = Some(key.into());
        self
    }

    pub fn bound_to(mut self, node: &NodeRef) -> Self {
        self.0.node_ref = node.clone();
        self
    }

    pub fn listening(mut self, listeners: Vec<Option<Rc<dyn Listener>>>) -> Self {
        self.0.set_listeners(listeners.into());
        self
    }

    #[inline(never)]
    pub fn holding(mut self, children: Vec<Html>) -> Html {
        self.0.add_children(children);
        self.empty()
    }

    #[inline(never)]
    pub fn around(self, child: Html) -> Html {
        self.holding(vec![child])
    }

    #[inline(never)]
    pub fn saying(self, words: Message) -> Html {
        self.showing(words.text())
    }

    /// For what needs no translating: a symbol, a number or the user's own text.
    #[inline(never)]
    pub fn showing(self, text: String) -> Html {
        self.around(VText::new(text).into())
    }

    #[inline(never)]
    pub fn empty(self) -> Html {
        (*self.0).into()
    }
}

/// Several nodes, with no element around them.
#[inline(never)]
pub fn fragment(children: Vec<Html>) -> Html {
    yew::virtual_dom::VList::with_children(children, None).into()
}
