//! All that the board shows, as plain data. Any page can make one from a position and hand it to `Board`.

use std::rc::Rc;
use std::sync::Arc;

use super::sketch::{End, Stroke};
use super::{Colour, Selection, Square};
use crate::model::grid::{Cell, Digit, DigitSet, Geometry, Grid, HouseKind, Position, Puzzle, Remainder, Symbols};
use crate::model::rule::RuleId;
use crate::model::step::{Drawing, Shape};
use crate::model::validator::validate;
use crate::page::IS_FULL;

/// What can hold a clash: the kinds of house, in their order, a listed rule, and the cage. `speech::kind` has the words.
pub const CLASH_IDS: [&str; 6] = ["row", "column", "box", "diagonal", "rule", "cage"];

/// The background that the selection or a hint gives a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    #[default]
    None,
    /// It shares a house with the selected cell.
    Peer,
    /// It holds the digit in question.
    Twin,
    /// The digit in question can still go here.
    Place,
    /// It lies in a house that a hint names.
    Hinted,
}

/// What one cell shows. Only cells whose faces change are drawn again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub value: Option<Digit>,
    pub given: bool,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// Notes that the overlay draws in the cell's stead.
    pub marked: DigitSet,
    /// A hint rests on its candidates.
    pub is_cited: bool,
    /// Its note of the digit in question.
    pub lit_note: Option<Digit>,
    pub colour: Option<Colour>,
    pub tints: Vec<(Digit, Colour)>,
    pub selected: bool,
    pub light: Light,
    /// Its value is part of a clash, or is one that a Sukaku does not allow here.
    pub invalid: bool,
    /// Which of its houses hold a clash, by `CLASH_IDS`.
    pub clashes: [bool; 6],
    /// It does not agree with the solution.
    pub wrong: bool,
    /// The scanner may have misread it.
    pub is_doubtful: bool,
    /// Its digit has just been written.
    pub is_fresh: bool,
    /// The ring that it is in, of the ripple from that digit.
    pub ripple: Option<u8>,
}

impl Face {
    pub fn notes(&self) -> DigitSet {
        self.corner | self.centre | self.marked
    }

    /// Gives each centre note the place of a corner note.
    pub fn spread_notes(&mut self) {
        self.corner |= std::mem::take(&mut self.centre);
    }

    fn left_of(&self, candidates: DigitSet) -> DigitSet {
        if self.notes().is_empty() { candidates } else { self.notes() & candidates }
    }

    pub fn clash_ids(&self) -> Vec<&'static str> {
        CLASH_IDS.into_iter().zip(self.clashes).filter(|kind| kind.1).map(|kind| kind.0).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub geometry: Arc<Geometry>,
    pub symbols: Rc<Symbols>,
    pub faces: Vec<Face>,
    pub cursor: Cell,
    pub drawing: Rc<Drawing>,
    /// What shows dimmed, under the drawing.
    pub earlier: Rc<Drawing>,
    /// A cell whose name the reader has tapped.
    pub spot: Option<Cell>,
    /// Rows and columns show their numbers, even with nothing drawn.
    pub is_numbered: bool,
    /// What the player has drawn, and where the next stroke starts.
    pub strokes: Vec<Stroke>,
    pub anchor: Option<End>,
    /// The listed rules that a hint or a tap picks out, and those that the digits break.
    pub lit_rules: Vec<RuleId>,
    pub broken_rules: Vec<RuleId>,
    candidates: Vec<DigitSet>,
    puzzle: Puzzle,
}

impl Picture {
    /// The givens and entries, and a Sukaku's marks.
    pub fn of(position: &Position) -> Self {
        let puzzle = &position.puzzle;
        let face = |cell: Cell| {
            let value = position.values[cell];
            let is_marked = value.is_none() && puzzle.limits().is_some();
            let corner = if is_marked { puzzle.allowed(cell) - position.struck[cell.index()] } else { DigitSet::EMPTY };
            Face { value, given: puzzle.givens()[cell].is_some(), corner, ..Face::default() }
        };
        Self {
            geometry: puzzle.geometry().clone(),
            symbols: Rc::new(puzzle.symbols().clone()),
            faces: puzzle.geometry().cells().map(face).collect(),
            cursor: Cell::default(),
            drawing: Rc::default(),
            earlier: Rc::default(),
            spot: None,
            is_numbered: false,
            strokes: Vec::new(),
            anchor: None,
            lit_rules: Vec::new(),
            broken_rules: Vec::new(),
            candidates: position.candidates(),
            puzzle: puzzle.clone(),
        }
    }

