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

#[test]
fn every_translation_is_whole_and_takes_the_english_slots() {
    assert!(language::FAULTS.is_empty(), "{}", language::FAULTS.join("\n"));
}

#[test]
fn a_language_has_its_own_plurals_and_cases() {
    let say = |tag, message: Message| language::in_language(language::compiled(tag).unwrap(), || message.text());
    let days = [1u8, 3, 11, 21, 112].map(|count| say("ru", msg::home_streak(count)));
    assert_eq!(days, ["1 день", "3 дня", "11 дней", "21 день", "112 дней"]);
    assert_eq!(
        say("ru", msg::step_hidden_single_pattern('5', msg::phrase_row(2u8))),
        "В строке 2 для 5 есть только одно место."
    );
    assert_eq!(
        say("pt", msg::step_fits_only(msg::phrase_box(2u8), '5', "r1c4")),
        "No bloco 2, o 5 só pode ocupar r1c4."
    );
}

#[test]
fn a_message_that_a_language_lacks_is_in_english_with_english_plurals() {
    let place = code::place(code::PLURALS);
    let all_one = format!("{}{}{}\0", char::from((place >> 7) as u8), char::from(place as u8 & 127), "o".repeat(200));
    assert_eq!(language::in_language(all_one.leak(), || msg::home_streak(21u8).text()), "21 days");
}
