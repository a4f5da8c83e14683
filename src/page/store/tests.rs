use super::backup::Restored;
use super::*;
use crate::model::grid::Cell;
use crate::model::link;
use crate::model::message::Message;
use crate::model::step::Grade;
use crate::page::game::calendar::Day;
use crate::page::game::sketch::{End, Pen, Stroke};
use crate::page::game::testing::{Memory, cells, digit, small_game};
use crate::page::game::{Colour, Finish, Game};

const VERSION_4: &str = include_str!("../../../tests/fixtures/save-4.txt");
const VERSION_3: &str = include_str!("../../../tests/fixtures/save-3.txt");
const VERSION_2: &str = include_str!("../../../tests/fixtures/save-2.txt");
const VERSION_1: &str = include_str!("../../../tests/fixtures/save-1.txt");

fn store() -> (Store, Rc<Memory>) {
    let memory = Rc::new(Memory::default());
    (tab_on(&memory), memory)
}

fn tab_on(memory: &Rc<Memory>) -> Store {
    Store::new(memory.clone(), Rc::new(Memory::default()))
}

fn store_holding(backup: &str, key_of: fn(&str) -> String) -> (Store, Rc<Memory>) {
    let (store, memory) = store();
    for (key, value) in backup.lines().skip(1).filter_map(|line| line.split_once(' ')) {
        memory.set(&format!("ninefold:{}", key_of(key)), Some(value));
    }
    (store, memory)
}

/// The small game, with these digits in its first empty cells.
fn played(digits: &[usize]) -> Game {
    let mut game = small_game();
    for (cell, &value) in (1..).zip(digits) {
        game.place(cells([cell]), digit(value));
    }
    game
}

fn backup_of(game: Game) -> String {
    let mut store = store().0;
    store.open(game);
    store.backup()
}

/// A game that uses every part of version 1.
fn rich_game() -> Game {
    let link = "p=1..............2&r=AAABABBBCCCDCDDD&d=2&k=7-ABAC&a=77-6f-72-64";
    let mut game = Game::new(link::read(link).unwrap().position.puzzle);
    game.place(cells([1]), digit(3));
    game.history.set_checkpoint();
    game.toggle_note(cells([2, 3]), digit(4), false);
    game.toggle_note(cells([5]), digit(2), true);
    game.toggle_strike(cells([6]), digit(4));
    game.toggle_colour(cells([7]), Colour::Green);
    game.toggle_tint(cells([8]), digit(4), Colour::Pink);
    game.place(cells([9]), digit(1));
    game.history.undo();
    game.summary.grade = Some(Grade::Hard);
    let summary = &mut game.summary;
    summary.finish = Some(Finish { day: Day(20_001), seconds: 61, hints: 1 });
    summary.title = "A “title”".into();
    summary.daily = Some(Day(20_000));
    summary.assisted = true;
    summary.played = 1_700_000_000_000;
    summary.percent_filled = 7;
    game.history.attempt = Attempt { elapsed_ms: 90_500, hints: 2, ..Attempt::default() };
    game
}

/// One that uses every part of version 2 as well.
fn richer_game() -> Game {
    let mut game = rich_game();
    game.summary.comment = "No “8”\nby a 9.".into();
    game.summary.partial = Some("its rules text".into());
    game.history.attempt.has_head_start = true;
    game.history.restart();
    game.history.attempt = Attempt { elapsed_ms: 4000, hints: 1, is_won: true, has_head_start: false };
    game
}

#[test]
fn version_1_opens_whole() {
    let (mut store, _) = store_holding(VERSION_1, str::to_owned);
    assert_eq!(store.resume(), Some(rich_game()));
    assert_eq!((store.settings().grade, store.pairs(HINTS).count("x-wing")), (Grade::Expert, 1));
    assert_eq!(store.pairs(LESSONS).count("pointing"), 1);
    assert_eq!(self::store().0.restore(VERSION_1).unwrap().gained, 1);
}

#[test]
fn version_2_opens_whole() {
    assert_eq!(store_holding(VERSION_2, str::to_owned).0.resume(), Some(richer_game()));
}

/// One that uses every part of version 3 as well.
fn richest_game() -> Game {
    let mut game = richer_game();
    let [blank, one, two]: [crate::model::grid::Puzzle; 3] =
        ["................", ".3..............", "..4............."].map(|line| line.parse().unwrap());
    game.history.journal.note_move(7, blank.givens(), one.givens());
    game.history.journal.note_hint(200);
    game.history.journal.note_move(201, one.givens(), two.givens());
    game.history.crossed_off.push((0, 0b1100.into()));
    game
}

#[test]
fn version_3_opens_whole() {
    assert_eq!(store_holding(VERSION_3, str::to_owned).0.resume(), Some(richest_game()));
}

/// One that uses every part of version 4 as well, on the board and in a move that is undone.
fn drawn_game() -> Game {
    let mut game = richest_game();
    let end = |cell, value: Option<usize>| End { cell: Cell::new(cell), digit: value.map(digit) };
    game.toggle_strokes(&[Stroke::new(end(1, Some(2)), end(9, Some(4)), Pen::Strong, Colour::Blue)]);
    game.toggle_strokes(&[Stroke::new(end(15, None), end(10, None), Pen::Line, Colour::Grey)]);
    game.toggle_strokes(&[Stroke::new(end(1, Some(3)), end(1, Some(2)), Pen::Weak, Colour::Blue)]);
    game.history.undo();
    game
}

#[test]
fn version_4_opens_whole() {
    assert_eq!(store_holding(VERSION_4, str::to_owned).0.resume(), Some(drawn_game()));
    assert_eq!(backup_of(drawn_game()).lines().nth(2), VERSION_4.lines().nth(2));
}