    pub fn face(&self, cell: Cell) -> &Face {
        &self.faces[cell.index()]
    }

    pub fn show_marks(&mut self, squares: &[Square]) {
        for (face, square) in self.faces.iter_mut().zip(squares) {
            face.colour = square.colour;
            if face.value.is_none() {
                face.corner = square.corner;
                face.centre = square.centre;
                face.tints = square.tints.clone();
            }
        }
        if self.puzzle.limits().is_some() {
            self.show_candidates();
        }
    }

    /// A link is hidden while a cell of it is filled. Its ends are where corner notes go, so centre notes move there.
    pub fn show_strokes(&mut self, strokes: Vec<Stroke>, anchor: Option<End>) {
        let is_open = |end: &End| end.digit.is_none() || self.faces[end.cell.index()].value.is_none();
        self.strokes = strokes.into_iter().filter(|stroke| stroke.ends.iter().all(is_open)).collect();
        self.anchor = anchor.filter(is_open);
        for end in self.strokes.iter().flat_map(|stroke| stroke.ends).chain(anchor).filter(|end| end.digit.is_some()) {
            self.faces[end.cell.index()].spread_notes();
        }
    }

    /// The cell's notes, or else its candidates.
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        Some(self.face(cell).notes()).filter(|notes| !notes.is_empty()).unwrap_or(self.candidates[cell.index()])
    }

    /// Every candidate, in place of the corner notes. A cell with centre notes keeps those instead, except in a
    /// Sukaku, whose candidates are its clues.
    pub fn show_candidates(&mut self) {
        for (face, &candidates) in self.faces.iter_mut().zip(&self.candidates) {
            face.corner =
                if face.centre.is_empty() || self.puzzle.limits().is_some() { candidates } else { DigitSet::EMPTY };
        }
    }

    /// Takes from the candidates what a cage or a listed rule plainly does not allow, given the digits in its own
    /// cells. One that cannot be met takes nothing.
    pub fn heed_rules(&mut self) {
        let values: Grid = self.faces.iter().map(|face| face.value).collect();
        for rest in self.geometry.cages().iter().filter_map(|cage| Remainder::of(cage, &values, self.geometry.digits()))
        {
            let allowed = rest.unblocked(&self.geometry, &values).digits();
            for cell in rest.cells.iter().filter(|_| !allowed.is_empty()) {
                self.candidates[cell.index()] &= allowed;
            }
        }
        let plainly = |cell| values[cell].map_or(self.geometry.digits(), DigitSet::only);
        for relation in if IS_FULL { self.geometry.relations() } else { &[] } {
            for (cell, allowed) in relation.cells.iter().zip(relation.narrow(&plainly).unwrap_or_default()) {
                self.candidates[cell.index()] &= allowed;
            }
        }
    }

    pub fn show_conflicts(&mut self) {
        let values: Grid = self.faces.iter().map(|face| face.value).collect();
        let report = validate(&self.puzzle, &values);
        for cell in report.cells.iter() {
            self.faces[cell.index()].invalid = true;
        }
        for breach in report.breaches {
            if IS_FULL {
                self.broken_rules.push(breach.rule);
            }
            let kind = match self.geometry.houses().iter().find(|house| house.rule == breach.rule) {
                Some(house) => house.kind.min(HouseKind::Extra) as usize,
                None if self.geometry.listed_rule(breach.rule).is_some() => HouseKind::Extra as usize,
                None => CLASH_IDS.len() - 1,
            };
            for cell in breach.extent.iter() {
                self.faces[cell.index()].clashes[kind] = true;
            }
        }
    }

    pub fn show_selection(&mut self, selection: &Selection) {
        self.cursor = selection.cursor();
        for cell in selection.in_order() {
            self.faces[cell.index()].selected = true;
        }
    }

    pub fn light_peers(&mut self, cell: Cell) {
        for peer in self.geometry.peers(cell).iter() {
            self.faces[peer.index()].light = Light::Peer;
        }
    }

    pub fn light_cells(&mut self, cells: &[Cell]) {
        for cell in cells {
            self.faces[cell.index()].light = Light::Hinted;
        }
    }

    pub fn light_rule(&mut self, id: RuleId, with_cells: bool) {
        if !self.lit_rules.contains(&id) {
            self.lit_rules.push(id);
        }
        if with_cells {
            self.light_cells(&self.geometry.cells_of_rule(id).iter().collect::<Vec<_>>());
        }
    }

    pub fn light_twins(&mut self, digit: Digit) {
        for face in &mut self.faces {
            face.lit_note = Some(digit).filter(|_| face.notes().contains(digit));
            if face.value == Some(digit) {
                face.light = Light::Twin;
            }
        }
    }

    /// The cells that may still take the digit, by their notes where they have any.
    pub fn light_candidates(&mut self, digit: Digit) {
        for (face, &candidates) in self.faces.iter_mut().zip(&self.candidates) {
            if face.left_of(candidates).contains(digit) {
                face.light = Light::Place;
            }
        }
    }

    /// The cells that have two candidates left, by their notes where they have any.
    pub fn light_pairs(&mut self) {
        for (face, &candidates) in self.faces.iter_mut().zip(&self.candidates) {
            if face.left_of(candidates).len() == 2 {
                face.light = Light::Hinted;
            }
        }
    }

    pub fn light_places(&mut self, digit: Digit) {
        let places = self.faces.iter_mut().zip(&self.candidates).filter(|(_, candidates)| candidates.contains(digit));
        for (face, _) in places {
            face.light = Light::Place;
        }
    }

    pub fn draw(&mut self, drawing: Drawing) {
        self.draw_over(Drawing::default(), drawing);
    }

    /// Lays a hint's drawing over the board, with the candidates that it speaks of.
    pub fn draw_over(&mut self, earlier: Drawing, drawing: Drawing) {
        let (geometry, has_shade) = (self.geometry.clone(), drawing.0.iter().any(|it| matches!(it, Shape::Shaded(_))));
        for shape in earlier.0.iter().chain(&drawing.0) {
            match *shape {
                Shape::Shaded(house) => self.light_cells(&geometry.house(house).cells),
                Shape::Cage(at) if !has_shade && drawing.0.contains(shape) => {
                    self.light_cells(&geometry.cages()[at].cells)
                }
                Shape::Rule(id) if IS_FULL && drawing.0.contains(shape) => self.light_rule(id, !has_shade),
                Shape::Cell(cell) => self.cite(cell),
                Shape::Set(_, ref cells) => {
                    for &cell in cells {
                        self.cite(cell);
                    }
                }
                Shape::Left(cell, digits) => {
                    self.candidates[cell.index()] = digits;
                    self.cite(cell);
                }
                Shape::Absent(gone) | Shape::Mark(gone, _) => {
                    // The shape takes the note's slot, and centre notes would lie under it.
                    let face = &mut self.faces[gone.cell.index()];
                    face.corner = (face.corner | std::mem::take(&mut face.centre)).without(gone.digit);
                    if let Shape::Mark(..) = shape {
                        face.marked.insert(gone.digit);
                    }
                }
                _ => {}
            }
        }
        (self.earlier, self.drawing) = (Rc::new(earlier), Rc::new(drawing));
    }

    fn cite(&mut self, cell: Cell) {
        let face = &mut self.faces[cell.index()];
        (face.corner, face.centre, face.is_cited) = (self.candidates[cell.index()], DigitSet::EMPTY, true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::game::speech;

    /// Its first cell allows 1 and 2, and its second 2 and 3.
    fn sukaku() -> Position {
        Position::start(crate::model::link::read("p=................&l=DGPPPPPPPPPPPPPP").unwrap().position.puzzle)
    }

    #[test]
    fn a_sukaku_shows_its_marks_under_any_notes() {
        let mut position = sukaku();
        assert_eq!(Picture::of(&position).faces[1].corner.bits(), 0b110);
        position.values[Cell::new(0)] = Digit::new(2, 4);
        let mut picture = Picture::of(&position);
        picture.show_marks(&vec![Square { centre: DigitSet::from(0b1000), ..Square::default() }; 16]);
        assert_eq!([picture.faces[1].corner.bits(), picture.faces[1].centre.bits()], [0b100, 0b1000]);
    }

    #[test]
    fn a_digit_that_a_sukaku_does_not_allow_is_marked_and_spoken() {
        let (mut position, cell) = (sukaku(), Cell::new(0));
        position.values[cell] = Digit::new(4, 4);
        let mut picture = Picture::of(&position);
        picture.show_conflicts();
        let words = speech::cell(&picture.geometry, &picture.symbols, cell, picture.face(cell));
        assert_eq!(words, "row 1, column 1, 4, not allowed here");
    }
}
