//! A puzzle that is being typed in. Every change leaves its rules whole, so it can always be drawn and diagnosed.

mod applying;
mod edit;
mod pointing;

pub use edit::DraftEdit;

use super::brush::Brush;
use crate::model::grid::{Cell, CellSet, Geometry, Position, Puzzle};
use crate::model::message::Message;
use crate::page::game::picture::Picture;
use crate::page::game::samples::Sample;
use crate::page::game::sketch::{End, Pen, Stroke};
use crate::page::game::{Colour, Selection};

/// What taps on the board are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Clues,
    Cages,
    Regions,
    Rules,
}

pub struct Draft {
    pub puzzle: Puzzle,
    /// Empty once the last cell has been typed.
    pub selection: Selection,
    /// Whether typing, and not a tap or an arrow, brought the cursor to where it is.
    is_typing: bool,
    /// The cells of the regions that the player has drawn.
    drawn: CellSet,
    pub tool: Tool,
    pub brush: Brush,
    /// The cells of the next rule, in order, and its value as it is typed.
    pub path: Vec<Cell>,
    pub typed: String,
    earlier: Vec<Snapshot>,
    later: Vec<Snapshot>,
}

/// All that Undo brings back.
struct Snapshot {
    puzzle: Puzzle,
    selection: Selection,
    is_typing: bool,
    drawn: CellSet,
}

impl Draft {
    /// The cursor follows the last clue, so that typing adds to the puzzle.
    pub fn new(puzzle: Option<Puzzle>) -> Self {
        let puzzle = puzzle.unwrap_or_else(|| Puzzle::blank(Geometry::standard()));
        let caret = puzzle.givens().filled().last().map_or(0, |last| last.cell.index() + 1);
        let (selection, drawn, earlier) = (Selection::default(), CellSet::EMPTY, Vec::new());
        let mut draft = Self {
            puzzle,
            selection,
            is_typing: false,
            drawn,
            tool: Tool::Clues,
            brush: Brush(&Sample::ALL[0]),
            path: Vec::new(),
            typed: String::new(),
            earlier,
            later: Vec::new(),
        };
        draft.move_caret(caret);
        draft
    }

    /// The index of the cell that is typed next, which is past the end once the last has been.
    pub fn caret(&self) -> usize {
        self.selection.cursor().index() + usize::from(self.selection.is_empty())
    }

    fn move_caret(&mut self, caret: usize) {
        let last = self.puzzle.geometry().cell_count() - 1;
        self.selection = Selection::only(Cell::new(caret.min(last)));
        if caret > last {
            self.selection.clear();
        }
    }

    pub fn resume_at(&mut self, caret: usize) {
        self.move_caret(caret);
        self.is_typing = !self.has_clue_selected();
    }

    fn has_clue_selected(&self) -> bool {
        self.selection.cells().iter().any(|cell| self.puzzle.givens()[cell].is_some())
    }

    pub fn take_up(&mut self, tool: Tool) {
        if std::mem::replace(&mut self.tool, tool) != tool {
            self.selection = Selection::only(self.selection.cursor());
            if tool != Tool::Clues {
                self.selection.clear();
            }
            self.is_typing = false;
            self.path.clear();
        }
    }

    pub fn take_brush(&mut self, brush: Brush) {
        (self.brush, self.typed) = (brush, brush.usual(self.puzzle.size()));
    }

    pub fn is_blank(&self) -> bool {
        let (layout, has_clues) = (self.puzzle.geometry().layout(), self.puzzle.givens().filled().next().is_some());
        !has_clues
            && layout.cages.is_empty()
            && layout.rules.is_empty()
            && layout.regions.is_none()
            && self.puzzle.limits().is_none()
    }

    /// With the cells that a verdict points to.
    pub fn picture(&self, lit: &[Cell]) -> Picture {
        let mut picture = Picture::of(&Position::start(self.puzzle.clone()));
        picture.show_conflicts();
        picture.show_selection(&self.selection);
        if self.tool == Tool::Rules {
            for (cell, face) in self.puzzle.geometry().cells().zip(&mut picture.faces) {
                face.selected = self.path.contains(&cell);
            }
            let end = |cell| End { cell, digit: None };
            picture.strokes =
                self.path.windows(2).map(|it| Stroke::new(end(it[0]), end(it[1]), Pen::Line, Colour::Blue)).collect();
        }
        picture.light_cells(lit);
        picture
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    fn snapshot(&self) -> Snapshot {
        let Self { is_typing, drawn, .. } = *self;
        Snapshot { puzzle: self.puzzle.clone(), selection: self.selection.clone(), is_typing, drawn }
    }

    /// An error is a sentence that says why nothing changed.
    pub fn change(&mut self, change: DraftEdit) -> Result<(), Message> {
        let before = self.snapshot();
        let (from, to) = match change {
            DraftEdit::Undo => (&mut self.earlier, &mut self.later),
            DraftEdit::Redo => (&mut self.later, &mut self.earlier),
            DraftEdit::Pick if self.tool == Tool::Rules => {
                self.pick(self.selection.cursor());
                return Ok(());
            }
            DraftEdit::Pick => return self.change(DraftEdit::Type(None)),
            DraftEdit::Erase | DraftEdit::Backspace if self.tool == Tool::Rules => {
                return self.change(DraftEdit::RemoveRules);
            }
            DraftEdit::AddRule if self.tool != Tool::Rules => return Ok(()),
            DraftEdit::Type(_) | DraftEdit::Erase | DraftEdit::Backspace if self.tool != Tool::Clues => return Ok(()),
            change => {
                self.puzzle = self.changed(change)?;
                self.path.clear();
                if matches!(self.tool, Tool::Cages | Tool::Regions) {
                    self.selection.clear();
                }
                if self.puzzle != before.puzzle || self.selection != before.selection {
                    self.earlier.push(before);
                    self.later.clear();
                }
                return Ok(());
            }
        };
        if let Some(Snapshot { puzzle, selection, is_typing, drawn }) = from.pop() {
            to.push(before);
            (self.puzzle, self.selection, self.is_typing, self.drawn) = (puzzle, selection, is_typing, drawn);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
