//! The solver's trace as a run of frames, each with a board and a sentence.

mod picture;
mod words;

use super::search::Search;
use crate::grid::{DigitSet, House, Puzzle};
use crate::protocol::{SearchEvent, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// With so many houses read.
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
}

impl Replay {
    pub fn new(puzzle: Puzzle, trace: Trace) -> Self {
        let mut frames: Vec<Frame> = (0..=puzzle.geometry().houses().len()).map(Frame::Validating).collect();
        if !trace.narrowings.is_empty() {
            frames.extend((0..=trace.narrowings.len()).map(Frame::Reducing));
        }
        if !trace.constraints.is_empty() {
            frames.extend((0..=trace.search.len()).map(Frame::Searching));
        }
        frames.push(Frame::End);
        Self { puzzle, trace, frames }
    }

    /// The digits that a house's givens hold.
    pub fn set_of(&self, house: &House) -> DigitSet {
        house.cells.iter().filter_map(|&cell| self.puzzle.givens()[cell]).collect()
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
    use crate::protocol::{Recipe, Variants};

    fn replay(puzzle: &Puzzle, reduces: bool) -> Replay {
        Replay::new(puzzle.clone(), crate::solve::trace(puzzle, reduces))
    }

    #[test]
    fn a_replay_ends_on_the_solution_and_its_matrix_agrees_with_the_search() {
        for (size, killer, reduces) in [(4, false, false), (4, true, false), (9, false, true), (9, false, false)] {
            let recipe = Recipe { size, variants: Variants { killer, ..Variants::default() }, ..Recipe::new(3) };
            let puzzle = crate::generate::make(&recipe).unwrap().position.puzzle;
            let replay = replay(&puzzle, reduces);
            for &frame in &replay.frames {
                assert!(replay.sentence(frame).ends_with('.') && replay.picture(frame).faces.len() == size * size);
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
        assert!(replay(&"11..............".parse().unwrap(), true).sentence(Frame::End).contains("clash"));
        assert!(replay(&"123........4....".parse().unwrap(), true).sentence(Frame::End).contains("cannot be filled"));
    }
}
