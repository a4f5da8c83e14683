//! How long a person takes to find a step.
//!
//! A player scans the empty cells until a single turns up, so the time grows with the empty cells and falls with
//! the singles that are open. When none is, they scan everything in vain and then hunt for something harder.

use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::HouseKind;
use crate::model::step::Tier;

/// How readily a hidden single is noticed. A naked one is not: it takes going through the cells one by one.
const IN_BOX: u32 = 12;
const IN_LINE: u32 = 6;
const CELL_BY_CELL: u32 = 2;
/// What a step beyond singles costs, in full scans of the board, by tier.
const SCANS: [u32; 5] = [0, 8, 12, 16, 24];

/// In tenths of the unit of effort.
pub fn of_step(finding: &Finding, grid: &Candidates) -> u32 {
    let scan = 10 * grid.empty().len() as u32;
    match finding.technique.tier() {
        Tier::Singles => scan * IN_BOX / (CELL_BY_CELL + visibility(grid)),
        tier => scan * SCANS[tier as usize],
    }
}

fn visibility(grid: &Candidates) -> u32 {
    let mut total = 0;
    for house in grid.geometry.houses() {
        let singles = grid.digits().filter(|&digit| grid.offsets(digit, house).is_power_of_two()).count() as u32;
        total += singles * if house.kind == HouseKind::Box { IN_BOX } else { IN_LINE };
    }
    total
}
