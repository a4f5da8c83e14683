//! How hard a puzzle is: its grade, its rating on Sudoku Explainer's scale, and the effort that it takes.

pub mod effort;

use super::ladder::{Ladder, Reach};
use super::path::follow;
use super::sorting::sort_few;
use super::techniques::innies::EARLY_RATING;
use super::{Candidates, Finding, Survey};
use crate::engine::solve::{Verdict, solve};
use crate::model::advice::Difficulty;
use crate::model::grid::{Candidate, House, Position, Puzzle};
use crate::model::step::{Grade, Premise, Rating, Technique, TechniqueSet, Tier};

/// The efforts from which a puzzle of singles is easy, and one of chains is master, for each 81 cells.
const EASY_FROM: u32 = 130;
const MASTER_FROM: u32 = 6000;

/// What the simplest-first path of a puzzle takes.
pub struct Profile {
    pub grade: Grade,
    pub effort: u32,
    pub uses: Vec<(Technique, u16)>,
    hardest: Technique,
}

/// Only a puzzle with one solution has a difficulty.
pub fn rate(puzzle: &Puzzle) -> Option<Difficulty> {
    matches!(solve(puzzle), Verdict::Unique(_))
        .then(|| Profile::of(puzzle, TechniqueSet::ALL))?
        .map(|it| it.rated(puzzle))
}

impl Profile {
    /// The puzzle must have one solution. There is no profile if these techniques do not reach it.
    pub fn of(puzzle: &Puzzle, allowed: TechniqueSet) -> Option<Self> {
        let start = Position::start(puzzle.clone());
        let mut grid = Candidates::new(&start);
        let mut counts = [0u16; Technique::ALL.len()];
        let mut hardest = (Tier::Singles, Rating(0), Technique::FullHouse);
        let (mut tenths, mut among_clues) = (0, Grade::Beginner);
        follow(Ladder::new(allowed), &mut grid, |finding, grid| {
            counts[finding.technique as usize] += 1;
            hardest = hardest.max((finding.technique.tier(), finding.rating, finding.technique));
            among_clues = among_clues.max(grade_among_clues(finding));
            tenths += effort::of_step(finding, grid);
        });
        let effort = tenths / 10;
        let scaled = effort * 81 / puzzle.geometry().cell_count() as u32;
        let geometry = puzzle.geometry();
        let has_clues = geometry.cages().iter().any(|cage| cage.sum.is_some()) || !geometry.relations().is_empty();
        let grade = match hardest.0 {
            _ if has_clues => among_clues,
            Tier::Singles if scaled < EASY_FROM => Grade::Beginner,
            Tier::Singles => Grade::Easy,
            Tier::Subsets => Grade::Medium,
            Tier::Patterns => Grade::Hard,
            Tier::Chains if scaled < MASTER_FROM => Grade::Expert,
            Tier::Chains => Grade::Master,
            Tier::Forcing => Grade::Extreme,
        };
        let uses = Technique::ALL.iter().copied().zip(counts).filter(|&(_, count)| count > 0).collect();
        grid.empty().is_empty().then_some(Self { grade, effort, uses, hardest: hardest.2 })
    }

    pub fn rated(self, puzzle: &Puzzle) -> Difficulty {
        let Self { grade, effort, uses, hardest } = self;
        Difficulty { grade, rating: explainer_rating(puzzle), effort, hardest, uses }
    }
}

/// The grade of a killer, or a puzzle of lines and dots, whose hardest step this is. Nearly all need the subsets tier,
/// so their grades divide it.
pub fn grade_among_clues(finding: &Finding) -> Grade {
    match (finding.technique, finding.technique.tier()) {
        (_, Tier::Singles) => Grade::Beginner,
        (Technique::CageCombination, _) if !finding.place.is_empty() => Grade::Beginner,
        (Technique::CageCombination, _) => Grade::Easy,
        (Technique::InnieOutie, _) if finding.rating == EARLY_RATING => Grade::Easy,
        (Technique::InnieOutie | Technique::HouseSum | Technique::JoinedSums | Technique::RuleClaiming, _)
        | (_, Tier::Patterns) => Grade::Hard,
        (technique, _) if super::rules::kinds::TECHNIQUES.contains(&technique) => Grade::Easy,
        (_, Tier::Subsets) => Grade::Medium,
        (_, Tier::Chains) => Grade::Expert,
        (_, Tier::Forcing) => Grade::Extreme,
    }
}

/// What the scale adds to a chain's rating, in tenths, for its number of premises.
pub fn for_length(premises: usize) -> u8 {
    [2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256].partition_point(|&most| most < premises) as u8
}

/// The hardest step when the lowest-rated one is always taken, which is not the order of the ladder.
fn explainer_rating(puzzle: &Puzzle) -> Rating {
    let start = Position::start(puzzle.clone());
    let mut grid = Candidates::new(&start);
    let ladder = Ladder::new(TechniqueSet::ALL);
    let mut rungs: Vec<_> = ladder.rungs().collect();
    sort_few(&mut rungs, |(_, rung)| rung.floor);
    let mut ceiling = Rating(10);
    while !grid.empty().is_empty() {
        let mut found: Vec<Finding> = Vec::new();
        let lowest = |found: &[Finding]| found.iter().map(|finding| finding.rating).min();
        Survey::with(&grid, Reach::Best, |survey| {
            for &rung in &rungs {
                if lowest(&found).is_some_and(|rating| rating <= ceiling.max(Rating(rung.1.floor))) {
                    break;
                }
                for finding in ladder.climb(rung, survey) {
                    found.extend(direct(&finding, &grid));
                    found.push(finding);
                }
            }
        });
        let Some(rating) = lowest(&found) else { break };
        ceiling = ceiling.max(rating);
        for finding in found.iter().filter(|finding| finding.rating <= ceiling) {
            finding.apply(&mut grid);
        }
    }
    ceiling
}

/// The scale rates a pattern lower if it leaves a hidden single at once, and then takes that single alone.
fn direct(finding: &Finding, grid: &Candidates) -> Option<Finding> {
    let (rating, in_base) = match finding.technique {
        Technique::Pointing => (17, false),
        Technique::Claiming => (19, false),
        Technique::HiddenPair => (20, true),
        Technique::HiddenTriple => (25, true),
        _ => return None,
    };
    let Premise::InHouse(_, base) = finding.premises[0] else { return None };
    let counts = |house: &&House| if in_base { house.id == base } else { house.kind == grid.geometry.house(base).kind };
    let placed = finding.eliminate.iter().find_map(|&Candidate { cell, digit }| {
        let places = grid.places(digit, grid.geometry.houses_of(cell).find(counts)?);
        let mut left = places.iter().map(|cell| cell.holding(digit)).filter(|left| !finding.eliminate.contains(left));
        left.next().filter(|_| left.next().is_none())
    })?;
    let mut direct = finding.clone().eliminating(Vec::new()).placing(placed);
    direct.rating = Rating(rating);
    Some(direct)
}
