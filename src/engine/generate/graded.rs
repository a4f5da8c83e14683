//! Making a puzzle at a grade, from techniques that the player knows.

use std::ops::Range;

use super::clues::{Standard, dig, fuller, is_solvable, orbits, top_up};
use super::fill::filled;
use crate::engine::logic::Profile;
use crate::engine::solve::{Budget, solutions};
use crate::model::grid::{Geometry, Position, Puzzle};
use crate::model::message::{Key, Message, msg};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant, Variants};
use crate::model::rule::kinds::ARE_BUILT_IN;
use crate::model::step::{Family, Grade, Technique, TechniqueSet, Tier};

/// The share of cells, in percent, that a beginner's puzzle keeps.
pub const BEGINNER_CLUES: usize = 44;

/// The same for an easy puzzle of lines, dots or sandwiches, so that it opens without a grid full of notes.
const EASY_VARIANT_CLUES: usize = 20;

/// The efforts at which each grade is made, so that an easy puzzle is never more work than a medium one.
const EFFORTS: [Range<u32>; 6] = [0..130, 130..650, 650..1800, 1800..3600, 3600..6000, 6000..u32::MAX];

/// The orders in which clues are given back to one draft, before another is drawn.
const EASINGS: usize = 3;

pub fn is_typical(profile: &Profile) -> bool {
    EFFORTS.get(profile.grade as usize).is_none_or(|efforts| efforts.contains(&profile.effort))
}

pub fn make(recipe: &Recipe, random: &mut Random) -> Result<(Position, Profile), Message> {
    let (grade, is_killer) = (recipe.grade.map(|grade| nearest(grade, recipe)), recipe.variants.has(Variant::Killer));
    let is_listed = recipe.variants.has_listed();
    // On a 9×9 without cages every grade is sure to turn up, so no other will do.
    let exact = recipe.grade.filter(|_| recipe.size == 9 && !is_killer && !is_listed);
    if let Some(grade) = exact.filter(|&grade| !is_within_known(grade, recipe)) {
        return Err(msg::generate_needs_tier(grade.name(), Key(grade.tier().id())));
    }
    let recipe = &Recipe { grade: exact.or(grade), ..recipe.clone() };
    let (grade, techniques) = (recipe.grade, techniques_for(recipe));

    let fitting = (0..patience(recipe)).filter_map(|_| {
        let puzzle = draft(recipe, techniques, random)?;
        let (puzzle, profile) = if grade == Some(Grade::Expert) && !is_standard(recipe) {
            eased(&puzzle, recipe, random)?
        } else {
            Profile::of(&puzzle, TechniqueSet::up_to(ceiling(recipe))).map(|profile| (puzzle, profile))?
        };
        let is_known = |&(technique, _): &(Technique, u16)| techniques.contains(technique);
        let fits = exact.is_none_or(|grade| grade == profile.grade && (!is_standard(recipe) || is_typical(&profile)))
            && (profile.uses.iter().all(is_known) || Profile::of(&puzzle, techniques).is_some())
            && (!is_listed || needs_its_rules(&puzzle));
        fits.then_some((puzzle, profile))
    });
    // The grade comes first. Of a few killers at that grade, the best has fewest givens.
    let shortfall = |(puzzle, profile): &(Puzzle, Profile)| {
        let givens = if is_killer { puzzle.givens().filled().count() } else { 0 };
        (grade.map_or(0, |grade| (grade as usize).abs_diff(profile.grade as usize)), givens)
    };
    let (mut best, mut choices) =
        (None, if is_killer && grade != Some(Grade::Beginner) { (243 / recipe.size.pow(2)).max(1) } else { 1 });
    for candidate in fitting {
        let (miss, givens) = shortfall(&candidate);
        best = best.into_iter().chain([candidate]).min_by_key(shortfall);
        choices -= usize::from(miss == 0);
        if miss == 0 && (givens == 0 || choices == 0) {
            break;
        }
    }
    match best {
        Some((puzzle, profile)) => Ok((Position::start(puzzle), profile)),
        None if exact.is_none() && grade == Some(Grade::Expert) => {
            make(&Recipe { grade: Some(Grade::Hard), ..recipe.clone() }, random)
        }
        None => Err(msg::generate_none_found()),
    }
}

