//! The phrases that fill the slots of a hint's sentences, in the puzzle's own symbols.
//!
//! Its functions stay out of line: every technique calls them, and copies would swell the download.

use crate::engine::logic::Candidates;
use crate::model::grid::{Candidate, Cell, CellSet, Digit, DigitSet, HouseId, HouseKind, numeral};
use crate::model::step::{Drawing, Scene};

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub grid: &'a Candidates<'a>,
    pub detail: Detail,
}

/// How much of a step is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Whole,
    /// Only the text of its proof, so the other stages and the drawings may be left blank.
    Text,
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = String>, last_joint: &str) -> String {
    join(&mut items.into_iter(), last_joint)
}

#[inline(never)]
fn join(items: &mut dyn Iterator<Item = String>, last_joint: &str) -> String {
    let (mut text, mut items) = (items.next().unwrap_or_default(), items.peekable());
    while let Some(item) = items.next() {
        text.reserve(32);
        text.extend(if items.peek().is_some() { [",", "", " ", &item] } else { [" ", last_joint, " ", &item] });
    }
    text
}

/// A small count as a word, so that it is not taken for a digit on the board.
#[inline(never)]
pub fn count(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).map_or_else(|| number.to_string(), |&word| word.into())
}

impl<'a> Words<'a> {
    pub fn new(grid: &'a Candidates<'a>) -> Self {
        Self { grid, detail: Detail::Whole }
    }

    #[inline(never)]
    pub fn digit(self, digit: Digit) -> String {
        self.grid.puzzle.symbols().show(digit)
    }

    #[inline(never)]
    pub fn digits(self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), "and")
    }

    #[inline(never)]
    pub fn any_digit(self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), "or")
    }

    #[inline(never)]
    pub fn cell(self, cell: Cell) -> String {
        self.grid.geometry.cell_name(cell)
    }

    /// The cell spelt out, for the steps that a newcomer meets first.
    #[inline(never)]
    pub fn place(self, cell: Cell) -> String {
        ["row ", numeral(self.grid.geometry.row(cell) + 1), ", column ", numeral(self.grid.geometry.column(cell) + 1)]
            .concat()
    }

    #[inline(never)]
    pub fn cells(self, cells: CellSet) -> String {
        self.cell_list(cells, " and ")
    }

    #[inline(never)]
    pub fn any_cell(self, cells: CellSet) -> String {
        self.cell_list(cells, " or ")
    }

    /// `list`, without a string for each of the many cells that a path names.
    fn cell_list(self, cells: CellSet, last_joint: &str) -> String {
        let count = cells.len();
        let mut text = String::with_capacity(8 * count);
        for (at, cell) in (1..).zip(cells.iter()) {
            if at > 1 {
                text += if at == count { last_joint } else { ", " };
            }
            self.grid.geometry.write_cell_name(cell, &mut text);
        }
        text
    }

    /// "r1c2 is 5".
    #[inline(never)]
    pub fn is(self, Candidate { cell, digit }: Candidate) -> String {
        format!("{} is {}", self.cell(cell), self.digit(digit))
    }

    pub fn kind(self, id: HouseId) -> &'static str {
        match self.grid.geometry.house(id).kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box if self.grid.geometry.layout().regions.is_some() => "region",
            HouseKind::Box => "box",
            HouseKind::Diagonal => "diagonal",
        }
    }

    #[inline(never)]
    pub fn house(self, id: HouseId) -> String {
        let house = self.grid.geometry.house(id);
        match (house.kind, house.number) {
            (HouseKind::Diagonal, 1) => "the falling diagonal".into(),
            (HouseKind::Diagonal, _) => "the rising diagonal".into(),
            (_, number) => [self.kind(id), " ", numeral(number)].concat(),
        }
    }

    /// "rows 2 and 6", or "row 2 and box 5".
    #[inline(never)]
    pub fn houses(self, ids: &[HouseId]) -> String {
        let kind = ids.first().map_or("", |&id| self.kind(id));
        if ids.len() < 2 || kind == "diagonal" || ids.iter().any(|&id| self.kind(id) != kind) {
            return list(ids.iter().map(|&id| self.house(id)), "and");
        }
        let numbers = list(ids.iter().map(|&id| self.grid.geometry.house(id).number.to_string()), "and");
        format!("{kind}{} {numbers}", if kind == "box" { "es" } else { "s" })
    }

    /// "the 17 cage at r1c2".
    #[inline(never)]
    pub fn cage(self, at: usize) -> String {
        let cage = &self.grid.geometry.cages()[at];
        let corner = self.cell(cage.cells.iter().copied().min().unwrap_or_default());
        cage.sum.map_or_else(|| format!("the cage at {corner}"), |sum| format!("the {sum} cage at {corner}"))
    }

    /// The house or cage that holds all of these cells.
    #[inline(never)]
    pub fn shared(self, cells: CellSet) -> Option<String> {
        let (geometry, first) = (self.grid.geometry, cells.first()?);
        let house = geometry.houses_of(first).find(|house| cells.is_subset(house.set));
        let cage = geometry.cage_of(first).filter(|&at| cells.iter().all(|cell| geometry.cage_of(cell) == Some(at)));
        house.map(|house| self.house(house.id)).or_else(|| cage.map(|at| self.cage(at)))
    }

    /// "7 from r4c4 and r9c8", "1 and 2 from r1c1, and 2 from r1c5": digits that leave the same cells go together.
    pub fn removals(self, removed: &[Candidate]) -> String {
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in removed.iter().map(|candidate| candidate.digit).collect::<DigitSet>().iter() {
            let cells = removed.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
            match groups.iter_mut().find(|group| group.1 == cells) {
                Some(group) => group.0.insert(digit),
                None => groups.push((DigitSet::only(digit), cells)),
            }
        }
        let phrase = |&(digits, cells): &_| format!("{} from {}", self.digits(digits), self.cells(cells));
        groups.iter().map(phrase).collect::<Vec<_>>().join(if groups.len() == 2 { ", and " } else { "; " })
    }

    /// Makes a part that only the board shows, if it is wanted.
    pub fn staging<T: Default>(self, make: impl FnOnce() -> T) -> T {
        if self.detail == Detail::Whole { make() } else { T::default() }
    }

    #[inline(never)]
    pub fn look_at(self, houses: &[HouseId]) -> Scene {
        self.staging(|| lighting(format!("Look at {houses}.", houses = self.houses(houses)), houses))
    }

    #[inline(never)]
    pub fn look_for(self, digit: Digit, houses: &[HouseId]) -> Scene {
        let text = || {
            format!("Look at where {digit} can go in {names}.", digit = self.digit(digit), names = self.houses(houses))
        };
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

fn lighting(text: String, houses: &[HouseId]) -> Scene {
    Scene { text, drawing: Drawing { houses: houses.to_vec(), ..Drawing::default() } }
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
        assert_eq!(say.removals(&removed), "W and O from r1c1, and D from r1c1 and r2c2");
        assert_eq!(say.houses(&[houses[8].id, houses[9].id, houses[11].id]), "boxes 1, 2 and 4");
        assert_eq!(say.houses(&[houses[0].id, houses[5].id]), "row 1 and column 2");
    }
}
