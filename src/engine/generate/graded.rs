//! Making a puzzle at a grade, from techniques that the player knows.

use std::ops::Range;

use super::clues::{Standard, dig, fuller, is_solvable, orbits, top_up};
use super::fill::filled;
use crate::engine::logic::Profile;
use crate::engine::solve::{Budget, solutions};
use crate::model::grid::{Position, Puzzle};
use crate::model::message::{Key, Message, msg};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant, Variants};
use crate::model::step::{Family, Grade, Technique, TechniqueSet, Tier};

/// The share of cells, in percent, that a beginner's puzzle keeps.
pub const BEGINNER_CLUES: usize = 44;

/// The efforts at which each grade is made, so that an easy puzzle is never more work than a medium one.
const EFFORTS: [Range<u32>; 6] = [0..130, 130..650, 650..1800, 1800..3600, 3600..6000, 6000..u32::MAX];

/// The orders in which clues are given back to one draft, before another is drawn.
const EASINGS: usize = 3;

pub fn is_typical(profile: &Profile) -> bool {
    EFFORTS.get(profile.grade as usize).is_none_or(|efforts| efforts.contains(&profile.effort))
}

pub fn make(recipe: &Recipe, random: &mut Random) -> Result<(Position, Profile), Message> {
    let exact = recipe.grade.filter(|_| recipe.size == 9 && !recipe.variants.has(Variant::Killer));
    let techniques = techniques_for(recipe);
    if let Some(grade) = exact.filter(|grade| techniques.iter().all(|technique| technique.tier() < grade.tier())) {
        return Err(msg::generate_needs_tier(grade.name(), Key(grade.tier().id())));
    }

    // Where the grade is only a ceiling, the best of a few tries is taken.
    let tries = if exact.is_some() { 1 } else { (324 / recipe.size.pow(2)).max(1) };
    let fitting = (0..patience(recipe)).filter_map(|_| {
        let puzzle = draft(recipe, techniques, random)?;
        let (puzzle, profile) = if exact == Some(Grade::Expert) && !is_standard(recipe) {
            eased(&puzzle, recipe, random)?
        } else {
            Profile::of(&puzzle, TechniqueSet::up_to(ceiling(recipe))).map(|profile| (puzzle, profile))?
        };
        let is_known = |&(technique, _): &(Technique, u16)| techniques.contains(technique);
        let fits = exact.is_none_or(|grade| grade == profile.grade && (!is_standard(recipe) || is_typical(&profile)))
            && (profile.uses.iter().all(is_known) || Profile::of(&puzzle, techniques).is_some());
        fits.then_some((puzzle, profile))
    });
    let shortfall = |(puzzle, profile): &(Puzzle, Profile)| match recipe.variants.has(Variant::Killer) {
        true => puzzle.givens().filled().count(),
        false => recipe.grade.map_or(0, |grade| (grade as usize).abs_diff(profile.grade as usize)),
    };
    let mut best = None;
    for candidate in fitting.take(tries) {
        best = best.into_iter().chain([candidate]).min_by_key(shortfall);
        if best.as_ref().is_some_and(|best| shortfall(best) == 0) {
            break;
        }
    }
    let (puzzle, profile) = best.ok_or(msg::generate_none_found())?;
    Ok((Position::start(puzzle), profile))
}

/// With further rules, nearly every puzzle that needs a chain is a master. More clues mend that, if they leave the chain.
/// Chains are dear to search for, so a run of ever fuller puzzles is rated from its fullest, which is the likeliest.
fn eased(puzzle: &Puzzle, recipe: &Recipe, random: &mut Random) -> Option<(Puzzle, Profile)> {
    let patterns = TechniqueSet::up_to(Tier::Patterns);
    if is_solvable(puzzle, patterns) {
        return None;
    }
    let solution = solutions(puzzle, 1, Budget::FULL).solutions.pop()?;
    let as_expert = |puzzle: Puzzle| {
        let profile = Profile::of(&puzzle, TechniqueSet::up_to(Tier::Chains))?;
        (profile.grade == Grade::Expert).then_some((puzzle, profile))
    };
    (0..EASINGS).find_map(|_| {
        let orbits = orbits(puzzle.geometry().cell_count(), recipe.symmetric, random);
        fuller(puzzle, &solution, &orbits, patterns).into_iter().rev().map_while(as_expert).last()
    })
}

/// How many drafts to try before giving up.
pub fn patience(recipe: &Recipe) -> usize {
    if is_standard(recipe) { 20_000 } else { 500 }
}

pub fn is_standard(recipe: &Recipe) -> bool {
    recipe.size == 9 && recipe.variants == Variants::default()
}

/// The hardest tier that the puzzle may need. Large grids are long enough without the dearest searches.
fn ceiling(recipe: &Recipe) -> Tier {
    let wanted = recipe.practice.map(Technique::tier).or(recipe.grade.map(Grade::tier)).unwrap_or(Tier::Chains);
    match (recipe.size, recipe.variants.has(Variant::Killer)) {
        (..=9, false) => wanted,
        (..=9, true) => wanted.clamp(Tier::Subsets, Tier::Chains),
        (_, true) => Tier::Subsets,
        (..=12, false) => wanted.min(Tier::Patterns),
        _ => wanted.min(Tier::Subsets),
    }
}

pub fn techniques_for(recipe: &Recipe) -> TechniqueSet {
    let is_gentle = recipe.grade.is_some_and(|grade| grade.tier() == Tier::Singles);
    TechniqueSet::up_to(ceiling(recipe)).keeping(|technique| match technique.family() {
        Family::Single => true,
        Family::Cage => recipe.variants.has(Variant::Killer) && (technique == Technique::CageCombination || !is_gentle),
        _ => recipe.known.contains(technique) && !is_gentle,
    })
}

/// A puzzle with one solution that may well need these techniques, and not much more.
pub fn draft(recipe: &Recipe, techniques: TechniqueSet, random: &mut Random) -> Option<Puzzle> {
    let full = filled(recipe, random)?;
    let cell_count = full.geometry().cell_count();
    let orbits = orbits(cell_count, recipe.symmetric, random);
    let share = match (recipe.variants.has(Variant::Killer), recipe.grade) {
        (false, Some(Grade::Beginner)) => BEGINNER_CLUES + recipe.size.saturating_sub(9),
        (true, Some(Grade::Beginner)) => 30,
        (true, Some(Grade::Easy)) => 15,
        _ => 0,
    };
    let fewest = cell_count * share / 100;
    Some(if recipe.variants.has(Variant::Killer) {
        top_up(&full, &orbits, techniques, fewest)
    } else if is_standard(recipe) || ceiling(recipe) >= Tier::Chains {
        dig(&full, &orbits, Standard::OneSolution(Budget::QUICK), fewest)
    } else {
        dig(&full, &orbits, Standard::SolvableBy(techniques), fewest)
    })
}
