use super::language::{in_pseudo, unmarked_words};
use super::*;

#[test]
fn a_count_selects_its_plural() {
    assert_eq!(msg::line_length(1u8, 4u8, 16u8), "the puzzle has 1 cell, and a 4×4 grid needs 16");
    assert_eq!(msg::line_length(0u8, 4u8, 16u8), "the puzzle has 0 cells, and a 4×4 grid needs 16");
}

#[test]
fn selectors_nest_and_choose_by_key_value_or_length() {
    // { $a -> [yes] { $b -> [2] two *[other] some } *[no] none }!
    let id = "\x01\x10yes\x02\x01\x112\x02two\x03\x02some\x04\x03\x02none\x04!";
    let say = |is_so: bool, count: Argument| Message::filled(id, [Argument::Key(is_so.into()), count]);
    assert_eq!(say(true, 2u8.into()), "two!");
    assert_eq!(say(true, Message::and(['a', 'b']).into()), "two!");
    assert_eq!(say(true, 3u8.into()), "some!");
    assert_eq!(say(false, 2u8.into()), "none!");
}

#[test]
fn lists_leave_out_what_is_empty() {
    assert_eq!(Message::and(['a']), "a");
    assert_eq!(Message::or(['a', 'b', 'c']), "a, b or c");
    assert_eq!(Message::EMPTY.then(Message::verbatim("A.")).then(Message::verbatim("B.")), "A. B.");
    assert!(Message::EMPTY.then(Message::EMPTY).is_empty());
}

#[test]
fn the_users_text_is_never_taken_for_a_pattern() {
    assert_eq!(Message::verbatim("\x01\x11{ $a }"), "\x01\x11{ $a }");
}

#[test]
fn a_message_crosses_to_the_page_as_its_text() {
    for message in [Message::EMPTY, msg::line_symbol('é', 1u8, 12u8, 16u8)] {
        let crossed: Message = postcard::from_bytes(&postcard::to_allocvec(&message).unwrap()).unwrap();
        assert_eq!((crossed.text(), crossed.is_empty()), (message.text(), message.is_empty()));
    }
}

#[test]
fn the_pseudo_language_shows_up_words_from_outside_the_catalogue() {
    let text = in_pseudo(|| Message::and(["stray", "5"]).text());
    assert_eq!((text.as_str(), unmarked_words(&text)), ("stray⟦ and ⟧5", vec!["stray"]));
}

#[test]
fn a_message_is_as_small_as_a_str() {
    assert_eq!(size_of::<Message>(), size_of::<&str>());
}
