use proptest::prelude::*;

use super::ladder::{Ladder, Reach};
use super::testing::oracle::fault_in;
use super::*;
use crate::engine::generate::make;
use crate::engine::solve::{Budget, random_solution, solutions};
use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::grid::{Cell, Geometry, Grid, Layout, Position, Puzzle};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant, Variants};
use crate::model::step::{Family, Grade, Step, Technique, TechniqueSet, Tier};

fn ask(position: &Position, question: Question) -> Advice {
    advise(position, &Inquiry { question, techniques: TechniqueSet::ALL })
}

fn steps(position: &Position, question: Question) -> (Vec<Step>, String) {
    let Advice::Steps { steps, remark } = ask(position, question) else { panic!("a mistake") };
    (steps, remark.text.text())
}

fn keeps(step: &Step, solution: &Grid) -> bool {
    step.place.iter().all(|it| solution[it.cell] == Some(it.digit))
        && step.eliminate.iter().all(|it| solution[it.cell] != Some(it.digit))
}

fn start(seed: u64, grade: Grade) -> Position {
    make(&Recipe { grade: Some(grade), ..Recipe::new(seed) }).unwrap().position
}

fn solution_of(position: &Position) -> Grid {
    solutions(&position.puzzle, 1, Budget::FULL).solutions.remove(0)
}

#[test]
fn hints_never_run_out_even_where_nets_must_nest() {
    let puzzle = make(&Recipe { practice: Some(Technique::NestedNet), ..Recipe::new(1) }).unwrap().position.puzzle;
    let mut position = Position::start(puzzle);
    while !position.values.is_full() {
        let step = steps(&position, Question::Hint).0.remove(0);
        assert_eq!(fault_in(&step, &Candidates::new(&position)), None);
        position.take(&step);
    }
}

#[test]
fn hints_head_for_a_digit_and_say_how_far_it_is() {
    let puzzle = "..14...2....9.8.31....1..65.2.5..6...8..7..4...3..6.7.412.9...65..6.2..4.3.1.42..";
    let mut position = Position::start(puzzle.parse().unwrap());
    let short = explain_in_short(&position, TechniqueSet::ALL, Detail::Whole).steps;
    let mut removals = Vec::new();
    for planned in &short {
        let hint = steps(&position, Question::Hint).0.remove(0);
        assert_eq!((&hint.place, &hint.eliminate), (&planned.place, &planned.eliminate));
        position.take(&hint);
        removals.extend(hint.place.is_empty().then_some(hint));
    }
    let first_wait =
        short.iter().skip_while(|step| !step.place.is_empty()).take_while(|step| step.place.is_empty()).count();
    assert!(position.values.is_full() && (1..=2).contains(&first_wait), "{first_wait}");
    assert!(removals[first_wait - 1].proof.text.text().contains("That opens the cell at row"));
}

#[test]
fn a_wrong_entry_comes_first_and_its_answer_stays_secret() {
    let mut position = start(1, Grade::Easy);
    let (solution, candidates) = (solution_of(&position), position.candidates());
    let cell = Cell::new(candidates.iter().position(|digits| digits.len() > 1).unwrap());
    position.values[cell] = candidates[cell.index()].without(solution[cell].unwrap()).first();
    let Advice::Mistake(mistake) = ask(&position, Question::Hint) else { panic!() };
    assert!(mistake.wrong_entries == [cell] && mistake.stages.iter().all(|stage| stage.drawing.marks.is_empty()));
}

