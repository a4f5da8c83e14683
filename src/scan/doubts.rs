//! Letting the rules choose between two readings of a clue, and marking what the player should check.
//!
//! The rules never change a digit of the player's: that it is wrong may be just what they need to hear.

use super::authors::clues;
use super::reading::CellReading;
use super::rules::{Solutions, clashing, solutions};

/// A digit with less chance than this is marked. One of the player's that the solution lacks must be surer.
const SURE: f32 = 0.9;
const SURE_THOUGH_WRONG: f32 = 0.999;
/// Another reading is tried if it is at least this likely, beside the first.
const LEAST_ODDS: f32 = 0.005;
const MOST_TRIED: usize = 8;

/// Another reading of one cell.
#[derive(Clone, Copy)]
struct Change {
    at: usize,
    digit: usize,
    is_own: bool,
    odds: f32,
}

/// The likeliest first.
fn changes(cells: &[CellReading]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (at, cell) in cells.iter().enumerate() {
        let (is_own, sort) = (cell.own >= 0.5, cell.own.max(1.0 - cell.own));
        if cell.digit > 0 {
            changes.push(Change { at, digit: cell.digit, is_own: !is_own, odds: (1.0 - sort) / sort });
        }
        for digit in (0..cell.chances.len()).filter(|&digit| digit != cell.digit && !(is_own && cell.digit > 0)) {
            changes.push(Change { at, digit, is_own: false, odds: cell.chances[digit] / cell.chances[cell.digit] });
        }
    }
    changes.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    changes.into_iter().take(MOST_TRIED).collect()
}

/// The likeliest one or two that leave one solution.
fn mending(clues: &[usize], changes: &[Change]) -> Option<[Change; 2]> {
    let odds = |[a, b]: &[Change; 2]| if a.at == b.at { b.odds } else { a.odds * b.odds };
    let mut pairs: Vec<[Change; 2]> = Vec::new();
    for (at, &first) in changes.iter().enumerate() {
        pairs.push([first; 2]);
        pairs.extend(changes[at + 1..].iter().filter(|it| it.at != first.at).map(|&second| [first, second]));
    }
    pairs.sort_by(|a, b| odds(b).total_cmp(&odds(a)));
    pairs.into_iter().take_while(|pair| odds(pair) >= LEAST_ODDS).find(|pair| {
        let mut clues = clues.to_vec();
        for change in pair {
            clues[change.at] = if change.is_own { 0 } else { change.digit };
        }
        matches!(solutions(&clues), Solutions::One(_))
    })
}

/// Mends the cells where it can, and gives those that are in doubt.
pub fn settle(cells: &mut [CellReading]) -> Vec<usize> {
    let (mut verdict, mut doubtful) = (solutions(&clues(cells)), Vec::new());
    if !matches!(verdict, Solutions::One(_)) {
        let changes = changes(cells);
        match mending(&clues(cells), &changes) {
            Some(pair) => {
                for Change { at, digit, is_own, .. } in pair {
                    (cells[at].digit, cells[at].own) = (digit, f32::from(is_own));
                    doubtful.push(at);
                }
                verdict = solutions(&clues(cells));
            }
            None => {
                doubtful.extend(changes.iter().take(3).filter(|it| it.odds >= LEAST_ODDS).map(|it| it.at));
                doubtful.extend(clashing(&clues(cells)));
            }
        }
    }
    let is_doubtful = |&at: &usize| {
        let cell = &cells[at];
        let is_wrong = matches!(&verdict, Solutions::One(solution) if cell.digit > 0 && solution[at] != cell.digit);
        let is_either_sort = cell.digit > 0 && (0.25..0.75).contains(&cell.own);
        doubtful.contains(&at)
            || is_either_sort
            || cell.chances[cell.digit] < if is_wrong { SURE_THOUGH_WRONG } else { SURE }
    };
    (0..cells.len()).filter(is_doubtful).collect()
}
