//! The sentence for each frame, and the names in it.

use super::{Frame, Replay};
use crate::game::picture::CLASH_KINDS;
use crate::game::speech::{self, counted};
use crate::grid::Candidate;
use crate::protocol::{Constraint, Group, SearchEvent};
use crate::rules::validate;

impl Replay {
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
}
