//! A scanned puzzle, while the player checks it against the picture.

use super::draft::DraftEdit;
use crate::model::diagnosis::Correction;
use crate::model::grid::{Cell, Digit, DigitSet, Grid, Position};
use crate::model::link::{self, Linked};
use crate::model::message::{Message, msg};
use crate::page::game::picture::Picture;
use crate::page::game::{Select, Selection};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fix {
    Select(Select),
    Write(Option<Digit>),
    /// Between a clue and the player's own digit.
    Flip,
    /// Takes the cell as it is, and goes to the next doubt.
    Confirm,
    /// One of the typo finder's offers.
    Take(DraftEdit),
    Undo,
}

#[derive(Clone, PartialEq)]
struct State {
    position: Position,
    doubtful: Vec<Cell>,
}

pub struct Proofreading {
    state: State,
    earlier: Vec<(State, Cell)>,
    selection: Selection,
}

impl Proofreading {
    pub fn new(position: Position, doubtful: Vec<Cell>) -> Self {
        let selection = doubtful.first().map(|&cell| Selection::only(cell)).unwrap_or_default();
        Self { state: State { position, doubtful }, earlier: Vec::new(), selection }
    }

    /// Takes up the fixes that `link` holds, if it is of the same size. A cell that was changed is in no doubt.
    pub fn resume(&mut self, link: &str) {
        let State { position, doubtful } = &mut self.state;
        if let Some(linked) = link::read(link).ok().filter(|it| it.position.puzzle.size() == position.puzzle.size()) {
            let before = std::mem::replace(position, linked.position);
            doubtful.retain(|&cell| before.values[cell] == position.values[cell]);
        }
    }

    pub fn position(&self) -> &Position {
        &self.state.position
    }

    pub fn link(&self) -> String {
        let notes = [(); 2].map(|()| vec![DigitSet::EMPTY; self.position().struck.len()]);
        link::write_position(&Linked { position: self.position().clone(), notes, shades: Vec::new() })
    }

    pub fn cell(&self) -> Option<Cell> {
        Some(self.selection.cursor()).filter(|_| !self.selection.is_empty())
    }

    /// Of the selected cell, if it has a digit.
    pub fn is_clue(&self) -> Option<bool> {
        let cell = self.cell().filter(|&cell| self.position().values[cell].is_some())?;
        Some(self.position().puzzle.givens()[cell].is_some())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn has_doubts(&self) -> bool {
        !self.state.doubtful.is_empty()
    }

    pub fn guidance(&self) -> Message {
        let has_entries = self.position().entries().next().is_some();
        msg::scan_doubts(self.state.doubtful.len()).then(if has_entries { msg::scan_entries() } else { Message::EMPTY })
    }

    /// Puts first the corrections to a cell that is in doubt or has been typed over. A misread digit is likelier
    /// than one in the wrong cell.
    pub fn rank(&self, corrections: &mut [Correction]) {
        let read = self.earlier.first().map_or(&self.state, |(state, _)| state);
        let is_suspect =
            |cell| self.state.doubtful.contains(&cell) || read.position.values[cell] != self.position().values[cell];
        corrections.sort_by_key(|it| (!is_suspect(it.typed.cell), it.typed.cell != it.meant.cell));
    }

    fn set(&mut self, cell: Cell, digit: Option<Digit>, is_clue: bool) {
        let State { position, doubtful } = &mut self.state;
        let mut givens: Grid = position.puzzle.givens().clone();
        (givens[cell], position.values[cell]) = (digit.filter(|_| is_clue), digit);
        position.puzzle = position.puzzle.with_givens(givens);
        doubtful.retain(|&other| other != cell);
    }

    pub fn fix(&mut self, fix: Fix) {
        let before = (self.state.clone(), self.selection.cursor());
        match (fix, self.cell(), self.is_clue()) {
            (Fix::Select(select), ..) => {
                self.selection.change(before.0.position.puzzle.geometry(), select);
                self.selection = Selection::only(self.selection.cursor());
            }
            (Fix::Write(digit), Some(cell), is_clue) => self.set(cell, digit, is_clue.unwrap_or(true)),
            (Fix::Flip, Some(cell), Some(is_clue)) => self.set(cell, self.position().values[cell], !is_clue),
            (Fix::Confirm, cell, _) => {
                self.state.doubtful.retain(|&other| Some(other) != cell);
                if let Some(&next) = self.state.doubtful.first() {
                    self.selection = Selection::only(next);
                }
            }
            (Fix::Take(DraftEdit::Set(clues)), ..) => {
                for (cell, digit) in clues {
                    self.set(cell, digit, true);
                    self.selection = Selection::only(cell);
                }
            }
            (Fix::Undo, ..) => {
                if let Some((state, cell)) = self.earlier.pop() {
                    (self.state, self.selection) = (state, Selection::only(cell));
                }
                return;
            }
            _ => {}
        }
        if before.0 != self.state {
            self.earlier.push(before);
        }
    }

    pub fn picture(&self, lit: &[Cell]) -> Picture {
        let mut picture = Picture::of(self.position());
        picture.is_numbered = true;
        picture.show_conflicts();
        picture.light_cells(lit);
        picture.show_selection(&self.selection);
        for cell in &self.state.doubtful {
            picture.faces[cell.index()].is_doubtful = true;
        }
        picture
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scanned() -> Proofreading {
        let position = link::read("p=1.3..4..2..3.3.1&v=0200000000000000").unwrap().position;
        Proofreading::new(position, vec![Cell::new(1), Cell::new(5)])
    }

    #[test]
    fn a_fix_keeps_whose_digit_it_is_and_a_flip_changes_that() {
        let mut it = scanned();
        it.fix(Fix::Write(Digit::new(4, 4)));
        assert_eq!(it.link(), "p=1.3..4..2..3.3.1&v=0400000000000000");
        it.fix(Fix::Flip);
        assert_eq!(it.link(), "p=143..4..2..3.3.1");
        it.fix(Fix::Undo);
        it.fix(Fix::Undo);
        assert_eq!((it.link(), it.guidance(), it.can_undo()), (scanned().link(), scanned().guidance(), false));
    }

    #[test]
    fn confirming_goes_from_doubt_to_doubt() {
        let mut it = scanned();
        it.fix(Fix::Confirm);
        assert_eq!((it.cell(), it.has_doubts()), (Some(Cell::new(5)), true));
        it.fix(Fix::Confirm);
        assert_eq!((it.link(), it.has_doubts()), (scanned().link(), false));
    }

    #[test]
    fn corrections_that_agree_with_the_picture_come_first() {
        let mut it = scanned();
        it.fix(Fix::Select(Select::Tap(Cell::new(8))));
        it.fix(Fix::Write(Digit::new(4, 4)));
        let holding = |cell| Cell::new(cell).holding(Digit::from_index(0));
        let correction = |(from, to)| Correction { typed: holding(from), meant: holding(to) };
        let mut corrections = [(2, 3), (0, 0), (8, 8)].map(correction);
        it.rank(&mut corrections);
        assert_eq!(corrections, [(8, 8), (0, 0), (2, 3)].map(correction));
    }

    #[test]
    fn fixes_come_back_from_their_link() {
        let (mut first, mut again) = (scanned(), scanned());
        first.fix(Fix::Write(None));
        again.resume(&first.link());
        assert_eq!((again.link(), again.guidance()), (first.link(), first.guidance()));
    }
}
