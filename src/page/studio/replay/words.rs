//! The sentence for each frame, and the names in it.

use super::{Frame, Replay};
use crate::model::message::{Argument, Message, msg};
use crate::model::outcome::{Constraint, Group, Outcome};
use crate::model::trace::{Choice, SearchEvent};
use crate::page::game::picture::CLASH_IDS;
use crate::page::game::speech;

impl Replay {
    pub fn option_name(&self, option: usize) -> Message {
        let symbols = self.puzzle.symbols();
        match self.trace.options[option].0 {
            Choice::Place(it) => {
                msg::option_place(Argument::cell(self.puzzle.geometry(), it.cell), symbols.show(it.digit))
            }
            Choice::Combination(at, digits) => msg::option_combination(at + 1, speech::digits(symbols, digits, "+")),
            Choice::Absence(at, digit) => msg::option_absence(at + 1, symbols.show(digit)),
            Choice::Tally(at) => msg::option_tally(at + 1),
            Choice::Slack(rule) => Message::verbatim(format!("{} ∅", self.puzzle.geometry().label(rule))),
        }
    }

    fn option_words(&self, option: u32) -> Message {
        let symbols = self.puzzle.symbols();
        match self.trace.options[option as usize].0 {
            Choice::Place(_) => self.option_name(option as usize),
            Choice::Combination(at, digits) => {
                msg::option_combination_in_words(at + 1, speech::digits(symbols, digits, " + "))
            }
            Choice::Absence(at, digit) => msg::option_absence_in_words(symbols.show(digit), at + 1),
            Choice::Tally(at) => msg::option_tally_in_words(at + 1),
            Choice::Slack(rule) => msg::replay_rule_slack(self.puzzle.geometry().rule_name(rule)),
        }
    }

    /// In short, and in words.
    pub fn constraint_name(&self, constraint: u32) -> [Message; 2] {
        let (geometry, symbols) = (self.puzzle.geometry(), self.puzzle.symbols());
        let digit_in = |digit, group| msg::constraint_digit_in(symbols.show(digit), self.short_name(group));
        match self.trace.constraints[constraint as usize] {
            Constraint::Cell(cell) => {
                let cell = Argument::cell(geometry, cell);
                [Message::verbatim(&cell), msg::constraint_cell(cell)]
            }
            Constraint::House(house, digit) => {
                let group = Group::House(house);
                [digit_in(digit, group), msg::constraint_house(self.group_name(group), symbols.show(digit))]
            }
            Constraint::Rule(rule) => {
                [Message::verbatim(geometry.label(rule).to_string()), msg::replay_rule_need(geometry.rule_name(rule))]
            }
            Constraint::Cage(at, Some(digit)) => {
                [digit_in(digit, Group::Cage(at)), msg::constraint_cage_digit(at + 1, symbols.show(digit))]
            }
            Constraint::Cage(at, None) => {
                let need = match geometry.cages()[at as usize].sum {
                    Some(sum) => msg::constraint_cage_sum(at + 1, sum),
                    None => msg::constraint_cage_distinct(at + 1),
                };
                [Message::verbatim(self.short_name(Group::Cage(at))), need]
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

    fn group_name(&self, group: Group) -> Message {
        match group {
            Group::House(id) => {
                let house = self.puzzle.geometry().house(id);
                msg::replay_group(speech::kind(CLASH_IDS[house.kind as usize]), house.number)
            }
            Group::Cage(at) => msg::replay_group(speech::kind("cage"), at + 1),
            Group::Rule(rule) => self.puzzle.geometry().rule_name(rule),
        }
    }

    pub fn sentence(&self, frame: Frame) -> Message {
        let (geometry, trace) = (self.puzzle.geometry(), &self.trace);
        let (houses, has_cages) = (geometry.houses().len(), !geometry.cages().is_empty());
        match frame {
            Frame::Validating(0) if has_cages => msg::replay_validator_with_cages(houses),
            Frame::Validating(0) => msg::replay_validator(houses),
            Frame::Validating(count) => self.validation(self.groups[count - 1]),
            Frame::Reducing(0) => msg::replay_reduction(self.puzzle.limits().is_some(), has_cages),
            Frame::Reducing(count) => {
                let narrowing = &trace.narrowings[count - 1];
                let removed: usize = narrowing.removed.iter().map(|(_, digits)| digits.len()).sum();
                msg::replay_narrowing(self.group_name(narrowing.group), removed)
            }
            Frame::Searching(0) => msg::replay_matrix(trace.options.len(), trace.constraints.len()),
            Frame::Searching(count) => self.event_sentence(&trace.search[count - 1]),
            Frame::End => self.ending(),
        }
    }

    fn validation(&self, (group, is_broken): (Group, bool)) -> Message {
        if let Group::Rule(rule) = group {
            return msg::replay_rule_checked(self.puzzle.geometry().rule_name(rule), is_broken);
        }
        let set = self.set_of(group);
        let digits = speech::series(set.iter().map(|digit| self.puzzle.symbols().show(digit).into()).collect());
        let givens = self.cells_of(group).iter().filter(|&&cell| self.puzzle.givens()[cell].is_some()).count();
        let sum = if let Group::Cage(at) = group { self.puzzle.geometry().cages()[at as usize].sum } else { None };
        let group = self.group_name(group);
        match sum {
            _ if givens > set.len() => msg::replay_set_repeats(group, digits),
            Some(sum) => msg::replay_set_with_sum(group, digits, is_broken, sum),
            None => msg::replay_set(group, digits),
        }
    }

    fn event_sentence(&self, event: &SearchEvent) -> Message {
        match *event {
            SearchEvent::Choose { constraint, options } => {
                let [_, need] = self.constraint_name(constraint);
                match options {
                    0 => msg::replay_dead_end(need),
                    1 => msg::replay_forced(need),
                    _ => msg::replay_guess(need, options),
                }
            }
            SearchEvent::Cover { option, ref removed } => {
                msg::replay_cover(self.option_words(option), removed.len() - 1)
            }
            SearchEvent::BackUp(option) => msg::replay_back_up(self.option_words(option)),
            SearchEvent::Solution => msg::replay_solution(),
        }
    }

    fn ending(&self) -> Message {
        let trace = &self.trace;
        if let Some(&(group, _)) = self.groups.iter().find(|(_, is_broken)| *is_broken) {
            return msg::replay_end_clash(self.group_name(group));
        }
        if let Some(group) = trace.impossible {
            return msg::replay_end_impossible(self.group_name(group));
        }
        if let Some(sequel) = &trace.sequel {
            return msg::replay_too_long().then(match sequel {
                Outcome::Unique(_) => msg::replay_sequel_unique(),
                Outcome::Multiple(_) => msg::replay_sequel_multiple(),
                Outcome::None { .. } => msg::replay_sequel_none(),
                Outcome::Unknown => msg::replay_sequel_unknown(),
            });
        }
        match trace.search.iter().filter(|event| **event == SearchEvent::Solution).count() {
            _ if trace.search.is_empty() => msg::replay_end_barred(),
            _ if trace.constraints.is_empty() => msg::replay_end_reduced(),
            0 => msg::replay_end_none(),
            1 => msg::replay_end_unique(),
            _ => msg::replay_end_multiple(),
        }
    }
}
