use proptest::prelude::*;

use super::ladder::{Ladder, Reach};
use super::testing::oracle::fault_in;
use super::testing::sketch::Sketch;
use super::*;
use crate::engine::generate::make;
use crate::engine::solve::{Budget, random_solution, solutions};
use crate::model::advice::{Advice, Inquiry, Question, Reader};
use crate::model::grid::{Candidate, Cell, Geometry, Grid, Layout, Position, Puzzle};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant, Variants};
use crate::model::step::{Family, Grade, Role, Step, Technique, TechniqueSet, Tier};

fn ask(position: &Position, question: Question) -> Advice {
    advise(position, &Inquiry { question, techniques: TechniqueSet::ALL })
}

fn steps(position: &Position, question: Question) -> (Vec<Step>, String) {
    match ask(position, question) {
        Advice::Steps { steps, remark } => (steps, remark.text.text()),
        Advice::Hint { steps, .. } => (steps, String::new()),
        Advice::Mistake(_) => panic!("a mistake"),
    }
}

/// Every hint to the solution for a player who applies each, with its number in its plan and the plan's length.
fn hints_from(mut position: Position) -> Vec<(Step, usize, usize)> {
    let (mut reader, mut hints) = (Reader::default(), Vec::new());
    while let Advice::Hint { mut steps, plan } = ask(&position, Question::Hint(reader)) {
        assert_eq!(fault_in(&steps[0], &Candidates::new(&position)), None, "{}", steps[0].text());
        position.take(&steps[0]);
        hints.push((steps.remove(0), plan.steps_done + 1, plan.steps));
        reader = Reader { plan: Some(plan), ..Reader::default() };
    }
    assert!(position.values.is_full());
    hints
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
    assert!(hints_from(Position::start(puzzle)).iter().any(|hint| hint.0.technique == Technique::NestedNet));
}

#[test]
fn hints_head_for_a_digit_and_say_how_far_it_is() {
    let puzzle = "..14...2....9.8.31....1..65.2.5..6...8..7..4...3..6.7.412.9...65..6.2..4.3.1.42..";
    let hints = hints_from(Position::start(puzzle.parse().unwrap()));
    let removals: Vec<_> = hints.iter().filter(|hint| hint.0.place.is_empty()).take(2).collect();
    assert_eq!([0, 1].map(|at| (removals[at].1, removals[at].2)), [(1, 2), (2, 2)]);
    let outlook = removals[0].0.outlook.text();
    let goal = outlook.strip_prefix("Step 1 of 2, towards ").unwrap();
    assert!(removals[1].0.outlook.text().ends_with(goal), "{}", removals[1].0.outlook);
    assert!(!removals[0].0.look.text.text().contains(goal));
}

#[test]
fn a_killer_starts_with_the_rule_of_45() {
    let mut position =
        Sketch::caged("4=r5c1,r5c2 18=r1c1,r1c2,r1c3,r1c4 20=r1c5,r1c6,r1c7,r1c8 17=r9c1,r9c2").position();
    let path = explain(&position, TechniqueSet::up_to(Tier::Subsets), Detail::Text).steps;
    assert_eq!((path[0].technique, path[0].place.len()), (Technique::InnieOutie, 1));
    assert_eq!((path[1].technique, path[1].lines.len()), (Technique::CageCombination, 2));

    // Notes that show what the sums allow are not told it again.
    position.take(&path[0]);
    let mut noted = position.clone();
    noted.take(&path[1]);
    let told = steps(&position, Question::Hint(Reader { notes: noted.candidates(), plan: None })).0;
    assert!(told.len() > 1 && told[0].eliminate == path[1].eliminate);
}