#[test]
fn a_record_starts_as_earlier_releases_wrote_it() {
    let bytes = |text: &str| link::base64::decode(text.split_once(" 1:").unwrap().1.lines().next().unwrap()).unwrap();
    assert!(bytes(&backup_of(rich_game())).starts_with(&bytes(VERSION_1)));
    assert!(bytes(&backup_of(richest_game())).starts_with(&bytes(VERSION_2)));
    assert!(bytes(&backup_of(richest_game())).starts_with(&bytes(VERSION_3)));
}

#[test]
fn what_cannot_be_read_stays_where_it_is_and_play_is_saved_beside_it() {
    let (mut store, memory) = store();
    store.open(played(&[2]));
    store.save_settings(&store.settings());
    memory.items.borrow_mut().remove("ninefold:current");
    for value in memory.items.borrow_mut().values_mut() {
        *value = "9:later".into();
    }
    let later = memory.items.borrow().clone();
    store.save(&played(&[2, 3]));
    store.save_settings(&store.settings());
    assert_eq!((store.games().0.len(), store.games().1), (1, 1));
    assert!(later.iter().all(|(key, value)| memory.get(key).as_ref() == Some(value)));
    assert_eq!(tab_on(&memory).resume(), Some(played(&[2, 3])));
}

#[test]
fn a_game_that_was_set_aside_comes_back_once_it_is_safe() {
    let aside = |key: &str| if key.starts_with("game:") { format!("unreadable:{key}:hash") } else { key.into() };
    let (mut store, memory) = store_holding(VERSION_1, aside);
    let has_aside = || memory.keys().iter().any(|key| key.contains("unreadable"));
    assert_eq!(self::store().0.restore(&store.backup()).unwrap().gained, 1);
    memory.is_full.set(true);
    assert_eq!((store.resume(), has_aside()), (Some(rich_game()), true));
    memory.is_full.set(false);
    assert_eq!((tab_on(&memory).resume(), has_aside()), (Some(rich_game()), false));
}

#[test]
fn what_does_not_fit_waits_and_is_written_later() {
    let (mut store, memory) = store();
    memory.is_full.set(true);
    store.open(rich_game());
    assert!(store.is_behind() && memory.keys().is_empty());
    memory.is_full.set(false);
    store.sync();
    assert_eq!((store.is_behind(), tab_on(&memory).resume()), (false, Some(rich_game())));
}

#[test]
fn a_restore_keeps_the_longer_history_whatever_the_clocks_say() {
    let (mut short, long) = (played(&[2]), played(&[2, 3, 4]));
    short.summary.played = u64::MAX;
    for (ours, theirs, gained) in [(short.clone(), long.clone(), 1), (long.clone(), short, 0)] {
        let mut store = store().0;
        store.open(ours);
        assert_eq!(store.restore(&backup_of(theirs)), Ok(Restored { gained, ..Restored::default() }));
        assert_eq!((store.games().0.len(), store.resume().unwrap().history), (1, long.history.clone()));
    }
}

#[test]
fn a_restore_keeps_both_histories_where_they_part_and_adds_nothing_the_second_time() {
    let mut store = store().0;
    store.open(played(&[2, 3]));
    let theirs = backup_of(played(&[2, 4]));
    assert_eq!(store.restore(&theirs), Ok(Restored { gained: 1, forked: 1, unreadable: 0 }));
    assert_eq!(store.restore(&theirs), Ok(Restored::default()));
    assert_eq!((store.games().0.len(), store.resume()), (2, Some(played(&[2, 3]))));
}

#[test]
fn puzzles_with_unknown_rules_are_told_apart_by_their_text() {
    let mut store = store().0;
    for text in ["Knights differ.", "Kings differ.", "Knights differ."] {
        let mut game = small_game();
        game.summary.comment = text.into();
        game.summary.partial = Some("its rules text".into());
        assert_eq!(store.open(game).0.summary.comment, text);
    }
    assert_eq!((store.open(small_game()).0.summary.partial, store.games().0.len()), (None, 3));
}

#[test]
fn only_the_latest_finished_games_keep_their_moves() {
    let mut store = store().0;
    for number in 0..FINISHED_WITH_MOVES + 2 {
        let mut game = played(&[2]);
        game.summary.title = number.to_string();
        // Other symbols make it another puzzle.
        game.summary.link += &format!("&a=61-62-63-{:x}", 0x4e00 + number);
        game.summary.played = number as u64;
        game.summary.percent_filled = 100;
        game.history.attempt.is_won = true;
        store.open(game);
    }
    store.archive_old_games();
    let archived: Vec<_> =
        store.games().0.into_iter().filter(|game| !game.is_begun).map(|it| it.summary.title).collect();
    assert_eq!(archived, ["1", "0"]);
}

#[test]
fn a_line_of_a_later_release_is_kept_and_the_rest_is_restored() {
    let (mut store, _) = store();
    let backup = VERSION_1.replace("\nend", "\n\ngame:x 9:later\nend").replace('\n', "\r\n");
    assert_eq!(store.restore(&backup), Ok(Restored { gained: 1, forked: 0, unreadable: 1 }));
    assert!(store.backup().contains("9:later"));
}

#[test]
fn a_damaged_backup_changes_nothing() {
    let (mut store, memory) = store();
    assert_eq!(
        store.restore(VERSION_1.trim_end().strip_suffix("end").unwrap()),
        Err(Message::verbatim("it is cut short"))
    );
    assert_eq!(store.restore(&VERSION_1.replace("\nend", "\nAAAA\nend")), Err(Message::verbatim("line 7 is damaged")));
    assert!(memory.keys().is_empty());
}
