//! A finished game as a run of events, with the board before each.

use crate::model::grid::{Candidate, Cell, DigitSet, Grid, Position, Puzzle};
use crate::model::validator::Status;
use crate::page::game::Game;
use crate::page::game::journal::{Deed, Event, Journal};

pub struct Timeline {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub events: Vec<Event>,
    /// A game from before the journal has its moves, but no times, no hints and nothing that was undone.
    pub is_timed: bool,
    /// For each cell, what the player's notes had ruled out of every cell just before it was last written.
    ruled_out: Vec<Vec<DigitSet>>,
}

impl Timeline {
    /// There is none for a game that is not solved, or that no longer has its moves.
    pub fn of(mut game: Game) -> Option<Self> {
        while game.status() != Status::Solved {
            game.history.redo()?;
        }
        let (solution, done) = (game.values(), game.history.done);
        while game.history.undo().is_some() {}
        let (mut untimed, mut ruled_out) = (Journal::default(), vec![Vec::new(); solution.values().len()]);
        for _ in 0..done {
            let (before, known) = (game.position_as_noted(), untimed.0.len());
            game.history.redo();
            untimed.note_move(0, &before.values, &game.values());
            if let [event] = untimed.0[known..] {
                ruled_out[event.cell.index()] = before.struck;
            }
        }
        let mut events = game.history.journal.0;
        // A restart sets the clock back, and what came before it was another attempt.
        let restart = events.windows(2).rposition(|pair| pair[1].seconds < pair[0].seconds);
        events.drain(..restart.map_or(0, |at| at + 1));
        events.drain(..events.iter().take_while(|it| it.deed != Deed::TookHint && it.digit.is_none()).count());
        let mut timeline = Self { puzzle: game.puzzle, solution, events, is_timed: true, ruled_out };
        if timeline.values_before(timeline.events.len()) != timeline.solution {
            (timeline.events, timeline.is_timed) = (untimed.0, false);
        }
        (!timeline.events.is_empty()).then_some(timeline)
    }

    pub fn values_before(&self, at: usize) -> Grid {
        let mut values = self.puzzle.givens().clone();
        for event in self.events[..at].iter().filter(|event| event.deed != Deed::TookHint) {
            values[event.cell] = event.digit;
        }
        values
    }

    /// The digit that an event wrote on its own.
    pub fn written(&self, at: usize) -> Option<Candidate> {
        let event = self.events.get(at).filter(|event| event.deed == Deed::Wrote)?;
        Some(event.cell.holding(event.digit?))
    }

    pub fn is_right(&self, written: Candidate) -> bool {
        self.solution[written.cell] == Some(written.digit)
    }

    /// The clock once so many events have happened.
    pub fn clock(&self, count: usize) -> u32 {
        count.checked_sub(1).map_or(0, |last| self.events[last].seconds)
    }

    /// How long the player took over an event.
    pub fn wait(&self, at: usize) -> u32 {
        self.clock(at + 1).saturating_sub(self.clock(at))
    }

    /// The next event that changes the same cell.
    pub fn next_change(&self, at: usize) -> Option<usize> {
        let is_change = |event: &Event| event.deed != Deed::TookHint && event.cell == self.events[at].cell;
        (at + 1..self.events.len()).find(|&later| is_change(&self.events[later]))
    }

    /// The position before an event without its mistakes, and with what the notes rightly ruled out as of event `noted`.
    pub fn sound_position(&self, at: usize, noted: usize) -> Position {
        let mut position = Position::start(self.puzzle.clone());
        for placed in self.values_before(at).filled().filter(|&placed| self.is_right(placed)) {
            position.values[placed.cell] = Some(placed.digit);
        }
        let is_final = |&earlier: &usize| self.written(earlier).is_some() && self.next_change(earlier).is_none();
        if let Some(last) = (0..=noted).rev().find(is_final) {
            for (cell, &struck) in self.ruled_out[self.events[last].cell.index()].iter().enumerate() {
                position.struck[cell] = struck - self.solution[Cell::new(cell)].into_iter().collect();
            }
        }
        position
    }
}
