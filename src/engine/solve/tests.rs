use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::model::grid::{Cage, DigitSet, Geometry, Layout};
use crate::model::validator::{Status, validate};
use crate::testing::seeded;

/// Some cells of a full grid, and some typos. It may have any number of solutions.
pub fn scattered(layout: Layout, clues: usize, typos: usize, random: &mut Random) -> Puzzle {
    let blank = Puzzle::blank(Geometry::new(layout).unwrap());
    let mut givens = random_solution(&blank, random, Budget::FULL).unwrap();
    let cells = random.shuffled(blank.geometry().cells());
    for &cell in &cells[clues..] {
        givens[cell] = None;
    }
    for &cell in &cells[..typos] {
        givens[cell] = Some(Digit::from_index(random.below(blank.size())));
    }
    blank.with_givens(givens)
}

fn is_solution(puzzle: &Puzzle, grid: &Grid) -> bool {
    validate(puzzle, grid).status == Status::Solved
        && puzzle.givens().filled().all(|given| grid[given.cell] == Some(given.digit))
}

/// Every solution, by trying each digit in each cell and asking the validator.
fn by_trial(puzzle: &Puzzle, values: &mut Grid) -> HashSet<Grid> {
    let geometry = puzzle.geometry();
    match (validate(puzzle, values).status, geometry.cells().find(|&cell| values[cell].is_none())) {
        (Status::Conflict, _) => HashSet::new(),
        (_, None) => HashSet::from([values.clone()]),
        (_, Some(cell)) => {
            let mut found = HashSet::new();
            for digit in geometry.digits().iter() {
                values[cell] = Some(digit);
                found.extend(by_trial(puzzle, values));
            }
            values[cell] = None;
            found
        }
    }
}

#[test]
fn every_size_can_be_filled_from_blank() {
    for size in crate::model::recipe::SIZES {
        let blank = Puzzle::blank(Geometry::classic(size).unwrap());
        let Verdict::Multiple(solution) = solve(&blank) else { panic!("{size}×{size}") };
        assert!(is_solution(&blank, &solution.0));
    }
}

#[test]
fn a_spent_budget_gives_no_verdict() {
    for size in [6, 9] {
        let blank = Puzzle::blank(Geometry::classic(size).unwrap());
        assert_eq!(solve_within(&blank, Budget::new(20)), Verdict::Unknown);
    }
}

#[test]
fn a_seed_fills_the_same_grid_each_time() {
    let fill = |seed| random_solution(&Puzzle::blank(Geometry::standard()), &mut Random::new(seed), Budget::QUICK);
    assert_eq!(fill(1), fill(1));
    assert_ne!(fill(1), fill(2));
}

#[test]
fn the_outcome_says_whether_the_player_is_the_cause() {
    let mut position = Position::start("1.3..4..2..3.3.1".parse().unwrap());
    position.struck[1] = DigitSet::from(0b10);
    assert_eq!(outcome(&position), Outcome::None { puzzle_has_one: true });
    let mut position = Position::start("11..............".parse().unwrap());
    position.values[Cell::new(15)] = Digit::new(2, 4);
    assert_eq!(outcome(&position), Outcome::None { puzzle_has_one: false });
}

#[test]
fn a_cage_with_too_many_combinations_to_list_still_keeps_its_sum() {
    let caged = |sum| {
        let cage = Cage { sum: Some(sum), cells: (0..8).map(|at| Cell::new(at * 17)).collect() };
        Puzzle::blank(Geometry::new(Layout { cages: vec![cage], ..Layout::classic(16) }).unwrap())
    };
    let Verdict::Multiple(solution) = solve(&caged(68)) else { panic!() };
    assert!(is_solution(&caged(68), &solution.0));
    assert_eq!(solve(&caged(35)), Verdict::None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fast_path_agrees_with_the_general_solver(seed: u64, clues in 20..45usize, typos in 0..2usize, struck in 0..30) {
        let mut random = Random::new(seed);
        let puzzle = scattered(Layout::classic(9), clues, typos, &mut random);
        let mut pick = || Cell::new(random.below(81)).holding(Digit::from_index(random.below(9)));
        let mut limits = vec![DigitSet::all(9); 81];
        for strike in (0..struck).map(|_| pick()) {
            limits[strike.cell.index()].remove(strike.digit);
        }
        let (puzzle, barred) = (puzzle.with_limits(limits), Some(pick()));

        let (mut one, mut other) = (Budget::FULL, Budget::FULL);
        let plain = general::search(&puzzle, barred, None, 50, &mut one);
        let fast = classic::search(&puzzle, barred, None, 50, &mut other).unwrap_or(plain.clone());
        prop_assert!(fast.solutions.iter().all(|grid| is_solution(&puzzle, grid)));
        let [fast_set, plain_set] = [&fast, &plain].map(|found| found.solutions.iter().collect::<HashSet<_>>());
        prop_assert_eq!(fast_set.len(), plain_set.len());
        prop_assert!(plain_set.len() == 50 || fast.complete && fast_set == plain_set);
    }

    #[test]
    fn variants_have_the_solutions_that_trial_finds(seed: u64, diagonals: [bool; 2], jigsaw: bool, clues in 0..5usize) {
        let mut random = Random::new(seed);
        let regions = jigsaw.then(|| b"aaabacbbcccbdddd".to_vec());
        let full = scattered(Layout::classic(4), 16, 0, &mut random);
        let cage = |cells: &[Cell]| {
            let sum = cells.iter().filter_map(|&cell| full.givens()[cell]).map(Digit::value).sum::<usize>() as u16;
            Cage { sum: Some(sum).filter(|sum| sum % 4 != 0), cells: cells.to_vec() }
        };
        let cells = random.shuffled(full.geometry().cells());
        let cages = cells.chunks(1 + random.below(3)).take(random.below(4)).map(cage).collect();
        let rules = (0..random.below(3)).map(|_| crate::testing::any_rule(4, &mut random)).collect();
        let geometry = Geometry::new(Layout { regions, diagonals, cages, rules, ..Layout::classic(4) });
        let Ok(geometry) = geometry else { return Ok(()) };
        let mut givens = full.givens().clone();
        for &cell in &cells[..16 - clues] {
            givens[cell] = None;
        }

        let found = solutions(&Puzzle::new(geometry.clone(), givens.clone()), usize::MAX, Budget::FULL);
        let wanted = by_trial(&Puzzle::blank(geometry), &mut givens);
        prop_assert!(found.complete && found.solutions.len() == wanted.len());
        prop_assert_eq!(HashSet::from_iter(found.solutions), wanted);
    }
}
