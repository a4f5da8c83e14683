//! New puzzles: fill a grid, take clues away, and keep the result if it is what was asked for.

mod cages;
mod clues;
mod daily;
mod disguise;
mod fill;
mod graded;
mod listed;
#[cfg(test)]
mod planting;
mod practice;
#[cfg(test)]
mod restock;
#[cfg(test)]
mod tests;

use crate::engine::logic::Profile;
use crate::model::advice::Difficulty;
use crate::model::grid::Position;
use crate::model::message::{Message, msg};
use crate::model::random::Random;
use crate::model::recipe::{Made, Order, Recipe, Variant, Variants};
use crate::model::step::Grade;

/// An error is a sentence that says why the order cannot be met.
pub fn fulfil(order: &Order) -> Result<Made, Message> {
    match *order {
        Order::Fresh(ref recipe) => make(recipe),
        Order::DailyVariant { day } => {
            let variants = Variants::NONE.with(Variant::of_day(day), true);
            make(&Recipe { variants, grade: Some(Grade::Medium), ..Recipe::new(day as u64) })
        }
        Order::Daily { day, grade } => {
            let puzzle = daily::puzzle(day, grade).ok_or(msg::generate_no_daily())?;
            let difficulty = crate::engine::logic::rate(&puzzle).ok_or(msg::generate_daily_unrated())?;
            // A day keeps its grade even if a later release finds an easier path.
            Ok(Made { position: Position::start(puzzle), difficulty: Difficulty { grade, ..difficulty } })
        }
    }
}

pub fn make(recipe: &Recipe) -> Result<Made, Message> {
    let (position, profile) = unrated(recipe)?;
    Ok(Made { difficulty: profile.rated(&position.puzzle), position })
}

/// Rating takes a second solve, which a caller that wants only the puzzle can do without.
pub fn unrated(recipe: &Recipe) -> Result<(Position, Profile), Message> {
    fill::check_size(recipe)?;
    let mut random = Random::new(recipe.seed);
    match recipe.practice {
        Some(technique) => practice::make(recipe, technique, &mut random),
        None => graded::make(recipe, &mut random),
    }
}
