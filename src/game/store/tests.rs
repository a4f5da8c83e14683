use super::*;
use crate::game::calendar::Day;
use crate::game::testing::{Memory, cells, digit, small_game};
use crate::game::{Colour, Finish};
use crate::step::Grade;

const VERSION_1: &str = include_str!("../../../tests/fixtures/save-1.txt");

fn store() -> (Store, Rc<Memory>) {
    let memory = Rc::new(Memory::default());
    (Store::new(memory.clone()), memory)
}

/// A game that uses every part of the format.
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
    game.summary.set_grade(Grade::Hard);
    let summary = &mut game.summary;
    summary.finish = Some(Finish { day: Day(20_001), seconds: 61, hints: 1 });
    (summary.title, summary.daily, summary.assisted) = ("A “title”".into(), Some(Day(20_000)), true);
    (summary.played, summary.elapsed_ms, summary.percent_filled, summary.hints) = (1_700_000_000_000, 90_500, 7, 2);
    game
}

#[test]
fn version_1_opens_whole() {
    let (mut store, memory) = store();
    for (key, value) in VERSION_1.lines().filter_map(|line| line.split_once(' ')) {
        memory.set(&format!("ninefold:{key}"), Some(value));
    }
    let puzzle = store.current().unwrap();
    assert_eq!(store.open(puzzle), rich_game());
    assert_eq!((store.settings().grade, store.pairs(HINTS).count("x-wing")), (Grade::Expert, 1));
    assert_eq!(store.pairs(LESSONS).count("pointing"), 1);
    assert!(!store.take_set_aside());
    assert_eq!(self::store().0.restore(VERSION_1), Ok(1));
}

#[test]
fn an_unreadable_save_is_kept_aside() {
    let (mut store, memory) = store();
    store.save(&small_game());
    memory.items.borrow_mut().values_mut().for_each(|value| *value = "2:later".into());
    let game = store.open(small_game().puzzle);
    store.save(&game);
    assert!(store.take_set_aside() && store.backup().contains("2:later"));
}

#[test]
fn what_does_not_fit_waits_and_is_written_later() {
    let (mut store, memory) = store();
    memory.is_full.set(true);
    store.save(&rich_game());
    assert!(store.is_behind() && memory.keys().is_empty());
    assert_eq!(store.open(rich_game().puzzle), rich_game());
    memory.is_full.set(false);
    store.save(&small_game());
    assert_eq!((store.is_behind(), memory.keys().len()), (false, 2));
}

#[test]
fn a_backup_merges_and_keeps_the_later_game() {
    let ((mut here, _), (mut there, _)) = (store(), store());
    let mut later = small_game();
    there.save(&later);
    there.save(&rich_game());
    later.place(cells([1]), digit(2));
    here.save(&later);
    assert_eq!(here.restore(&there.backup()), Ok(1));
    assert_eq!((here.open(later.puzzle.clone()), here.games().len()), (later, 2));
}

#[test]
fn a_damaged_backup_changes_nothing() {
    let (mut store, memory) = store();
    assert_eq!(store.restore(VERSION_1.trim_end().strip_suffix("end").unwrap()), Err("it is cut short".into()));
    assert_eq!(store.restore(&VERSION_1.replace("\nend", "\ngame:x 1:AA\nend")), Err("line 7 is damaged".into()));
    assert!(memory.keys().is_empty());
}
