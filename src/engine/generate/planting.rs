//! Puzzles built round a pattern that chance all but never makes. They go into the practice stock.
//!
//! A frame places the clues that make the pattern. A digit is that clue, `l` is one from 1 to 4, and `h` one from 5 to
//! 9. A `.` stays empty, and a `?` is given if the puzzle needs it.

use super::clues::{Standard, dig, orbits};
use crate::engine::solve::{Budget, Verdict, random_solution, solve};
use crate::model::grid::{Cell, DigitSet, Geometry, Puzzle};
use crate::model::random::Random;
use crate::model::step::Technique;

/// The pivots of an SK loop are the middles of the corner boxes.
const SK_LOOP: &str = "l..???..l .h.h...h. ..l???l.. ?h?????.? ?.?????.? ?.?????h? l..???..l .h...h.h. ..l???l..";
/// Rows 1, 2, 4 and 7 cross the columns of the same numbers.
const SECTORS: &str = "..l..l... ....l..l. h.?h??.?? .....l..l .h?.??h?? h.?h??h?? ..l....l. .h?h??.?? hh?.??h??";
/// The base is r1c1 and r1c2, and the targets are r2c4 and r3c7.
const EXOCET: &str = "..5?4??6? 7??.??h?? 89?h??.?? ??hh??h?? ??..?2.?? ??hh??h?? ??..??.3? ??..1?.?? ??hh??h??";

/// A puzzle with one solution whose clues fit the technique's frame. Only some need the technique.
pub fn planted(technique: Technique, random: &mut Random) -> Option<Puzzle> {
    let frame = match technique {
        Technique::SkLoop => SK_LOOP,
        Technique::MultiSectorLockedSet => SECTORS,
        Technique::Exocet => EXOCET,
        _ => return None,
    };
    let frame: Vec<char> = frame.chars().filter(|&sign| sign != ' ').collect();
    let (blank, low) = (Puzzle::blank(Geometry::standard()), DigitSet::all(4));
    let limit = |sign: &char| match sign {
        'l' => low,
        'h' => DigitSet::all(9) - low,
        _ => sign.to_digit(10).map_or(DigitSet::all(9), |value| DigitSet::from(1 << (value - 1))),
    };
    let mut givens =
        random_solution(&blank.clone().with_limits(frame.iter().map(limit).collect()), random, Budget::QUICK)?;
    for at in (0..frame.len()).filter(|&at| frame[at] == '.') {
        givens[Cell::new(at)] = None;
    }
    let mut optional = orbits(frame.len(), false, random);
    optional.retain(|orbit| orbit.iter().all(|cell| frame[cell.index()] == '?'));
    let fullest = Some(blank.with_givens(givens)).filter(|it| matches!(solve(it), Verdict::Unique(_)))?;
    Some(dig(&fullest, &optional, Standard::OneSolution(Budget::QUICK), 0))
}
