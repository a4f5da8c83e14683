//! A position's candidates by number, in reading order, for searches that must be quick.

use std::ops::Range;

use super::batch::Batch;
use crate::engine::logic::Candidates;
use crate::model::grid::{Candidate, Cell, Digit, Geometry, House, bits};

pub struct Numbering<'a> {
    pub grid: &'a Candidates<'a>,
    pub all: Vec<Candidate>,
    /// The number of each cell's first candidate, and then the count.
    firsts: Vec<u32>,
    /// By cell and digit.
    numbers: Vec<u16>,
    size: usize,
    /// For each candidate, its bit among its digit's places, and the bits of those in its houses and cage.
    pub tags: Vec<[u64; 2]>,
    /// Whether some digit has more places than there are bits.
    pub tags_repeat: bool,
    pub batches: Vec<Suppositions>,
}

/// A run of candidates, each supposed true in a case of its own.
pub struct Suppositions {
    pub numbers: Range<usize>,
    /// For each candidate, the cases that rule it out by its digit.
    pub by_digit: Vec<Batch>,
    in_cell: Vec<Batch>,
}

impl Suppositions {
    /// The last batch has fewer cases than bits.
    pub fn cases(&self) -> Batch {
        (0..self.numbers.len()).fold(Batch::NONE, |all, case| all | Batch::only(case))
    }
}

/// Where the candidate's digit cannot repeat, as places in a table of units by digits.
#[inline]
fn for_units(geometry: &Geometry, Candidate { cell, digit }: Candidate, mut visit: impl FnMut(usize)) {
    let mut visit = |unit: usize| visit(unit * geometry.size() + digit.index());
    for &(house, _) in geometry.memberships(cell) {
        visit(house.index());
    }
    for &unit in geometry.other_units(cell) {
        visit(unit as usize);
    }
}

impl<'a> Numbering<'a> {
    pub fn new(grid: &'a Candidates<'a>) -> Self {
        let geometry = grid.geometry;
        let units = geometry.unit_count() * geometry.size();
        let (mut all, mut firsts) = (Vec::with_capacity(4 * geometry.cell_count()), vec![0; geometry.cell_count() + 1]);
        for cell in geometry.cells() {
            all.extend(grid.of(cell).iter().map(|digit| cell.holding(digit)));
            firsts[cell.index() + 1] = all.len() as u32;
        }

        let (size, mut numbers) = (geometry.size(), vec![0; geometry.size().pow(3)]);
        for (number, it) in (0..).zip(&all) {
            numbers[it.cell.index() * size + it.digit.index()] = number;
        }

        let (mut counts, mut unit_tags) = (vec![0; geometry.size()], vec![0; units]);
        let (mut tags, mut batches) = (vec![[0; 2]; all.len()], Vec::new());
        for numbers in Batch::ranges(all.len()) {
            let (mut in_cell, mut in_unit) = (vec![Batch::NONE; geometry.cell_count()], vec![Batch::NONE; units]);
            for (bit, &candidate) in all[numbers.clone()].iter().enumerate() {
                let (case, tag) = (Batch::only(bit), 1u64.rotate_left(counts[candidate.digit.index()]));
                counts[candidate.digit.index()] += 1;
                tags[numbers.start + bit][0] = tag;
                in_cell[candidate.cell.index()] |= case;
                for_units(geometry, candidate, |unit| {
                    in_unit[unit] |= case;
                    unit_tags[unit] |= tag;
                });
            }
            let mut by_digit = Vec::with_capacity(all.len());
            for (&candidate, [_, sight]) in all.iter().zip(&mut tags) {
                let mut cases = Batch::NONE;
                for_units(geometry, candidate, |unit| {
                    (cases, *sight) = (cases | in_unit[unit], *sight | unit_tags[unit])
                });
                by_digit.push(cases - in_cell[candidate.cell.index()]);
            }
            batches.push(Suppositions { numbers, by_digit, in_cell });
        }
        Self {
            grid,
            all,
            firsts,
            numbers,
            size,
            tags,
            tags_repeat: counts.iter().any(|&count| count > u64::BITS),
            batches,
        }
    }

    #[inline]
    pub fn number(&self, Candidate { cell, digit }: Candidate) -> u32 {
        self.numbers[cell.index() * self.size + digit.index()].into()
    }

    /// The numbers of the digit's candidates at these offsets of the house.
    #[inline]
    pub fn at_offsets(&self, digit: Digit, house: &House, offsets: u32) -> impl Iterator<Item = u32> + Clone {
        bits(offsets).map(move |offset| self.number(house.cells[offset].holding(digit)))
    }

    /// The numbers of the cell's candidates.
    #[inline]
    pub fn in_cell(&self, cell: Cell) -> Range<u32> {
        self.firsts[cell.index()]..self.firsts[cell.index() + 1]
    }

    /// The cases that rule the candidate out, by its digit or its cell.
    #[inline]
    pub fn rivals(&self, supposed: &Suppositions, number: usize) -> Batch {
        let own = if supposed.numbers.contains(&number) { Batch::only(number % Batch::CASES) } else { Batch::NONE };
        supposed.by_digit[number] | (supposed.in_cell[self.all[number].cell.index()] - own)
    }

    /// `rivals`, for each candidate.
    pub fn excluded_by(&self, supposed: &Suppositions) -> Vec<Batch> {
        (0..self.all.len()).map(|number| self.rivals(supposed, number)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::recipe::{Recipe, Variant, Variants};

    #[test]
    fn a_supposition_excludes_its_rivals_in_any_batch() {
        let variants = Variants::default().with(Variant::Diagonal, true).with(Variant::Killer, true);
        let position = crate::engine::generate::make(&Recipe { variants, ..Recipe::new(1) }).unwrap().position;
        let grid = Candidates::new(&position);
        let numbering = Numbering::new(&grid);
        assert!(numbering.batches.len() > 1);
        for supposed in &numbering.batches {
            let excluded = numbering.excluded_by(supposed);
            for (bit, &candidate) in numbering.all[supposed.numbers.clone()].iter().enumerate() {
                let mut rivals: Vec<_> = grid.rivals(candidate).map(|rival| numbering.number(rival) as usize).collect();
                rivals.sort_unstable();
                assert_eq!((0..excluded.len()).filter(|&at| excluded[at].contains(bit)).collect::<Vec<_>>(), rivals);
            }
        }
    }
}
