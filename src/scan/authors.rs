//! Telling the player's digits from the clues: by handwriting, or else by colour, weight or shading.

use super::averages::{mean, quantile};
use super::patch::Patch;
use super::photo::{Colour, brightness};
use super::reading::CellReading;
use super::rules::{Solutions, solutions};

/// Something that an app may set clues apart by.
struct Look {
    /// It is lower where a cell is more like a clue.
    measure: fn(&Patch) -> f32,
    /// How far apart the two sorts must be.
    least_gap: f32,
}

fn ink(patch: &Patch) -> Colour {
    std::array::from_fn(|at| patch.paper[at] + patch.ink[at])
}

const LOOKS: [Look; 4] = [
    Look { measure: |it| (ink(it)[2] - ink(it)[0]).abs().max((ink(it)[1] - ink(it)[0]).abs()), least_gap: 30.0 },
    Look { measure: |it| -it.contrast() / brightness(it.paper).max(brightness(ink(it))).max(1.0), least_gap: 0.15 },
    Look { measure: |it| -it.stroke().max(0.1).ln(), least_gap: 0.18 },
    Look { measure: |it| brightness(it.paper), least_gap: 10.0 },
];

pub fn clues(cells: &[CellReading]) -> Vec<usize> {
    cells.iter().map(|cell| if cell.own < 0.5 { cell.digit } else { 0 }).collect()
}

/// Sets each digit's chance of being the player's. It starts as that of being handwritten.
pub fn attribute(cells: &mut [CellReading]) {
    weigh_handwriting(cells);
    let printed = clues(cells);
    // A puzzle that was copied out by hand is all clues.
    if printed.iter().filter(|&&digit| digit > 0).count() < cells.len() / 7 {
        for cell in cells {
            cell.own = 0.0;
        }
    } else if let Some(shares) =
        [0.1, 0.0].into_iter().find_map(|odd| LOOKS.iter().find_map(|look| split_by(look, odd, cells, &printed)))
    {
        for (cell, share) in cells.iter_mut().zip(shares) {
            cell.own = cell.own.max(share);
        }
    }
}

/// One odd digit on a clean page is more likely a blot than the same digit among many of the player's.
fn weigh_handwriting(cells: &mut [CellReading]) {
    let weighed = |own: f32, share: f32| own * share / (own * share + (1.0 - own) * (1.0 - share));
    let written = || cells.iter().filter(|cell| cell.digit > 0);
    let share = (0..5).fold(0.5, |share, _| mean(written().map(|cell| weighed(cell.own, share))).clamp(0.01, 0.5));
    for cell in cells {
        cell.own = weighed(cell.own, share);
    }
}

/// Each cell's chance of being the player's, if the look sorts the digits in two, and one sort is a puzzle by itself.
/// The search for the two starts without this share of odd cells at each end, such as a selected one.
fn split_by(look: &Look, odd: f32, cells: &[CellReading], printed: &[usize]) -> Option<Vec<f32>> {
    let measures: Vec<f32> = cells.iter().map(|cell| (look.measure)(&cell.patch)).collect();
    let own = || measures.iter().zip(printed).filter(|it| *it.1 > 0).map(|it| *it.0);
    let (mut low, mut high) = (quantile(own(), odd), quantile(own(), 0.999 - odd));
    for _ in 0..6 {
        let middle = (low + high) / 2.0;
        (low, high) = (quantile(own().filter(|&it| it <= middle), 0.5), quantile(own().filter(|&it| it > middle), 0.5));
    }
    let spread = mean(own().map(|it| (it - low).abs().min((it - high).abs()).min(high - low)));
    if high - low < look.least_gap.max(7.0 * spread) || is_by_place(&measures, printed, (low + high) / 2.0) {
        return None;
    }
    [1.0, -1.0].into_iter().find_map(|way: f32| {
        let share = |measure: &f32| 1.0 / (1.0 + (way * 12.0 * ((low + high) / 2.0 - measure) / (high - low)).exp());
        let shares: Vec<f32> = measures.iter().map(share).collect();
        let clues: Vec<usize> =
            printed.iter().zip(&shares).map(|(&digit, &own)| digit * usize::from(own < 0.5)).collect();
        matches!(solutions(&clues), Solutions::One(_)).then_some(shares)
    })
}

/// Whether digits near each other are nearly always of one sort, as under a shadow, a glare or a highlighted house.
fn is_by_place(measures: &[f32], printed: &[usize], middle: f32) -> bool {
    let size = printed.len().isqrt();
    let (low, high): (Vec<usize>, Vec<usize>) =
        (0..printed.len()).filter(|&at| printed[at] > 0).partition(|&at| measures[at] <= middle);
    let (few, many) = if low.len() < high.len() { (low, high) } else { (high, low) };
    let distance = |a: usize, b: usize| (a / size).abs_diff(b / size).pow(2) + (a % size).abs_diff(b % size).pow(2);
    let nearest = |at: usize, among: &[usize]| among.iter().filter(|&&it| it != at).map(|&it| distance(at, it)).min();
    let is_among_its_own = |&at: &usize| f32::from(nearest(at, &few).is_some_and(|own| Some(own) < nearest(at, &many)));
    few.len() > 3 && mean(few.iter().map(is_among_its_own)) > 0.6
}
