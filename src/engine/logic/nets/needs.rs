//! What needs one of a position's candidates, by number, for a search that must be quick.

use crate::engine::lists::Lists;
use crate::engine::logic::Numbering;
use crate::engine::logic::sums::{fillings, remainder};
use crate::model::grid::{Candidate, DigitSet};
use crate::model::rule::kinds::ARE_BUILT_IN;
use crate::model::step::Premise;

/// A cell, a digit in a house, a cage or a listed rule.
pub struct Need {
    pub premise: Premise,
    /// For a cage, what its empty cells must add up to.
    pub sum: Option<usize>,
}

impl Need {
    /// Whether any one of its options meets it. A cage or a rule takes one in each of its cells.
    #[inline]
    pub fn takes_one(&self) -> bool {
        !matches!(self.premise, Premise::Cage(_) | Premise::Rule(_))
    }
}

pub struct Needs<'a> {
    pub numbering: &'a Numbering<'a>,
    pub all: Vec<Need>,
    /// How many come before the cages and the rules.
    pub plain_count: u32,
    /// For each need, the candidates that could meet it.
    pub options: Lists,
    /// For each candidate, the needs that it is an option of.
    pub of: Lists,
    /// For each candidate, those that are false if it is true.
    pub rivals: Lists,
    /// For each candidate, a bit for each house that it lies in.
    pub houses: Vec<u128>,
    /// The most places of a digit in one house that can all lie in another too.
    pub widest_crossing: u16,
}

impl<'a> Needs<'a> {
    pub fn new(numbering: &'a Numbering<'a>) -> Self {
        let (grid, geometry, count) = (numbering.grid, numbering.grid.geometry, numbering.all.len());
        let (mut all, mut options) = (Vec::with_capacity(2 * count), Lists::with_room(2 * count, 4 * count));
        let mut add = |premise, sum, numbers: &mut dyn Iterator<Item = u32>| {
            all.push(Need { premise, sum });
            options.push(numbers);
        };
        for cell in grid.empty().iter() {
            add(Premise::Cell(cell), None, &mut numbering.in_cell(cell));
        }
        for house in geometry.houses() {
            for digit in grid.digits_with(house, |offsets| offsets != 0).iter() {
                let mut places = numbering.at_offsets(digit, house, grid.offsets(digit, house));
                add(Premise::InHouse(digit, house.id), None, &mut places);
            }
        }
        for (at, cage) in geometry.cages().iter().enumerate() {
            if let Some(sum) = remainder(cage, grid) {
                add(Premise::Cage(at), Some(sum), &mut cage.cells.iter().flat_map(|&cell| numbering.in_cell(cell)));
            }
        }
        for clue in if ARE_BUILT_IN { &grid.clues().all[..] } else { &[] } {
            add(Premise::Rule(clue.id), None, &mut clue.cell_list().iter().flat_map(|&cell| numbering.in_cell(cell)));
        }

        let mut rivals = Lists::with_room(count, 12 * count);
        for candidate in 0..count {
            for batch in &numbering.batches {
                for case in numbering.rivals(batch, candidate).iter() {
                    rivals.add((batch.numbers.start + case) as u32);
                }
            }
            rivals.close();
        }
        let houses = numbering.all.iter().map(|it| geometry.overlaps().houses_at[it.cell.index()]).collect();
        let widest_crossing = geometry.size().isqrt().max(3) as u16;
        let plain_count = all.partition_point(Need::takes_one) as u32;
        Self { numbering, all, plain_count, of: options.transposed(count), options, rivals, houses, widest_crossing }
    }

    /// The needs that the candidate meets by itself.
    pub fn met_by(&self, candidate: u32) -> impl Iterator<Item = usize> {
        self.of[candidate].iter().filter(|&&need| need < self.plain_count).map(|&need| need as usize)
    }

    /// What falls whichever way the need is met, or nothing if it cannot be.
    pub fn victims(&self, need: u32, is_live: &dyn Fn(u32) -> bool) -> Option<Vec<u32>> {
        if ARE_BUILT_IN && matches!(self.all[need as usize].premise, Premise::Rule(_)) {
            return self.victims_of_rule(need, is_live);
        }
        let Some(sum) = self.all[need as usize].sum else {
            return self.victims_of_places(need, is_live);
        };
        let candidate = |option: &u32| self.numbering.all[*option as usize];
        let cells = || self.options[need].chunk_by(|a, b| candidate(a).cell == candidate(b).cell);
        let digits =
            |options: &[u32]| options.iter().filter(|&&it| is_live(it)).map(|it| candidate(it).digit).collect();
        let Some(fillings) = fillings(&cells().map(digits).collect::<Vec<_>>(), sum, DigitSet::EMPTY) else {
            return Some(Vec::new());
        };
        fillings.combinations.first()?;
        let unused = cells().zip(fillings.by_cell).flat_map(|(options, used)| {
            options.iter().filter(move |&option| is_live(*option) && !used.contains(candidate(option).digit))
        });
        Some(unused.copied().collect())
    }

    /// What sees all the places that are left.
    fn victims_of_places(&self, need: u32, is_live: &dyn Fn(u32) -> bool) -> Option<Vec<u32>> {
        let (numbering, mut seeing) = (self.numbering, None);
        for &place in self.options[need].iter().filter(|&&option| is_live(option)) {
            let Candidate { cell, digit } = numbering.all[place as usize];
            let (_, cells) = seeing.get_or_insert_with(|| (digit, numbering.grid.holders(digit)));
            *cells &= numbering.grid.geometry.peers(cell);
        }
        let (digit, cells) = seeing?;
        Some(cells.iter().map(|cell| numbering.number(cell.holding(digit))).filter(|&it| is_live(it)).collect())
    }

    /// The rules come last, in the order of the clues.
    fn victims_of_rule(&self, need: u32, is_live: &dyn Fn(u32) -> bool) -> Option<Vec<u32>> {
        let (numbering, grid) = (self.numbering, self.numbering.grid);
        let clue = &grid.clues().all[need as usize + grid.clues().all.len() - self.all.len()];
        let (mut digits, mut victims) = (Vec::with_capacity(clue.cell_list().len()), Vec::new());
        for &cell in clue.cell_list() {
            let mut live = grid.possible(cell);
            for (option, digit) in numbering.in_cell(cell).zip(grid.of(cell).iter()) {
                live = if is_live(option) { live } else { live.without(digit) };
            }
            digits.push(live);
        }
        for ((&cell, left), &live) in clue.cell_list().iter().zip(clue.narrowed(digits.clone())?).zip(&digits) {
            victims.extend((live - left).iter().map(|digit| numbering.number(cell.holding(digit))));
        }
        Some(victims)
    }
}
