//! A record as stored text: `1:`, and the postcard encoding of its frozen form in base 64.

use super::{Record, v1, v2, v3, v4};
use crate::model::grid::{Cell, Digit, MAX_SIZE};
use crate::model::link::base64;
use crate::model::recipe::{Variant, Variants};
use crate::model::step::Grade;
use crate::page::game::calendar::Day;
use crate::page::game::history::{History, Move};
use crate::page::game::journal::{Deed, Event};
use crate::page::game::sketch::{End, Pen, Stroke};
use crate::page::game::{Attempt, Colour, Finish, Kind, Square, Summary};

const MARK: &str = "1:";

pub fn write(summary: &Summary, history: &History) -> String {
    let Attempt { elapsed_ms, hints, is_won, has_head_start } = history.attempt;
    let game = v1::Game {
        link: summary.link.clone(),
        size: summary.kind.size as u32,
        is_diagonal: summary.kind.variants.has(Variant::Diagonal),
        is_jigsaw: summary.kind.variants.has(Variant::Jigsaw),
        is_killer: summary.kind.variants.has(Variant::Killer),
        title: summary.title.clone(),
        grade: summary.grade.map_or("", Grade::id).into(),
        daily: summary.daily.map(|day| day.0),
        played: summary.played,
        elapsed_ms,
        percent_filled: summary.percent_filled,
        hints,
        assisted: summary.assisted,
        finish: summary.finish.map(|finish| (finish.day.0, finish.seconds, finish.hints)),
        history: (!history.is_archived()).then(|| freeze_history(history)),
    };
    let mut restarts = Vec::new();
    for (at, made) in history.moves.iter().enumerate() {
        if let Some(Attempt { elapsed_ms, hints, is_won, has_head_start }) = made.attempt {
            restarts.push(v2::Restart { at, elapsed_ms, hints, is_won, has_head_start });
        }
    }
    let (comment, partial) = (summary.comment.clone(), summary.partial.clone());
    let tail = v2::Tail { comment, partial, is_won, has_head_start, restarts };
    let Ok(bytes) = postcard::to_allocvec(&(game, tail, freeze_extras(history), freeze_strokes(history))) else {
        unreachable!("a game holds only plain data")
    };
    String::from(MARK) + &base64::encode(&bytes)
}

pub fn read(text: &str) -> Option<Record> {
    let bytes = base64::decode(text.strip_prefix(MARK)?)?;
    let (game, rest): (v1::Game, _) = postcard::take_from_bytes(&bytes).ok()?;
    let (tail, rest) =
        if rest.is_empty() { (implied_tail(&game), rest) } else { postcard::take_from_bytes(rest).ok()? };
    let size = Some(game.size as usize).filter(|&size| size <= MAX_SIZE)?;
    let mut history = game.history.map_or_else(|| Some(History::new(size * size)), thaw_history)?;
    let v2::Tail { comment, partial, is_won, has_head_start, restarts } = tail;
    history.attempt = Attempt { elapsed_ms: game.elapsed_ms, hints: game.hints, is_won, has_head_start };
    for v2::Restart { at, elapsed_ms, hints, is_won, has_head_start } in restarts {
        history.moves.get_mut(at)?.attempt = Some(Attempt { elapsed_ms, hints, is_won, has_head_start });
    }
    // The game is whole without these, so it opens even if they cannot be read.
    let (extras, rest) = postcard::take_from_bytes(rest).unwrap_or_default();
    thaw_extras(extras, size, &mut history);
    thaw_strokes(postcard::take_from_bytes(rest).unwrap_or_default().0, size, &mut history);
    let variants = Variants::NONE
        .with(Variant::Diagonal, game.is_diagonal)
        .with(Variant::Jigsaw, game.is_jigsaw)
        .with(Variant::Killer, game.is_killer)
        .with_rules_in(&game.link);
    let summary = Summary {
        link: game.link,
        kind: Kind { size, variants },
        title: game.title,
        comment,
        partial,
        grade: Grade::from_id(&game.grade),
        daily: game.daily.map(Day),
        played: game.played,
        percent_filled: game.percent_filled,
        assisted: game.assisted,
        finish: game.finish.map(|(day, seconds, hints)| Finish { day: Day(day), seconds, hints }),
    };
    Some(Record { summary, history })
}

fn implied_tail(game: &v1::Game) -> v2::Tail {
    let is_won = game.finish.is_some() && game.percent_filled == 100;
    v2::Tail { comment: String::new(), partial: None, is_won, has_head_start: false, restarts: Vec::new() }
}

