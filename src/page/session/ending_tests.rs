//! The finish, and the ways on from it.

use super::testing::{TINY, Tab};
use super::*;
use crate::page::game::Style;

/// Waits so many seconds on the clock, and solves the puzzle with one hint.
fn win_in(tab: &mut Tab, seconds: u64) -> &Ending {
    for _ in 0..seconds {
        tab.ms += 1000;
        tab.act(Action::Tick);
    }
    tab.take_hint();
    let crate::Verdict::Unique(solution) = crate::solve(&tab.session.game().puzzle) else { panic!("it is no puzzle") };
    for (cell, value) in solution.values().enumerate() {
        if !tab.session.playing().is_solved() {
            tab.enter(cell, value);
        }
    }
    tab.session.ending().unwrap()
}

#[test]
fn a_finish_by_hints_alone_sets_no_best_time() {
    let mut tab = Tab::new(TINY);
    win_in(&mut tab, 9);
    tab.act(Action::Open(Open::Next));
    tab.win();
    let ending = tab.session.ending().unwrap();
    assert!(!ending.is_best && ending.statistics.is_none());
    tab.act(Action::Open(Open::Next));
    assert_eq!(win_in(&mut tab, 20).statistics.as_ref().unwrap().times, [9, 20]);
}

#[test]
fn a_finish_is_set_against_others_of_its_kind_and_next_makes_another() {
    let mut tab = Tab::new(TINY);
    assert!(!win_in(&mut tab, 9).is_best);
    let first = tab.session.game().summary.clone();
    let second = &tab.act(Action::Open(Open::Next)).game().summary;
    assert!(second.link != first.link && (second.kind, second.grade) == (first.kind, first.grade));
    assert!(tab.session.ending().is_none());
    let ending = win_in(&mut tab, 5);
    let statistics = ending.statistics.as_ref().unwrap();
    assert_eq!((ending.is_best, statistics.best, statistics.median, ending.streak), (true, 5, 7, 1));
}

#[test]
fn a_result_has_the_time_and_the_bare_puzzle() {
    let mut tab = Tab::new(TINY);
    win_in(&mut tab, 61);
    tab.act(Action::Share(Share::Result));
    let Some(Effect::ShareResult(words, link)) = tab.effects.pop() else { panic!("nothing was shared") };
    assert!(words.contains("1:01") && words.contains("one hint"), "{words}");
    assert_eq!(link, "#p=1030040020030301");
}

#[test]
fn a_hint_leaves_the_finish_alone() {
    let mut tab = Tab::new(TINY);
    win_in(&mut tab, 9);
    let said = tab.session.notices().message().clone();
    let session = tab.act(Action::Ask(Ask::Hint));
    assert!(session.ending().is_some() && session.consultation().is_none());
    assert_eq!(*session.notices().message(), said);
}

#[test]
fn solve_brings_no_ending() {
    assert!(Tab::new(TINY).act(Action::Ask(Ask::Solve)).ending().is_none());
}

#[test]
fn a_collection_is_kept_and_next_goes_round_what_is_unsolved() {
    let lines = ["123434122143432.", ".234341221434321", "1.34341221434321"];
    let mut tab = Tab::new("");
    tab.act(Action::Open(Open::Bytes(Arrival::pasted(lines.join("\n")), String::new())));
    tab.act(Action::Open(Open::Entry(1, 0)));
    for next in [2, 0] {
        tab.win();
        tab.reload();
        tab.act(Action::Open(Open::Next));
        assert_eq!(tab.line(), lines[next]);
    }
    assert!(matches!(win_in(&mut tab, 0).next, Next::Alike(..)));
}

#[test]
fn an_address_from_the_home_screen_opens_a_sheet_over_the_game() {
    let mut tab = Tab::new(TINY);
    let session = tab.open("new/sizes");
    assert_eq!((session.sheet(), session.settings().kind()), (Some(Sheet::NewGame), Style::OtherSize.kind()));
    assert_eq!(tab.line(), TINY[2..]);
}

#[test]
fn a_sheet_that_the_address_opens_says_nothing_of_the_finish_behind_it() {
    let memory = Rc::default();
    Tab::on(&memory, TINY).win();
    assert!(!Tab::on(&memory, "").session.notices().message().is_empty());
    for address in ["open", "settings", "new/killer"] {
        assert_eq!(*Tab::on(&memory, address).session.notices().message(), "");
    }
}
