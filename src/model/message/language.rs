//! What differs between languages, besides the catalogue. There are two: English, and a pseudo-language.

#[cfg(feature = "page")]
use std::sync::atomic::{AtomicBool, Ordering};

/// The pseudo-language is English with these around all that comes from the catalogue, but not around its slots.
pub const PSEUDO_MARKS: [char; 2] = ['⟦', '⟧'];

/// The CLDR plural category of a whole number.
pub(super) fn plural_category(number: usize) -> &'static str {
    if number == 1 { "one" } else { "other" }
}

#[cfg(feature = "page")]
static IS_PSEUDO_PAGE: AtomicBool = AtomicBool::new(false);

/// Takes the page's `lang`. The pseudo-language goes by its usual tag, so that the released site can be tested in it.
#[cfg(feature = "page")]
pub fn choose(tag: &str) {
    IS_PSEUDO_PAGE.store(tag == "en-XA", Ordering::Relaxed);
}

/// For a worker and the command it is settled when the program is built, so that a release holds no trace of it.
#[cfg(not(test))]
pub(super) fn is_pseudo() -> bool {
    #[cfg(feature = "page")]
    if IS_PSEUDO_PAGE.load(Ordering::Relaxed) {
        return true;
    }
    option_env!("NINEFOLD_PSEUDO").is_some()
}

#[cfg(test)]
thread_local!(static IS_PSEUDO: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

#[cfg(test)]
pub(super) fn is_pseudo() -> bool {
    IS_PSEUDO.get()
}

/// Runs `action` with this thread's messages in the pseudo-language.
#[cfg(test)]
pub fn in_pseudo<T>(action: impl FnOnce() -> T) -> T {
    let before = IS_PSEUDO.replace(true);
    let result = action();
    IS_PSEUDO.set(before);
    result
}

/// The words of a text in the pseudo-language that the catalogue did not supply. One letter alone is no word.
#[cfg(test)]
pub fn unmarked_words(text: &str) -> Vec<&str> {
    let unmarked = text.split(PSEUDO_MARKS).step_by(2);
    let words = unmarked.flat_map(|part| part.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| word.chars().count() > 1).collect()
}
