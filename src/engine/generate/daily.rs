//! The puzzle of the day, which never changes.
//!
//! Nothing here asks a technique, or depends on how the solver searches. A seed fills a grid by the plain search
//! below, and a clue goes if one solution remains, which is a fact about the puzzle. Grades were judged once, and
//! `daily.txt` lists the seeds that passed. Each comes round again after some years, in a new disguise.

use super::clues::{Standard, dig, orbits};
use super::disguise::disguise;
use crate::engine::solve::Budget;
use crate::model::grid::{Cell, Digit, Geometry, Grid, Puzzle};
use crate::model::random::Random;
use crate::model::step::Grade;

/// A line for each grade: its id, then the gaps between its seeds.
const SEEDS: &str = include_str!("daily.txt");
const BEGINNER_CLUES: usize = 36;

pub fn puzzle(day: i32, grade: Grade) -> Option<Puzzle> {
    let gaps = SEEDS.lines().find_map(|line| line.strip_prefix(grade.id()))?.split_whitespace();
    let turn = day.checked_rem_euclid(gaps.clone().count() as i32)? as usize;
    let seed = gaps.take(turn + 1).filter_map(|gap| gap.parse::<u64>().ok()).sum();
    Some(disguise(&from_seed(seed, grade == Grade::Beginner), &mut Random::new(seed << 32 ^ day as u64)))
}

pub(super) fn from_seed(seed: u64, for_beginners: bool) -> Puzzle {
    let mut random = Random::new(seed << 1 | u64::from(for_beginners));
    let (geometry, mut values) = (Geometry::standard(), Grid::blank(9));
    fill_from(0, &geometry, &mut values, &mut random);
    let fewest = if for_beginners { BEGINNER_CLUES } else { 0 };
    dig(&Puzzle::new(geometry, values), &orbits(81, true, &mut random), Standard::OneSolution(Budget::FULL), fewest)
}

fn fill_from(at: usize, geometry: &Geometry, values: &mut Grid, random: &mut Random) -> bool {
    if at == geometry.cell_count() {
        return true;
    }
    let cell = Cell::new(at);
    let taken = geometry.peers(cell).iter().filter_map(|peer| values[peer]).collect();
    for digit in random.shuffled::<Digit>((geometry.digits() - taken).iter()) {
        values[cell] = Some(digit);
        if fill_from(at + 1, geometry, values, random) {
            return true;
        }
    }
    values[cell] = None;
    false
}
