//! The project's benchmarks, which run natively and in wasm alike. `scripts/bench` runs both.

mod timings;

use std::error::Error;

use timings::{Clock, Timings};

use crate::engine::format::{Importer, Origin};
use crate::engine::{generate, logic, solve};
use crate::model::advice::{Advice, Inquiry, Question, Reader};
use crate::model::grid::{Cell, Digit, Position, Puzzle};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, SIZES, Variant, Variants};
use crate::model::scanning::LONGEST_SIDE;
use crate::model::step::{Grade, Technique, TechniqueSet};
use crate::scan::sample::Sample;
use crate::scan::scan;

type Benchmark = fn(&[Puzzle], Clock) -> Vec<String>;

const BENCHMARKS: [(&str, Benchmark); 10] = [
    ("solve", solving),
    ("shuffles", shuffles),
    ("hint", hinting),
    ("explain", explaining),
    ("generate", generating),
    ("variants", making_variants),
    ("rules", with_rules),
    ("practice", practising),
    ("import", importing),
    ("scan", scanning),
];

/// Runs the benchmark with this name, or all of them, on the puzzles in `file` or else on generated ones.
/// `now` gives milliseconds.
pub fn run(name: &str, file: &[u8], now: Clock) -> Result<String, Box<dyn Error>> {
    let chosen: Vec<_> = BENCHMARKS.iter().filter(|(own, _)| name == "all" || *own == name).collect();
    if chosen.is_empty() {
        return Err(
            format!("there is no benchmark “{name}”: choose all, {}", BENCHMARKS.map(|it| it.0).join(", ")).into()
        );
    }
    let puzzles = if file.is_empty() { (0..200).map(master).collect::<Result<_, _>>()? } else { read(file)? };
    Ok(chosen.iter().flat_map(|(_, benchmark)| benchmark(&puzzles, now)).collect::<Vec<_>>().join("\n"))
}

fn master(seed: u64) -> Result<Puzzle, Box<dyn Error>> {
    Ok(generate::make(&Recipe { grade: Some(Grade::Master), ..Recipe::new(seed) })?.position.puzzle)
}

fn read(file: &[u8]) -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let mut importer = Importer::new(None, Origin::File);
    importer.feed(file);
    importer.feed(&[]);
    std::iter::from_fn(|| importer.next_found())
        .map(|it| {
            Ok(it.readings.map_err(|cause| format!("line {}: {cause}", it.line))?.remove(0).document.position.puzzle)
        })
        .collect()
}

fn solving(puzzles: &[Puzzle], now: Clock) -> Vec<String> {
    let mut timings = Timings::new(now);
    for puzzle in puzzles {
        let repeats = if puzzle.size() <= 9 { 20 } else { 1 };
        timings.time_each(repeats, || solve::solve(puzzle));
    }
    vec![timings.line("solve")]
}

/// The tail: each classic 9×9 with its lines, bands and digits in many orders.
fn shuffles(puzzles: &[Puzzle], now: Clock) -> Vec<String> {
    let (mut timings, mut random) = (Timings::new(now), Random::new(1));
    let classic = puzzles.iter().filter(|it| it.size() == 9 && it.geometry().layout().is_classic());
    for puzzle in classic.cycle().take(20_000) {
        let mut lines = || -> Vec<usize> {
            random.shuffled(0..3).into_iter().flat_map(|band| random.shuffled(3 * band..3 * band + 3)).collect()
        };
        let (rows, columns, digits) = (lines(), lines(), random.shuffled((0..9).map(Digit::from_index)));
        let (down, across) = if random.below(2) == 0 { (9, 1) } else { (1, 9) };
        let value = |at: usize| {
            puzzle.givens()[Cell::new(rows[at / 9] * down + columns[at % 9] * across)].map(|it| digits[it.index()])
        };
        let shuffled = puzzle.with_givens((0..81).map(value).collect());
        timings.time_each(3, || solve::solve(&shuffled));
    }
    vec![timings.line("solve a shuffle")]
}

/// Every hint from the start to the solution, as the page asks for it.
fn hinting(puzzles: &[Puzzle], now: Clock) -> Vec<String> {
    vec![hints(puzzles, TechniqueSet::ALL, now)]
}

fn hints(puzzles: &[Puzzle], techniques: TechniqueSet, now: Clock) -> String {
    let mut timings = Timings::new(now);
    for puzzle in puzzles {
        let (mut position, mut reader) = (Position::start(puzzle.clone()), Reader::default());
        while let inquiry = (Inquiry { question: Question::Hint(reader), techniques })
            && let Advice::Hint { steps, plan } = timings.time(|| logic::advise(&position, &inquiry))
        {
            position.take(&steps[0]);
            reader = Reader { plan: Some(plan), ..Reader::default() };
        }
    }
    timings.line("hint")
}

