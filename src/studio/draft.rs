//! A puzzle that is being typed in. Every change leaves its rules whole, so it can always be drawn and diagnosed.

use crate::game::picture::{Light, Picture};
use crate::game::reading::Turn;
use crate::game::session::{Action, Edit};
use crate::game::{Select, Selection};
use crate::grid::{Cage, Candidate, Cell, CellSet, Digit, Geometry, Grid, HouseKind, Layout, Position, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Types a clue or a blank, and moves on.
    Type(Option<Digit>),
    Erase,
    Give(Vec<Candidate>),
    Size(usize),
    Diagonal(usize),
    MakeRegion,
    ResetRegions,
    /// With the sum as it was typed.
    MakeCage(String),
    RemoveCages,
    Clear,
    Undo,
}

pub struct Draft {
    pub puzzle: Puzzle,
    pub selection: Selection,
    earlier: Vec<Puzzle>,
    /// The cells of the regions that the player has drawn.
    drawn: CellSet,
}

impl Change {
    /// What a key of the play screen does here.
    pub fn of_key(action: Action) -> Option<Self> {
        Some(match action {
            Action::Edit(Edit::Enter(digit, _)) => Self::Type(Some(digit)),
            Action::Edit(Edit::Blank) | Action::SetMode(_) | Action::Turn(Turn::Forward) => Self::Type(None),
            Action::Edit(Edit::Erase) => Self::Erase,
            Action::Edit(Edit::Undo) => Self::Undo,
            _ => return None,
        })
    }
}

impl Draft {
    pub fn new(puzzle: Option<Puzzle>) -> Self {
        let puzzle = puzzle.unwrap_or_else(|| Puzzle::blank(Geometry::standard()));
        Self { puzzle, selection: Selection::only(Cell::default()), earlier: Vec::new(), drawn: CellSet::EMPTY }
    }

    pub fn select(&mut self, select: Select) {
        self.selection.change(self.puzzle.geometry(), select);
    }

    pub fn is_blank(&self) -> bool {
        self.puzzle.givens().filled().next().is_none() && self.puzzle.geometry().cages().is_empty()
    }

