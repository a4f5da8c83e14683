//! The phrases that fill the slots of a hint's sentences, in the puzzle's own symbols.
//!
//! Its functions stay out of line: every technique calls them, and copies would swell the download.

use super::drawing::draw;
use crate::engine::logic::Candidates;
use crate::model::grid::{Candidate, Cell, CellSet, Digit, DigitSet, HouseId, HouseKind};
use crate::model::message::{Argument, Key, Message, msg};
use crate::model::rule::Distinct;
use crate::model::step::Scene;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub grid: &'a Candidates<'a>,
    pub detail: Detail,
    /// What the step being told removes. In a run, an earlier step may have taken some that its finder saw.
    pub victims: &'a [Candidate],
}

/// How much of a step is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Whole,
    /// Only the words of its conclusion and argument, so the other stages and the drawings may be left blank.
    Text,
}

/// A small count as a word.
#[inline(never)]
pub fn count(number: usize) -> Message {
    msg::phrase_count(number)
}

/// What the set with this number is called: A, B and so on.
pub fn letter(number: usize) -> Message {
    Message::verbatim(char::from(b'A' + (number % 26) as u8))
}

/// What a house is called. Unlike `HouseKind`, it tells a box from a region.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Noun {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Extra,
    Place,
}

impl<'a> Words<'a> {
    pub fn new(grid: &'a Candidates<'a>) -> Self {
        Self { grid, detail: Detail::Whole, victims: &[] }
    }

    #[inline(never)]
    pub fn digit(self, digit: Digit) -> Argument {
        Argument::digit(self.grid.puzzle.symbols(), digit)
    }

    #[inline(never)]
    pub fn digits(self, digits: DigitSet) -> Message {
        self.digit_list(digits, msg::list_and())
    }

    #[inline(never)]
    pub fn any_digit(self, digits: DigitSet) -> Message {
        self.digit_list(digits, msg::list_or())
    }

    #[inline(never)]
    fn digit_list(self, digits: DigitSet, last_joint: Message) -> Message {
        let mut items = Vec::with_capacity(digits.len());
        for digit in digits.iter() {
            items.push(self.digit(digit));
        }
        Message::list(items, msg::list_comma(), last_joint)
    }

    #[inline(never)]
    pub fn cell(self, cell: Cell) -> Argument {
        Argument::cell(self.grid.geometry, cell)
    }

    /// The cell spelt out, for the steps that a newcomer meets first.
    #[inline(never)]
    pub fn place(self, cell: Cell) -> Argument {
        Argument::place(self.grid.geometry, cell)
    }

    /// "this cell", for the one cell that a drawing picks out.
    #[inline(never)]
    pub fn this_cell(self, cell: Cell) -> Message {
        Message::pointing(Message::verbatim(self.place(cell)), msg::phrase_this_cell())
    }

    /// "the marked cells".
    #[inline(never)]
    pub fn marked(self, cells: CellSet) -> Message {
        Message::pointing(self.cells(cells), msg::phrase_marked_cells(cells.len()))
    }

    #[inline(never)]
    pub fn cells(self, cells: CellSet) -> Message {
        self.cell_list(cells, msg::list_and())
    }

    #[inline(never)]
    pub fn any_cell(self, cells: CellSet) -> Message {
        self.cell_list(cells, msg::list_or())
    }

    #[inline(never)]
    fn cell_list(self, cells: CellSet, last_joint: Message) -> Message {
        let mut items = Vec::with_capacity(cells.len());
        for cell in cells.iter() {
            items.push(self.cell(cell));
        }
        Message::list(items, msg::list_comma(), last_joint)
    }

    /// A set's letter. Away from the drawing, its cells follow.
    #[inline(never)]
    pub fn set(self, number: usize, cells: CellSet) -> Message {
        Message::pointing(msg::phrase_set_at(letter(number), self.cells(cells)), letter(number))
    }

    /// "r1c2 is 5".
    #[inline(never)]
    pub fn is(self, Candidate { cell, digit }: Candidate) -> Message {
        msg::phrase_is(self.cell(cell), self.digit(digit))
    }

    fn noun(self, id: HouseId) -> Noun {
        match self.grid.geometry.house(id).kind {
            HouseKind::Row => Noun::Row,
            HouseKind::Column => Noun::Column,
            HouseKind::Box if self.grid.geometry.layout().regions.is_some() => Noun::Region,
            HouseKind::Box => Noun::Box,
            HouseKind::Diagonal => Noun::Diagonal,
            HouseKind::Extra => Noun::Extra,
            HouseKind::Place => Noun::Place,
        }
    }

    /// "row".
    pub fn kind(self, id: HouseId) -> Message {
        match self.noun(id) {
            Noun::Row => msg::phrase_kind_row(),
            Noun::Column => msg::phrase_kind_column(),
            Noun::Box => msg::phrase_kind_box(),
            Noun::Region | Noun::Extra => msg::phrase_kind_region(),
            Noun::Diagonal => msg::phrase_kind_diagonal(),
            Noun::Place => msg::phrase_kind_place(),
        }
    }

    /// "row 2".
    #[inline(never)]
    pub fn house(self, id: HouseId) -> Message {
        let number = self.grid.geometry.house(id).number;
        match self.noun(id) {
            Noun::Row => msg::phrase_row(number),
            Noun::Column => msg::phrase_column(number),
            Noun::Box => msg::phrase_box(number),
            Noun::Region => msg::phrase_region(number),
            Noun::Extra => self.grid.geometry.rule_name(self.grid.geometry.house(id).rule),
            Noun::Place => msg::phrase_place_in_boxes(number),
            Noun::Diagonal if number == 1 => msg::phrase_falling_diagonal(),
            Noun::Diagonal => msg::phrase_rising_diagonal(),
        }
    }