#[test]
fn a_wrong_entry_comes_first_and_its_answer_stays_secret() {
    let mut position = start(1, Grade::Easy);
    let (solution, candidates) = (solution_of(&position), position.candidates());
    let cell = Cell::new(candidates.iter().position(|digits| digits.len() > 1).unwrap());
    position.values[cell] = candidates[cell.index()].without(solution[cell].unwrap()).first();
    let Advice::Mistake(mistake) = ask(&position, Question::Hint(Reader::default())) else { panic!() };
    assert!(mistake.wrong_entries == [cell] && mistake.stages.iter().all(|stage| stage.drawing.marks().count() == 0));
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
            let others = if at % 12 == 0 { open_steps(&position, TechniqueSet::ALL) } else { Vec::new() };
            for step in others.iter().chain([step]) {
                prop_assert!(all.iter().all(|solution| keeps(step, solution)), "{}", step.text());
                prop_assert_eq!(fault_in(step, &Candidates::new(&position)), None, "{}", step.text());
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
            prop_assert!(keeps(&step, &solution) && step.technique.family() != Family::Uniqueness, "{}", step.text());
            prop_assert_eq!(fault_in(&step, &Candidates::new(&position)), None, "{}", step.text());
            position.take(&step);
        }
        prop_assert_eq!(position.values, solution);
    }

    #[test]
    fn hints_keep_to_the_short_path_and_need_no_harder_tier(seed: u64, rules in 0..5usize) {
        let variants = Variants::those(|variant| variant as usize == rules);
        let position = make(&Recipe { variants, grade: Some(Grade::Expert), ..Recipe::new(seed) }).unwrap().position;
        let hardest = |steps: &[Step]| steps.iter().map(|step| step.technique.tier()).max();
        let short = explain_in_short(&position, TechniqueSet::ALL, Detail::Whole).steps;
        prop_assert!(hardest(&short) <= hardest(&explain(&position, TechniqueSet::ALL, Detail::Text).steps));
        let hints = hints_from(position);
        prop_assert!(hints.iter().map(|hint| &hint.0.proof.text).eq(short.iter().map(|step| &step.proof.text)));
        for pair in hints.windows(2).filter(|pair| pair[0].1 < pair[0].2) {
            prop_assert_eq!((pair[1].1, pair[1].2), (pair[0].1 + 1, pair[0].2));
        }
    }

    #[test]
    fn all_steps_come_by_technique_with_digits_first_and_no_repeats(seed: u64) {
        let position = make(&Recipe { practice: Some(Technique::XyWing), ..Recipe::new(seed) }).unwrap().position;
        let listed = steps(&position, Question::AllSteps).0;
        let groups: Vec<&[Step]> = listed.chunk_by(|one, other| one.technique == other.technique).collect();
        prop_assert_eq!(groups.len(), listed.iter().map(|step| step.technique).collect::<TechniqueSet>().iter().count());
        prop_assert!(groups.iter().map(|group| !group[0].gives_digit()).is_sorted());
        prop_assert!(groups.iter().all(|group| group.iter().map(|step| !step.gives_digit()).is_sorted()));
        let alike = |step: &Step| listed.iter().filter(|it| (&it.place, &it.eliminate) == (&step.place, &step.eliminate)).count();
        prop_assert!(listed.iter().all(|step| alike(step) == 1));
        let is_listed = |gone: &Candidate| {
            listed.iter().any(|step| step.eliminate.contains(gone) || step.place.iter().any(|it| it.cell == gone.cell))
        };
        prop_assert!(open_steps(&position, TechniqueSet::ALL).iter().flat_map(|step| &step.eliminate).all(is_listed));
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
            let is_pattern = |it| finding.step(&grid).proof.drawing.marks().any(|mark| mark.0 == it && mark.1 != Role::Eliminated);
            if finding.eliminate.len() > 1 && !is_pattern(finding.eliminate[0]) {
                let (mut later, gone) = (grid.clone(), finding.eliminate.remove(0));
                later.eliminate(gone);
                let proof = finding.step(&later).proof;
                prop_assert!(proof.drawing.links().all(|link| !link.to.contains(&gone)), "{}", proof.text);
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
            prop_assert!(changes.peek().is_some() && changes.all(|&it| grid.has(it)), "{}", step.text());
        }
    }

    #[test]
    fn text_alone_is_the_text_of_the_whole_step(seed: u64) {
        let position = start(seed, Grade::Master);
        let [whole, text] = [Detail::Whole, Detail::Text].map(|detail| {
            explain(&position, TechniqueSet::ALL, detail).steps.into_iter().map(|step| Step { outlook: Default::default(), ..step }.text()).collect::<Vec<_>>()
        });
        prop_assert_eq!(whole, text);
    }

    #[test]
    fn why_gives_a_run_that_settles_the_cell(seed: u64, nth in 0..40usize, grade in prop::sample::select(&Grade::OFFERED[..5])) {
        let mut position = start(seed, grade);
        let cell = position.puzzle.geometry().cells().filter(|&cell| position.values[cell].is_none()).nth(nth).unwrap();
        for step in steps(&position, Question::Why(cell, None)).0 {
            prop_assert_eq!(fault_in(&step, &Candidates::new(&position)), None, "{}", step.text());
            position.take(&step);
        }
        prop_assert_eq!(position.values[cell], solution_of(&position)[cell]);
    }
}
