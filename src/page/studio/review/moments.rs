//! The moments of a game that are worth going back to.

use std::cmp::Reverse;

use super::timeline::Timeline;
use crate::model::grid::{Candidate, Cell, Position};
use crate::model::message::{Argument, Key, Message, msg};
use crate::model::step::{Step, Technique};
use crate::page::game::calendar::duration;
use crate::page::game::consultation::Consultation;
use crate::page::game::journal::Deed;

/// A review dwells on no more than this many of each cause.
pub const MOST_OF_A_CAUSE: usize = 4;
/// A stall is at least this many seconds, and this many times the player's usual wait.
const SHORTEST_STALL: u32 = 30;
const STALL_FACTOR: u32 = 4;
/// A wrong digit that is changed within this many seconds was a slip of the finger.
const LONGEST_SLIP: u32 = 3;
/// An argument of more steps than this is not one that a player holds in their head.
const LONGEST_SHORT_RUN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Stall,
    Mistake,
    Guess,
    Hint,
}

impl Cause {
    pub const ALL: [Self; 4] = [Self::Stall, Self::Mistake, Self::Guess, Self::Hint];

    /// Its name in the catalogue and in the style sheets.
    pub fn id(self) -> &'static str {
        ["stall", "mistake", "guess", "hint"][self as usize]
    }

    pub fn name(self) -> Message {
        msg::review_cause(Key(self.id()))
    }
}

pub struct Moment {
    /// The event that it leads up to.
    pub at: usize,
    pub cause: Cause,
    pub position: Position,
    /// The simplest step that was open, once the engine has found it.
    pub open: Option<Consultation>,
}

impl Moment {
    pub fn new(timeline: &Timeline, at: usize, cause: Cause) -> Self {
        // A stall starts at the digit before, and what the player noted during it was still to be found.
        let noted = if cause == Cause::Guess { at } else { at.saturating_sub(1) };
        Self { at, cause, position: timeline.sound_position(at, noted), open: None }
    }

    pub fn technique(&self) -> Option<Technique> {
        Some(self.open.as_ref()?.step()?.technique)
    }

    /// What happened.
    pub fn story(&self, timeline: &Timeline) -> Message {
        let (puzzle, event) = (&timeline.puzzle, timeline.events[self.at]);
        let cell = Argument::cell(puzzle.geometry(), event.cell);
        let [digit, right] = [event.digit, timeline.solution[event.cell]]
            .map(|it| it.map(|it| puzzle.symbols().show(it)).unwrap_or_default());
        match self.cause {
            Cause::Stall => msg::review_stall(duration(timeline.wait(self.at))),
            Cause::Mistake => msg::review_mistake(digit, cell, right).then(match timeline.is_timed {
                true => msg::review_stood(duration(lifetime(timeline, self.at))),
                false => Message::EMPTY,
            }),
            Cause::Guess => msg::review_guess(digit, cell),
            Cause::Hint => msg::review_hint(),
        }
    }
}

/// How many seconds a wrong digit stood.
fn lifetime(timeline: &Timeline, at: usize) -> u32 {
    timeline.clock(timeline.next_change(at).unwrap_or(at) + 1).saturating_sub(timeline.clock(at + 1))
}

/// Whether a hint led to the event, with no digit in between.
fn follows_hint(timeline: &Timeline, at: usize) -> bool {
    at > 0 && timeline.events[at - 1].deed == Deed::TookHint
}

/// The events at which the player stalled, erred or took a hint, the weightiest first. Guesses take the engine.
pub fn evident(timeline: &Timeline, cause: Cause) -> Vec<usize> {
    let all = 0..timeline.events.len();
    let mut waits: Vec<u32> = all.clone().map(|at| timeline.wait(at)).collect();
    waits.sort_unstable();
    let long = SHORTEST_STALL.max(waits[(waits.len() - 1) / 2].saturating_mul(STALL_FACTOR));
    let is_new = |at: usize| (0..at).all(|earlier| timeline.written(earlier) != timeline.written(at));
    let is_slip = |at: usize| timeline.next_change(at) == Some(at + 1) && lifetime(timeline, at) <= LONGEST_SLIP;
    let fits = |&at: &usize| match (cause, timeline.written(at)) {
        (Cause::Hint, _) => timeline.events[at].deed == Deed::TookHint && !follows_hint(timeline, at),
        (Cause::Stall, Some(it)) => timeline.is_right(it) && timeline.wait(at) >= long && !follows_hint(timeline, at),
        (Cause::Mistake, Some(it)) => !timeline.is_right(it) && is_new(at) && !is_slip(at),
        _ => false,
    };
    let mut found: Vec<usize> = all.filter(fits).collect();
    // The first mistake is the one that the others may have followed from.
    if cause != Cause::Mistake {
        found.sort_by_key(|&at| Reverse(timeline.wait(at)));
    }
    found
}

/// The events that wrote a right digit unaided, which no single gave.
pub fn possible_guesses(timeline: &Timeline) -> Vec<usize> {
    let is_open_to_doubt = |&at: &usize| {
        let unaided = timeline.written(at).filter(|&it| timeline.is_right(it) && !follows_hint(timeline, at));
        unaided.is_some_and(|written| !is_single(&timeline.sound_position(at, at), written))
    };
    (0..timeline.events.len()).filter(is_open_to_doubt).collect()
}

fn is_single(position: &Position, Candidate { cell, digit }: Candidate) -> bool {
    let candidates = position.candidates();
    let is_only_place =
        |cells: &[_]| cells.iter().all(|&other| other == cell || !candidates[Cell::index(other)].contains(digit));
    candidates[cell.index()].len() <= 1
        || position.puzzle.geometry().houses_of(cell).any(|house| is_only_place(&house.cells))
}

/// Whether a run reaches the digit in few steps. A cage's combinations are known by heart, and do not count.
pub fn is_short(run: &[Step], written: Candidate) -> bool {
    let counted = run.iter().filter(|step| step.technique != Technique::CageCombination).count();
    counted <= LONGEST_SHORT_RUN && run.iter().any(|step| step.place.contains(&written))
}