    /// "rows 2 and 6", or "row 2 and box 5".
    #[inline(never)]
    pub fn houses(self, ids: &[HouseId]) -> Message {
        let numbers = || Message::and(ids.iter().map(|&id| self.grid.geometry.house(id).number));
        match self.shared_noun(ids) {
            Some(Noun::Row) => msg::phrase_rows(numbers()),
            Some(Noun::Column) => msg::phrase_columns(numbers()),
            Some(Noun::Box) => msg::phrase_boxes(numbers()),
            Some(Noun::Region) => msg::phrase_regions(numbers()),
            Some(Noun::Diagonal | Noun::Extra | Noun::Place) | None => {
                Message::and(ids.iter().map(|&id| self.house(id)))
            }
        }
    }

    /// "the 17 cage at r1c2".
    #[inline(never)]
    pub fn cage(self, at: usize) -> Message {
        let cage = &self.grid.geometry.cages()[at];
        let corner = self.cell(cage.cells.iter().copied().min().unwrap_or_default());
        match cage.sum {
            Some(sum) => msg::phrase_cage_with_sum(sum, corner),
            None => msg::phrase_cage(corner),
        }
    }

    /// The house or cage that holds all of these cells.
    #[inline(never)]
    pub fn shared(self, cells: CellSet) -> Option<Message> {
        let (geometry, first) = (self.grid.geometry, cells.first()?);
        let house = geometry.houses_of(first).find(|house| cells.is_subset(house.set));
        let cage = geometry.cage_of(first).filter(|&at| cells.iter().all(|cell| geometry.cage_of(cell) == Some(at)));
        let in_set = || {
            let holds_all = |set: &&Distinct| cells.iter().all(|cell| set.cells.contains(&cell));
            Some(msg::phrase_peers_set(geometry.rule_name(geometry.distinct_sets().iter().find(holds_all)?.rule)))
        };
        house.map(|house| self.house(house.id)).or_else(|| cage.map(|at| self.cage(at))).or_else(in_set)
    }

    /// "the shaded box", "the shaded rows".
    #[inline(never)]
    pub fn shaded(self, ids: &[HouseId]) -> Message {
        Message::pointing(self.houses(ids), self.staging(|| msg::phrase_shaded(self.kinds(ids))))
    }

    /// "the framed row".
    #[inline(never)]
    pub fn framed(self, ids: &[HouseId]) -> Message {
        Message::pointing(self.houses(ids), self.staging(|| msg::phrase_framed(self.kinds(ids))))
    }

    fn kinds(self, ids: &[HouseId]) -> Message {
        match (ids, self.shared_noun(ids)) {
            (&[only], _) => self.kind(only),
            (_, Some(Noun::Row)) => msg::phrase_kinds(Key("rows")),
            (_, Some(Noun::Column)) => msg::phrase_kinds(Key("columns")),
            (_, Some(Noun::Box)) => msg::phrase_kinds(Key("boxes")),
            _ => msg::phrase_kinds(Key("area")),
        }
    }

    fn shared_noun(self, ids: &[HouseId]) -> Option<Noun> {
        let [first, _, ..] = *ids else { return None };
        Some(self.noun(first)).filter(|&noun| ids.iter().all(|&id| self.noun(id) == noun))
    }

    /// Makes a part that only the board shows, if it is wanted.
    pub fn staging<T: Default>(self, make: impl FnOnce() -> T) -> T {
        if self.detail == Detail::Whole { make() } else { T::default() }
    }

    #[inline(never)]
    pub fn look_at(self, houses: &[HouseId]) -> Scene {
        self.staging(|| lighting(msg::step_look_at(self.shaded(houses)), houses))
    }

    #[inline(never)]
    pub fn look_for(self, digit: Digit, houses: &[HouseId]) -> Scene {
        let text = || msg::step_look_for(self.digit(digit), self.shaded(houses));
        self.staging(|| lighting(text(), houses))
    }

    /// Points to the boxes that hold these cells, without saying which cells.
    #[inline(never)]
    pub fn look_around(self, cells: CellSet) -> Scene {
        self.staging(|| self.look_at(&self.boxes_of(cells)))
    }

    pub fn boxes_of(self, cells: CellSet) -> Vec<HouseId> {
        let boxes = self.grid.geometry.houses_of_kind(HouseKind::Box);
        boxes.iter().filter(|house| house.set.intersects(cells)).map(|house| house.id).collect()
    }
}

fn lighting(text: Message, houses: &[HouseId]) -> Scene {
    Scene { text, drawing: draw().shading(houses) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::{Position, Puzzle, Symbols};

    #[test]
    fn phrases_use_the_puzzles_own_symbols() {
        let puzzle = ".".repeat(16).parse::<Puzzle>().unwrap().with_symbols(Symbols::Custom("WORD".chars().collect()));
        let position = Position::start(puzzle);
        let grid = Candidates::new(&position);
        let (say, houses) = (Words::new(&grid), grid.geometry.houses());
        let removed =
            [(0, 0), (0, 1), (0, 3), (5, 3)].map(|(at, digit)| Cell::new(at).holding(Digit::from_index(digit)));
        assert_eq!(say.denial(&removed), "r1c1 is not W, O or D, and r2c2 is not D");
        assert_eq!(say.houses(&[houses[8].id, houses[9].id, houses[11].id]), "boxes 1, 2 and 4");
        assert_eq!(say.houses(&[houses[0].id, houses[5].id]), "row 1 and column 2");
    }
}
