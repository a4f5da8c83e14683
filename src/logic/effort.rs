//! How long a person takes to find a step.
//!
//! A player scans the empty cells until a single turns up, so the time grows with the empty cells and falls with
//! the singles that are open. When none is, they scan everything in vain and then hunt for something harder.

use super::{Candidates, Finding};
use crate::grid::HouseKind;
use crate::step::Tier;

/// How readily each kind of single is noticed.
const IN_BOX: u32 = 4;
const IN_LINE: u32 = 1;
const NAKED: u32 = 1;

/// What a step beyond singles costs, in full scans of the board, by tier.
const SCANS: [u32; 5] = [0, 1, 2, 3, 6];

/// In tenths of the unit of effort.
pub fn of_step(finding: &Finding, grid: &Candidates) -> u32 {
    let scan = 10 * grid.empty().len() as u32;
    match finding.technique.tier() {
        Tier::Singles => scan * IN_BOX / (IN_BOX + visibility(grid)),
        tier => scan * SCANS[tier as usize],
    }
}

fn visibility(grid: &Candidates) -> u32 {
    let mut total = NAKED * grid.cells_with(1).len() as u32;
    for house in grid.geometry.houses() {
        let singles = grid.digits().filter(|&digit| grid.seats(digit, house).is_power_of_two()).count() as u32;
        total += singles * if house.kind == HouseKind::Box { IN_BOX } else { IN_LINE };
    }
    total
}
