//! Finding what a player got wrong, and telling them without giving the answer.

use crate::engine::logic::telling::drawing::draw;
use crate::engine::logic::{Candidates, Words};
use crate::engine::solve::{Verdict, solve};
use crate::model::advice::Mistake;
use crate::model::grid::{Candidate, CellSet, Position};
use crate::model::message::{Message, msg};
use crate::model::step::Scene;
use crate::model::validator::validate;

/// What to take back from a position that has no solution. There is nothing if the puzzle itself has none.
pub fn find(position: &Position) -> Option<Mistake> {
    let (entries, strikes) = match solve(&position.puzzle) {
        Verdict::Unique(solution) => {
            let entries = position.entries().filter(|entry| solution.0[entry.cell] != Some(entry.digit));
            let strikes = solution.0.filled().filter(|&truth| is_struck(position, truth));
            (entries.collect(), strikes.collect())
        }
        Verdict::Multiple(_) => irreconcilable(position),
        _ => return None,
    };
    let grid = Candidates::new(position);
    let stages = Box::new(tell(Words::new(&grid), position, &entries, &strikes));
    Some(Mistake { wrong_entries: entries.iter().map(|entry| entry.cell).collect(), wrong_strikes: strikes, stages })
}

fn is_struck(position: &Position, Candidate { cell, digit }: Candidate) -> bool {
    position.values[cell].is_none() && position.struck[cell.index()].contains(digit)
}

/// With several solutions, a claim is wrong when none is left for it and the claims kept before it.
fn irreconcilable(position: &Position) -> (Vec<Candidate>, Vec<Candidate>) {
    let mut kept = Position::start(position.puzzle.clone());
    let is_dead = |kept: &Position| matches!(solve(&kept.as_puzzle()), Verdict::None);
    let (mut entries, mut strikes) = (Vec::new(), Vec::new());
    for entry in position.entries() {
        kept.values[entry.cell] = Some(entry.digit);
        if is_dead(&kept) {
            kept.values[entry.cell] = None;
            entries.push(entry);
        }
    }
    for cell in position.puzzle.geometry().cells().filter(|&cell| position.values[cell].is_none()) {
        for digit in position.struck[cell.index()].iter() {
            kept.struck[cell.index()].insert(digit);
            if is_dead(&kept) {
                kept.struck[cell.index()].remove(digit);
                strikes.push(cell.holding(digit));
            }
        }
    }
    (entries, strikes)
}

fn tell(say: Words, position: &Position, entries: &[Candidate], strikes: &[Candidate]) -> [Scene; 3] {
    let cells_of = |claims: &[Candidate]| claims.iter().map(|claim| claim.cell).collect::<CellSet>();
    let (entered, struck) = (cells_of(entries), cells_of(strikes));
    let first = match entries.len() + strikes.len() {
        1 => msg::advice_one_mistake(),
        _ => msg::advice_several_mistakes(),
    };
    let boxes = say.boxes_of(entered | struck);
    let second = msg::advice_check_boxes(say.houses(&boxes));

    let mut last = Vec::new();
    match entries {
        [] => {}
        [entry] => {
            let (digit, place) = (say.digit(entry.digit), say.place(entry.cell));
            let clashes = validate(say.grid.puzzle, &position.values).cells.contains(entry.cell);
            last.push(match clashes {
                true => msg::advice_breaks_rule(digit, place),
                false => msg::advice_wrong_digit(digit, place),
            });
        }
        _ => last.push(msg::advice_wrong_digits(say.cells(entered))),
    }
    if !struck.is_empty() {
        last.push(msg::advice_wrong_strikes(say.cells(struck)));
    }
    last.push(msg::advice_take_back());
    [
        Scene { text: first, drawing: draw() },
        Scene { text: second, drawing: draw().shading(&boxes) },
        Scene { text: Message::sentences(last), drawing: draw().cells(entered | struck) },
    ]
}
