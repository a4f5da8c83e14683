//! The few words that a game stores are in English, so that nothing stored depends on the language. These say them again
//! in the player's.

use crate::model::message::language::in_english;
use crate::model::message::{Message, msg};

/// It stands for a slot, to find what English puts around it.
const GAP: &str = "\0";

/// What stands in the slots of `shape`, if the text has that shape.
fn slots(text: &str, shape: Message) -> Option<Vec<&str>> {
    let english = in_english(|| shape.text());
    let mut between = english.split(GAP);
    let (mut rest, mut slots) = (text.strip_prefix(between.next()?)?, Vec::new());
    for words in between {
        let (slot, after) = if words.is_empty() { (rest, "") } else { rest.rsplit_once(words)? };
        slots.push(slot);
        rest = after;
    }
    rest.is_empty().then_some(slots)
}

/// A game's title, which may name its author.
pub fn title(stored: &str) -> Message {
    let credit = |is_untitled| slots(stored, msg::link_credit(is_untitled, GAP, GAP));
    match (credit(false).as_deref(), credit(true).as_deref()) {
        (Some(&[title, author]), _) => msg::link_credit(false, author, title),
        (_, Some(&[author])) => msg::link_credit(true, author, ""),
        _ => Message::verbatim(stored),
    }
}

/// What Ninefold does not know of a partial puzzle.
pub fn unknown(stored: &str) -> Message {
    let known = [
        msg::unknown_text(),
        msg::unknown_drawings(),
        msg::unknown_undrawn(),
        msg::unknown_solution(),
        msg::unknown_colours(),
        msg::unknown_site(),
    ];
    let part = |part: &str| {
        let part = part.strip_prefix("and ").unwrap_or(part);
        let rule = slots(part, msg::unknown_rule(GAP)).map(|name| msg::unknown_rule(name.concat()));
        let same = known.iter().find(|&it| slots(part, it.clone()).is_some()).cloned();
        same.or(rule).unwrap_or_else(|| Message::verbatim(part)).into()
    };
    Message::list(stored.split(", ").map(part).collect(), msg::list_comma(), msg::list_comma_and())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::message::language::in_pseudo;

    #[test]
    fn stored_english_is_said_from_the_catalogue_and_the_rest_is_left() {
        let said = in_pseudo(|| {
            [title("Tides, by Sol"), title("Tides"), unknown("its rules text, and the rule “fog”")].map(|it| it.text())
        });
        assert_eq!(said, ["Tides⟦, by ⟧Sol", "Tides", "⟦its rules text⟧⟦, and ⟧⟦the rule “⟧fog⟦”⟧"]);
    }
}
