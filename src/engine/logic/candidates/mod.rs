//! The state that techniques read: what is still possible, by cell, by digit and by house.

pub mod batch;
pub mod changes;
pub mod layouts;
pub mod numbering;
pub mod survey;

use std::cell::OnceCell;
use std::rc::Rc;

use super::rules::Clues;
use crate::model::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Grid, House, Position, Puzzle, bits};
use changes::Changes;

#[derive(Clone)]
pub struct Candidates<'a> {
    pub puzzle: &'a Puzzle,
    pub geometry: &'a Geometry,
    values: Grid,
    by_cell: Vec<DigitSet>,
    by_digit: Vec<CellSet>,
    /// For each house and digit, a bit for each of the house's cells that may take the digit.
    by_house: Vec<u32>,
    /// For each house, a bit for each of its empty cells.
    open: Vec<u32>,
    empty: CellSet,
    pairs: CellSet,
    pub changes: Changes,
    clues: Rc<OnceCell<Clues>>,
}

impl<'a> Candidates<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self::holding(&position.puzzle, &position.values, &position.candidates())
    }

    /// The same values, with other candidates.
    pub fn with_candidates(&self, candidates: &[DigitSet]) -> Self {
        Self { clues: self.clues.clone(), ..Self::holding(self.puzzle, &self.values, candidates) }
    }

    fn holding(puzzle: &'a Puzzle, values: &Grid, candidates: &[DigitSet]) -> Self {
        let geometry = &**puzzle.geometry();
        let open_in =
            |house: &House| (0..).zip(&house.cells).map(|(at, &it)| u32::from(values[it].is_none()) << at).sum();
        let mut grid = Self {
            puzzle,
            geometry,
            values: values.clone(),
            by_cell: vec![DigitSet::EMPTY; geometry.cell_count()],
            by_digit: vec![CellSet::EMPTY; geometry.size()],
            by_house: vec![0; geometry.houses().len() * geometry.size()],
            empty: geometry.cells().filter(|&cell| values[cell].is_none()).collect(),
            open: geometry.houses().iter().map(open_in).collect(),
            pairs: CellSet::EMPTY,
            changes: Changes::new(geometry.houses().len()),
            clues: Rc::default(),
        };
        for (cell, &digits) in geometry.cells().zip(candidates) {
            grid.by_cell[cell.index()] = digits;
            for digit in digits.iter() {
                grid.by_digit[digit.index()].insert(cell);
                for &(house, offset) in geometry.memberships(cell) {
                    grid.by_house[house.index() * geometry.size() + digit.index()] |= 1 << offset;
                }
            }
        }
        grid.pairs = grid.cells_with(2);
        grid
    }

    /// The position whose candidates these are.
    pub fn position(&self) -> Position {
        let mut position = Position { values: self.values.clone(), ..Position::start(self.puzzle.clone()) };
        position.struck = position.candidates().iter().zip(&self.by_cell).map(|(&all, &left)| all - left).collect();
        position
    }

    pub fn clues(&self) -> &Clues {
        self.clues.get_or_init(|| Clues::new(self.geometry))
    }

    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[cell]
    }

    pub fn values(&self) -> &Grid {
        &self.values
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// A bit for each of the house's empty cells, by its index.
    #[inline]
    pub fn empty_offsets(&self, house: &House) -> u32 {
        self.open[house.id.index()]
    }

    /// The cells with two candidates.
    pub fn pairs(&self) -> CellSet {
        self.pairs
    }

    /// A filled cell has no candidates.
    #[inline]
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    pub fn by_cell(&self) -> &[DigitSet] {
        &self.by_cell
    }

    /// Its value, or else its candidates.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.value(cell).map_or(self.of(cell), DigitSet::only)
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.of(candidate.cell).contains(candidate.digit)
    }

    /// The cells that may take the digit.
    #[inline]
    pub fn holders(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    pub fn places(&self, digit: Digit, house: &House) -> CellSet {
        self.holders(digit) & house.set
    }

    /// `places`, as a bit for each index into the house's cells.
    #[inline]
    pub fn offsets(&self, digit: Digit, house: &House) -> u32 {
        self.by_house[house.id.index() * self.geometry.size() + digit.index()]
    }

    #[inline]
    pub fn offsets_by_digit(&self, house: &House) -> &[u32] {
        &self.by_house[house.id.index() * self.geometry.size()..][..self.geometry.size()]
    }

    /// The digits whose offsets in the house pass a test.
    #[inline]
    pub fn digits_with(&self, house: &House, passes: impl Fn(u32) -> bool) -> DigitSet {
        self.offsets_by_digit(house)
            .iter()
            .rev()
            .fold(0, |digits, &offsets| digits << 1 | u32::from(passes(offsets)))
            .into()
    }

    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        self.geometry.digits().iter()
    }

    #[inline(never)]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.of(cell))
    }

    /// `digits_in`, for the house's cells at these offsets.
    #[inline]
    pub fn digits_at(&self, house: &House, offsets: u32) -> DigitSet {
        bits(offsets & self.empty_offsets(house))
            .fold(DigitSet::EMPTY, |digits, offset| digits | self.of(house.cells[offset]))
    }

    #[inline(never)]
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.empty.iter().filter(|&cell| self.of(cell).len() == count).collect()
    }

    /// The candidates that these cells have among these digits.
    #[inline(never)]
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells.iter() {
            found.extend((self.of(cell) & digits).iter().map(|digit| cell.holding(digit)));
        }
        found
    }

    #[inline(never)]
    pub fn within(&self, cells: CellSet) -> Vec<Candidate> {
        self.among(cells, self.geometry.digits())
    }

    /// The cells that lose the digit if it goes in any one of `cells`.
    #[inline(never)]
    pub fn seeing(&self, digit: Digit, cells: CellSet) -> CellSet {
        cells.iter().fold(self.holders(digit), |seeing, cell| seeing & self.geometry.peers(cell))
    }

    /// The candidates that fall if the digit goes in any one of `cells`.
    #[inline(never)]
    pub fn victims(&self, digit: Digit, cells: CellSet) -> Vec<Candidate> {
        self.among(self.seeing(digit, cells), DigitSet::only(digit))
    }

    /// The candidates that fall if each of these digits goes in one of these cells.
    #[inline(never)]
    pub fn locked_victims(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        digits.iter().flat_map(|digit| self.victims(digit, cells & self.holders(digit))).collect()
    }

    /// The other candidates that cannot be true together with this one.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let in_cell = self.of(cell).without(digit).iter().map(move |other| cell.holding(other));
        in_cell.chain((self.holders(digit) & self.geometry.peers(cell)).iter().map(move |peer| peer.holding(digit)))
    }

    /// A peer that holds the digit as its value.
    pub fn blocker(&self, Candidate { cell, digit }: Candidate) -> Option<Cell> {
        self.geometry.peers(cell).iter().find(|&peer| self.value(peer) == Some(digit))
    }

    /// Whether a single would be open without these candidates.
    #[inline(never)]
    pub fn opens_single(&self, removed: &[Candidate]) -> bool {
        removed.iter().any(|&Candidate { cell, digit }| {
            let in_cell = removed.iter().filter(|other| other.cell == cell).count();
            self.of(cell).len() == in_cell + 1
                || self.geometry.houses_of(cell).any(|house| {
                    let gone = removed.iter().filter(|other| other.digit == digit && house.set.contains(other.cell));
                    self.offsets(digit, house).count_ones() as usize == gone.count() + 1
                })
        })
    }

    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
        self.changes.record(digit, self.geometry.memberships(cell).iter().map(|&(house, _)| house));
        if self.of(cell).len() == 2 {
            self.pairs.insert(cell);
            self.changes.record_pair();
        } else {
            self.pairs.remove(cell);
        }
        for &(house, offset) in self.geometry.memberships(cell) {
            self.by_house[house.index() * self.geometry.size() + digit.index()] &= !(1 << offset);
        }
    }

    #[inline(never)]
    pub fn place(&mut self, placed: Candidate) {
        for rival in self.rivals(placed) {
            self.eliminate(rival);
        }
        self.eliminate(placed);
        self.values[placed.cell] = Some(placed.digit);
        self.empty.remove(placed.cell);
        for &(house, offset) in self.geometry.memberships(placed.cell) {
            self.open[house.index()] &= !(1 << offset);
        }
    }
}

/// The house's cells at these offsets.
#[inline(never)]
pub fn cells_at(house: &House, offsets: u32) -> CellSet {
    bits(offsets).map(|offset| house.cells[offset]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_keep_every_view_in_step() {
        let start = Position::start("1...............".parse().unwrap());
        let mut grid = Candidates::new(&start);
        let [two, three] = [1, 2].map(Digit::from_index);
        grid.place(Cell::new(5).holding(two));
        assert!(!grid.opens_single(&[Cell::new(15).holding(three)]));
        assert!(grid.opens_single(&[Cell::new(1).holding(three)]));
        grid.eliminate(Cell::new(15).holding(three));

        let position = grid.position();
        let afresh = Candidates::new(&position);
        assert_eq!(position.struck.iter().map(|struck| struck.len()).sum::<usize>(), 1);
        assert_eq!((afresh.by_cell, afresh.by_digit, afresh.by_house), (grid.by_cell, grid.by_digit, grid.by_house));
    }
}