fn explaining(puzzles: &[Puzzle], now: Clock) -> Vec<String> {
    let mut timings = Timings::new(now);
    for puzzle in puzzles {
        _ = timings.time(|| logic::explain(&Position::start(puzzle.clone()), TechniqueSet::ALL, logic::Detail::Text))
    }
    vec![timings.line("explain")]
}

fn making(name: &str, count: u64, recipe: &Recipe, now: Clock) -> String {
    let mut timings = Timings::new(now);
    for seed in 0..count {
        _ = timings.time(|| generate::make(&Recipe { seed, ..recipe.clone() }));
    }
    timings.line(&format!("generate {name}"))
}

fn generating(_: &[Puzzle], now: Clock) -> Vec<String> {
    let graded = |grade| Recipe { grade: Some(grade), ..Recipe::new(0) };
    let grades = Grade::OFFERED.map(|grade| making(grade.id(), 100, &graded(grade), now));
    let variants = Variant::BASIC.iter().map(|&variant| {
        let variants = Variants::NONE.with(variant, true);
        making(&format!("hard {}", variant.id()), 21, &Recipe { variants, ..graded(Grade::Hard) }, now)
    });
    let large = SIZES.into_iter().filter(|&size| size >= 16);
    let sizes = large.map(|size| making(&format!("{size}×{size}"), 5, &Recipe { size, ..graded(Grade::Hard) }, now));
    grades.into_iter().chain(variants).chain(sizes).collect()
}

fn variant_recipe(variant: Variant, grade: Grade, seed: u64) -> Recipe {
    Recipe { variants: Variants::NONE.with(variant, true), grade: Some(grade), ..Recipe::new(seed) }
}

fn making_variants(_: &[Puzzle], now: Clock) -> Vec<String> {
    let levels = |&variant: &Variant| {
        let name = |grade: Grade| format!("{} {}", grade.id(), variant.id());
        [Grade::Easy, Grade::Medium, Grade::Hard]
            .map(|grade| making(&name(grade), 20, &variant_recipe(variant, grade, 0), now))
    };
    Variant::LISTED.iter().flat_map(levels).collect()
}

/// Proving one solution, and every hint, on the puzzles that list rules, or else on generated ones.
fn with_rules(puzzles: &[Puzzle], now: Clock) -> Vec<String> {
    let mut listed: Vec<Puzzle> =
        puzzles.iter().filter(|it| !it.geometry().layout().rules.is_empty()).cloned().collect();
    if listed.is_empty() {
        let recipes =
            Variant::LISTED.iter().flat_map(|&it| (0..5).map(move |seed| variant_recipe(it, Grade::Hard, seed)));
        listed.extend(recipes.filter_map(|recipe| Some(generate::make(&recipe).ok()?.position.puzzle)));
    }
    let mut timings = Timings::new(now);
    timings.time_each(3, || listed.iter().map(solve::solve).collect::<Vec<_>>());
    // A few real puzzles take minutes of nested nets, so hints stop where those begin.
    let techniques = TechniqueSet::ALL.keeping(|technique| technique != Technique::NestedNet);
    vec![timings.line(&format!("solve all {}", listed.len())), hints(&listed, techniques, now)]
}

fn practising(_: &[Puzzle], now: Clock) -> Vec<String> {
    Technique::TAUGHT
        .iter()
        .map(|&it| making(it.id(), 5, &Recipe { practice: Some(it), ..Recipe::new(0) }, now))
        .collect()
}

fn importing(puzzles: &[Puzzle], now: Clock) -> Vec<String> {
    let time = |count: usize| {
        let text: String = puzzles.iter().cycle().take(count).map(|puzzle| format!("{puzzle}\n")).collect();
        let (mut timings, mut importer) = (Timings::new(now), Importer::new(None, Origin::File));
        timings.time(|| {
            let mut found = 0;
            for chunk in text.as_bytes().chunks(1 << 16).chain([&[][..]]) {
                importer.feed(chunk);
                found += std::iter::from_fn(|| importer.next_found()).count();
            }
            found
        });
        timings.line(&format!("import {count} lines"))
    };
    [10_000, 100_000].map(time).to_vec()
}

/// Drawn photos, as large as the page makes them, and on their sides.
fn scanning(puzzles: &[Puzzle], now: Clock) -> Vec<String> {
    let mut timings = Timings::new(now);
    for puzzle in puzzles.iter().filter(|puzzle| puzzle.size() <= 9).take(8) {
        let mut sample = Sample::of(&puzzle.to_string()).photographed();
        sample.corners.rotate_left(1);
        if let Some(photo) = sample.photo(LONGEST_SIDE as usize) {
            _ = timings.time(|| scan(&photo, None));
        }
    }
    vec![timings.line("scan")]
}