fn freeze_extras(history: &History) -> v3::Tail {
    let mut tail = v3::Tail::default();
    for &Event { seconds, deed, cell, digit } in &history.journal.0 {
        tail.journal.push([seconds, deed as u32, cell.index() as u32, digit.map_or(0, |digit| digit.value() as u32)]);
    }
    for &(cage, digits) in &history.crossed_off {
        tail.crossed_off.push([cage as u32, digits.bits()]);
    }
    tail
}

fn thaw_extras(tail: v3::Tail, size: usize, history: &mut History) {
    for [seconds, deed, cell, digit] in tail.journal {
        if let Some(&deed) = Deed::ALL.get(deed as usize).filter(|_| (cell as usize) < size * size) {
            let (cell, digit) = (Cell::new(cell as usize), Digit::new(digit as usize, size));
            history.journal.0.push(Event { seconds, deed, cell, digit });
        }
    }
    for [cage, digits] in tail.crossed_off {
        history.crossed_off.push((cage as usize, digits.into()));
    }
}

fn freeze_strokes(history: &History) -> v4::Tail {
    let mut squares: Vec<&Square> = history.squares.iter().collect();
    for made in &history.moves {
        for (_, square) in &made.squares {
            squares.push(square);
        }
    }
    let end = |End { cell, digit }| (32 * cell.index() + digit.map_or(0, Digit::value)) as u32;
    let mut tail = v4::Tail::default();
    for (place, square) in (0..).zip(squares) {
        for &Stroke { ends, pen, colour } in &square.strokes {
            tail.strokes.push([place, pen as u32 + 4 * colour as u32, end(ends[0]), end(ends[1])]);
        }
    }
    tail
}

fn thaw_strokes(tail: v4::Tail, size: usize, history: &mut History) {
    let mut squares: Vec<&mut Square> = history.squares.iter_mut().collect();
    for made in &mut history.moves {
        for (_, square) in &mut made.squares {
            squares.push(square);
        }
    }
    let end = |end: u32| End { cell: Cell::new(end as usize / 32), digit: Digit::new(end as usize % 32, size) };
    for [place, style, first, last] in tail.strokes {
        if let Some(square) = squares.get_mut(place as usize)
            && let Some(&pen) = Pen::ALL.get(style as usize % 4)
            && let Some(&colour) = Colour::ALL.get(style as usize / 4)
            && (first.max(last) as usize) < 32 * size * size
        {
            square.strokes.push(Stroke { ends: [end(first), end(last)], pen, colour });
        }
    }
}

fn freeze_history(history: &History) -> v1::History {
    let change = |(cell, square): &(Cell, Square)| (cell.index() as u32, freeze_square(square));
    v1::History {
        squares: history.squares.iter().map(freeze_square).collect(),
        moves: history.moves.iter().map(|made| made.squares.iter().map(change).collect()).collect(),
        done: history.done,
        checkpoints: history.checkpoints.clone(),
    }
}

fn freeze_square(square: &Square) -> v1::Square {
    v1::Square {
        entry: square.entry.map(|digit| digit.value() as u8),
        corner: square.corner.bits(),
        centre: square.centre.bits(),
        struck: square.struck.bits(),
        colour: square.colour.map(|colour| colour as u8),
        tints: square.tints.iter().map(|&(digit, colour)| (digit.value() as u8, colour as u8)).collect(),
    }
}

/// Gives nothing for a history that could not be undone and redone.
fn thaw_history(stored: v1::History) -> Option<History> {
    let mut history = History::new(0);
    for square in stored.squares {
        history.squares.push(thaw_square(square)?);
    }
    for changes in stored.moves {
        changes.first()?;
        let mut squares = Vec::new();
        for (cell, square) in changes {
            history.squares.get(cell as usize)?;
            squares.push((Cell::new(cell as usize), thaw_square(square)?));
        }
        history.moves.push(Move { squares, attempt: None });
    }
    history.done = stored.done;
    history.checkpoints = stored.checkpoints;
    (history.done <= history.moves.len()).then_some(history)
}

fn thaw_square(stored: v1::Square) -> Option<Square> {
    let digit = |value: u8| Digit::new(value.into(), MAX_SIZE);
    let colour = |index: u8| Colour::ALL.get(usize::from(index)).copied();
    let (corner, centre, struck) = (stored.corner.into(), stored.centre.into(), stored.struck.into());
    let mut square = Square { corner, centre, struck, ..Square::default() };
    if let Some(value) = stored.entry {
        square.entry = Some(digit(value)?);
    }
    if let Some(index) = stored.colour {
        square.colour = Some(colour(index)?);
    }
    for (value, index) in stored.tints {
        square.tints.push((digit(value)?, colour(index)?));
    }
    Some(square)
}
