//! A puzzle that is being typed in. Every change leaves its rules whole, so it can always be drawn and diagnosed.

use std::sync::Arc;

use super::brush::{Brush, Field};
use crate::model::grid::{Cage, Cell, CellSet, Digit, Geometry, Grid, HouseKind, Layout, Position, Puzzle};
use crate::model::message::{Message, msg};
use crate::page::game::Colour;
use crate::page::game::picture::Picture;
use crate::page::game::reading::Turn;
use crate::page::game::samples::Sample;
use crate::page::game::sketch::{End, Pen, Stroke};
use crate::page::game::{Select, Selection};
use crate::page::session::{Action, Edit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DraftEdit {
    /// Types a clue or a blank, and moves on.
    Type(Option<Digit>),
    /// Empties the selected cells, or the cell just typed if they are empty already.
    Erase,
    /// Steps back and empties that cell, unless a clue has been chosen, which it empties in place.
    Backspace,
    /// Gives or empties these cells.
    Set(Vec<(Cell, Option<Digit>)>),
    Size(usize),
    Diagonal(usize),
    MakeRegion,
    ResetRegions,
    /// With the sum as it was typed.
    MakeCage(String),
    RemoveCages,
    /// Adds the cell under the cursor to the path of the next rule, or takes it out.
    Pick,
    AddRule,
    RemoveRules,
    Clear,
    Undo,
    Redo,
}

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

impl DraftEdit {
    /// What a key of the play screen does here. `key` is its name, as the browser gives it.
    pub fn of_key(action: Action, key: &str) -> Option<Self> {
        Some(match action {
            Action::Edit(Edit::Enter(digit, _)) => Self::Type(Some(digit)),
            Action::Edit(Edit::Blank) | Action::Turn(Turn::Forward) => Self::Type(None),
            Action::SetMode(_) if key == " " => Self::Pick,
            Action::Proceed => Self::AddRule,
            Action::Edit(Edit::Erase) if key == "Backspace" => Self::Backspace,
            Action::Edit(Edit::Erase) => Self::Erase,
            Action::Edit(Edit::Undo) => Self::Undo,
            Action::Edit(Edit::Redo) => Self::Redo,
            _ => return None,
        })
    }

    /// Whether it begins another puzzle, rather than altering this one.
    pub fn starts_afresh(&self) -> bool {
        matches!(self, Self::Clear | Self::Size(_))
    }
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

    /// Whether a drag makes the rule, with nothing more to be typed.
    pub fn is_drawn_by_drag(&self) -> bool {
        let is_whole = !self.brush.holds_everywhere() && matches!(self.brush.field(), Field::None | Field::Usual);
        self.tool == Tool::Rules && is_whole && self.path.len() > 1 && self.brush.0.id != "region"
    }

    fn pick(&mut self, cell: Cell) {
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

    fn changed(&mut self, change: DraftEdit) -> Result<Puzzle, Message> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn small_with(cells: &[usize]) -> Draft {
        let mut draft = Draft::new(None);
        draft.change(DraftEdit::Size(4)).unwrap();
        choose(&mut draft, cells.iter().copied().map(Cell::new).collect());
        draft
    }

    fn choose(draft: &mut Draft, cells: CellSet) {
        draft.selection.clear();
        for cell in cells.iter() {
            draft.select(Select::Drag(cell));
        }
    }

    /// Presses keys: a digit, a space, `<` for Backspace, `x` for Erase and `u` for Undo. Gives the top row.
    fn press(draft: &mut Draft, keys: &str) -> String {
        for key in keys.chars() {
            let change = match key {
                '<' => DraftEdit::Backspace,
                'x' => DraftEdit::Erase,
                'u' => DraftEdit::Undo,
                _ => DraftEdit::Type(key.to_digit(10).and_then(|value| Digit::new(value as usize, 9))),
            };
            draft.change(change).unwrap();
        }
        draft.puzzle.to_string()[..draft.puzzle.size()].into()
    }

    #[test]
    fn taps_gather_a_cage_and_redo_brings_it_back_until_something_else_changes() {
        let mut draft = Draft::new(None);
        draft.take_up(Tool::Cages);
        for cell in [0, 1, 2, 1, 9] {
            draft.select(Select::Tap(Cell::new(cell)));
        }
        for change in [DraftEdit::MakeCage("7".into()), DraftEdit::Undo, DraftEdit::Redo] {
            draft.change(change).unwrap();
        }
        assert_eq!(draft.puzzle.geometry().cages()[0].cells, [0, 2, 9].map(Cell::new));
        assert!(draft.selection.is_empty());
        for change in [DraftEdit::Undo, DraftEdit::Diagonal(0)] {
            draft.change(change).unwrap();
        }
        assert!(!draft.can_redo());
    }

    #[test]
    fn backspace_erase_and_undo_take_back_what_was_typed() {
        let cases = [
            ("5  7", "5..7....."),
            ("534<", "53......."),
            ("534x", "53......."),
            ("534<<7", "57......."),
            ("5 <3", "53......."),
            ("5<<<3", "3........"),
            ("534u7", "537......"),
            ("53 u7", "537......"),
            ("534<u7", "5347....."),
        ];
        for (keys, row) in cases {
            assert_eq!(press(&mut Draft::new(None), keys), row, "{keys}");
        }
    }

    #[test]
    fn a_chosen_clue_is_erased_in_place() {
        for (keys, row) in
            [("<", "5.4......"), ("x", "5.4......"), ("xx", "5.4......"), ("7<", "5.4......"), ("7x", "57.......")]
        {
            let mut draft = Draft::new(None);
            press(&mut draft, "534");
            draft.select(Select::Tap(Cell::new(1)));
            assert_eq!(press(&mut draft, keys), row, "{keys}");
        }
    }

    #[test]
    fn typing_stops_at_the_last_cell() {
        let mut draft = small_with(&[0]);
        press(&mut draft, "1              2");
        assert!(draft.change(DraftEdit::Type(Digit::new(3, 4))).is_err());
        press(&mut draft, "<4");
        assert_eq!(draft.puzzle.to_string(), "1..............4");
    }

    #[test]
    fn typing_follows_the_clues_of_a_link_and_starts_over_after_clear() {
        let mut draft = Draft::new("12..............".parse().ok());
        assert_eq!(press(&mut draft, "3"), "123.");
        draft.change(DraftEdit::Clear).unwrap();
        assert_eq!(press(&mut draft, "4"), "4...");
        assert_eq!(press(&mut draft, "uu4"), "1234");
    }

    #[test]
    fn regions_drawn_one_by_one_all_stay() {
        let mut draft = small_with(&[]);
        let regions = [[0, 1, 2, 4], [3, 6, 7, 11], [5, 8, 9, 10]]
            .map(|region| region.map(Cell::new).into_iter().collect::<CellSet>());
        for region in regions {
            choose(&mut draft, region);
            draft.change(DraftEdit::MakeRegion).unwrap();
        }
        assert!(regions.iter().all(|region| draft.puzzle.geometry().box_of(region.first().unwrap()).set == *region));
    }

    #[test]
    fn a_cage_needs_a_sum_within_reach() {
        let mut draft = small_with(&[0, 1]);
        assert!(draft.change(DraftEdit::MakeCage("8".into())).unwrap_err().text().contains("3 to 7"));
        draft.change(DraftEdit::MakeCage(" 7".into())).unwrap();
        assert_eq!(draft.puzzle.geometry().cages()[0].sum, Some(7));
    }
}
