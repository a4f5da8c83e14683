//! Making a puzzle that needs a chosen technique.

use super::disguise::disguise;
use super::graded::{draft, is_standard, patience, techniques_for};
use crate::engine::logic::{Profile, position_needing};
use crate::model::grid::{Position, Puzzle};
use crate::model::message::{Key, Message, msg};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant};
use crate::model::step::{Family, Grade, Technique, TechniqueSet, Tier};

/// Puzzles for the techniques that turn up too seldom to wait for: an id and a link on each line.
const STOCK: &str = include_str!("stock.txt");
/// More that need a forcing chain, for those who play the extreme grade: a link on each line.
const EXTREMES: &str = include_str!("extremes.txt");

pub fn make(recipe: &Recipe, technique: Technique, random: &mut Random) -> Result<(Position, Profile), Message> {
    let killer = recipe.variants.has(Variant::Killer) || technique.family() == Family::Cage;
    let recipe = Recipe { variants: recipe.variants.with(Variant::Killer, killer), ..recipe.clone() };
    let name = technique.name();
    if !technique.is_taught() {
        return Err(msg::generate_no_rules(name));
    }
    if let Some(grade) = recipe.grade.filter(|grade| grade.tier() < technique.tier() && !killer) {
        return Err(msg::generate_too_hard(name, Key(grade.id())));
    }

    let known = known_with(technique, &recipe);
    let is_restricted = known != TechniqueSet::ALL;
    let is_solvable = |puzzle: &Puzzle, is_stocked: bool| {
        let allowed = known.keeping(|it| it.tier() <= hardest_tier(technique, &recipe, is_stocked));
        !is_restricted || Profile::of(puzzle, allowed).is_some_and(|profile| uses(&profile, technique))
    };
    // A lesson takes any stocked puzzle. An order for an extreme one takes only the classic ones.
    let suits = |puzzle: &Puzzle| {
        recipe.grade.is_none_or(|grade| grade == Grade::Extreme && puzzle.geometry().layout().is_classic())
    };
    let stock = stock_for(technique, recipe.grade).filter(|puzzle| is_standard(&recipe) && suits(puzzle));
    let stock: Vec<_> = stock.filter(|puzzle| is_solvable(puzzle, true)).collect();
    let is_stocked = !stock.is_empty();
    let techniques = techniques_for(&recipe).with(technique);
    let mut fallback = None;
    for tries in 0..patience(&recipe) {
        if fallback.is_some() && (is_stocked || tries >= patience(&recipe) / 10) {
            break;
        }
        let puzzle = match stock.len() {
            0 => draft(&recipe, techniques, random),
            count => Some(disguise(&stock[random.below(count)], random)),
        };
        let Some(puzzle) = puzzle.filter(|puzzle| is_solvable(puzzle, is_stocked)) else { continue };
        let Some(made) = needing(&puzzle, technique, &recipe, is_stocked) else { continue };
        // Best is one whose usual path keeps to what is known. Failing that, one that can be solved so.
        if made.1.uses.iter().all(|&(used, _)| known.contains(used)) {
            return Ok(made);
        }
        fallback.get_or_insert(made);
    }
    let advice = if is_restricted { msg::generate_allow_more() } else { Message::EMPTY };
    fallback.ok_or_else(|| msg::generate_no_practice(name).then(advice))
}

/// Singles and cage sums are always known, and so is the technique to be practised.
fn known_with(technique: Technique, recipe: &Recipe) -> TechniqueSet {
    let is_basic = |it: Technique| matches!(it.family(), Family::Single | Family::Cage);
    TechniqueSet::ALL.keeping(|it| recipe.known.contains(it) || is_basic(it)).with(technique)
}

fn uses(profile: &Profile, technique: Technique) -> bool {
    profile.uses.iter().any(|&(used, _)| used == technique)
}

/// Unless a grade says otherwise, nothing in the puzzle is from a harder tier than the technique.
/// The rarest techniques are stocked as they were found, and there a harder step may come later.
fn needing(puzzle: &Puzzle, technique: Technique, recipe: &Recipe, is_stocked: bool) -> Option<(Position, Profile)> {
    let profile = Profile::of(puzzle, TechniqueSet::up_to(hardest_tier(technique, recipe, is_stocked)))?;
    let fits = uses(&profile, technique)
        && recipe.grade.is_none_or(|grade| grade == profile.grade || recipe.variants.has(Variant::Killer));
    let position = fits.then(|| position_needing(puzzle, technique))??;
    Some((position, profile))
}

fn hardest_tier(technique: Technique, recipe: &Recipe, is_stocked: bool) -> Tier {
    let otherwise = if is_stocked { Tier::Forcing } else { Tier::Singles };
    recipe.grade.map_or(otherwise, |grade| grade.tier()).max(technique.tier())
}

fn stock_for(technique: Technique, grade: Option<Grade>) -> impl Iterator<Item = Puzzle> {
    let own = STOCK.lines().filter_map(move |line| line.strip_prefix(technique.id())?.strip_prefix(' '));
    let extremes = if (technique, grade) == (Technique::ForcingChain, Some(Grade::Extreme)) { EXTREMES } else { "" };
    own.chain(extremes.lines()).filter_map(|line| Some(crate::model::link::read(line).ok()?.position.puzzle))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stocked_extreme_puzzle_is_extreme() {
        let stock: Vec<_> = stock_for(Technique::ForcingChain, Some(Grade::Extreme)).collect();
        assert!(stock.len() > 60);
        for puzzle in &stock {
            assert_eq!(Profile::of(puzzle, TechniqueSet::ALL).map(|it| it.grade), Some(Grade::Extreme));
        }
    }
}
