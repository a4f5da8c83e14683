//! Turns the English catalogue into one function for each message.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use crate::code::{END, ONLY_SLOT, PLURALS, place};
use crate::folder;
use crate::pattern::Compiled;

/// By id.
pub type Catalogue = BTreeMap<String, Compiled>;

pub fn read(english: &Path) -> Catalogue {
    let (mut catalogue, mut taken) = (Catalogue::new(), HashSet::from(["", ONLY_SLOT, PLURALS].map(place)));
    let faults = folder::read(english, |id, pattern| {
        let mut message = Compiled::new(pattern, &[])?;
        // The code is the id at run time, so two that would share a place are told apart by a byte that shows nothing.
        while !taken.insert(place(&message.code)) {
            message.code.push(END.into());
        }
        catalogue.insert(id.into(), message).map_or(Ok(()), |_| Err("it is there twice".into()))
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    catalogue
}

pub fn function((id, Compiled { code, slots, .. }): (&String, &Compiled)) -> String {
    let name = id.replace('-', "_");
    if slots.is_empty() {
        return format!("#[inline(always)]\npub const fn {name}() -> Message {{ Message::plain({code:?}) }}\n");
    }
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for slot in slots {
        let variable = format!("r#{}", slot.name.replace('-', "_"));
        if !slot.keys.is_empty() {
            parameters += &format!("{variable}: impl Into<super::Key>, ");
            arguments += &format!("Argument::Key({variable}.into()), ");
        } else {
            parameters += &format!("{variable}: impl Into<Argument>, ");
            arguments += &format!("{variable}.into(), ");
        }
    }
    format!(
        "#[inline(always)]\npub fn {name}({parameters}) -> Message {{ Message::filled({code:?}, [{arguments}]) }}\n"
    )
}
