//! What a finger or a mouse on the board means: a tap, a double tap, a drag or a sweep.

use yew::prelude::*;

use super::slots::{Slots, distance};
use crate::model::grid::outlines::SIDE;
use crate::model::grid::{Cell, DigitSet};
use crate::page::game::picture::Picture;
use crate::page::game::{Select, Spot, Sweep};
use crate::page::platform::events::{cell_under, point_under};
use crate::page::platform::taps::DOUBLE_TAP_MS;

pub enum Phase {
    Down(PointerEvent),
    Move(PointerEvent),
    Click(MouseEvent),
}

#[derive(Default)]
pub struct Pointer {
    pub grid: NodeRef,
    is_dragging: bool,
    /// A touch on a board that pans is a tap only if it ends in a click.
    awaits_click: bool,
    /// Where the pointer went down. A drag ends elsewhere, and is no tap.
    pressed: Option<Cell>,
    /// The last tap's cell, with the notes that it showed, and its time. Browsers count clicks too loosely, or not at all.
    last_tap: Option<((Cell, DigitSet), f64)>,
    landed: Option<Spot>,
}

impl Pointer {
    pub fn select(&mut self, picture: &Picture, zoom: usize, phase: &Phase) -> Option<Select> {
        let event: &MouseEvent = match phase {
            Phase::Down(event) | Phase::Move(event) => event,
            Phase::Click(event) => event,
        };
        let (row, column, is_central) = cell_under(event, &self.grid, picture.geometry.size())?;
        let cell = picture.geometry.cell_at(row, column);
        let extends = event.ctrl_key() || event.meta_key() || event.shift_key();
        match phase {
            Phase::Down(event) => {
                self.pressed = (!extends).then_some(cell);
                self.awaits_click = zoom > 1 && event.pointer_type() == "touch";
                self.is_dragging = event.button() == 0 && !self.awaits_click;
                self.is_dragging.then_some(if extends { Select::Toggle(cell) } else { Select::Tap(cell) })
            }
            Phase::Move(event) => {
                self.is_dragging &= event.buttons() == 1;
                // Corners do not count, so a diagonal drag takes only the diagonal.
                (self.is_dragging && is_central && cell != picture.cursor).then_some(Select::Drag(cell))
            }
            Phase::Click(event) => match self.is_double_tap(cell, picture.face(cell).notes(), event.time_stamp()) {
                true => Some(Select::DoubleTap(cell)),
                false => self.awaits_click.then_some(Select::Tap(cell)),
            },
        }
    }

    /// A sweep may begin and end in the margin too.
    pub fn land(&mut self, picture: &Picture, event: &PointerEvent) {
        self.landed = self.spot(picture, event);
    }

    pub fn lift(&mut self, picture: &Picture, event: &PointerEvent) -> Option<Sweep> {
        Some(Sweep { from: self.landed.take()?, to: self.spot(picture, event)? })
    }

    fn spot(&self, picture: &Picture, event: &PointerEvent) -> Option<Spot> {
        if event.button() != 0 || !event.is_primary() {
            return None;
        }
        let (geometry, slots) = (&picture.geometry, Slots::new(&picture.geometry));
        let point = point_under(event, &self.grid, SIDE * geometry.size() as i32)?;
        let cell = cell_under(event, &self.grid, geometry.size()).map(|(row, column, _)| geometry.cell_at(row, column));
        let nearest = |cell: Cell| {
            picture.digits_in(cell).iter().min_by_key(|&it| distance(slots.centre(cell.holding(it)), point))
        };
        Some(Spot { point, cell, digit: cell.and_then(nearest) })
    }

    fn is_double_tap(&mut self, cell: Cell, notes: DigitSet, time: f64) -> bool {
        let last = self.last_tap.take();
        if self.pressed.take() != Some(cell) {
            return false;
        }
        self.last_tap = Some(((cell, notes), time));
        last.is_some_and(|(tapped, then)| tapped == (cell, notes) && time - then < DOUBLE_TAP_MS)
    }
}
