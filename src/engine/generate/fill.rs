//! The rules of a new puzzle, with a full grid that keeps them.

use std::sync::Arc;

use crate::engine::solve::{Budget, random_solution};
use crate::model::grid::{
    Cell, CellSet, Geometry, Grid, Layout, MAX_SIZE, MIN_SIZE, Puzzle, box_number, box_shape, neighbours,
};
use crate::model::message::{Message, msg};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant};
use crate::model::rule::kinds::ARE_BUILT_IN;

/// Up to this size, regions are drawn first and filled after. Above it few such layouts can be filled in time.
const FREE_REGIONS_UP_TO: usize = 9;

const LISTED_UP_TO: usize = 9;

pub fn check_size(recipe: &Recipe) -> Result<(), Message> {
    let size = recipe.size;
    if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        Err(msg::generate_size(MIN_SIZE, MAX_SIZE, size))
    } else if recipe.variants.has_listed() && size > LISTED_UP_TO {
        Err(msg::generate_listed_size(LISTED_UP_TO))
    } else if ARE_BUILT_IN && recipe.variants.has(Variant::Windoku) && Variant::windows(size).is_empty() {
        Err(msg::generate_no_windows(size))
    } else if box_shape(size).is_some() || recipe.variants.has(Variant::Jigsaw) && size <= FREE_REGIONS_UP_TO {
        Ok(())
    } else if size <= FREE_REGIONS_UP_TO {
        Err(msg::generate_only_jigsaw(size))
    } else {
        Err(msg::generate_no_boxes(size))
    }
}

/// A puzzle in which every cell is given. A try fails if the rules that it drew cannot be filled quickly.
pub fn filled(recipe: &Recipe, random: &mut Random) -> Option<Puzzle> {
    let size = recipe.size;
    let mut layout = Layout { diagonals: [recipe.variants.has(Variant::Diagonal); 2], ..Layout::classic(size) };
    if recipe.variants.has(Variant::Jigsaw) && size <= FREE_REGIONS_UP_TO {
        layout.regions = Some(regions(size, None, random));
    }
    if ARE_BUILT_IN {
        layout.rules = super::listed::before_filling(recipe, random);
    }
    let budget = Budget::new(30 * (size as u64).pow(4) + 300_000);
    let values = random_solution(&Puzzle::blank(Geometry::new(layout.clone()).ok()?), random, budget)?;
    if recipe.variants.has(Variant::Jigsaw) && size > FREE_REGIONS_UP_TO {
        layout.regions = Some(regions(size, Some(&values), random));
    }
    if recipe.variants.has(Variant::Killer) {
        layout.cages = super::cages::partition(size, &values, recipe.grade, random);
    }
    if ARE_BUILT_IN {
        layout.rules.extend(super::listed::after_filling(recipe, &values));
    }
    let geometry = Geometry::new(layout).ok()?;
    // On a small grid the trades may all cancel out.
    let is_boxed =
        |boxes: Arc<Geometry>| geometry.cells().all(|cell| geometry.box_of(cell).set == boxes.box_of(cell).set);
    let is_false_jigsaw = recipe.variants.has(Variant::Jigsaw) && Geometry::classic(size).is_ok_and(is_boxed);
    (!is_false_jigsaw).then(|| Puzzle::new(geometry, values))
}

/// Starts from boxes, and trades cells across borders while each region stays in one piece.
/// Given values, it trades only equal ones, so that they stay a solution.
fn regions(size: usize, values: Option<&Grid>, random: &mut Random) -> Vec<u8> {
    let shape = box_shape(size).unwrap_or((1, size));
    let mut labels: Vec<u8> = (0..size * size).map(|at| box_number(at, shape) as u8).collect();
    for _ in 0..size * size * if values.is_some() { 20 } else { 6 } {
        let giver = Cell::new(random.below(size * size));
        let own = labels[giver.index()];
        let borders = |cell, label| neighbours(cell, size).any(|next| labels[next.index()] == label);
        let partners = (0..size * size).map(Cell::new).filter(|&cell| {
            let other = labels[cell.index()];
            other != own
                && values.is_none_or(|values| values[cell] == values[giver])
                && borders(giver, other)
                && borders(cell, own)
        });
        let Some(&taker) = random.shuffled(partners).first() else { continue };
        labels.swap(giver.index(), taker.index());
        if !is_whole(&labels, giver, size) || !is_whole(&labels, taker, size) {
            labels.swap(giver.index(), taker.index());
        }
    }
    labels
}

/// Whether every cell of this cell's region can be reached from it.
fn is_whole(labels: &[u8], start: Cell, size: usize) -> bool {
    let (mut reached, mut pending) = (CellSet::only(start), vec![start]);
    while let Some(cell) = pending.pop() {
        for next in neighbours(cell, size).filter(|next| labels[next.index()] == labels[start.index()]) {
            if !reached.contains(next) {
                reached.insert(next);
                pending.push(next);
            }
        }
    }
    reached.len() == size
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::recipe::Variants;
    use crate::model::validator::{Status, validate};

    #[test]
    fn jigsaw_regions_are_in_one_piece_and_no_longer_boxes() {
        let mut random = Random::new(3);
        for size in [7, 9, 12] {
            let recipe = Recipe { size, variants: Variants::default().with(Variant::Jigsaw, true), ..Recipe::new(0) };
            let puzzle = (0..100).find_map(|_| filled(&recipe, &mut random)).unwrap();
            let (geometry, labels) = (puzzle.geometry(), puzzle.geometry().layout().regions.as_ref().unwrap());
            assert_eq!(validate(&puzzle, puzzle.givens()).status, Status::Solved);
            assert!(geometry.cells().all(|cell| is_whole(labels, cell, size)));
            let boxes = Geometry::classic(size).ok();
            assert!(boxes.is_none_or(|boxes| geometry.cells().any(|cell| boxes.peers(cell) != geometry.peers(cell))));
        }
    }
}
