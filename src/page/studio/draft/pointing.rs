//! What taps, drags and arrows choose, with each tool.

use super::{Draft, Tool};
use crate::model::grid::Cell;
use crate::page::game::{Select, Selection};
use crate::page::studio::brush::Field;

impl Draft {
    /// Whether a drag makes the rule, with nothing more to be typed.
    pub fn is_drawn_by_drag(&self) -> bool {
        let is_whole = !self.brush.holds_everywhere() && matches!(self.brush.field(), Field::None | Field::Usual);
        self.tool == Tool::Rules && is_whole && self.path.len() > 1 && self.brush.0.id != "region"
    }

    pub(super) fn pick(&mut self, cell: Cell) {
        match self.path.iter().position(|&own| own == cell) {
            // Coming back to the start of a line closes a loop.
            Some(0) if self.path.len() > 3 && self.path.last() != Some(&cell) && self.brush.can_loop() => {
                self.path.push(cell)
            }
            Some(_) => self.path.retain(|&own| own != cell),
            None => self.path.push(cell),
        }
    }

    /// The cursor moves freely, and a path grows by taps, by a drag, or by Shift and the arrows.
    fn trace(&mut self, select: Select) {
        let from = self.selection.cursor();
        self.selection.change(self.puzzle.geometry(), select);
        let to = self.selection.cursor();
        self.selection = Selection::only(to);
        match select {
            Select::Tap(_) | Select::Toggle(_) => self.pick(to),
            Select::Drag(_) | Select::Move { extend: true, .. } => {
                for cell in [from, to] {
                    if !self.path.contains(&cell) {
                        self.path.push(cell);
                    }
                }
            }
            _ => {}
        }
    }

    pub fn select(&mut self, select: Select) {
        if self.tool == Tool::Rules {
            return self.trace(select);
        }
        // A finger has no Ctrl key, so while shapes are drawn each tap adds a cell or takes it away.
        let select = match select {
            Select::Tap(cell) if self.tool != Tool::Clues => Select::Toggle(cell),
            Select::DoubleTap(_) if self.tool != Tool::Clues => return,
            select => select,
        };
        // The focus only catches up with the cursor.
        if select != Select::Focus(self.selection.cursor()) {
            self.selection.change(self.puzzle.geometry(), select);
            self.is_typing = false;
        }
    }
}
