//! The solver's trace as a run of frames, each with a board and a sentence.

use super::search::Search;
use crate::game::picture::{CLASH_KINDS, Picture};
use crate::game::speech::{self, counted};
use crate::grid::{Candidate, Cell, DigitSet, House, Position, Puzzle};
use crate::protocol::{Constraint, Group, SearchEvent, Trace};
use crate::rules::validate;
use crate::step::{Drawing, Mark, Role};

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

    pub fn option_name(&self, option: usize) -> String {
        let name = |it: Candidate| {
            format!("{}={}", self.puzzle.geometry().cell_name(it.cell), self.puzzle.symbols().show(it.digit))
        };
        self.trace.options[option].0.map_or("a cage’s sum".into(), name)
    }

    /// In short, and in words.
    pub fn constraint_name(&self, constraint: u32) -> [String; 2] {
        let geometry = self.puzzle.geometry();
        match self.trace.constraints[constraint as usize] {
            Constraint::Cell(cell) => [geometry.cell_name(cell), format!("{} needs a digit", geometry.cell_name(cell))],
            Constraint::House(house, digit) => {
                let digit = self.puzzle.symbols().show(digit);
                [
                    format!("{digit} in {}", geometry.house(house)),
                    format!("{} needs a {digit}", self.group_name(Group::House(house))),
                ]
            }
            Constraint::Cage(at) => [format!("k{}", at + 1), format!("cage {} needs its sum", at + 1)],
        }
    }

    fn group_name(&self, group: Group) -> String {
        match group {
            Group::House(id) => {
                let house = self.puzzle.geometry().house(id);
                format!("{} {}", CLASH_KINDS[house.kind as usize], house.number)
            }
            Group::Cage(at) => format!("cage {}", at + 1),
        }
    }

    pub fn sentence(&self, frame: Frame) -> String {
        let (geometry, trace) = (self.puzzle.geometry(), &self.trace);
        match frame {
            Frame::Validating(0) => format!(
                "The validator keeps a set for each of the {} houses. A digit that is already in its set is a clash.",
                geometry.houses().len()
            ),
            Frame::Validating(count) => {
                let house = &geometry.houses()[count - 1];
                let (name, digits) = (
                    self.group_name(Group::House(house.id)),
                    speech::digits(self.puzzle.symbols(), self.set_of(house), ", "),
                );
                match validate(geometry, self.puzzle.givens()).houses.contains(&house.id) {
                    true => format!("The set of {name} gets {digits}, and one of them comes twice."),
                    false if digits.is_empty() => format!("The set of {name} stays empty."),
                    false => format!("The set of {name} gets {digits}, each once."),
                }
            }
            Frame::Reducing(0) => {
                "Reduction gives each empty cell every candidate, and sweeps the houses until a sweep changes nothing."
                    .into()
            }
            Frame::Reducing(count) => {
                let narrowing = &trace.narrowings[count - 1];
                let removed = counted(
                    narrowing.removed.iter().map(|(_, digits)| digits.len()).sum(),
                    "one candidate",
                    "{} candidates",
                );
                format!(
                    "In {}, settled digits and digits with one place left rule out {removed}.",
                    self.group_name(narrowing.group)
                )
            }
            Frame::Searching(0) => format!(
                "What is left is a matrix, with a row for each of {} options and a column for each of {} \
                 constraints. Algorithm X must pick rows that meet every column once.",
                trace.options.len(),
                trace.constraints.len()
            ),
            Frame::Searching(count) => self.event_sentence(&trace.search[count - 1]),
            Frame::End => self.ending(),
        }
    }

    fn event_sentence(&self, event: &SearchEvent) -> String {
        match *event {
            SearchEvent::Choose { constraint, options } => {
                let [_, need] = self.constraint_name(constraint);
                match options {
                    0 => format!("A dead end: {need}, and no option is left."),
                    1 => format!("The tightest constraint is that {need}. It has one option."),
                    _ => format!(
                        "The tightest constraint, counting past dead ends, is that {need}. It has {options} \
                         options, so the search must guess."
                    ),
                }
            }
            SearchEvent::Cover { option, ref removed } => {
                let rivals = counted(removed.len() - 1, "one rival row", "{} rival rows");
                format!(
                    "Try {}. That covers its columns, and takes {rivals} out of the matrix.",
                    self.option_name(option as usize)
                )
            }
            SearchEvent::BackUp(option) => format!(
                "Back up: undo everything since the guess {}, and rule it out.",
                self.option_name(option as usize)
            ),
            SearchEvent::Solution => {
                "Every column is covered, so this is a solution. The search goes on, in case there is another.".into()
            }
        }
    }

    fn ending(&self) -> String {
        match (self.trace.impossible, self.trace.search.iter().filter(|event| **event == SearchEvent::Solution).count())
        {
            (Some(group), _) => format!("Now {} cannot be filled, so there is no solution.", self.group_name(group)),
            _ if self.trace.is_cut_short => {
                "The trace stops here, to stay short. The real search goes on the same way.".into()
            }
            _ if self.trace.search.is_empty() => "The givens clash, so there is no solution.".into(),
            _ if self.trace.constraints.is_empty() => {
                "Reduction alone has solved it. Switch reduction off to see Algorithm X do the work.".into()
            }
            (_, 0) => "Every branch is a dead end, so there is no solution.".into(),
            (_, 1) => "No branch is left, so the puzzle has exactly one solution.".into(),
            _ => "That is a second solution, so the puzzle has more than one.".into(),
        }
    }

    /// The candidates after so many narrowings.
    fn reduced(&self, count: usize) -> Vec<DigitSet> {
        let start = |cell| self.puzzle.givens()[cell].map_or(self.puzzle.allowed(cell), DigitSet::only);
        let mut candidates: Vec<DigitSet> = self.puzzle.geometry().cells().map(start).collect();
        self.trace.narrowings[..count]
            .iter()
            .flat_map(|it| &it.removed)
            .for_each(|&(cell, gone)| candidates[cell.index()] -= gone);
        candidates
    }

    pub fn picture(&self, frame: Frame) -> Picture {
        let mut picture = Picture::of(&Position::start(self.puzzle.clone()));
        picture.show_conflicts();
        let count = match frame {
            Frame::Validating(count) => {
                let houses = picture.geometry.houses()[..count].last().map(|house| house.id).into_iter().collect();
                picture.draw(Drawing { houses, ..Drawing::default() });
                return picture;
            }
            Frame::Reducing(count) => count,
            _ => self.trace.narrowings.len(),
        };
        let search = self.search(frame);
        for (face, digits) in picture.faces.iter_mut().zip(self.reduced(count)) {
            face.value = digits.single();
            face.corner = if face.value.is_some() || search.is_some() { DigitSet::EMPTY } else { digits };
        }
        if let Some(search) = search {
            let candidate = |option: usize| self.trace.options[option].0;
            search
                .live_options()
                .into_iter()
                .filter_map(candidate)
                .for_each(|it| picture.faces[it.cell.index()].corner.insert(it.digit));
            search
                .chosen
                .iter()
                .filter_map(|&option| candidate(option as usize))
                .for_each(|it| picture.faces[it.cell.index()].value = Some(it.digit));
        }
        picture.draw(self.drawing(frame, &picture));
        picture
    }

    fn drawing(&self, frame: Frame, picture: &Picture) -> Drawing {
        let mut drawing = Drawing::default();
        let candidate = |option: &u32| self.trace.options[*option as usize].0;
        let mut mark = |role, candidates: Vec<Candidate>| {
            let open = candidates.into_iter().filter(|it| picture.face(it.cell).value.is_none());
            drawing.marks.extend(open.map(|candidate| Mark { candidate, role }));
        };
        let (mut house, mut cell): (_, Option<Cell>) = (None, None);
        match frame {
            Frame::Reducing(count @ 1..) => {
                let narrowing = &self.trace.narrowings[count - 1];
                mark(
                    Role::Eliminated,
                    narrowing
                        .removed
                        .iter()
                        .flat_map(|&(cell, gone)| gone.iter().map(move |it| cell.holding(it)))
                        .collect(),
                );
                house = if let Group::House(id) = narrowing.group { Some(id) } else { None };
            }
            Frame::Searching(count @ 1..) => match &self.trace.search[count - 1] {
                SearchEvent::Choose { constraint, .. } => {
                    let takers = self
                        .trace
                        .options
                        .iter()
                        .filter(|option| option.1.contains(constraint))
                        .filter_map(|option| option.0);
                    mark(Role::Pattern, takers.filter(|it| picture.face(it.cell).corner.contains(it.digit)).collect());
                    match self.trace.constraints[*constraint as usize] {
                        Constraint::House(id, _) => house = Some(id),
                        Constraint::Cell(own) => cell = Some(own),
                        Constraint::Cage(_) => {}
                    }
                }
                SearchEvent::Cover { option, removed } => {
                    mark(Role::Eliminated, removed.iter().filter_map(candidate).collect());
                    cell = candidate(option).map(|it| it.cell);
                }
                SearchEvent::BackUp(option) => mark(Role::Eliminated, candidate(option).into_iter().collect()),
                SearchEvent::Solution => {}
            },
            _ => {}
        }
        Drawing { houses: house.into_iter().collect(), witnesses: cell.into_iter().collect(), ..drawing }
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
