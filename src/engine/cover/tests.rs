use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const PLENTY: u64 = u64::MAX;

fn queens(size: usize) -> Problem {
    let mut problem = Problem::new(2 * size, 4 * size);
    for (row, column) in (0..size * size).map(|at| (at / size, at % size)) {
        problem.add_option([row, size + column, 2 * size + row + column, 5 * size + row - column]).unwrap();
    }
    problem
}

#[test]
fn eight_queens_have_92_solutions() {
    let covers = queens(8).solve(usize::MAX, PLENTY);
    assert_eq!((covers.solutions.len(), covers.complete), (92, true));
}

#[test]
fn pentominoes_fill_3_by_20_in_8_ways() {
    let shapes =
        "##### ####/# ####/.# ###/..## ###/## ###/#.# ###/#/# ###/.#/.# ##/.#/.## ##/.##/.# ##/.##/..# .#/###/.#";
    let mut problem = Problem::new(60 + 12, 0);
    for (piece, shape) in shapes.split(' ').enumerate() {
        let rows = (0i32..).zip(shape.split('/'));
        let mut squares: Vec<_> =
            rows.flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (y, x as i32))).collect();
        let mut placements = std::collections::BTreeSet::new();
        for turn in 0..8 {
            squares = squares.iter().map(|&(y, x)| if turn == 4 { (x, y) } else { (x, -y) }).collect();
            squares.sort_unstable();
            for (top, left) in (-4..7).flat_map(|top| (-4..24).map(move |left| (top, left))) {
                let moved = squares.iter().map(|&(y, x)| (top + y, left + x));
                if moved.clone().all(|(y, x)| (0..3).contains(&y) && (0..20).contains(&x)) {
                    placements.insert(moved.map(|(y, x)| (y * 20 + x) as usize).collect::<Vec<_>>());
                }
            }
        }
        for placement in placements {
            problem.add_option(placement.into_iter().chain([60 + piece])).unwrap();
        }
    }
    let covers = problem.solve(usize::MAX, PLENTY);
    assert_eq!((covers.solutions.len(), covers.complete), (8, true));
}

#[test]
fn learning_proves_that_nine_pigeons_do_not_fit_eight_holes() {
    let mut problem = Problem::new(9, 8);
    for at in 0..72 {
        _ = problem.add_option([at / 8, 9 + at % 8]);
    }
    assert_eq!(problem.solve(1, PLENTY), Covers { solutions: Vec::new(), complete: true });
}

#[test]
fn learning_alone_finds_the_92_ways_of_eight_queens() {
    let covers = queens(8).search_with_patience(0, usize::MAX, &mut Budget::new(PLENTY), &mut ());
    assert_eq!((covers.solutions.len(), covers.complete), (92, true));
}

#[test]
fn a_search_stops_at_its_limit_or_its_budget() {
    let limited = queens(8).solve(5, PLENTY);
    assert_eq!((limited.solutions.len(), limited.complete), (5, false));
    assert_eq!(queens(8).solve(5, 10), Covers::default());
}

#[test]
fn a_bad_option_is_refused() {
    let mut problem = Problem::new(2, 1);
    assert_eq!(problem.add_option([0, 3]), Err(OptionError::Unknown(3)));
    assert_eq!(problem.add_option([1, 0, 1]), Err(OptionError::Repeated(1)));
    assert_eq!(problem.add_option([2]), Err(OptionError::NoPrimary));
    assert_eq!(problem.add_option([]), Err(OptionError::NoPrimary));
    assert_eq!(problem.add_option([0, 1]), Ok(0));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solutions_are_the_subsets_that_cover(masks in prop::collection::vec((0..5u32, 0..128u32, 0..128u32), 0..12)) {
        let masks: Vec<u32> = masks.iter().map(|(primary, a, b)| 1 << primary | a & b).collect();
        let mut problem = Problem::new(5, 2);
        for &mask in &masks {
            problem.add_option(crate::model::grid::bits(mask)).unwrap();
        }
        let is_cover = |subset: &Vec<usize>| {
            let union = subset.iter().try_fold(0, |met, &at| (met & masks[at] == 0).then_some(met | masks[at]));
            union.is_some_and(|met| met & 31 == 31)
        };
        let subsets = (0..1 << masks.len()).map(|subset| crate::model::grid::bits(subset).collect());
        let mut wanted: Vec<Vec<usize>> = subsets.filter(is_cover).collect();
        wanted.sort();
        // With no patience the learning search does it all, and with a little it takes over on the way.
        for patience in [0, 1, u64::MAX] {
            let mut covers = problem.search_with_patience(patience, usize::MAX, &mut Budget::new(PLENTY), &mut ());
            covers.solutions.sort();
            prop_assert_eq!(covers, Covers { solutions: wanted.clone(), complete: true });
        }
    }
}
