//! When each digit went in or out, and when hints were taken. Unlike the history, it keeps what was undone.

use crate::model::grid::{Cell, Digit, Grid};

/// Past this a game is reviewed from its moves alone, so that a save cannot grow without end.
const MOST_EVENTS: usize = 3000;

/// Saves hold its place in `ALL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A move that changed one cell.
    Wrote,
    /// One of several cells that a move changed.
    WroteMany,
    TookHint,
}

impl Deed {
    pub const ALL: [Self; 3] = [Self::Wrote, Self::WroteMany, Self::TookHint];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// By the game's clock.
    pub seconds: u32,
    pub deed: Deed,
    /// For writing, the cell and what it then held.
    pub cell: Cell,
    pub digit: Option<Digit>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal(pub Vec<Event>);

impl Journal {
    pub fn note_move(&mut self, seconds: u32, before: &Grid, after: &Grid) {
        let changed = (0..after.values().len()).map(Cell::new).filter(|&cell| before[cell] != after[cell]);
        let deed = if changed.clone().count() == 1 { Deed::Wrote } else { Deed::WroteMany };
        for cell in changed {
            self.add(Event { seconds, deed, cell, digit: after[cell] });
        }
    }

    pub fn note_hint(&mut self, seconds: u32) {
        self.add(Event { seconds, deed: Deed::TookHint, cell: Cell::default(), digit: None });
    }

    fn add(&mut self, event: Event) {
        if self.0.len() < MOST_EVENTS {
            self.0.push(event);
        }
    }
}