#[test]
fn uniqueness_can_be_turned_off() {
    let position = make(&Recipe { practice: Some(Technique::UniqueRectangle1), ..Recipe::new(1) }).unwrap().position;
    let uses_it = |allowed| {
        explain(&position, allowed, Detail::Text).steps.iter().any(|step| step.technique.family() == Family::Uniqueness)
    };
    assert!(uses_it(TechniqueSet::ALL) && !uses_it(TechniqueSet::ALL.without_family(Family::Uniqueness)));
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    #[test]
    fn no_open_step_removes_a_solution(seed: u64, size in prop::sample::select(vec![6, 9, 9, 9]), rules in 0..6u8, dropped in 0..3usize) {
        let variants = Variants::default().with(Variant::Diagonal, rules == 0).with(Variant::Jigsaw, rules == 1).with(Variant::Killer, rules == 2);
        let puzzle = make(&Recipe { size, variants, grade: Some(Grade::Expert), ..Recipe::new(seed) }).unwrap().position.puzzle;
        let mut givens = puzzle.givens().clone();
        for given in Random::new(seed).shuffled(puzzle.givens().filled()).iter().take(dropped) {
            givens[given.cell] = None;
        }
        let mut position = Position::start(puzzle.with_givens(givens));
        let all = solutions(&position.puzzle, 50, Budget::FULL).solutions;
        let (path, remark) = steps(&position, Question::Path);
        for (at, step) in path.iter().enumerate() {
            let others = if at % 12 == 0 { steps(&position, Question::AllSteps).0 } else { Vec::new() };
            for step in others.iter().chain([step]) {
                prop_assert!(all.iter().all(|solution| keeps(step, solution)), "{}", step.proof.text);
                prop_assert_eq!(fault_in(step, &Candidates::new(&position)), None, "{}", step.proof.text);
            }
            position.take(step);
        }
        prop_assert_eq!((position.values.is_full(), remark.contains("more than one solution")), (all.len() == 1, all.len() > 1));
    }

    #[test]
    fn hints_prove_their_way_through_any_listed_rules(seed: u64, size in prop::sample::select(vec![6, 6, 9]), count in 1..4usize) {
        let mut random = Random::new(seed);
        let rules = (0..count).map(|_| crate::testing::any_rule(size, &mut random)).collect();
        let blank = Puzzle::blank(Geometry::new(Layout { rules, ..Layout::classic(size) }).unwrap());
        let Some(solution) = random_solution(&blank, &mut random, Budget::new(20_000_000)) else { return Ok(()) };
        let mut givens = solution.clone();
        for cell in random.shuffled(blank.geometry().cells()) {
            givens[cell] = None;
            let left = solutions(&blank.with_givens(givens.clone()), 2, Budget::QUICK);
            givens[cell] = solution[cell].filter(|_| !left.complete || left.solutions.len() > 1);
        }
        let mut position = Position::start(blank.with_givens(givens));
        for step in steps(&position, Question::Path).0 {
            prop_assert!(keeps(&step, &solution) && step.technique.family() != Family::Uniqueness, "{}", step.proof.text);
            prop_assert_eq!(fault_in(&step, &Candidates::new(&position)), None, "{}", step.proof.text);
            position.take(&step);
        }
        prop_assert_eq!(position.values, solution);
    }

    #[test]
    fn the_short_path_is_a_proof_and_needs_no_harder_tier(seed: u64, rules in 0..5usize) {
        let variants = Variants::those(|variant| variant as usize == rules);
        let mut position = make(&Recipe { variants, grade: Some(Grade::Expert), ..Recipe::new(seed) }).unwrap().position;
        let hardest = |steps: &[Step]| steps.iter().map(|step| step.technique.tier()).max();
        let short = explain_in_short(&position, TechniqueSet::ALL, Detail::Whole).steps;
        prop_assert!(hardest(&short) <= hardest(&explain(&position, TechniqueSet::ALL, Detail::Text).steps));
        for step in &short {
            prop_assert_eq!(fault_in(step, &Candidates::new(&position)), None, "{}", step.proof.text);
            position.take(step);
        }
        prop_assert!(position.values.is_full());
    }

    #[test]
    fn searching_only_what_changed_finds_what_a_fresh_search_does(seed: u64, rules in 0..5u8) {
        let variants = Variants::default().with(Variant::Diagonal, rules == 0).with(Variant::Jigsaw, rules == 1).with(Variant::Killer, rules == 2);
        let start = make(&Recipe { variants, grade: Some(Grade::Expert), ..Recipe::new(seed) }).unwrap().position;
        let (ladder, mut grid) = (Ladder::new(TechniqueSet::ALL), Candidates::new(&start));
        while let Some(finding) = ladder.next(&grid) {
            let position = grid.position();
            let afresh = ladder.next(&Candidates::new(&position)).unwrap();
            prop_assert_eq!((&finding.premises, &finding.eliminate), (&afresh.premises, &afresh.eliminate));
            finding.apply(&mut grid);
        }
        prop_assert!(grid.empty().is_empty());
    }

    #[test]
    fn a_search_for_the_best_stalls_only_where_no_step_is_open(seed: u64) {
        let recipe = Recipe { practice: Some(Technique::ForcingNet), ..Recipe::new(seed) };
        let position = make(&recipe).unwrap().position;
        let ladder = Ladder::new(TechniqueSet::up_to(Tier::Chains));
        prop_assert!(ladder.all(&Candidates::new(&position), Reach::Every).is_empty());
    }

    #[test]
    fn a_finding_told_late_draws_only_the_victims_that_are_left(seed: u64) {
        let position = make(&Recipe { practice: Some(Technique::Aic), ..Recipe::new(seed) }).unwrap().position;
        let grid = Candidates::new(&position);
        for mut finding in Ladder::new(TechniqueSet::up_to(Tier::Chains)).all(&grid, Reach::Every) {
            let is_pattern = |it| finding.step(&grid).pattern.drawing.marks.iter().any(|mark| mark.candidate == it);
            if finding.eliminate.len() > 1 && !is_pattern(finding.eliminate[0]) {
                let (mut later, gone) = (grid.clone(), finding.eliminate.remove(0));
                later.eliminate(gone);
                let proof = finding.step(&later).proof;
                prop_assert!(proof.drawing.links.iter().all(|link| !link.to.contains(&gone)), "{}", proof.text);
            }
        }
    }

    /// On a grid too large for the solver to judge, a path may run on into a contradiction.
    #[test]
    fn a_position_without_a_solution_has_only_steps_that_change_it(seed: u64, struck in 1..60usize) {
        let mut position = start(seed, Grade::Master);
        let candidates = { let grid = Candidates::new(&position); grid.within(grid.empty()) };
        for gone in Random::new(seed).shuffled(candidates).iter().take(struck) {
            position.struck[gone.cell.index()].insert(gone.digit);
        }
        let grid = Candidates::new(&position);
        for finding in Ladder::new(TechniqueSet::up_to(Tier::Chains)).all(&grid, Reach::Every) {
            let step = finding.step(&grid);
            let mut changes = step.place.iter().chain(&step.eliminate).peekable();
            prop_assert!(changes.peek().is_some() && changes.all(|&it| grid.has(it)), "{}", step.proof.text);
        }
    }

    #[test]
    fn text_alone_is_the_text_of_the_whole_step(seed: u64) {
        let position = start(seed, Grade::Master);
        let [whole, text] = [Detail::Whole, Detail::Text].map(|detail| {
            explain(&position, TechniqueSet::ALL, detail).steps.into_iter().map(|step| step.proof.text).collect::<Vec<_>>()
        });
        prop_assert_eq!(whole, text);
    }

    #[test]
    fn why_gives_a_run_that_settles_the_cell(seed: u64, nth in 0..40usize, grade in prop::sample::select(&Grade::OFFERED[..5])) {
        let mut position = start(seed, grade);
        let cell = position.puzzle.geometry().cells().filter(|&cell| position.values[cell].is_none()).nth(nth).unwrap();
        for step in steps(&position, Question::Why(cell, None)).0 {
            prop_assert_eq!(fault_in(&step, &Candidates::new(&position)), None, "{}", step.proof.text);
            position.take(&step);
        }
        prop_assert_eq!(position.values[cell], solution_of(&position)[cell]);
    }
}
