//! New puzzles: fill a grid, take clues away, and keep the result if it is what was asked for.

mod cages;
mod clues;
mod daily;
mod disguise;
mod fill;
mod graded;
mod practice;
#[cfg(test)]
mod restock;
#[cfg(test)]
mod tests;

use crate::engine::logic::Profile;
use crate::model::advice::Difficulty;
use crate::model::grid::Position;
use crate::model::random::Random;
use crate::model::recipe::{Made, Order, Recipe};

/// An error is a sentence that says why the order cannot be met.
pub fn fulfil(order: &Order) -> Result<Made, String> {
    match *order {
        Order::Fresh(ref recipe) => make(recipe),
        Order::Daily { day, grade } => {
            let puzzle = daily::puzzle(day, grade).ok_or("There is no daily puzzle at that grade.")?;
            let difficulty = crate::engine::logic::rate(&puzzle).ok_or("The daily puzzle could not be rated.")?;
            // A day keeps its grade even if a later release finds an easier path.
            Ok(Made { position: Position::start(puzzle), difficulty: Difficulty { grade, ..difficulty } })
        }
    }
}

pub fn make(recipe: &Recipe) -> Result<Made, String> {
    let (position, profile) = unrated(recipe)?;
    Ok(Made { difficulty: profile.rated(&position.puzzle), position })
}

/// Rating takes a second solve, which a caller that wants only the puzzle can do without.
pub fn unrated(recipe: &Recipe) -> Result<(Position, Profile), String> {
    fill::check_size(recipe)?;
    let mut random = Random::new(recipe.seed);
    match recipe.practice {
        Some(technique) => practice::make(recipe, technique, &mut random),
        None => graded::make(recipe, &mut random),
    }
}
