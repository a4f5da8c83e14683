//! The solver's trace as a run of frames, each with a board and a sentence.

mod picture;
mod words;

use super::search::Search;
use crate::model::grid::{Cell, DigitSet, Puzzle};
use crate::model::outcome::Group;
use crate::model::trace::{SearchEvent, Trace};
use crate::model::validator::validate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// With so many houses and cages read.
    Validating(usize),
    /// With so many narrowings made.
    Reducing(usize),
    /// With so many events of the search done.
    Searching(usize),
    End,
}

pub struct Replay {
    pub puzzle: Puzzle,
    pub trace: Trace,
    pub frames: Vec<Frame>,
    /// What the validator reads, in order, and whether each breaks a rule.
    pub groups: Vec<(Group, bool)>,
}

impl Replay {
    pub fn new(puzzle: Puzzle, trace: Trace) -> Self {
        let (geometry, report) = (puzzle.geometry(), validate(&puzzle, puzzle.givens()));
        let houses = geometry.houses().iter().map(|house| (Group::House(house.id), report.breaks(house.rule)));
        let cages =
            (0..geometry.cages().len()).map(|at| (Group::Cage(at as u16), report.breaks(geometry.rule_of_cage(at))));
        let listed =
            geometry.listed_rules().filter(|&(rule, _)| geometry.houses().iter().all(|house| house.rule != rule));
        let listed = listed.map(|(rule, _)| (Group::Rule(rule), report.breaks(rule)));
        let groups: Vec<_> = houses.chain(cages).chain(listed).collect();
        let mut frames: Vec<Frame> = (0..=groups.len()).map(Frame::Validating).collect();
        if !trace.narrowings.is_empty() {
            frames.extend((0..=trace.narrowings.len()).map(Frame::Reducing));
        }
        if !trace.constraints.is_empty() {
            frames.extend((0..=trace.search.len()).map(Frame::Searching));
        }
        frames.push(Frame::End);
        Self { puzzle, trace, frames, groups }
    }

    fn cells_of(&self, group: Group) -> &[Cell] {
        match group {
            Group::House(id) => &self.puzzle.geometry().house(id).cells,
            Group::Cage(at) => &self.puzzle.geometry().cages()[at as usize].cells,
            Group::Rule(id) => self.puzzle.geometry().listed_rule(id).map_or(&[], |rule| &rule.cells),
        }
    }

    /// The digits that a house's or cage's givens hold.
    pub fn set_of(&self, group: Group) -> DigitSet {
        self.cells_of(group).iter().filter_map(|&cell| self.puzzle.givens()[cell]).collect()
    }

    /// At the end, it is the state at the first solution, if there was one.
    pub fn search(&self, frame: Frame) -> Option<Search> {
        let first_solution = self.trace.search.iter().position(|event| *event == SearchEvent::Solution);
        match frame {
            Frame::Searching(count) => Some(Search::after(&self.trace, count)),
            Frame::End if !self.trace.constraints.is_empty() => {
                let whole = Search::after(&self.trace, self.trace.search.len());
                Some(Search {
                    tree: whole.tree,
                    solutions: whole.solutions,
                    ..Search::after(&self.trace, first_solution.map_or(0, |at| at + 1))
                })
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::recipe::{Recipe, Variant, Variants};
    use crate::model::trace::Choice;
    use crate::page::game::picture::Light;

    fn replay(puzzle: &Puzzle, reduces: bool) -> Replay {
        Replay::new(puzzle.clone(), crate::engine::solve::trace(puzzle, reduces))
    }

    #[test]
    fn a_replay_ends_on_the_solution_and_its_matrix_agrees_with_the_search() {
        for (size, killer, reduces) in
            [(4, false, false), (4, true, false), (6, true, true), (9, false, true), (9, false, false)]
        {
            let recipe = Recipe { size, variants: Variants::default().with(Variant::Killer, killer), ..Recipe::new(3) };
            let puzzle = crate::engine::generate::make(&recipe).unwrap().position.puzzle;
            let replay = replay(&puzzle, reduces);
            for &frame in &replay.frames {
                assert!(
                    replay.sentence(frame).text().ends_with('.') && replay.picture(frame).faces.len() == size * size
                );
                let (Frame::Searching(count @ 1..), Some(search)) = (frame, replay.search(frame)) else { continue };
                let SearchEvent::Choose { constraint, options } = replay.trace.search[count - 1] else { continue };
                let takers = search
                    .live_options()
                    .into_iter()
                    .filter(|&option| replay.trace.options[option].1.contains(&constraint));
                assert_eq!(takers.count(), options as usize);
            }
            let crate::Verdict::Unique(solution) = crate::solve(&puzzle) else { panic!() };
            assert!(
                replay.picture(Frame::End).faces.iter().map(|face| face.value).eq(solution.0.values().iter().copied())
            );
        }
    }

    #[test]
    fn a_broken_puzzle_ends_by_saying_why() {
        assert!(replay(&"11..............".parse().unwrap(), true).sentence(Frame::End).text().contains("clash"));
        assert!(
            replay(&"123........4....".parse().unwrap(), true).sentence(Frame::End).text().contains("cannot be filled")
        );
    }

    fn linked(link: &str) -> Puzzle {
        crate::model::link::read(link).unwrap().position.puzzle
    }

    #[test]
    fn a_search_too_long_to_show_still_ends_on_its_verdict() {
        let puzzle =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap();
        for reduces in [true, false] {
            let replay = replay(&puzzle, reduces);
            assert!(
                replay.trace.sequel.is_some() && replay.sentence(Frame::End).text().contains("exactly one solution")
            );
            let shown = replay.picture(Frame::End).faces.iter().map(|face| face.value).collect();
            assert_eq!(crate::solve(&puzzle), crate::Verdict::Unique(crate::Solution(shown)));
        }
    }

    #[test]
    fn the_validator_reads_and_lights_each_cage() {
        let replay = replay(&linked("p=1...............&k=7-AAAB_3-AOAP"), true);
        let [broken, sound] = [13, 14].map(Frame::Validating);
        assert!(replay.sentence(broken).text().contains("cage 1 gets 1, and so cannot add up to 7"));
        assert!(replay.sentence(sound).text().contains("cage 2 stays empty, and can add up to 3"));
        let picture = replay.picture(sound);
        assert!((0..16).filter(|&cell| picture.faces[cell].light == Light::Hinted).eq([14, 15]));
        assert!(replay.sentence(Frame::End).text().contains("cage 1"));
    }

    #[test]
    fn the_matrix_names_a_cage_by_its_combinations() {
        let replay = replay(&linked("p=................&k=5-AAAB"), true);
        let is_combination = |&option: &usize| matches!(replay.trace.options[option].0, Choice::Combination(..));
        let combinations = (0..replay.trace.options.len()).filter(is_combination);
        let names: Vec<_> = combinations.map(|option| replay.option_name(option)).collect();
        assert_eq!(names, ["k1=1+4", "k1=2+3"]);
    }

    #[test]
    fn a_given_that_a_sukaku_bars_leaves_no_solution() {
        let puzzle = linked("p=1.3..4..2..3.3.1&l=CPPPPPPPPPPPPPPP");
        assert!(replay(&puzzle, false).sentence(Frame::End).text().contains("does not allow"));
    }
}
