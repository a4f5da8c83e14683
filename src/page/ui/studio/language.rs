//! Choosing the language. A program speaks one for as long as it runs, so the choice loads the play screen afresh.

use yew::prelude::*;

use super::store;
use crate::model::message::language::LANGUAGES;
use crate::model::message::msg;
use crate::page::platform::{page, storage};
use crate::page::ui::element::element;
use crate::page::ui::widgets::{button, div, group, note};

pub fn screen() -> Html {
    let (chosen, spoken) = (store().language(), page::root_attribute("lang"));
    let choose = Callback::from(|tag: &'static str| {
        let mut store = store();
        store.choose_language(tag);
        // `start.js` keeps there any language that an address has set.
        storage::of_tab().set("ninefold:language", None);
        // If the choice could not be stored, the address carries it.
        let is_stored = !store.is_behind() && store.language() == tag;
        page::go_to(
            &["./", if is_stored { "" } else { "?lang=" }, if is_stored { "" } else { tag }, "#settings"].concat(),
        );
    });
    let named = |&(tag, name): &(&'static str, &'static str)| {
        let name = element("span", "").with("lang", tag).showing(name.into());
        button(Default::default()).picture(name).pressed(spoken.as_deref() == Some(tag)).sends(&choose, tag)
    };
    let automatic = button(msg::languages_automatic()).class("quiet").enabled(!chosen.is_empty()).sends(&choose, "");
    let choices = group(msg::label_language(), "tiles", LANGUAGES.iter().map(named).collect());
    div("stack help", vec![choices, automatic, note(msg::languages_unreviewed())])
}
