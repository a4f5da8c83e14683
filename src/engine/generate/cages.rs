//! Dividing a full grid into killer cages.

use crate::model::grid::{Cage, Cell, CellSet, DigitSet, Grid, neighbours};
use crate::model::random::Random;
use crate::model::step::Grade;

const LARGEST: usize = 5;

/// Drawn from evenly. Small cages say the most, and larger ones keep a puzzle from solving itself.
fn cage_sizes(grade: Option<Grade>) -> [usize; 8] {
    match grade {
        Some(Grade::Beginner | Grade::Easy) => [2, 2, 2, 2, 2, 2, 3, 3],
        Some(Grade::Medium) | None => [2, 2, 2, 2, 3, 3, 3, 4],
        Some(_) => [2, 2, 2, 3, 3, 3, 4, 4],
    }
}

/// Cages in one piece, without repeats, that cover the grid, in reading order.
pub fn partition(size: usize, values: &Grid, grade: Option<Grade>, random: &mut Random) -> Vec<Cage> {
    let digits = |cells: &[Cell]| cells.iter().filter_map(|&cell| values[cell]).collect::<DigitSet>();
    let fits = |cells: &[Cell], cell: Cell| values[cell].is_some_and(|digit| !digits(cells).contains(digit));
    let sizes = cage_sizes(grade);
    let mut owners: Vec<Option<usize>> = vec![None; size * size];
    let mut cages: Vec<Vec<Cell>> = Vec::new();
    for first in (0..size * size).map(Cell::new) {
        if owners[first.index()].is_some() {
            continue;
        }
        let mut cells = vec![first];
        for _ in 1..sizes[random.below(sizes.len())] {
            let around = cells.iter().flat_map(|&cell| neighbours(cell, size));
            let free = random.shuffled(around.filter(|&cell| owners[cell.index()].is_none() && fits(&cells, cell)));
            cells.extend(free.first());
        }
        // A cage of one cell would be a given in disguise, so a cell left alone joins a neighbour if it can.
        let hosts = neighbours(first, size).filter_map(|cell| owners[cell.index()]);
        let mut hosts = hosts.filter(|&at| cells.len() == 1 && cages[at].len() < LARGEST && fits(&cages[at], first));
        let owner = hosts.next().unwrap_or(cages.len());
        cages.resize(cages.len().max(owner + 1), Vec::new());
        for cell in &cells {
            owners[cell.index()] = Some(owner);
        }
        cages[owner].extend(cells);
    }
    let cage = |cells: Vec<Cell>| {
        let cells: Vec<Cell> = CellSet::from_iter(cells).iter().collect();
        Cage { sum: Some(digits(&cells).sum() as u16), cells }
    };
    cages.into_iter().map(cage).collect()
}
