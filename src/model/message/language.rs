//! The language that a program speaks. English is built in, and any other is laid over it once, at the start.

use std::cell::Cell;
use std::sync::OnceLock;

use super::code::{ENTRY_END, PLACES, PLURALS, place};

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A pattern for each place, or nothing.
pub struct Language(Vec<&'static str>);

static CHOSEN: OnceLock<Language> = OnceLock::new();

thread_local! {
    /// While it is set, this thread speaks it instead, or English.
    static INSTEAD: Cell<Option<Option<&'static Language>>> = const { Cell::new(None) };
}

impl Language {
    pub fn new(mut compiled: &'static str) -> Self {
        let mut patterns = vec![""; PLACES];
        while let Some((at, rest)) = compiled.split_at_checked(2)
            && let Some((pattern, rest)) = rest.split_once(char::from(ENTRY_END))
        {
            patterns[at.bytes().fold(0, |at, byte| at << 7 | usize::from(byte)) % PLACES] = pattern;
            compiled = rest;
        }
        Self(patterns)
    }
}

/// Only the first call counts.
pub fn choose(compiled: &'static str) {
    CHOSEN.get_or_init(|| Language::new(compiled));
}

/// The pattern for a message, and the plural categories that go with it. A message that the language lacks is in English.
#[inline]
pub(super) fn pattern_for(id: &'static str) -> (&'static str, &'static str) {
    let language = if cfg!(test) || CHOSEN.get().is_some() { INSTEAD.get().unwrap_or(CHOSEN.get()) } else { None };
    let translated = language.map(|it| (it.0[place(id)], it.0[place(PLURALS)]));
    translated.filter(|it| !it.0.is_empty()).unwrap_or((id, "xo"))
}

fn speaking<T>(language: Option<&'static Language>, action: impl FnOnce() -> T) -> T {
    let before = INSTEAD.replace(Some(language));
    let result = action();
    INSTEAD.set(before);
    result
}

/// For words that are stored, or read back from a file.
pub fn in_english<T>(action: impl FnOnce() -> T) -> T {
    speaking(None, action)
}

/// The language with this tag, or else with the same first part.
#[cfg(any(feature = "cli", test))]
pub fn compiled(tag: &str) -> Option<&'static str> {
    let first_part = |tag: &str| tag.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase();
    let same = COMPILED.iter().find(|it| it.0.eq_ignore_ascii_case(tag));
    Some(same.or_else(|| COMPILED.iter().find(|it| first_part(it.0) == first_part(tag)))?.1)
}

#[cfg(test)]
pub fn in_language<T>(compiled: &'static str, action: impl FnOnce() -> T) -> T {
    speaking(Some(Box::leak(Language::new(compiled).into())), action)
}

/// The pseudo-language is English with ⟦ and ⟧ around all that comes from the catalogue, but not around its slots.
#[cfg(test)]
pub fn in_pseudo<T>(action: impl FnOnce() -> T) -> T {
    static PSEUDO: OnceLock<Language> = OnceLock::new();
    speaking(Some(PSEUDO.get_or_init(|| Language::new(compiled("en-XA").unwrap()))), action)
}

/// The words of a text in the pseudo-language that the catalogue did not supply. One letter alone is no word.
#[cfg(test)]
pub fn unmarked_words(text: &str) -> Vec<&str> {
    let unmarked = text.split(['⟦', '⟧']).step_by(2);
    let words = unmarked.flat_map(|part| part.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| word.chars().count() > 1).collect()
}
