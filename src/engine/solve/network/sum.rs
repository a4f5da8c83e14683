//! Propagation of a sum, which knows that digits differ among peers.

use std::ops::Range;
use std::sync::OnceLock;

use super::board::Board;
use crate::engine::equations::Equation;
use crate::model::grid::{Cell, CellSet, DigitSet, bits};

/// On a larger grid there are too many combinations to list.
const MOST_DIGITS_COMBINED: usize = 16;
const MOST_COMBINATIONS_TRIED: usize = 130;

pub struct Sum {
    /// Group by group.
    pub cells: Vec<usize>,
    groups: Vec<Group>,
    total: i32,
    combinations: Option<&'static Combinations>,
}

/// Cells of one weight that are all peers.
struct Group {
    places: Range<usize>,
    weight: i32,
}

/// What a group's cells can make.
#[derive(Default)]
struct Reach {
    settled: i32,
    open: usize,
    anywhere: u32,
    /// Of the open cells.
    least: i32,
    most: i32,
}

/// Every set of digits, in order of their number and then their sum.
struct Combinations {
    sets: Vec<u16>,
    /// For each number of digits and each sum, the first set that has no less.
    starts: Vec<Vec<u32>>,
}

impl Combinations {
    fn of_size(size: usize) -> Option<&'static Self> {
        static TABLES: [OnceLock<Combinations>; MOST_DIGITS_COMBINED + 1] = [const { OnceLock::new() }; _];
        Some(TABLES.get(size)?.get_or_init(|| {
            let key = |&set: &u16| (set.count_ones() as usize, DigitSet::from(u32::from(set)).sum());
            let mut sets: Vec<u16> = (0..=DigitSet::all(size).bits() as u16).collect();
            sets.sort_by_cached_key(key);
            let sums = 0..DigitSet::all(size).sum() + 2;
            let starts =
                |count| sums.clone().map(|sum| sets.partition_point(|set| key(set) < (count, sum)) as u32).collect();
            Self { starts: (0..=size).map(starts).collect(), sets }
        }))
    }

    fn between(&self, count: usize, least: i32, most: i32) -> &[u16] {
        let starts = &self.starts[count];
        &self.sets[starts[least as usize] as usize..starts[most as usize + 1] as usize]
    }
}

fn value(digit: u32) -> i32 {
    digit.trailing_zeros() as i32 + 1
}

/// The digits from `least` to `most`.
fn span(least: i32, most: i32) -> u32 {
    let up_to = |value: i32| (1u32 << value.clamp(0, 31)) - 1;
    up_to(most) & !up_to(least - 1)
}

impl Sum {
    pub fn new(equation: &Equation, peers: &[CellSet], size: usize) -> Self {
        let (mut cells, mut groups, mut rest) = (Vec::new(), Vec::new(), equation.terms.clone());
        while !rest.is_empty() {
            let group_from = |&(first, weight): &(_, i32)| {
                let mut group = CellSet::only(first);
                for &(cell, _) in rest.iter().filter(|term| term.1 == weight) {
                    if group.is_subset(peers[cell.index()]) {
                        group.insert(cell);
                    }
                }
                (group, weight)
            };
            let Some((group, weight)) = rest.iter().take(12).map(group_from).max_by_key(|it| it.0.len()) else { break };
            groups.push(Group { places: cells.len()..cells.len() + group.len(), weight });
            cells.extend(group.iter().map(|cell| cell.index()));
            rest.retain(|term| !group.contains(term.0));
        }
        Self { cells, groups, total: equation.total, combinations: Combinations::of_size(size) }
    }

    pub fn narrow(&self, board: &mut Board) -> Option<()> {
        let (mut rest, mut least, mut most, mut open) = (self.total, 0, 0, 0);
        board.sums.clear();
        for group in &self.groups {
            let reach = self.reach(group, board)?;
            board.sums.push((reach.settled + reach.least, reach.settled + reach.most));
            let ends = (group.weight * reach.least, group.weight * reach.most);
            (rest, open) = (rest - group.weight * reach.settled, open + reach.open);
            (least, most) = (least + ends.0.min(ends.1), most + ends.0.max(ends.1));
        }
        // How far the open cells are to rise above their least, and fall below their most.
        let (rise, fall) = (rest - least, most - rest);
        if rise < 0 || fall < 0 {
            return None;
        }
        if (2..=3).contains(&open) && self.groups.iter().all(|group| group.weight.abs() == 1) {
            return self.narrow_few(board, rest);
        }
        for (at, group) in self.groups.iter().enumerate().filter(|_| open > 0) {
            let (rise, fall) = match group.weight {
                1 => (rise, fall),
                -1 => (fall, rise),
                weight @ 0.. => (rise / weight, fall / weight),
                weight => (fall / -weight, rise / -weight),
            };
            if rise.min(fall) < board.network.size as i32 || self.groups.len() == 1 {
                let (least, most) = board.sums[at];
                self.narrow_group(group, board, most - fall, least + rise)?;
            }
        }
        Some(())
    }

