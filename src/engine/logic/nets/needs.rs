//! What needs one of a position's candidates, by number, for a search that must be quick.

use crate::engine::lists::Lists;
use crate::engine::logic::Numbering;
use crate::engine::logic::sums::remainder;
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
        for relation in geometry.relations() {
            add(
                Premise::Rule(relation.rule),
                None,
                &mut relation.cells.iter().flat_map(|&cell| numbering.in_cell(cell)),
            );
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
        Self { numbering, all, of: options.transposed(count), options, rivals, houses, widest_crossing }
    }

    /// The needs that the candidate meets by itself.
    pub fn met_by(&self, candidate: u32) -> impl Iterator<Item = usize> {
        self.of[candidate as usize].iter().map(|&need| need as usize).filter(|&need| self.all[need].takes_one())
    }
}
