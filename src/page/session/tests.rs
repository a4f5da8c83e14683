use super::testing::{TINY, Tab};
use super::*;
use crate::model::exchange::Format;
use crate::model::grid::Cell;
use crate::model::recipe::Recipe;
use crate::model::step::{Grade, Tier};
use crate::model::validator::Status;
use crate::page::game::testing::digit;
use crate::page::game::{Mode, Select};

#[test]
fn a_first_visit_opens_on_an_easy_starter() {
    assert_eq!(Tab::new("").session.game().summary.grade, Some(Grade::Easy));
}

#[test]
fn hints_finish_a_game_and_the_finish_is_recorded() {
    let mut tab = Tab::new(TINY);
    for _ in 0..9 {
        tab.take_hint();
    }
    assert_eq!(
        (tab.line().as_str(), tab.session.game().summary.finish.map(|it| it.hints)),
        ("1234341221434321", Some(9))
    );
    assert!(tab.session.notices().message().text().starts_with("Solved in"));
}

#[test]
fn solve_is_one_move_and_earns_no_finish() {
    let mut tab = Tab::new(TINY);
    assert_eq!(tab.act(Action::Ask(Ask::Solve)).game().summary.finish, None);
    assert_eq!(tab.session.playing().status(), Status::Solved);
    tab.act(Action::Edit(Edit::Undo));
    assert_eq!(tab.line(), TINY[2..]);
}

#[test]
fn a_wrong_digit_is_counted_blamed_and_rewound() {
    let mut tab = Tab::new(TINY);
    for (cell, value) in [(1, 2), (3, 2), (4, 3)] {
        tab.enter(cell, value);
    }
    assert!(tab.act(Action::Ask(Ask::Check)).notices().message().text().contains("one mistake"));
    assert!(tab.act(Action::Ask(Ask::Solve)).notices().message().text().contains("no solution with your entries"));
    assert!(tab.act(Action::Change(Change::Flip(Switch::WrongDigits))).picture().faces[3].wrong);
    tab.act(Action::Ask(Ask::Rewind));
    assert_eq!(tab.line(), "123..4..2..3.3.1");
}

#[test]
fn striking_the_true_digit_is_a_mistake_that_a_hint_takes_back() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::Change(Change::Flip(Switch::Candidates)));
    tab.act(Action::SetMode(Mode::Corner));
    tab.enter(3, 4);
    assert!(!tab.session.game().square(Cell::new(3)).struck.is_empty());
    tab.take_hint();
    assert!(tab.session.game().square(Cell::new(3)).struck.is_empty());
}

#[test]
fn with_every_cell_noted_a_missing_digit_is_a_mistake_that_a_hint_puts_back() {
    let mut tab = Tab::new(&format!("{TINY}&n=PLPPPPPPP"));
    assert!(tab.act(Action::Ask(Ask::Check)).notices().message().text().contains("No mistakes"));
    let mut tab = Tab::new(&format!("{TINY}&n=PHPPPPPPP"));
    assert!(tab.act(Action::Ask(Ask::Check)).notices().message().text().contains("your notes lack"));
    tab.take_hint();
    assert_eq!((tab.line().as_str(), tab.session.game().notes()[3].len()), (&TINY[2..], 4));
}

#[test]
fn a_removal_that_the_notes_already_show_is_passed_over() {
    let recipe = Recipe { practice: Some(crate::model::step::Technique::Pointing), ..Recipe::new(1) };
    let position = crate::engine::generate::make(&recipe).unwrap().position;
    let hint_with = |notes: Vec<_>| {
        let notes = [notes, vec![Default::default(); 81]];
        let linked = crate::model::link::Linked { notes, position: position.clone(), shades: Vec::new() };
        let mut tab = Tab::new(&crate::model::link::write_position(&linked));
        tab.act(Action::Ask(Ask::Hint)).consultation().unwrap().step().unwrap().clone()
    };
    let mut notes = vec![Default::default(); 81];
    let first = hint_with(notes.clone());
    let mut after = position.clone();
    after.take(&first);
    for gone in &first.eliminate {
        notes[gone.cell.index()] = after.candidates()[gone.cell.index()];
    }
    assert!(!first.eliminate.is_empty() && hint_with(notes).eliminate != first.eliminate);
}

