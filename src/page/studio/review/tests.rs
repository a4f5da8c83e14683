use super::*;
use crate::engine::service::answer;
use crate::model::grid::Cell;
use crate::model::outcome::Outcome;
use crate::page::game::journal::Journal;
use crate::page::game::testing::{cells, digit};

const EASY: &str = "1...5.2..4......39..71.6....2..15.4....8.9....8.64..5....2.15..51......3..2.7...6";
/// No single is open at its start.
const HARDEST: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// A game that keeps its journal as the play screen does.
struct Player(Game);

impl Player {
    fn of(line: &str) -> Self {
        Self(Game::new(line.parse().unwrap()))
    }

    fn after(&mut self, seconds: u64, change: impl FnOnce(&mut Game)) {
        let game = &mut self.0;
        let before = game.values();
        game.history.attempt.elapsed_ms += 1000 * seconds;
        change(game);
        let after = game.values();
        game.history.journal.note_move(game.history.attempt.seconds(), &before, &after);
    }

    /// Places the digit that a hint would.
    fn place_next(&mut self, seconds: u64) {
        let inquiry = Inquiry { question: Question::Hint(Reader::default()), techniques: TechniqueSet::ALL };
        let Reply::Advice(Advice::Hint { steps, .. }) = answer(Request::Advise(self.0.position(), inquiry)) else {
            panic!("there is no hint");
        };
        self.after(seconds, |game| game.apply(&steps.iter().collect::<Vec<_>>()));
    }

    fn finish(mut self) -> Game {
        while self.0.percent_filled() < 100 {
            self.place_next(5);
        }
        self.0
    }
}

fn reviewed(game: Game) -> Review {
    let mut review = Review::new(game, TechniqueSet::ALL).unwrap();
    while let Some(request) = review.request() {
        review.take(Some(answer(request)));
    }
    review
}

fn causes(review: &Review) -> Vec<(usize, Cause)> {
    review.moments.iter().map(|moment| (moment.at, moment.cause)).collect()
}

/// A stall, a wrong digit that is undone, a slip of the finger and a hint.
fn eventful() -> Game {
    let mut player = Player::of(EASY);
    player.place_next(5);
    player.place_next(95);
    player.after(5, |game| game.place(cells([79]), digit(7)));
    player.after(20, |game| _ = game.history.undo());
    player.after(5, |game| game.place(cells([79]), digit(6)));
    player.after(1, |game| _ = game.history.undo());
    player.after(9, |game| game.history.journal.note_hint(game.history.attempt.seconds()));
    player.finish()
}

#[test]
fn a_steady_game_has_nothing_to_dwell_on() {
    let review = reviewed(Player::of(EASY).finish());
    assert_eq!((causes(&review), review.to_practise(), review.summary()), (Vec::new(), None, msg::review_clean()));
}

#[test]
fn stalls_mistakes_and_hints_are_found_each_with_the_step_that_was_open() {
    let review = reviewed(eventful());
    assert_eq!(causes(&review), [(1, Cause::Stall), (2, Cause::Mistake), (6, Cause::Hint)]);
    assert!(review.moments.iter().all(|moment| moment.technique().is_some_and(|it| it.tier() == Tier::Singles)));
    let story = review.moments[1].story(&review.timeline).text();
    assert!(story.contains("7 in r9c8") && story.contains("0:20"), "{story}");
    assert_eq!(review.to_practise().map(|it| it.0), review.moments[0].technique());
}

#[test]
fn a_mistake_shows_the_wrong_digit_beside_the_step_that_was_open() {
    let mut review = reviewed(eventful());
    let mut shown = |at| {
        review.act(ReviewAction::Seek(at));
        let face = review.picture().face(Cell::new(79)).clone();
        (review.moment().map(|moment| moment.cause), face.value.is_some(), face.wrong)
    };
    assert_eq!([shown(1), shown(2)], [(Some(Cause::Stall), false, false), (Some(Cause::Mistake), true, true)]);
}

#[test]
fn next_goes_from_the_summary_through_each_moment_to_the_end_and_previous_comes_back() {
    let mut review = reviewed(eventful());
    let end = review.timeline.events.len();
    for (action, places) in [(ReviewAction::Next, [1, 2, 6, end]), (ReviewAction::Previous, [6, 2, 1, 0])] {
        for place in places {
            review.act(action);
            assert_eq!(review.shown, place);
        }
    }
    assert!(review.is_at_summary());
    review.act(ReviewAction::Seek(3));
    assert!(review.picture().face(Cell::new(79)).wrong);
}

#[test]
fn a_digit_that_no_short_argument_gave_is_a_guess_unless_the_notes_had_come_to_it() {
    for has_notes in [false, true] {
        let mut player = Player::of(HARDEST);
        let Reply::Solved(Outcome::Unique(solution)) = answer(Request::Solve(player.0.position())) else { panic!() };
        for wrong in (2..=9).filter(|_| has_notes) {
            player.0.toggle_strike(cells([1]), digit(wrong));
        }
        player.after(5, |game| game.place(cells([1]), digit(1)));
        player.after(5, |game| game.fill(&solution));
        let mut review = Review::new(player.0, TechniqueSet::ALL).unwrap();
        if let Some(request) = review.request() {
            review.take(Some(answer(request)));
        }
        assert_eq!(causes(&review), if has_notes { Vec::new() } else { vec![(0, Cause::Guess)] });
    }
}

#[test]
fn a_game_without_a_journal_is_reviewed_from_its_moves_and_an_unfinished_one_is_not() {
    let mut game = eventful();
    game.history.journal = Journal::default();
    let review = reviewed(game);
    assert!(!review.timeline.is_timed);
    assert_eq!(review.timeline.values_before(review.timeline.events.len()), review.timeline.solution);
    assert!(Review::new(Player::of(EASY).0, TechniqueSet::ALL).is_none());
}

#[test]
fn a_restart_begins_the_timeline_again() {
    let mut player = Player::of(EASY);
    player.place_next(200);
    player.place_next(5);
    player.after(5, |game| game.history.restart());
    let review = reviewed(player.finish());
    assert_eq!((review.timeline.events.len(), causes(&review)), (EASY.matches('.').count(), Vec::new()));
}
