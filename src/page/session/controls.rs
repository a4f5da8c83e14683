//! What the next key or tap will do: the selection, the mode, the colour and the digit in hand.

use crate::model::grid::{Cell, Digit, Geometry};
use crate::page::game::{Colour, Mode, Select, Selection};

const ZOOM_LEVELS: usize = 3;

#[derive(Default)]
pub struct Controls {
    selection: Selection,
    mode: Mode,
    colour: Colour,
    held: Option<Digit>,
    zoom_steps: usize,
}

impl Controls {
    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// In digit-first entry, the digit that a tap on a cell enters.
    pub fn held(&self) -> Option<Digit> {
        self.held
    }

    /// Counts from 1.
    pub fn zoom(&self) -> usize {
        self.zoom_steps + 1
    }

    pub(super) fn select(&mut self, geometry: &Geometry, select: Select) {
        self.selection.change(geometry, select);
    }

    pub(super) fn select_only(&mut self, cell: Cell) {
        self.selection = Selection::only(cell);
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    pub(super) fn set_colour(&mut self, colour: Colour) {
        self.colour = colour;
    }

    pub(super) fn toggle_held(&mut self, digit: Digit) {
        self.held = if self.held == Some(digit) { None } else { Some(digit) };
    }

    pub(super) fn drop_held(&mut self) {
        self.held = None;
    }

    pub(super) fn clear(&mut self) {
        self.selection.clear();
        self.held = None;
    }

    pub(super) fn cycle_zoom(&mut self) {
        self.zoom_steps = (self.zoom_steps + 1) % ZOOM_LEVELS;
    }

    /// For another puzzle. Only the colour stays.
    pub(super) fn reset(&mut self) {
        *self = Self { colour: self.colour, ..Self::default() };
    }
}
