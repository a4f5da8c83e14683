//! What each cell of one grid seems to hold, before the rules are asked.

use super::alphabet::Alphabet;
use super::averages::mean;
use super::grid::Mesh;
use super::network::{Network, Opinion};
use super::patch::{Patch, SPAN, faintest};
use super::photo::Photo;
use super::point::{Point, point};
use super::rules::clashing;

/// So many of the most strongly inked cells say which way up the grid is.
const VOTERS: usize = 20;
/// For digits that are small in their cells, or narrow.
const CLOSER_SPANS: [Point; 2] = [point(0.85, 0.85), point(0.8, 1.1)];
const WORTH_A_CLOSER_LOOK: std::ops::Range<f32> = 0.5..0.93;

pub struct CellReading {
    pub patch: Patch,
    /// Of a blank, and then of each digit.
    pub chances: Vec<f32>,
    /// The likeliest, or 0.
    pub digit: usize,
    /// The chance that the digit is the player's.
    pub own: f32,
}

pub struct Reading {
    /// The right way up.
    pub mesh: Mesh,
    pub alphabet: Alphabet,
    pub cells: Vec<CellReading>,
    /// It has cages, lines or dots.
    pub has_marks: bool,
    /// How much it looks like a Sudoku, up to 1.
    pub legibility: f32,
}

pub fn likeliest(chances: &[f32]) -> usize {
    (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
}

fn turns_to_upright(patches: &[Patch], network: &Network) -> usize {
    let mut inked: Vec<(&Patch, f32)> =
        patches.iter().zip(faintest(patches)).filter(|it| it.0.contrast() > it.1).collect();
    inked.sort_by(|a, b| (b.0.contrast() / b.1).total_cmp(&(a.0.contrast() / a.1)));
    // Most pictures are upright already.
    let mut votes = [1.0, 0.0, 0.0, 0.0];
    for (patch, faintest) in inked.into_iter().take(VOTERS) {
        for (vote, chance) in votes.iter_mut().zip(network.opinion(patch.levels(faintest)).turns) {
            *vote += (chance + 0.02).ln();
        }
    }
    likeliest(&votes)
}

impl Reading {
    pub fn new(photo: &Photo, mut mesh: Mesh, network: &Network) -> Self {
        let mut patches = Patch::all(photo, &mesh, SPAN);
        if let turns @ 1.. = turns_to_upright(&patches, network) {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            patches = Patch::all(photo, &mesh, SPAN);
        }
        let mut best = Self::of(patches, mesh, network);
        for span in CLOSER_SPANS {
            if WORTH_A_CLOSER_LOOK.contains(&best.legibility) {
                let closer = Self::of(Patch::all(photo, &best.mesh, span), best.mesh.clone(), network);
                best = if closer.legibility > best.legibility + 0.02 { closer } else { best };
            }
        }
        best
    }

    fn of(patches: Vec<Patch>, mesh: Mesh, network: &Network) -> Self {
        let size = mesh.rows();
        let opinions: Vec<Opinion> = patches
            .iter()
            .zip(faintest(&patches))
            .map(|(patch, faintest)| network.opinion(patch.levels(faintest)))
            .collect();
        let fit = |alphabet: &Alphabet| opinions.iter().flat_map(|it| alphabet.chances(&it.symbols, size)).sum::<f32>();
        let alphabet =
            Alphabet::for_size(size)[likeliest(&Alphabet::for_size(size).iter().map(fit).collect::<Vec<_>>())];

        let (mut cells, mut sureness) = (Vec::new(), Vec::new());
        for (patch, opinion) in patches.into_iter().zip(&opinions) {
            let chances = alphabet.chances(&opinion.symbols, size);
            let (digit, known) = (likeliest(&chances), chances.iter().sum::<f32>());
            sureness.extend((digit > 0 || chances[0] < 0.9).then_some(chances[digit]));
            // A symbol that the grid lacks leaves the cell in doubt.
            let chances = chances.iter().map(|chance| chance / (known + 0.1 * (1.0 - known))).collect();
            cells.push(CellReading { patch, chances, digit, own: opinion.handwritten });
        }
        let digits: Vec<usize> = cells.iter().map(|cell| cell.digit).collect();
        let count = digits.iter().filter(|&&digit| digit > 0).count();
        let order = 1.0 - clashing(&digits).len() as f32 / count.max(1) as f32;
        let legibility = if count < size { 0.0 } else { mean(sureness.into_iter()) * order };
        let has_marks = opinions.iter().filter(|it| it.marked > 0.8).count() >= size * 2 / 3;
        Self { mesh, alphabet, cells, has_marks, legibility }
    }
}
