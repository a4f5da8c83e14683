//! Making a puzzle that needs a chosen technique.

use super::disguise::disguise;
use super::graded::{draft, is_standard, patience, techniques_for};
use crate::grid::{Position, Puzzle};
use crate::logic::{Profile, position_needing};
use crate::protocol::{Recipe, Variants};
use crate::random::Random;
use crate::step::{Family, Technique, TechniqueSet, Tier};

/// Puzzles for the techniques that turn up too seldom to wait for: an id and a link on each line.
const STOCK: &str = include_str!("stock.txt");

pub fn make(recipe: &Recipe, technique: Technique, random: &mut Random) -> Result<(Position, Profile), String> {
    let killer = recipe.variants.killer || technique.family() == Family::Cage;
    let recipe = Recipe { variants: Variants { killer, ..recipe.variants }, ..recipe.clone() };
    let name = technique.name();
    if let Some(grade) = recipe.grade.filter(|grade| grade.tier() < technique.tier() && !killer) {
        return Err(format!("“{name}” is too hard for the {grade} grade.", grade = grade.id()));
    }

    let stock: Vec<_> = stock_for(technique).filter(|_| is_standard(&recipe) && recipe.grade.is_none()).collect();
    let techniques = techniques_for(&recipe).with(technique);
    let mut drafts = (0..patience(&recipe)).filter_map(|_| match stock.len() {
        0 => draft(&recipe, techniques, random),
        count => Some(disguise(&stock[random.below(count)], random)),
    });
    let made = drafts.find_map(|puzzle| needing(&puzzle, technique, &recipe, !stock.is_empty()));
    made.ok_or_else(|| format!("No puzzle of that kind turned up that needs “{name}”."))
}

/// Unless a grade says otherwise, nothing in the puzzle is from a harder tier than the technique.
/// The rarest techniques are stocked as they were found, and there a harder step may come later.
fn needing(puzzle: &Puzzle, technique: Technique, recipe: &Recipe, is_stocked: bool) -> Option<(Position, Profile)> {
    let otherwise = if is_stocked { Tier::Forcing } else { Tier::Singles };
    let tier = recipe.grade.map_or(otherwise, |grade| grade.tier()).max(technique.tier());
    let profile = Profile::of(puzzle, TechniqueSet::up_to(tier))?;
    let fits = profile.uses.iter().any(|&(used, _)| used == technique)
        && recipe.grade.is_none_or(|grade| grade == profile.grade || recipe.variants.killer);
    let position = fits.then(|| position_needing(puzzle, technique))??;
    Some((position, profile))
}

fn stock_for(technique: Technique) -> impl Iterator<Item = Puzzle> {
    let lines = STOCK.lines().filter_map(|line| line.split_once(' '));
    lines
        .filter(move |&(id, _)| id == technique.id())
        .filter_map(|(_, line)| Some(crate::link::read(line).ok()?.position.puzzle))
}
