//! What to say of a game, and of the engine's answers about it.

use crate::model::grid::{Cell, Digit, Puzzle};
use crate::model::message::{Argument, Message, msg};
use crate::model::outcome::Outcome;
use crate::model::validator::Status;
use crate::page::game::calendar::duration;
use crate::page::game::sums::MOST_COMBINATIONS;
use crate::page::game::{Game, Selection, speech};

/// A board that is not yet full calls for no remark.
pub fn board(game: &Game, status: Status) -> Message {
    let (attempt, is_full) = (game.history.attempt, game.percent_filled() == 100);
    match status {
        Status::Solved if !attempt.is_won => msg::board_solved(),
        Status::Solved if attempt.has_head_start => msg::board_solved_with_head_start(),
        Status::Solved => msg::board_won(duration(attempt.seconds()), attempt.hints),
        Status::Conflict if is_full => msg::board_full_with_clash(),
        Status::Incomplete if is_full && game.stored_solution().is_some() => msg::board_full_unlike_stored(),
        Status::Incomplete if is_full => msg::board_full_with_unknown_rules(),
        _ => Message::EMPTY,
    }
}

/// Invites a question about the selected cell, and lists its cage's combinations.
pub fn invitation(game: &Game, selection: &Selection) -> Message {
    if selection.is_empty() {
        return msg::ask_choose_cell();
    }
    let place = speech::place(game.puzzle.geometry(), selection.cursor());
    msg::ask_about_cell(place).then(cage_combinations(game, selection.cursor()).unwrap_or_default())
}

fn cage_combinations(game: &Game, cell: Cell) -> Option<Message> {
    let (_, sum, sets) = game.cage_combinations(cell)?;
    let mut ways: Vec<Argument> = Vec::new();
    for digits in sets {
        ways.push(match ways.len() {
            MOST_COMBINATIONS => msg::ask_more_combinations().into(),
            _ => speech::digits(game.puzzle.symbols(), digits, "+").into(),
        });
    }
    (!ways.is_empty()).then(|| msg::ask_cage_combinations(sum, speech::series(ways)))
}

/// The question that a run of so many steps answers.
pub fn question(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>, steps: usize) -> Message {
    let cell = Argument::cell(puzzle.geometry(), cell);
    let question = match digit {
        Some(digit) => msg::ask_can_it_be(cell, puzzle.symbols().show(digit)),
        None => msg::ask_what_goes_in(cell),
    };
    question.then(msg::ask_steps_will_tell(steps))
}

pub fn solving(outcome: &Outcome) -> Message {
    match outcome {
        Outcome::Unique(_) => msg::solve_unique(),
        Outcome::Multiple(_) => msg::solve_multiple(),
        Outcome::None { puzzle_has_one: false } => msg::solve_none(),
        Outcome::None { puzzle_has_one: true } => msg::solve_none_with_entries(),
        Outcome::Unknown => msg::solve_unknown(),
    }
}

/// `outcome` is that of the puzzle, without the player's entries.
pub fn checking(game: &Game, outcome: &Outcome, reads_notes: bool) -> Message {
    match outcome {
        Outcome::Unique(solution) => match game.mistakes(solution) {
            0 if reads_notes && game.missing_notes(solution) > 0 => msg::check_missing_notes(),
            0 => msg::check_no_mistakes(),
            count => msg::check_mistakes(count),
        },
        Outcome::Multiple(_) => msg::check_multiple(),
        Outcome::None { .. } => msg::solve_none(),
        Outcome::Unknown => msg::solve_unknown(),
    }
}
