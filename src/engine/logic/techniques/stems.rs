//! The stems of death blossoms: what can no longer be met once some candidates have fallen, for a batch of cases.

use super::prelude::*;
use crate::engine::logic::candidates::batch::Batch;
use crate::engine::logic::ladder::Reach;

/// Why one of some candidates is true.
#[derive(Clone, Copy)]
pub enum Stem {
    /// Without them, these cells of a house would have fewer digits than cells. Most often it is one cell.
    Cells(CellSet),
    /// They are the digit's places in the house.
    House(Digit, HouseId),
}

/// A stem of more cells is too hard to see.
const MOST_STEM_CELLS: usize = 4;

/// Each stem with the cases that break it. `fallen` has, for each candidate, the cases in which it falls.
pub fn broken_stems(grid: &Survey, fallen: &[Batch]) -> Vec<(Stem, Batch)> {
    let (numbering, mut stems) = (grid.numbering(), Vec::new());
    for cell in grid.empty().iter() {
        let cases = numbering.in_cell(cell).fold(Batch::ALL, |all, number| all & fallen[number as usize]);
        stems.extend((!cases.is_empty()).then(|| (Stem::Cells(CellSet::only(cell)), cases)));
    }
    for house in grid.geometry.houses() {
        for digit in grid.digits_with(house, |offsets| offsets != 0).iter() {
            let places = numbering.at_offsets(digit, house, grid.offsets(digit, house));
            let cases = places.fold(Batch::ALL, |all, number| all & fallen[number as usize]);
            stems.extend((!cases.is_empty()).then_some((Stem::House(digit, house.id), cases)));
        }
    }
    if grid.reach == Reach::Every || stems.is_empty() {
        for house in grid.geometry.houses() {
            crowded_cells(grid, house, fallen, &mut stems);
        }
    }
    stems
}

/// The stems of several cells.
fn crowded_cells(grid: &Survey, house: &House, fallen: &[Batch], stems: &mut Vec<(Stem, Batch)>) {
    let (numbering, open) = (grid.numbering(), grid.empty_offsets(house));
    let digits = grid.digits_at(house, open);
    let mut spared = Vec::with_capacity(digits.len().pow(2));
    for cell in bits(open).map(|offset| house.cells[offset]) {
        let cases = |it| if grid.has(it) { Batch::ALL - fallen[numbering.number(it) as usize] } else { Batch::NONE };
        spared.extend(digits.iter().map(|digit| cases(cell.holding(digit))));
    }
    let mut report = |chosen: u32, cases| {
        stems.push((Stem::Cells(cells_at(house, among_bits(open, chosen))), cases));
    };
    if !digits.is_empty() {
        crowds(&spared, 0, &mut vec![Batch::NONE; (MOST_STEM_CELLS + 1) * digits.len()], Batch::ALL, &mut report);
    }
}

/// Adds later cells to those `chosen`, and reports the choices that are left with fewer digits than cells.
/// `spared` has a row of digits for each cell. `unions` has that of the chosen rows, then room for each cell more.
fn crowds(spared: &[Batch], chosen: u32, unions: &mut [Batch], cases: Batch, report: &mut dyn FnMut(u32, Batch)) {
    let count = chosen.count_ones() as usize + 1;
    let (union, wider) = unions.split_at_mut(unions.len() / (MOST_STEM_CELLS + 2 - count));
    for (at, row) in spared.chunks(union.len()).enumerate().skip((u32::BITS - chosen.leading_zeros()) as usize) {
        let (mut more_than, mut has_any) = ([Batch::NONE; MOST_STEM_CELLS], Batch::NONE);
        for ((wider, &before), &own) in wider.iter_mut().zip(&*union).zip(row) {
            (*wider, has_any) = (before | own, has_any | own);
            for digits in (1..MOST_STEM_CELLS).rev() {
                more_than[digits] |= more_than[digits - 1] & *wider;
            }
            more_than[0] |= *wider;
        }
        let (cases, chosen) = (cases & has_any, chosen | 1 << at);
        let (short, hopeful) = (cases - more_than[count - 1], cases - more_than[MOST_STEM_CELLS - 1]);
        if !short.is_empty() {
            report(chosen, short);
        }
        if count < MOST_STEM_CELLS && !(hopeful - short).is_empty() {
            crowds(spared, chosen, wider, hopeful - short, report);
        }
    }
}