/// Whether it has several solutions without the listed rules of each variant.
fn needs_its_rules(puzzle: &Puzzle) -> bool {
    let (layout, size) = (puzzle.geometry().layout(), puzzle.size());
    Variant::LISTED.iter().filter(|_| ARE_BUILT_IN).all(|&variant| {
        let mut fewer = layout.clone();
        fewer.rules.retain(|rule| Variant::of_rule(rule, size) != variant);
        let count =
            |geometry| solutions(&Puzzle::new(geometry, puzzle.givens().clone()), 2, Budget::QUICK).solutions.len();
        fewer.rules.len() == layout.rules.len() || Geometry::new(fewer).is_ok_and(|geometry| count(geometry) > 1)
    })
}

fn is_within_known(grade: Grade, recipe: &Recipe) -> bool {
    let by_clues = recipe.variants.has_clues() && grade <= Grade::Hard;
    by_clues || grade.tier() == Tier::Singles || techniques_for(recipe).iter().any(|it| it.tier() == grade.tier())
}

/// The hardest grade up to this one that the size, the rules and the known techniques allow.
fn nearest(grade: Grade, recipe: &Recipe) -> Grade {
    let mut up_to = Grade::ALL[..=grade.min(recipe.variants.hardest_grade(recipe.size)) as usize].iter().copied();
    up_to.rfind(|&grade| is_within_known(grade, recipe)).unwrap_or(Grade::Beginner).max(recipe.variants.easiest_grade())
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
    match recipe.size {
        _ if is_standard(recipe) => 20_000,
        ..=8 => 5000,
        9 => 500,
        size => 10_000 / size.pow(2),
    }
}

pub fn is_standard(recipe: &Recipe) -> bool {
    recipe.size == 9 && recipe.variants == Variants::default()
}

/// The hardest tier that the puzzle may need. Large grids are long enough without the dearest searches.
fn ceiling(recipe: &Recipe) -> Tier {
    let wanted = recipe.practice.map(Technique::tier).or(recipe.grade.map(Grade::tier)).unwrap_or(Tier::Chains);
    match (recipe.size, recipe.variants.has_clues()) {
        _ if recipe.variants.has_listed() && wanted > Tier::Patterns && recipe.practice.is_none() => Tier::Patterns,
        (..=9, false) => wanted,
        (..=9, true) => wanted.clamp(Tier::Subsets, Tier::Chains),
        (_, true) => Tier::Subsets,
        (..=12, false) => wanted.min(Tier::Patterns),
        _ => wanted.min(Tier::Subsets),
    }
}

pub fn techniques_for(recipe: &Recipe) -> TechniqueSet {
    TechniqueSet::up_to(ceiling(recipe)).keeping(|technique| match technique.family() {
        Family::Single => true,
        Family::Cage => recipe.variants.has(Variant::Killer),
        Family::Rule => recipe.variants.has_listed(),
        _ => recipe.known.contains(technique),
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
        _ => 0,
    };
    let fewest = cell_count * share / 100;
    if recipe.variants.has_listed() && recipe.variants.has_clues() {
        let grade = recipe.grade.filter(|_| recipe.practice.is_none()).unwrap_or(Grade::Hard);
        let fewest = cell_count * if grade == Grade::Easy { EASY_VARIANT_CLUES } else { 0 } / 100;
        let enough = top_up(&full, &orbits, techniques, grade, fewest);
        return Some(dig(&enough, &orbits, Standard::GradedUpTo(techniques, grade), fewest));
    }
    Some(if recipe.variants.has(Variant::Killer) {
        top_up(
            &full,
            &orbits,
            techniques,
            recipe.grade.filter(|_| recipe.practice.is_none()).unwrap_or(Grade::Extreme),
            fewest,
        )
    } else if is_standard(recipe) || ceiling(recipe) >= Tier::Chains {
        dig(&full, &orbits, Standard::OneSolution(Budget::QUICK), fewest)
    } else {
        dig(&full, &orbits, Standard::SolvableBy(techniques), fewest)
    })
}
