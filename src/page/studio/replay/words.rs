//! The sentence for each frame, and the names in it.

use super::{Frame, Replay};
use crate::model::message::msg;
use crate::model::outcome::{Constraint, Group, Outcome};
use crate::model::trace::{Choice, SearchEvent};
use crate::page::game::picture::CLASH_KINDS;
use crate::page::game::speech::{self, counted};

impl Replay {
    pub fn option_name(&self, option: usize) -> String {
        let symbols = self.puzzle.symbols();
        match self.trace.options[option].0 {
            Choice::Place(it) => format!("{}={}", self.puzzle.geometry().cell_name(it.cell), symbols.show(it.digit)),
            Choice::Combination(at, digits) => format!("k{}={}", at + 1, speech::digits(symbols, digits, "+")),
            Choice::Absence(at, digit) => format!("k{}≠{}", at + 1, symbols.show(digit)),
            Choice::Tally(at) => format!("k{} tally", at + 1),
            Choice::Slack(rule) => format!("{} ∅", self.puzzle.geometry().label(rule)),
        }
    }

    fn option_words(&self, option: u32) -> String {
        let symbols = self.puzzle.symbols();
        match self.trace.options[option as usize].0 {
            Choice::Place(_) => self.option_name(option as usize),
            Choice::Combination(at, digits) => {
                format!("filling cage {} with {}", at + 1, speech::digits(symbols, digits, " + "))
            }
            Choice::Absence(at, digit) => format!("leaving {} out of cage {}", symbols.show(digit), at + 1),
            Choice::Slack(rule) => msg::replay_rule_slack(self.puzzle.geometry().rule_name(rule)).text(),
            Choice::Tally(at) => format!("the next step in the tally of cage {}", at + 1),
        }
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
            Constraint::Rule(rule) => {
                [geometry.label(rule).to_string(), msg::replay_rule_need(geometry.rule_name(rule)).text()]
            }
            Constraint::Cage(at, Some(digit)) => {
                let (number, digit) = (at + 1, self.puzzle.symbols().show(digit));
                [format!("{digit} in k{number}"), format!("cage {number} must hold a {digit} or go without")]
            }
            Constraint::Cage(at, None) => {
                let need = match geometry.cages()[at as usize].sum {
                    Some(sum) => format!("cage {} must add up to {sum}", at + 1),
                    None => format!("cage {} must hold different digits", at + 1),
                };
                [format!("k{}", at + 1), need]
            }
        }
    }

    /// Such as `r4` or `k2`.
    pub fn short_name(&self, group: Group) -> String {
        match group {
            Group::House(id) => self.puzzle.geometry().house(id).to_string(),
            Group::Cage(at) => format!("k{}", at + 1),
            Group::Rule(rule) => self.puzzle.geometry().label(rule).to_string(),
        }
    }

    fn group_name(&self, group: Group) -> String {
        match group {
            Group::House(id) => {
                let house = self.puzzle.geometry().house(id);
                format!("{} {}", CLASH_KINDS[house.kind as usize], house.number)
            }
            Group::Cage(at) => format!("cage {}", at + 1),
            Group::Rule(rule) => self.puzzle.geometry().rule_name(rule).text(),
        }
    }

    pub fn sentence(&self, frame: Frame) -> String {
        let (geometry, trace) = (self.puzzle.geometry(), &self.trace);
        match frame {
            Frame::Validating(0) if geometry.cages().is_empty() => format!(
                "The validator keeps a set for each of the {} houses. A digit that is already in its set is a clash.",
                geometry.houses().len()
            ),
            Frame::Validating(0) => format!(
                "The validator keeps a set for each of the {} houses, and for each cage. A digit that is already in \
                 its set is a clash, and so is a sum that is out of reach.",
                geometry.houses().len()
            ),
            Frame::Validating(count) => self.validation(self.groups[count - 1]),
            Frame::Reducing(0) => format!(
                "Reduction gives each empty cell {}, and sweeps the {} until a sweep changes nothing.",
                if self.puzzle.limits().is_some() { "the digits that the puzzle allows" } else { "every candidate" },
                if geometry.cages().is_empty() { "houses" } else { "houses and cages" }
            ),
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

    fn validation(&self, (group, is_broken): (Group, bool)) -> String {
        if let Group::Rule(rule) = group {
            return msg::replay_rule_checked(self.puzzle.geometry().rule_name(rule), is_broken).text();
        }
        let set = self.set_of(group);
        let (name, digits) = (self.group_name(group), speech::digits(self.puzzle.symbols(), set, ", "));
        let givens = self.cells_of(group).iter().filter(|&&cell| self.puzzle.givens()[cell].is_some()).count();
        let sum = if let Group::Cage(at) = group { self.puzzle.geometry().cages()[at as usize].sum } else { None };
        let gets = if set.is_empty() { "stays empty".into() } else { format!("gets {digits}") };
        match sum {
            _ if givens > set.len() => format!("The set of {name} {gets}, and one of them comes twice."),
            Some(sum) if is_broken => format!("The set of {name} {gets}, and so cannot add up to {sum}."),
            Some(sum) => format!("The set of {name} {gets}, and can add up to {sum}."),
            None if set.is_empty() => format!("The set of {name} {gets}."),
            None => format!("The set of {name} {gets}, each once."),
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
                    self.option_words(option)
                )
            }
            SearchEvent::BackUp(option) => {
                format!("Back up: undo everything since trying {}, and rule that out.", self.option_words(option))
            }
            SearchEvent::Solution => {
                "Every column is covered, so this is a solution. The search goes on, in case there is another.".into()
            }
        }
    }

    fn ending(&self) -> String {
        let trace = &self.trace;
        if let Some(&(group, _)) = self.groups.iter().find(|(_, is_broken)| *is_broken) {
            return format!("The givens clash in {}, so there is no solution.", self.group_name(group));
        }
        if let Some(group) = trace.impossible {
            return format!("Now {} cannot be filled, so there is no solution.", self.group_name(group));
        }
        if let Some(sequel) = &trace.sequel {
            let verdict = match sequel {
                Outcome::Unique(_) => "finds exactly one solution, shown here",
                Outcome::Multiple(_) => "finds more than one solution. This is one of them",
                Outcome::None { .. } => "finds that there is no solution",
                Outcome::Unknown => "still cannot tell in a few seconds how many solutions there are",
            };
            return format!("The rest is too long to show. The solver goes on, and {verdict}.");
        }
        match trace.search.iter().filter(|event| **event == SearchEvent::Solution).count() {
            _ if trace.search.is_empty() => "The puzzle does not allow one of its givens, so there is no solution.",
            _ if trace.constraints.is_empty() => {
                "Reduction alone has found the one solution. Switch reduction off to see Algorithm X do the work."
            }
            0 => "Every branch is a dead end, so there is no solution.",
            1 => "No branch is left, so the puzzle has exactly one solution.",
            _ => "The search has found a second solution, so the puzzle has more than one.",
        }
        .into()
    }
}