#[test]
fn an_error_goes_with_the_next_move() {
    let mut tab = Tab::new(TINY);
    assert!(!tab.open("p=123").warning().is_empty());
    tab.enter(1, 2);
    assert!(tab.session.warning().is_empty());
}

#[test]
fn an_answer_about_an_older_board_is_dropped() {
    let mut tab = Tab::new(TINY);
    tab.send(Action::Ask(Ask::Hint));
    tab.send(Action::Select(Select::Tap(Cell::new(1))));
    assert_eq!(tab.act(Action::Press(digit(2))).consultation(), None);
}

#[test]
fn a_report_of_progress_lasts_for_its_own_job() {
    let mut tab = Tab::new(TINY);
    tab.send(Action::Ask(Ask::Hint));
    tab.session.take_effects();
    let session = tab.receive(Lane::Foreground, Delivery::Progress("Trying".into()));
    assert!(session.is_busy() && session.progress().text() == "Trying");
    tab.send(Action::Stop);
    tab.send(Action::Ask(Ask::Hint));
    assert_eq!(tab.session.progress().text(), "Working…");
}

#[test]
fn a_failed_worker_is_reported_and_the_next_question_is_answered() {
    let mut tab = Tab::new(TINY);
    tab.send(Action::Ask(Ask::Hint));
    tab.session.take_effects();
    assert!(tab.receive(Lane::Foreground, Delivery::Failed).notices().alert().text().contains("restarted"));
    assert!(tab.act(Action::Ask(Ask::Hint)).consultation().is_some());
}

#[test]
fn a_walk_through_leaves_the_game_alone_and_logic_only_does_not() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::Ask(Ask::WalkThrough));
    let shown = tab.act(Action::Turn(Turn::Step(99))).picture();
    assert!(shown.faces.iter().all(|face| face.value.is_some()) && tab.line() == TINY[2..]);
    assert_eq!(tab.act(Action::Ask(Ask::LogicOnly(Tier::Singles))).playing().status(), Status::Solved);
}

#[test]
fn a_bad_link_or_paste_leaves_the_game_untouched() {
    let mut tab = Tab::new(TINY);
    tab.enter(1, 2);
    assert!(
        tab.act(Action::Open(Open::Address("p=1.x.............".into())))
            .notices()
            .alert()
            .text()
            .contains("row 1, column 3")
    );
    assert!(
        tab.act(Action::Open(Open::Bytes(Arrival::pasted("Dear editor".into()), String::new())))
            .notices()
            .alert()
            .text()
            .contains("cannot be opened")
    );
    assert_eq!(tab.line(), "123..4..2..3.3.1");
}

#[test]
fn a_solved_board_takes_no_digit_and_its_time_stands() {
    let mut tab = Tab::new(TINY);
    tab.ms = 3000;
    for _ in 0..9 {
        tab.take_hint();
    }
    tab.enter(1, 4);
    assert_eq!(tab.line(), "1234341221434321");
    tab.act(Action::Edit(Edit::Undo));
    tab.ms += 4000;
    assert!(tab.act(Action::Edit(Edit::Redo)).notices().message().text().starts_with("Solved in 0:03, with 9 hints"));
}

#[test]
fn restart_shows_a_paused_board_and_starts_the_clock_again() {
    let mut tab = Tab::new(TINY);
    tab.ms = 3000;
    tab.enter(1, 2);
    tab.act(Action::TogglePause);
    tab.act(Action::Show(Some(Sheet::Menu)));
    let session = tab.act(Action::Edit(Edit::Restart));
    assert_eq!((session.playing().is_paused(), session.game().history.attempt.seconds()), (false, 0));
    tab.reload();
    assert_eq!(tab.act(Action::Edit(Edit::Undo)).game().history.attempt.seconds(), 3);
    assert_eq!(tab.line(), "123..4..2..3.3.1");
}

#[test]
fn a_position_from_a_link_earns_no_time_and_no_praise() {
    let mut tab = Tab::new(&format!("{TINY}&v=1234341221434321"));
    assert_eq!((tab.session.notices().message().text().as_str(), tab.session.game().summary.finish), ("Solved.", None));
    tab.open(&format!("{TINY}&v=1034341221434321"));
    tab.enter(1, 2);
    assert!(
        tab.session.notices().message().text().contains("already begun") && tab.session.game().summary.finish.is_none()
    );
}

