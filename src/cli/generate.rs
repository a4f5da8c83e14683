//! The `generate` command.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;

use super::arguments::{Generation, allowed};
use super::output::{Answers, Output};
use super::pipeline;
use crate::engine::format;
use crate::model::exchange::Format;
use crate::model::message::{Message, msg};
use crate::model::random::Random;
use crate::model::step::{Family, TechniqueSet};
use crate::{Generator, Grade, Position, Technique, Variant};

/// So many repeats in a row mean that there are no more puzzles of the kind.
const MOST_REPEATS: u32 = 1000;
/// Repeats are looked for among this many puzzles, so that memory stays flat.
const MOST_REMEMBERED: usize = 1 << 20;

/// Each puzzle has a seed of its own, so the output does not depend on the number of cores.
pub fn run(options: &Generation, output: &mut Output) -> io::Result<()> {
    if let Some(technique) = options.technique.filter(|it| options.no_uniqueness && it.family() == Family::Uniqueness) {
        let cause = msg::command_needs_uniqueness(technique.id());
        return Err(io::Error::other(cause));
    }
    let generator = generator(options);
    let hasher = RandomState::new();
    let mut seeds = Random::new(options.seed.unwrap_or_else(|| hasher.hash_one(())));
    let (mut seen, mut made, mut repeats) = (HashSet::new(), 0, 0);
    let mut reported = Vec::new();
    output.expect(Some(options.count));
    while made < options.count {
        let mut missing = made..options.count;
        let take = |most| Ok(missing.by_ref().take(most).map(|_| seeds.next_u64()).collect());
        let work = |seeds: Vec<u64>| seeds.into_iter().map(|seed| make(&generator, seed)).collect();
        pipeline::run(take, work, |lines: Result<Vec<(String, Grade)>, Message>| {
            let mut answers = Answers::default();
            for (line, Grade(grade)) in lines.map_err(io::Error::other)? {
                let hash = hasher.hash_one(&line);
                let is_new = if seen.len() < MOST_REMEMBERED { seen.insert(hash) } else { !seen.contains(&hash) };
                repeats = if is_new { 0 } else { repeats + 1 };
                if is_new {
                    made += 1;
                    answers.begin(0, made);
                    answers.say(line);
                    if let Some(asked) = options.grade.filter(|&asked| asked != grade && !reported.contains(&grade)) {
                        reported.push(grade);
                        answers.remark(msg::command_nearest_grade(asked.id(), grade.id()));
                    }
                }
            }
            output.write(answers)?;
            match repeats {
                MOST_REPEATS.. => Err(io::Error::other(msg::command_too_few(made as usize))),
                _ => Ok(()),
            }
        })?;
    }
    Ok(())
}

fn generator(options: &Generation) -> Generator {
    let known = match &options.known[..] {
        [] => TechniqueSet::ALL,
        sets => sets.iter().flat_map(|set| set.iter()).collect(),
    };
    let known = allowed(known, options.no_uniqueness).iter().map(Technique);
    let mut generator = Generator::new().size(options.size.into()).symmetric(!options.asymmetric).known(known);
    for &variant in &options.variant {
        generator = generator.variant(Variant(variant));
    }
    if let Some(grade) = options.grade {
        generator = generator.grade(Grade(grade));
    }
    if let Some(technique) = options.technique {
        generator = generator.needing(Technique(technique));
    }
    generator
}

fn make(generator: &Generator, seed: u64) -> Result<(String, Grade), Message> {
    let (puzzle, grade) = generator.graded(seed).map_err(|error| error.0)?;
    let format = if puzzle.geometry().layout().is_classic() { Format::Line } else { Format::Json };
    Ok((format::export_item(&Position::from(puzzle).0, format)?, grade))
}
