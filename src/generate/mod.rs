//! New puzzles: fill a grid, take clues away, and keep the result if it is what was asked for.

mod cages;
mod clues;
mod daily;
mod disguise;
mod fill;
mod graded;
mod practice;

use crate::grid::Position;
use crate::protocol::{Made, Order, Recipe};
use crate::random::Random;

/// An error is a sentence that says why the order cannot be met.
pub fn fulfil(order: &Order) -> Result<Made, String> {
    match *order {
        Order::Fresh(ref recipe) => make(recipe),
        Order::Daily { day, grade } => {
            let puzzle = daily::puzzle(day, grade).ok_or("There is no daily puzzle at that grade.")?;
            let difficulty = crate::logic::rate(&puzzle).ok_or("The daily puzzle could not be rated.")?;
            Ok(Made { position: Position::start(puzzle), difficulty })
        }
    }
}

pub fn make(recipe: &Recipe) -> Result<Made, String> {
    fill::check_size(recipe)?;
    let mut random = Random::new(recipe.seed);
    match recipe.practice {
        Some(technique) => practice::make(recipe, technique, &mut random),
        None => graded::make(recipe, &mut random),
    }
}