#[test]
fn nothing_goes_into_the_game_behind_a_walk_through() {
    let mut tab = Tab::new(TINY);
    tab.enter(1, 2);
    tab.act(Action::Ask(Ask::WalkThrough));
    tab.enter(3, 4);
    assert!(tab.act(Action::Edit(Edit::Undo)).is_game_hidden());
    assert_eq!(tab.line(), "123..4..2..3.3.1");
}

#[test]
fn enter_tells_more_of_a_hint_and_then_applies_it() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::Ask(Ask::Hint));
    let filled = [(); 4].map(|()| tab.act(Action::Proceed).game().position().entries().count());
    assert_eq!(filled, [0, 0, 1, 1]);
}

#[test]
fn a_position_link_carries_colours_and_automatic_candidates() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::Change(Change::Flip(Switch::Candidates)));
    for (mode, cell) in [(Mode::Colour, 0), (Mode::Tint, 3)] {
        tab.act(Action::SetMode(mode));
        tab.enter(cell, 2);
    }
    tab.act(Action::Escape);
    let link = tab.act(Action::Share(Share::Position)).exchange().link().to_owned();
    assert_eq!(Tab::new(&link[1..]).session.picture().faces, tab.session.picture().faces);
}

#[test]
fn an_export_names_what_it_leaves_out() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::SetMode(Mode::Colour));
    tab.enter(1, 2);
    assert!(
        tab.act(Action::Share(Share::As(Format::Json)))
            .notices()
            .message()
            .text()
            .ends_with("It leaves out your colours.")
    );
}

#[test]
fn a_puzzle_with_unknown_rules_gets_no_help_and_no_finish() {
    let mut tab = Tab::new(&format!("{TINY}&v=1034341221434321"));
    tab.session.play(&mut |game| game.summary.partial = Some("its rules text".into()));
    assert!(tab.act(Action::Ask(Ask::Hint)).notices().message().text().contains("does not know all"));
    tab.enter(1, 2);
    assert_eq!(
        (tab.session.playing().status(), tab.session.game().history.attempt.is_won),
        (Status::Incomplete, false)
    );
}

#[test]
fn a_worker_that_cannot_be_loaded_asks_for_a_reload() {
    let mut tab = Tab::new(TINY);
    tab.send(Action::Ask(Ask::Hint));
    tab.session.take_effects();
    let session = tab.receive(Lane::Foreground, Delivery::Missing);
    assert!(
        session.notices().needs_reload() && session.notices().alert().text().contains("reload") && !session.is_busy()
    );
}

#[test]
fn the_timer_rests_while_paused_or_hidden() {
    let mut tab = Tab::new(TINY);
    for action in
        [Action::TogglePause, Action::TogglePause, Action::Visible(false), Action::Visible(true), Action::Tick]
    {
        tab.ms += 1000;
        tab.act(action);
    }
    assert_eq!(tab.session.game().history.attempt.seconds(), 3);
}

#[test]
fn digit_first_enters_and_takes_back_on_a_tap() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::Change(Change::Flip(Switch::DigitFirst)));
    tab.act(Action::Press(digit(2)));
    for cell in [1, 7, 7] {
        tab.act(Action::Select(Select::Tap(Cell::new(cell))));
    }
    assert_eq!(tab.line(), "123..4..2..3.3.1");
}

#[test]
fn an_applied_removal_shows_what_is_left_and_a_new_game_starts_on_digits() {
    let recipe = Recipe { practice: Some(crate::model::step::Technique::Pointing), ..Recipe::new(1) };
    let position = crate::engine::generate::make(&recipe).unwrap().position;
    let mut tab = Tab::new(&crate::model::link::write_position(&crate::model::link::Linked {
        notes: [position.struck.clone(), position.struck.clone()],
        position,
        shades: Vec::new(),
    }));
    tab.take_hint();
    let left = tab.session.game().position().candidates();
    let struck: Vec<_> =
        tab.session.game().squares().iter().zip(left).filter(|(square, _)| !square.struck.is_empty()).collect();
    assert!(!struck.is_empty() && struck.iter().all(|(square, left)| square.corner == *left));
    tab.act(Action::SetMode(Mode::Corner));
    assert_eq!(tab.act(Action::Open(Open::Fresh)).controls().mode(), Mode::Digit);
}
