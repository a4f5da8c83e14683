//! Remakes `stock.txt` and shows how `daily.txt` was made. Run with `cargo test --release restock -- --ignored`.

use super::clues::{Standard, dig, orbits};
use super::graded::{draft, is_typical};
use crate::grid::{Candidate, Cell, Position, Puzzle};
use crate::logic::{Profile, position_needing, techniques_on_path};
use crate::protocol::Recipe;
use crate::random::Random;
use crate::solve::{Budget, Verdict, random_solution, solve, solve_within};
use crate::step::{Family, Grade, Technique, TechniqueSet, Tier};

const SAMPLE: usize = 20_000;
/// A technique that fewer of the sample need is stocked.
const COMMON_FROM: usize = 150;
const STOCKED: usize = 6;
const DAYS: usize = 400;

/// The puzzle with a clue or two moved, if that leaves one solution, and without any that it no longer needs.
fn neighbour(puzzle: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let (mut givens, moved) = (puzzle.givens().clone(), 1 + random.below(2));
    random.shuffled(puzzle.givens().filled())[..moved].iter().for_each(|given| givens[given.cell] = None);
    let solution = random_solution(&puzzle.with_givens(givens.clone()), random, Budget::QUICK)?;
    for cell in (0..moved + random.below(3)).map(|_| Cell::new(random.below(81))) {
        givens[cell] = solution[cell];
    }
    let next = Some(puzzle.with_givens(givens)).filter(|next| matches!(solve(next), Verdict::Unique(_)))?;
    let given: Vec<_> = orbits(81, false, random).into_iter().filter(|it| it.iter().all(|cell| next.givens()[cell].is_some())).collect();
    Some(dig(&next, &given, Standard::OneSolution(Budget::QUICK), 0))
}

/// Higher when fewer of its candidates fail as soon as they are tried.
fn toughness(puzzle: &Puzzle) -> i32 {
    let candidates = Position::start(puzzle.clone()).candidates();
    let tries = puzzle
        .geometry()
        .cells()
        .flat_map(|cell| candidates[cell.index()].iter().map(move |digit| cell.holding(digit)));
    let score = |tried: Candidate| {
        let mut givens = puzzle.givens().clone();
        givens[tried.cell] = Some(tried.digit);
        if solve_within(&puzzle.with_givens(givens), Budget::new(1)) == Verdict::Unknown { 1 } else { -6 }
    };
    tries.map(score).sum()
}

/// Chance alone never finds one, so this climbs towards puzzles that single suppositions cannot open.
fn needing_a_nested_net(seed: u64) -> Puzzle {
    let mut random = Random::new(seed);
    let nets = TechniqueSet::up_to(Tier::Subsets).with(Technique::ForcingChain).with(Technique::ForcingNet);
    let (mut best, mut score) = (draft(&Recipe::new(0), nets, &mut random).unwrap(), i32::MIN);
    loop {
        let Some(next) = neighbour(&best, &mut random) else { continue };
        let next_score = toughness(&next);
        if next_score + random.below(24) as i32 >= score && next != best {
            if Profile::of(&next, nets).is_none() && position_needing(&next, Technique::NestedNet).is_some() {
                return next;
            }
            (best, score) = (next, next_score); if random.below(300)==0 {eprintln!("{score} {best}");}
        }
    }
}

#[test]
#[ignore]
fn only_nested() {
    for at in 0..6 {
        println!("nested-net {}", needing_a_nested_net(at));
    }
}

#[test]
#[ignore = "it takes minutes, and rewrites a source file"]
fn stock() {
    let (mut random, plain) = (Random::new(1), TechniqueSet::up_to(Tier::Chains));
    let mut shelves: Vec<Vec<(bool, Puzzle)>> = vec![Vec::new(); Technique::ALL.len()];
    let mut counts = [0; Technique::ALL.len()];
    let mut consider = |puzzle: &Puzzle, allowed, is_sample: bool| {
        let (used, left) = techniques_on_path(puzzle, allowed);
        for technique in used.iter() {
            let is_pure = left == 0 && used.iter().all(|other| other.tier() <= technique.tier());
            counts[technique as usize] += usize::from(is_pure && is_sample);
            let shelf = &mut shelves[technique as usize];
            let rivals = shelf.iter().filter(|(was_pure, _)| *was_pure >= is_pure).count();
            if rivals < STOCKED
                && shelf.iter().all(|it| it.1 != *puzzle)
                && position_needing(puzzle, technique).is_some()
            {
                shelf.insert(if is_pure { 0 } else { shelf.len() }, (is_pure, puzzle.clone()));
            }
        }
    };
    let fresh = |random: &mut Random| draft(&Recipe::new(0), plain, random).unwrap();
    (0..SAMPLE).for_each(|_| consider(&fresh(&mut random), TechniqueSet::ALL, true));
    (0..20 * SAMPLE).for_each(|_| consider(&fresh(&mut random), TechniqueSet::up_to(Tier::Patterns), false));
    (0..STOCKED).for_each(|at| consider(&needing_a_nested_net(at as u64), TechniqueSet::ALL, false));
    let rare = Technique::ALL.iter().filter(|it| counts[**it as usize] < COMMON_FROM && it.family() != Family::Cage);
    let lines = rare
        .flat_map(|it| shelves[*it as usize].iter().take(STOCKED).map(|(_, puzzle)| format!("{} {puzzle}\n", it.id())));
    std::fs::write("src/generate/stock.txt", lines.collect::<String>()).unwrap();
}

/// The list must never be remade, since past days would change. This only writes one where there is none.
#[test]
#[ignore = "it takes a minute"]
fn daily() {
    let line = |grade: Grade| {
        let fits = |seed: &u64| {
            let puzzle = super::daily::from_seed(*seed, grade == Grade::Beginner);
            Profile::of(&puzzle, TechniqueSet::up_to(grade.tier()))
                .is_some_and(|it| it.grade == grade && is_typical(&it))
        };
        let seeds: Vec<u64> = [0].into_iter().chain((1..).filter(fits).take(DAYS)).collect();
        let gaps: String = seeds.windows(2).map(|pair| format!(" {}", pair[1] - pair[0])).collect();
        format!("{}{gaps}\n", grade.id())
    };
    if !std::fs::exists("src/generate/daily.txt").unwrap() {
        std::fs::write("src/generate/daily.txt", Grade::OFFERED.map(line).concat()).unwrap();
    }
}
