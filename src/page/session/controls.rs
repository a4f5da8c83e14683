//! What the next key or tap will do: the selection, the mode, the colour and the digit in hand.

use crate::model::grid::{Cell, Digit, Geometry};
use crate::model::rule::RuleId;
use crate::page::game::sketch::{End, Pen};
use crate::page::game::{Colour, Mode, Select, Selection};

const ZOOM_LEVELS: usize = 3;

#[derive(Default)]
pub struct Controls {
    selection: Selection,
    mode: Mode,
    colour: Colour,
    pen: Pen,
    anchor: Option<End>,
    clue: Option<RuleId>,
    held: Option<Digit>,
    lit: Option<Digit>,
    lights_pairs: bool,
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

    pub fn pen(&self) -> Pen {
        self.pen
    }

    /// The first end of a stroke that awaits its second.
    pub fn anchor(&self) -> Option<End> {
        self.anchor
    }

    pub(super) fn set_anchor(&mut self, anchor: Option<End>) {
        self.anchor = anchor;
    }

    /// The dot or outside clue that the last tap was on.
    pub fn clue(&self) -> Option<RuleId> {
        self.clue
    }

    pub(super) fn set_clue(&mut self, clue: Option<RuleId>) {
        self.clue = clue;
    }

    /// A hand with a pen in it holds no digit.
    pub(super) fn take_pen(&mut self, pen: Pen) {
        (self.pen, self.anchor, self.held) = (pen, None, None);
    }

    /// In digit-first entry, the digit that a tap on a cell enters.
    pub fn held(&self) -> Option<Digit> {
        self.held
    }

    /// The digit that is lit with its candidates, whatever is selected.
    pub fn lit(&self) -> Option<Digit> {
        self.lit
    }

    /// Whether the cells with two candidates are lit.
    pub fn lights_pairs(&self) -> bool {
        self.lights_pairs
    }

    pub(super) fn toggle_lit(&mut self, digit: Digit) {
        self.lit = if self.lit == Some(digit) { None } else { Some(digit) };
    }

    pub(super) fn toggle_pairs(&mut self) {
        self.lights_pairs ^= true;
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
        (self.mode, self.anchor) = (mode, None);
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

    /// The selection goes first, so that Esc and a digit can light another.
    pub(super) fn clear(&mut self) {
        if self.selection.is_empty() {
            (self.lit, self.lights_pairs) = (None, false);
        }
        self.selection.clear();
        (self.held, self.anchor) = (None, None);
    }

    pub(super) fn cycle_zoom(&mut self) {
        self.zoom_steps = (self.zoom_steps + 1) % ZOOM_LEVELS;
    }

    /// For another puzzle. Only the colour stays.
    pub(super) fn reset(&mut self) {
        *self = Self { colour: self.colour, ..Self::default() };
    }
}
