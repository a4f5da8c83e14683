//! What an f-puzzles puzzle holds beside its grid, diagonals and killer cages.

use crate::engine::format::json_keys::is_listed;
use crate::engine::format::partial::Unread;
use crate::engine::format::value::Value;
use crate::model::grid::Digit;

/// Keys that are read elsewhere, or are no rule. Fog only hides clues from the player.
const HARMLESS: &str = "size grid diagonal+ diagonal- author disabledlogic truecandidatesoptions highlightConflicts \
    successMessage fogofwar foglight triggereffect";
const DRAWINGS: &str = "line rectangle circle text";
/// Marks of a drawing that only pictures a named rule.
const ECHOES: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

#[derive(Default)]
pub struct Extras {
    pub title: String,
    /// The paragraphs of the rules text.
    pub rules: Vec<String>,
    pub unread: Unread,
    size: usize,
}

impl Extras {
    pub fn read(puzzle: &Value, squares: &[&Value], size: usize) -> Self {
        let mut extras = Self { size, ..Self::default() };
        for (key, value) in puzzle.entries().iter().filter(|(_, value)| !value.is_empty()) {
            match key.as_str() {
                "title" | "solution" | "ruleset" => extras.take_datum(key, value),
                "metadata" => {
                    for (name, datum) in value.entries() {
                        extras.take_datum(name, datum);
                    }
                }
                "cage" | "killercage" => {
                    for cage in value.items() {
                        extras.take_cage(cage, key == "cage");
                    }
                }
                _ if is_listed(key, DRAWINGS) => extras.unread.has_drawings |= !value.items().iter().all(is_echo),
                _ if is_listed(key, HARMLESS) => {}
                _ => extras.unread.add_rule(key),
            }
        }
        let is_coloured = |square: &&Value| !square.get("c").is_empty() || !square.get("cArray").is_empty();
        extras.unread.has_colours = squares.iter().any(is_coloured);
        extras
    }

    /// A cage may stand for fog, or carry a datum as `name: text`.
    fn take_cage(&mut self, cage: &Value, is_drawing: bool) {
        let label = cage.get("value").text();
        let is_name = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
        match label.split_once(':').filter(|(name, _)| is_name(name)) {
            Some((name, text)) => self.take_datum(name, &Value::Text(text.trim().into())),
            None if matches!(label, "FOW" | "FOGLIGHT") || is_echo(cage) || cage.get("cells").is_empty() => {}
            None => self.unread.has_drawings |= is_drawing,
        }
    }

    fn take_datum(&mut self, name: &str, value: &Value) {
        match name {
            "title" => self.title = value.text().into(),
            "rules" | "ruleset" => {
                let paragraphs = value.items().iter().chain([value]).map(|text| text.text().trim());
                self.rules.extend(paragraphs.filter(|text| !text.is_empty()).map(String::from));
                self.rules.dedup();
            }
            "solution" => self.unread.solution = self.read_solution(value),
            _ if matches!(value, Value::Bool(true)) || value.text() == "true" => self.unread.add_rule(name),
            _ => {}
        }
    }

    fn read_solution(&self, value: &Value) -> Vec<Option<Digit>> {
        let numbers: Vec<Option<usize>> = match value.text() {
            "" => value.items().iter().map(Value::number).collect(),
            text if text.contains(',') => text.split(',').map(|number| number.trim().parse().ok()).collect(),
            text => text.chars().map(|figure| figure.to_digit(10).map(|number| number as usize)).collect(),
        };
        // One of another length cannot be laid over the grid.
        let fits = numbers.len() == self.size * self.size;
        numbers.into_iter().filter(|_| fits).map(|number| Digit::new(number?, self.size)).collect()
    }
}

fn is_echo(drawing: &Value) -> bool {
    ECHOES.iter().any(|mark| !drawing.get(mark).is_empty())
}
