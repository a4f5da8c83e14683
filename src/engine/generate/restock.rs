//! Remakes `stock.txt` and `extremes.txt`, and shows how `daily.txt` was made.
//! Run with `cargo test --release restock -- --ignored`.

use super::graded::{draft, is_typical};
use super::planting::planted;
use crate::engine::logic::{Profile, position_needing, techniques_on_path};
use crate::model::grid::Puzzle;
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant, Variants};
use crate::model::step::{Family, Grade, Technique, TechniqueSet, Tier};

const SAMPLE: usize = 20_000;
/// A technique that fewer of the sample need is stocked.
const COMMON_FROM: usize = 100;
const STOCKED: usize = 6;
const EXTREMES: usize = 60;
const DAYS: usize = 400;

/// Not one classic puzzle in millions needs a nested net, and sparse diagonal ones sometimes do.
fn needing_nested_nets(random: &mut Random) -> impl Iterator<Item = Puzzle> {
    let variants = Variants::default().with(Variant::Diagonal, true);
    let recipe = Recipe { variants, symmetric: false, ..Recipe::new(0) };
    let nets = TechniqueSet::up_to(Tier::Subsets).with(Technique::ForcingChain).with(Technique::ForcingNet);
    let drafts = std::iter::repeat_with(move || draft(&recipe, TechniqueSet::ALL, random)).flatten();
    drafts.filter(move |it| Profile::of(it, nets).is_none() && position_needing(it, Technique::NestedNet).is_some())
}

/// More than are stocked, so that those which need no forcing can go first.
fn planted_needing(technique: Technique, random: &mut Random) -> Vec<Puzzle> {
    let drafts = std::iter::repeat_with(|| planted(technique, random)).flatten();
    let needs_it = |it: &Puzzle| techniques_on_path(it, TechniqueSet::up_to(Tier::Chains)).0.contains(technique);
    drafts.filter(needs_it).take(3 * STOCKED).collect()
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
    for _ in 0..SAMPLE {
        consider(&fresh(&mut random), TechniqueSet::ALL, true);
    }
    for _ in 0..20 * SAMPLE {
        consider(&fresh(&mut random), TechniqueSet::up_to(Tier::Patterns), false);
    }
    for it in needing_nested_nets(&mut Random::new(1)).take(STOCKED) {
        consider(&it, TechniqueSet::ALL, false);
    }
    for technique in [Technique::SkLoop, Technique::Exocet, Technique::MultiSectorLockedSet] {
        for it in planted_needing(technique, &mut Random::new(1)) {
            consider(&it, TechniqueSet::ALL, false);
        }
    }
    let rare = Technique::TAUGHT.iter().filter(|it| counts[**it as usize] < COMMON_FROM && it.family() != Family::Cage);
    let lines = rare.flat_map(|it| {
        shelves[*it as usize]
            .iter()
            .take(STOCKED)
            .map(|(_, puzzle)| format!("{} {}\n", it.id(), crate::model::link::write(puzzle)))
    });
    std::fs::write("src/engine/generate/stock.txt", lines.collect::<String>()).unwrap();
}

#[test]
#[ignore = "it takes a quarter of an hour, and rewrites a source file"]
fn extremes() {
    let (mut random, plain) = (Random::new(2), TechniqueSet::up_to(Tier::Chains));
    let drafts = std::iter::repeat_with(|| draft(&Recipe::new(0), plain, &mut random)).flatten();
    let is_extreme =
        |it: &Puzzle| Profile::of(it, plain).is_none() && position_needing(it, Technique::ForcingChain).is_some();
    let lines = drafts.filter(is_extreme).take(EXTREMES).map(|it| crate::model::link::write(&it) + "\n");
    std::fs::write("src/engine/generate/extremes.txt", lines.collect::<String>()).unwrap();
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
    if !std::fs::exists("src/engine/generate/daily.txt").unwrap() {
        std::fs::write("src/engine/generate/daily.txt", Grade::OFFERED.map(line).concat()).unwrap();
    }
}
