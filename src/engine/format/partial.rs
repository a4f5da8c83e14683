//! Puzzles that come with more than Ninefold reads: rules text, drawings, colours, or a rule that it lacks.
//!
//! Prose and pictures cannot be judged, so the solver decides. If the known rules give one solution, and no stored
//! solution differs from it, they are enough. Otherwise the puzzle is partial.

use super::excerpt;
use crate::engine::solve::{Verdict, solve};
use crate::model::exchange::{Document, Reading};
use crate::model::grid::{Digit, Geometry, Puzzle};
use crate::model::message::language::in_english;
use crate::model::message::{Argument, Message, msg};

const MOST_RULES_NAMED: usize = 4;

/// What a puzzle came with, beyond the rules that were read.
#[derive(Default)]
pub struct Unread {
    pub has_text: bool,
    pub has_drawings: bool,
    pub has_colours: bool,
    /// Some of its drawings cannot be shown.
    pub has_undrawn: bool,
    /// It comes from a site whose rules are not known.
    pub has_site: bool,
    rules: Vec<String>,
    /// The setter's solution, as far as it is stored.
    pub solution: Vec<Option<Digit>>,
}

impl Unread {
    pub fn add_rule(&mut self, name: &str) {
        let rule = excerpt(name);
        if self.rules.len() < MOST_RULES_NAMED && !self.rules.contains(&rule) {
            self.rules.push(rule);
        }
    }

    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    /// Marks the reading as partial or, where more than text was passed over, labels it to say so.
    pub fn judge(&self, reading: &mut Reading) {
        let Some(clause) = self.clause().filter(|_| reading.document.partial.is_none()) else { return };
        let has_more_than_text = self.has_drawings || self.has_undrawn || self.has_colours || self.has_rules();
        if !self.changes_nothing(&reading.document.position.puzzle) {
            reading.document.partial = Some(in_english(|| clause.text()));
            reading.lacks_named_rule = self.has_rules();
            keep_solution(&mut reading.document, &self.solution);
        } else if reading.label.is_empty() && has_more_than_text {
            reading.label = msg::reading_passed_over(clause);
        }
    }

    fn changes_nothing(&self, puzzle: &Puzzle) -> bool {
        // A full grid asks whether it keeps the rules, which takes all of them.
        if puzzle.givens().is_full() && !self.rules.is_empty() {
            return false;
        }
        let Verdict::Unique(found) = solve(puzzle) else { return false };
        self.solution.iter().zip(found.0.values()).all(|(stored, found)| stored.is_none() || stored == found)
    }

    fn clause(&self) -> Option<Message> {
        let kinds = [
            (self.has_text, msg::unknown_text()),
            (self.has_drawings, msg::unknown_drawings()),
            (self.has_undrawn, msg::unknown_undrawn()),
            (self.has_colours, msg::unknown_colours()),
            (self.has_site, msg::unknown_site()),
        ];
        let mut parts: Vec<Argument> = kinds.into_iter().filter_map(|(has, words)| has.then(|| words.into())).collect();
        parts.extend(self.rules.iter().map(|name| msg::unknown_rule(name).into()));
        if parts.is_empty() && self.solution.iter().any(Option::is_some) {
            return Some(msg::unknown_solution());
        }
        (!parts.is_empty()).then(|| Message::list(parts, msg::list_comma(), msg::list_comma_and()))
    }
}

/// A partial puzzle is checked against its setter's solution, unless that contradicts its givens.
pub fn keep_solution(document: &mut Document, solution: &[Option<Digit>]) {
    let puzzle = &document.position.puzzle;
    let (givens, mut layout) = (puzzle.givens().values(), puzzle.geometry().layout().clone());
    let agrees =
        givens.iter().zip(solution).all(|(given, stored)| given.is_none() || stored.is_none() || given == stored);
    if solution.len() == givens.len() && solution.iter().any(Option::is_some) && agrees {
        layout.stored_solution = Some(solution.iter().copied().collect());
        if let Ok(geometry) = Geometry::new(layout) {
            let (limits, symbols) = (puzzle.limits().unwrap_or_default().to_vec(), puzzle.symbols().clone());
            document.position.puzzle =
                Puzzle::new(geometry, puzzle.givens().clone()).with_limits(limits).with_symbols(symbols);
        }
    }
}

/// Marks the reading as partial, if it is from a file that Ninefold exported as such.
pub fn restore(reading: &mut Reading, exported: Option<&str>) {
    reading.document.partial = exported.map(String::from);
}
