use super::*;
use crate::game::Select;
use crate::game::calendar::Day;
use crate::game::reading::Turn;
use crate::game::settings::Switch;
use crate::game::testing::{Memory, digit};
use crate::grid::Cell;
use crate::step::{Grade, Tier};

/// Its solution is 1234 3412 2143 4321.
const TINY: &str = "p=1.3..4..2..3.3.1";

struct Tab {
    session: Session,
    ms: u64,
}

impl Tab {
    fn on(memory: &Rc<Memory>, address: &str) -> Self {
        let mut tab = Self { session: Session::start(memory.clone(), address, 1, Now::default()), ms: 0 };
        tab.serve();
        tab
    }

    fn new(address: &str) -> Self {
        Self::on(&Rc::default(), address)
    }

    /// Answers every request with the real engine.
    fn serve(&mut self) {
        let mut work = Vec::new();
        for effect in self.session.take_effects() {
            match effect {
                Effect::Work(lane, request) => work.push((lane, request)),
                Effect::Cancel(cancelled) => work.retain(|(lane, _)| *lane != cancelled),
                _ => {}
            }
        }
        for (lane, request) in work {
            self.act(Action::Replied(lane, Some(Box::new(crate::service::answer(*request)))));
        }
    }

    fn send(&mut self, action: Action) {
        self.session.act(action, Now { ms: self.ms, day: Day(5) });
    }

    fn act(&mut self, action: Action) -> &Session {
        self.send(action);
        self.serve();
        &self.session
    }

    fn enter(&mut self, cell: usize, value: usize) {
        self.act(Action::Select(Select::Tap(Cell::new(cell))));
        self.act(Action::Press(digit(value)));
    }

    fn take_hint(&mut self) {
        (0..3).for_each(|_| _ = self.act(Action::Ask(Ask::Hint)));
        self.act(Action::Edit(Edit::Apply));
    }

    fn line(&self) -> String {
        self.session.game.values().line(self.session.game.puzzle.symbols())
    }
}

#[test]
fn a_first_visit_opens_on_an_easy_starter() {
    assert_eq!(Tab::new("").session.game.summary.grade(), Some(Grade::Easy));
}

#[test]
fn hints_finish_a_game_and_the_finish_is_recorded() {
    let mut tab = Tab::new(TINY);
    (0..9).for_each(|_| tab.take_hint());
    assert_eq!(
        (tab.line().as_str(), tab.session.game.summary.finish.map(|it| it.hints)),
        ("1234341221434321", Some(9))
    );
    assert!(tab.session.message.starts_with("Solved in"));
}

#[test]
fn solve_is_one_move_and_earns_no_finish() {
    let mut tab = Tab::new(TINY);
    assert_eq!(tab.act(Action::Ask(Ask::Solve)).game.summary.finish, None);
    assert_eq!(tab.session.status, Status::Solved);
    tab.act(Action::Edit(Edit::Undo));
    assert_eq!(tab.line(), TINY[2..]);
}

#[test]
fn a_wrong_digit_is_counted_blamed_and_rewound() {
    let mut tab = Tab::new(TINY);
    for (cell, value) in [(1, 2), (3, 2), (4, 3)] {
        tab.enter(cell, value);
    }
    assert!(tab.act(Action::Ask(Ask::Check)).message.contains("one mistake"));
    assert!(tab.act(Action::Ask(Ask::Solve)).message.contains("no solution with your entries"));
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
    assert!(!tab.session.game.square(Cell::new(3)).struck.is_empty());
    tab.take_hint();
    assert!(tab.session.game.square(Cell::new(3)).struck.is_empty());
}

#[test]
fn an_answer_about_an_older_board_is_dropped() {
    let mut tab = Tab::new(TINY);
    tab.send(Action::Ask(Ask::Hint));
    tab.send(Action::Select(Select::Tap(Cell::new(1))));
    assert_eq!(tab.act(Action::Press(digit(2))).consultation, None);
}

#[test]
fn a_failed_worker_is_reported_and_the_next_question_is_answered() {
    let mut tab = Tab::new(TINY);
    tab.send(Action::Ask(Ask::Hint));
    tab.session.take_effects();
    assert!(tab.act(Action::Replied(Lane::Foreground, None)).alert.contains("restarted"));
    assert!(tab.act(Action::Ask(Ask::Hint)).consultation.is_some());
}

#[test]
fn a_walk_through_leaves_the_game_alone_and_logic_only_does_not() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::Ask(Ask::WalkThrough));
    let shown = tab.act(Action::Turn(Turn::Step(99))).picture();
    assert!(shown.faces.iter().all(|face| face.value.is_some()) && tab.line() == TINY[2..]);
    assert_eq!(tab.act(Action::Ask(Ask::LogicOnly(Tier::Singles))).status, Status::Solved);
}

#[test]
fn a_bad_link_or_paste_leaves_the_game_untouched() {
    let mut tab = Tab::new(TINY);
    tab.enter(1, 2);
    assert!(tab.act(Action::Open(Open::Address("p=1.x.............".into()))).alert.contains("row 1, column 3"));
    assert!(
        tab.act(Action::Open(Open::Bytes(b"Dear editor".to_vec(), String::new()))).alert.contains("cannot be opened")
    );
    assert_eq!(tab.line(), "123..4..2..3.3.1");
}

#[test]
fn two_tabs_lose_no_move_and_a_new_game_loses_none() {
    let memory = Rc::default();
    let (mut one, mut other) = (Tab::on(&memory, TINY), Tab::on(&memory, TINY));
    one.enter(1, 2);
    other.enter(3, 4);
    assert_eq!(one.act(Action::Open(Open::Fresh)).game.puzzle.size(), 9);
    assert_eq!(Tab::on(&memory, TINY).line(), "1234.4..2..3.3.1");
}

#[test]
fn a_finished_game_shrinks_once_it_is_left() {
    let memory: Rc<Memory> = Rc::default();
    let mut tab = Tab::on(&memory, TINY);
    (0..9).for_each(|_| tab.take_hint());
    tab.act(Action::Open(Open::Fresh));
    let again = Tab::on(&memory, TINY);
    assert!(again.session.game.summary.finish.is_some() && !again.session.game.history.can_undo());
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
    assert_eq!(tab.session.game.summary.seconds(), 3);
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
    let recipe = Recipe { practice: Some(crate::step::Technique::Pointing), ..Recipe::new(1) };
    let position = crate::generate::make(&recipe).unwrap().position;
    let mut tab = Tab::new(&crate::link::write_position(&crate::link::Linked {
        notes: [position.struck.clone(), position.struck.clone()],
        position,
    }));
    tab.take_hint();
    let left = tab.session.game.position().candidates();
    let struck: Vec<_> =
        tab.session.game.squares().iter().zip(left).filter(|(square, _)| !square.struck.is_empty()).collect();
    assert!(!struck.is_empty() && struck.iter().all(|(square, left)| square.corner == *left));
    tab.act(Action::SetMode(Mode::Corner));
    assert_eq!(tab.act(Action::Open(Open::Fresh)).mode, Mode::Digit);
}
