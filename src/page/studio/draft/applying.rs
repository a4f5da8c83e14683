//! The puzzle that an edit gives.

use std::sync::Arc;

use super::{Draft, DraftEdit};
use crate::model::grid::{Cage, Cell, CellSet, Geometry, Grid, HouseKind, Layout, Puzzle};
use crate::model::message::{Message, msg};
use crate::page::game::Selection;
use crate::page::studio::brush::Field;

impl Draft {
    pub(super) fn changed(&mut self, change: DraftEdit) -> Result<Puzzle, Message> {
        let (mut layout, mut givens) = (self.puzzle.geometry().layout().clone(), self.puzzle.givens().clone());
        let (cells, size) = (self.selection.cells(), layout.size);
        match change {
            DraftEdit::Type(_) if cells.is_empty() => return Err(msg::editor_choose_cell()),
            DraftEdit::Type(digit) => {
                for cell in cells.iter() {
                    givens[cell] = digit;
                }
                self.move_caret(self.caret() + 1);
                self.is_typing = true;
            }
            DraftEdit::Erase | DraftEdit::Backspace => {
                self.is_typing = self.steps_back(&change);
                if self.is_typing {
                    self.move_caret(self.caret() - 1);
                }
                for cell in self.selection.cells().iter() {
                    givens[cell] = None;
                }
            }
            DraftEdit::Set(values) => {
                for (cell, value) in values {
                    givens[cell] = value;
                }
            }
            DraftEdit::Size(other) if other == size => {}
            DraftEdit::Size(size) => {
                return Ok(self.afresh(Geometry::classic(size).map_err(|error| error.message())?));
            }
            DraftEdit::Clear => {
                return Ok(self.afresh(Geometry::classic(size).unwrap_or_else(|_| Geometry::standard())));
            }
            DraftEdit::Diagonal(which) => layout.diagonals[which] ^= true,
            DraftEdit::MakeRegion => layout.regions = Some(self.with_region(cells)?),
            DraftEdit::ResetRegions => {
                layout.regions = None;
                self.drawn = CellSet::EMPTY;
            }
            DraftEdit::MakeCage(sum) => {
                let cage = cage(cells, sum.trim(), size)?;
                layout.cages.retain(|other| !other.cells.iter().any(|&cell| cells.contains(cell)));
                layout.cages.push(cage);
            }
            DraftEdit::RemoveCages => layout.cages.retain(|cage| !cage.cells.iter().any(|&cell| cells.contains(cell))),
            DraftEdit::AddRule => {
                self.brush.add(&mut layout, &self.path, &self.typed)?;
                if matches!(self.brush.field(), Field::Number | Field::Digits) {
                    self.typed.clear();
                }
            }
            DraftEdit::RemoveRules if self.path.is_empty() => self.brush.remove(&mut layout, cells),
            DraftEdit::RemoveRules => self.brush.remove(&mut layout, self.path.iter().copied().collect()),
            DraftEdit::Undo | DraftEdit::Redo | DraftEdit::Pick => {}
        }
        self.rebuilt(layout, givens)
    }

    fn steps_back(&self, change: &DraftEdit) -> bool {
        let is_empty = self.selection.cells().len() <= 1 && !self.has_clue_selected();
        let wants_to = match change {
            DraftEdit::Backspace => self.is_typing || is_empty,
            _ => self.is_typing && is_empty,
        };
        wants_to && self.caret() > 0
    }

    fn afresh(&mut self, geometry: Arc<Geometry>) -> Puzzle {
        self.selection = Selection::only(Cell::default());
        self.is_typing = false;
        self.drawn = CellSet::EMPTY;
        Puzzle::blank(geometry)
    }

    fn rebuilt(&self, layout: Layout, givens: Grid) -> Result<Puzzle, Message> {
        if layout == *self.puzzle.geometry().layout() {
            return Ok(self.puzzle.with_givens(givens));
        }
        // A stored solution was that of other rules.
        let layout = Layout { stored_solution: None, ..layout };
        let puzzle =
            Puzzle::new(Geometry::new(layout).map_err(|error| msg::editor_impossible(error.message()))?, givens);
        Ok(puzzle
            .with_symbols(self.puzzle.symbols().clone())
            .with_limits(self.puzzle.limits().unwrap_or_default().to_vec()))
    }

    /// The cells take over the region that they overlap most, and trade places with the rest of it.
    fn with_region(&mut self, cells: CellSet) -> Result<Vec<u8>, Message> {
        let (geometry, size) = (self.puzzle.geometry(), self.puzzle.size());
        let regions = geometry.houses_of_kind(HouseKind::Box).iter().filter(|_| cells.len() == size);
        let taken = regions.max_by_key(|region| {
            (region.set.intersects(cells) && !region.set.is_subset(self.drawn), (region.set & cells).len())
        });
        let taken = taken.ok_or_else(|| msg::editor_region_size(size, cells.len()))?;
        let mut labels: Vec<u8> = geometry.cells().map(|cell| geometry.box_of(cell).number as u8).collect();
        for (one, other) in (cells - taken.set).iter().zip((taken.set - cells).iter()) {
            labels.swap(one.index(), other.index());
        }
        self.drawn |= cells;
        Ok(labels)
    }
}

fn cage(cells: CellSet, sum: &str, size: usize) -> Result<Cage, Message> {
    let count = cells.len();
    if !(1..=size).contains(&count) {
        return Err(msg::editor_cage_size(size, count));
    }
    let (least, most) = (count * (count + 1) / 2, count * (2 * size + 1 - count) / 2);
    let value = sum
        .chars()
        .map(crate::model::grid::western)
        .collect::<String>()
        .parse::<u16>()
        .ok()
        .filter(|&value| (least..=most).contains(&value.into()));
    match value {
        None if !sum.is_empty() => Err(msg::editor_cage_sum(least, most)),
        sum => Ok(Cage { sum, cells: cells.iter().collect() }),
    }
}