    /// With the cells that a verdict points to.
    pub fn picture(&self, lit: &[Cell]) -> Picture {
        let mut picture = Picture::of(&Position::start(self.puzzle.clone()));
        picture.show_conflicts();
        picture.show_selection(&self.selection);
        lit.iter().for_each(|cell| picture.faces[cell.index()].light = Light::Hinted);
        picture
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// An error is a sentence that says why nothing changed.
    pub fn change(&mut self, change: Change) -> Result<(), String> {
        let next = match change {
            Change::Undo => self.earlier.pop().unwrap_or_else(|| self.puzzle.clone()),
            change => {
                let next = self.changed(change)?;
                self.earlier.extend((next != self.puzzle).then(|| self.puzzle.clone()));
                next
            }
        };
        if next.size() != self.puzzle.size() {
            (self.selection, self.drawn) = (Selection::only(Cell::default()), CellSet::EMPTY);
        }
        self.puzzle = next;
        Ok(())
    }

    fn changed(&mut self, change: Change) -> Result<Puzzle, String> {
        let (mut layout, mut givens) = (self.puzzle.geometry().layout().clone(), self.puzzle.givens().clone());
        let (cells, size) = (self.selection.cells, layout.size);
        match change {
            Change::Type(digit) => {
                cells.iter().for_each(|cell| givens[cell] = digit);
                self.selection = Selection::only(Cell::new((self.selection.cursor.index() + 1) % (size * size)));
            }
            Change::Erase => cells.iter().for_each(|cell| givens[cell] = None),
            Change::Give(clues) => clues.iter().for_each(|clue| givens[clue.cell] = Some(clue.digit)),
            Change::Size(other) if other == size => {}
            Change::Size(size) => return Geometry::classic(size).map(Puzzle::blank).map_err(|error| error.to_string()),
            Change::Clear => {
                return Ok(Puzzle::blank(Geometry::classic(size).unwrap_or_else(|_| Geometry::standard())));
            }
            Change::Diagonal(which) => layout.diagonals[which] ^= true,
            Change::MakeRegion => layout.regions = Some(self.with_region(cells)?),
            Change::ResetRegions => (layout.regions, self.drawn) = (None, CellSet::EMPTY),
            Change::MakeCage(sum) => {
                let cage = cage(cells, sum.trim(), size)?;
                layout.cages.retain(|other| !other.cells.iter().any(|&cell| cells.contains(cell)));
                layout.cages.push(cage);
            }
            Change::RemoveCages => layout.cages.retain(|cage| !cage.cells.iter().any(|&cell| cells.contains(cell))),
            Change::Undo => {}
        }
        self.rebuilt(layout, givens)
    }

    fn rebuilt(&self, layout: Layout, givens: Grid) -> Result<Puzzle, String> {
        if layout == *self.puzzle.geometry().layout() {
            return Ok(self.puzzle.with_givens(givens));
        }
        let puzzle = Puzzle::new(Geometry::new(layout).map_err(|error| format!("That cannot be: {error}."))?, givens);
        Ok(puzzle
            .with_symbols(self.puzzle.symbols().clone())
            .with_limits(self.puzzle.limits().unwrap_or_default().to_vec()))
    }

    /// The cells take over the region that they overlap most, and trade places with the rest of it.
    fn with_region(&mut self, cells: CellSet) -> Result<Vec<u8>, String> {
        let (geometry, size) = (self.puzzle.geometry(), self.puzzle.size());
        let regions = geometry.houses_of_kind(HouseKind::Box).iter().filter(|_| cells.len() == size);
        let taken = regions.max_by_key(|region| {
            (region.set.intersects(cells) && !region.set.is_subset(self.drawn), (region.set & cells).len())
        });
        let taken = taken.ok_or_else(|| format!("A region has {size} cells, and {} are selected.", cells.len()))?;
        let mut labels: Vec<u8> = geometry.cells().map(|cell| geometry.box_of(cell).number as u8).collect();
        (cells - taken.set)
            .iter()
            .zip((taken.set - cells).iter())
            .for_each(|(one, other)| labels.swap(one.index(), other.index()));
        self.drawn |= cells;
        Ok(labels)
    }
}

fn cage(cells: CellSet, sum: &str, size: usize) -> Result<Cage, String> {
    let count = cells.len();
    if !(1..=size).contains(&count) {
        return Err(format!("A cage has 1 to {size} cells, and {count} are selected."));
    }
    let (least, most) = (count * (count + 1) / 2, count * (2 * size + 1 - count) / 2);
    let value = sum.parse::<u16>().ok().filter(|&value| (least..=most).contains(&value.into()));
    match value {
        None if !sum.is_empty() => Err(format!("The sum of those cells is a number from {least} to {most}.")),
        sum => Ok(Cage { sum, cells: cells.iter().collect() }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn small_with(cells: &[usize]) -> Draft {
        let mut draft = Draft::new(None);
        draft.change(Change::Size(4)).unwrap();
        draft.selection.cells = cells.iter().copied().map(Cell::new).collect();
        draft
    }

    #[test]
    fn typing_moves_on_and_can_be_undone() {
        let mut draft = small_with(&[0]);
        [1, 0, 3, 4].into_iter().for_each(|value| draft.change(Change::Type(Digit::new(value, 4))).unwrap());
        draft.change(Change::Undo).unwrap();
        assert_eq!(draft.puzzle.to_string(), "1.3.............");
    }

    #[test]
    fn regions_drawn_one_by_one_all_stay() {
        let mut draft = small_with(&[]);
        let regions = [[0, 1, 2, 4], [3, 6, 7, 11], [5, 8, 9, 10]]
            .map(|region| region.map(Cell::new).into_iter().collect::<CellSet>());
        for region in regions {
            draft.selection.cells = region;
            draft.change(Change::MakeRegion).unwrap();
        }
        assert!(regions.iter().all(|region| draft.puzzle.geometry().box_of(region.first().unwrap()).set == *region));
    }

    #[test]
    fn a_cage_needs_a_sum_within_reach() {
        let mut draft = small_with(&[0, 1]);
        assert!(draft.change(Change::MakeCage("8".into())).unwrap_err().contains("3 to 7"));
        draft.change(Change::MakeCage(" 7".into())).unwrap();
        assert_eq!(draft.puzzle.geometry().cages()[0].sum, Some(7));
    }
}