    #[inline]
    fn reach(&self, group: &Group, board: &Board) -> Option<Reach> {
        let (mut reach, mut lows, mut highs) = (Reach::default(), 0u32, 0u32);
        for &cell in &self.cells[group.places.clone()] {
            let digits = board.domains[cell];
            if digits & (digits - 1) == 0 {
                reach.settled += value(digits);
                continue;
            }
            (reach.open, reach.anywhere) = (reach.open + 1, reach.anywhere | digits);
            // Each takes the first digit from its own lowest that no other has taken, and the same from the top.
            let low = !lows & (digits | digits.wrapping_neg());
            let high = !highs & u32::MAX >> digits.leading_zeros();
            let (low, high) = (low.trailing_zeros(), high.checked_ilog2()?);
            (lows, highs) = (lows | 1 << low.min(31), highs | 1 << high);
            (reach.least, reach.most) = (reach.least + low as i32 + 1, reach.most + high as i32 + 1);
        }
        (reach.least <= reach.most).then_some(reach)
    }

    fn narrow_group(&self, group: &Group, board: &mut Board, least: i32, most: i32) -> Option<()> {
        let (cells, reach) = (&self.cells[group.places.clone()], self.reach(group, board)?);
        let (least, most) = ((least - reach.settled).max(reach.least), (most - reach.settled).min(reach.most));
        if reach.open == 0 || least > most {
            return (least <= most).then_some(());
        }
        let sets = self.combinations.filter(|_| reach.open > 1).map(|all| all.between(reach.open, least, most));
        let (mut allowed, mut needed) = (u32::MAX, 0);
        if let Some(sets) = sets.filter(|sets| sets.len() <= MOST_COMBINATIONS_TRIED) {
            board.work += sets.len() / 8;
            (allowed, needed) = (0, u32::MAX);
            for set in sets.iter().map(|&set| u32::from(set)).filter(|set| set & !reach.anywhere == 0) {
                (allowed, needed) = (allowed | set, needed & set);
            }
        }
        let (mut plain_least, mut plain_most) = (0, 0);
        let ends = |digits: u32| (value(digits), digits.ilog2() as i32 + 1);
        for digits in cells.iter().map(|&cell| board.domains[cell]).filter(|digits| digits & (digits - 1) != 0) {
            (plain_least, plain_most) = (plain_least + ends(digits).0, plain_most + ends(digits).1);
        }
        for &cell in cells {
            let digits = board.domains[cell];
            if digits & (digits - 1) != 0 {
                let (low, high) = ends(digits);
                board.keep(cell, allowed & span(least - (plain_most - high), most - (plain_least - low)))?;
            }
        }
        board.point(cells, needed)
    }

    /// Tries every filling of two or three open cells, whose weights are 1 or −1.
    fn narrow_few(&self, board: &mut Board, rest: i32) -> Option<()> {
        let (mut open, mut count) = ([(0, 0); 3], 0);
        for group in &self.groups {
            for &cell in self.cells[group.places.clone()].iter().filter(|&&cell| !board.domains[cell].is_power_of_two())
            {
                (open[count], count) = ((cell, group.weight), count + 1);
            }
        }
        let [(a, a_weight), (b, b_weight), (c, c_weight)] = open;
        let sees = |one: usize, other| board.network.peers[one].contains(Cell::new(other));
        let mask = |is_so: bool| if is_so { u32::MAX } else { 0 };
        let are_peers = sees(a, b);
        // The digits of the first two cells that make this much between them.
        let pair = |firsts: u32, seconds: u32, sum: i32| {
            let sum = sum * a_weight;
            let shift = |digits: u32, by: i32| {
                if by < 0 { digits.unbounded_shr(-by as u32) } else { digits.unbounded_shl(by as u32) }
            };
            if a_weight == b_weight {
                let half = if are_peers && sum % 2 == 0 { span(sum / 2, sum / 2) } else { 0 };
                let firsts = firsts & !half & shift(seconds.reverse_bits(), sum - 33);
                (firsts, shift(firsts.reverse_bits(), sum - 33))
            } else {
                let firsts = firsts & shift(seconds, sum) & !mask(are_peers && sum == 0);
                (firsts, shift(firsts, -sum))
            }
        };
        let (firsts, seconds, mut left) = (board.domains[a], board.domains[b], [0; 3]);
        if count == 2 {
            (left[0], left[1]) = pair(firsts, seconds, rest);
        } else {
            let (first_sees, second_sees) = (mask(sees(a, c)), mask(sees(b, c)));
            for third in bits(board.domains[c]).map(|at| 1 << at) {
                let found = pair(
                    firsts & !(third & first_sees),
                    seconds & !(third & second_sees),
                    rest - c_weight * value(third),
                );
                left = [left[0] | found.0, left[1] | found.1, left[2] | third & mask(found.0 != 0)];
            }
        }
        board.work += 3;
        open[..count].iter().zip(left).try_for_each(|(&(cell, _), digits)| board.keep(cell, digits))
    }
}
