//! Puzzles that come with more than Ninefold reads: rules text, drawings, colours, or a rule that it lacks.
//!
//! Prose and pictures cannot be judged, so the solver decides. If the known rules give one solution, and no stored
//! solution differs from it, they are enough. Otherwise the puzzle is partial.

use super::excerpt;
use crate::engine::solve::{Verdict, solve};
use crate::model::exchange::Reading;
use crate::model::grid::{Digit, Puzzle};

const RULE_OPENING: &str = "the rule “";
const MOST_RULES_NAMED: usize = 4;

/// What a puzzle came with, beyond the rules that were read.
#[derive(Default)]
pub struct Unread {
    pub has_text: bool,
    pub has_drawings: bool,
    pub has_colours: bool,
    /// It comes from a site whose rules are not known.
    pub has_site: bool,
    rules: Vec<String>,
    /// The setter's solution, as far as it is stored.
    pub solution: Vec<Option<Digit>>,
}

impl Unread {
    pub fn add_rule(&mut self, name: &str) {
        let rule = format!("{RULE_OPENING}{}”", excerpt(name));
        if self.rules.len() < MOST_RULES_NAMED && !self.rules.contains(&rule) {
            self.rules.push(rule);
        }
    }

    /// Marks the reading as partial or, where more than text was passed over, labels it to say so.
    pub fn judge(&self, reading: &mut Reading) {
        let Some(clause) = self.clause().filter(|_| reading.document.partial.is_none()) else { return };
        if !self.changes_nothing(&reading.document.position.puzzle) {
            reading.document.partial = Some(clause);
        } else if reading.label.is_empty() && (self.has_drawings || self.has_colours || !self.rules.is_empty()) {
            reading.label = format!("Ninefold does not know {clause}, but the other rules give one solution");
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

    fn clause(&self) -> Option<String> {
        let kinds = [
            (self.has_text, "its rules text"),
            (self.has_drawings, "its drawings"),
            (self.has_colours, "its colours"),
            (self.has_site, "the rules of its site"),
        ];
        let mut parts: Vec<&str> = kinds.into_iter().filter_map(|(has, words)| has.then_some(words)).collect();
        parts.extend(self.rules.iter().map(String::as_str));
        let last = parts.pop()?;
        Some(if parts.is_empty() { last.into() } else { format!("{}, and {last}", parts.join(", ")) })
    }
}

/// Whether what a partial puzzle lacks is certainly a rule, and not only something that may state one.
pub fn lacks_a_named_rule(partial: &str) -> bool {
    partial.contains(RULE_OPENING)
}
