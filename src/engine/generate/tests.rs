use proptest::prelude::*;

use super::*;
use crate::engine::logic::{Detail, explain};
use crate::engine::solve::{Verdict, solve};
use crate::model::grid::Puzzle;
use crate::model::recipe::{Variant, Variants};
use crate::model::step::{Grade, Technique, TechniqueSet, Tier};

fn techniques(puzzle: &Puzzle, allowed: TechniqueSet) -> Vec<Technique> {
    explain(&Position::start(puzzle.clone()), allowed, Detail::Text).steps.iter().map(|step| step.technique).collect()
}

/// If this fails, the change has altered past days: mend the change, not the test.
#[test]
fn the_daily_puzzles_are_pinned() {
    let days = [0, 20_812, 20_813, 21_500, 40_000];
    let lines: Vec<String> = days
        .iter()
        .flat_map(|&day| Grade::OFFERED.map(|grade| daily::puzzle(day, grade).unwrap().to_string()))
        .collect();
    assert_eq!(lines.join("\n"), include_str!("../../../tests/fixtures/daily.txt").trim_end());
}

#[test]
fn a_daily_puzzle_is_of_its_tier() {
    for (day, grade) in (20_000..).zip(Grade::OFFERED.repeat(3)) {
        assert_eq!(crate::engine::logic::rate(&daily::puzzle(day, grade).unwrap()).unwrap().grade.tier(), grade.tier());
    }
}

#[test]
fn every_technique_can_be_practised() {
    for &technique in Technique::TAUGHT {
        let made = make(&Recipe { practice: Some(technique), ..Recipe::new(5) }).unwrap();
        assert!(made.difficulty.uses.iter().any(|&(used, _)| used == technique), "{technique:?}");
    }
}

#[test]
fn a_cap_on_techniques_is_kept_or_refused_with_a_reason() {
    let known = TechniqueSet::up_to(Tier::Subsets).with(Technique::XyWing);
    let recipe = Recipe { grade: Some(Grade::Hard), known, ..Recipe::new(1) };
    let puzzle = make(&recipe).unwrap().position.puzzle;
    assert!(
        techniques(&puzzle, known).contains(&Technique::XyWing)
            && crate::engine::logic::Profile::of(&puzzle, known).is_some()
    );
    assert!(make(&Recipe { grade: Some(Grade::Expert), ..recipe }).unwrap_err().text().contains("chains"));
}

#[test]
fn practice_needs_nothing_beyond_what_is_known() {
    let subsets = TechniqueSet::up_to(Tier::Subsets);
    let no_uniqueness = TechniqueSet::ALL.without_family(crate::model::step::Family::Uniqueness);
    for (technique, known) in [(Technique::XWing, subsets), (Technique::XyChain, no_uniqueness)] {
        for seed in 0..6 {
            let puzzle =
                make(&Recipe { practice: Some(technique), known, ..Recipe::new(seed) }).unwrap().position.puzzle;
            let used = techniques(&puzzle, TechniqueSet::ALL);
            assert!(used.contains(&technique) && used.iter().all(|&it| known.with(technique).contains(it)), "{used:?}");
        }
    }
}

#[test]
fn an_expert_with_two_further_rules_turns_up() {
    let variants = Variants::default().with(Variant::Diagonal, true).with(Variant::Jigsaw, true);
    for seed in 0..3 {
        let made = make(&Recipe { variants, grade: Some(Grade::Expert), ..Recipe::new(seed) }).unwrap();
        assert_eq!(made.difficulty.grade, Grade::Expert);
    }
}

#[test]
fn each_grade_that_is_offered_is_made_and_any_other_gives_the_nearest() {
    let killer = Variants::NONE.with(Variant::Killer, true);
    for (size, variants) in
        [(9, killer), (6, killer), (4, killer), (4, Variants::NONE), (8, Variants::NONE), (16, Variants::NONE)]
    {
        let hardest = variants.hardest_grade(size);
        for &grade in &Grade::OFFERED[..=hardest as usize + 1] {
            let puzzle =
                make(&Recipe { size, variants, grade: Some(grade), ..Recipe::new(2) }).unwrap().position.puzzle;
            assert_eq!(crate::engine::logic::rate(&puzzle).unwrap().grade, grade.min(hardest), "{size} {variants:?}");
        }
    }
}

#[test]
fn a_small_jigsaw_never_keeps_its_boxes() {
    for seed in 0..300 {
        let recipe = Recipe { size: 4, variants: Variants::default().with(Variant::Jigsaw, true), ..Recipe::new(seed) };
        assert!(!crate::model::link::write(&make(&recipe).unwrap().position.puzzle).ends_with("AABBAABBCCDDCCDD"));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(18))]

    #[test]
    fn a_grade_is_honest_symmetric_and_repeatable(seed: u64, grade in prop::sample::select(&Grade::OFFERED[..])) {
        let recipe = Recipe { grade: Some(grade), ..Recipe::new(seed) };
        let puzzle = make(&recipe).unwrap().position.puzzle;
        let is_given = || puzzle.givens().values().iter().map(Option::is_some);
        prop_assert!(is_given().eq(is_given().rev()) && matches!(solve(&puzzle), Verdict::Unique(_)));
        prop_assert_eq!(techniques(&puzzle, TechniqueSet::ALL).iter().map(|it| it.tier()).max(), Some(grade.tier()));
        prop_assert_eq!(make(&recipe).unwrap().position.puzzle, puzzle);
    }

    #[test]
    fn every_mix_of_rules_has_one_solution(seed: u64, size in prop::sample::select(vec![4, 6, 8, 9, 10, 12]), rules: [bool; 3]) {
        let [diagonal, jigsaw, killer] = rules;
        let puzzle = make(&Recipe { size, variants: Variants::default().with(Variant::Diagonal, diagonal).with(Variant::Jigsaw, jigsaw).with(Variant::Killer, killer), ..Recipe::new(seed) }).unwrap().position.puzzle;
        let layout = puzzle.geometry().layout();
        prop_assert_eq!([layout.diagonals[0], layout.regions.is_some(), !layout.cages.is_empty()], rules);
        prop_assert!(matches!(solve(&puzzle), Verdict::Unique(_)));
    }
}
