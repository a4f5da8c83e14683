//! The cells of a labelled photo, for the training script. It needs no model, so the first one could be made.

use super::averages::mean;
use super::grid::Finder;
use super::patch::{Patch, SPAN, faintest};

/// Each cell as the network would see it, in 64ths, as signed bytes. `digits` is a puzzle line, which tells which way
/// up the grid is. There are none if no grid is found whose inked cells are those of the line.
pub fn labelled_cells(file: &std::path::Path, digits: &str) -> Vec<u8> {
    let Ok(photo) = &super::file::open(file) else { return Vec::new() };
    let finder = Finder::new(photo);
    let grids = finder.grids(finder.bearings()[0]).into_iter().filter(|it| it.mesh.rows().pow(2) == digits.len());
    let Some(grid) = grids.max_by(|a, b| a.prominence().total_cmp(&b.prominence())) else { return Vec::new() };
    let turns = std::iter::successors(Some(grid.mesh), |mesh| Some(mesh.turned())).take(4);
    let likeness = |patches: &[Patch]| {
        let cells = patches.iter().zip(faintest(patches)).zip(digits.chars());
        mean(cells.map(|((patch, faintest), digit)| f32::from((patch.contrast() > faintest) == (digit != '.'))))
    };
    let mut views: Vec<_> = turns.map(|mesh| Patch::all(photo, &mesh, SPAN)).collect();
    // Clues are often symmetric, so a photo is upright unless that is plainly worse.
    let best = views.iter().map(|patches| likeness(patches)).fold(0.0, f32::max);
    views.retain(|patches| likeness(patches) >= (best - 0.1).max(0.7));
    let Some(patches) = views.first() else { return Vec::new() };
    let levels = patches.iter().zip(faintest(patches)).flat_map(|(patch, faintest)| patch.levels(faintest));
    levels.map(|level| (level * 64.0) as i8 as u8).collect()
}
