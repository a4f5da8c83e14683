//! The commands that answer a puzzle in a line.

use super::output::{Answers, ExitStatus};
use crate::engine::format;
use crate::engine::solve::Verdict;
use crate::model::exchange::{Document, Format};
use crate::model::grid::Position;
use crate::model::message::msg;
use crate::model::validator::{self, validate};

pub fn check(document: &Document, answers: &mut Answers) {
    let Position { puzzle, values, .. } = &document.position;
    let (geometry, report) = (puzzle.geometry(), validate(puzzle, values));
    match report.status {
        validator::Status::Solved => answers.say("solved"),
        validator::Status::Incomplete => answers.say("incomplete"),
        validator::Status::Conflict => {
            let rules = report.breaches.iter().map(|breach| format!(" {}", geometry.label(breach.rule)));
            let cells = report.disallowed.iter().map(|cell| format!(" {}", geometry.cell_name(cell)));
            answers.say(format_args!("conflict{}", rules.chain(cells).collect::<String>()));
            answers.raise(ExitStatus::Conflict);
        }
    }
}

pub fn verdict_word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple(_) => "multiple",
        Verdict::None => "none",
        Verdict::Unknown => "unknown",
    }
}

pub fn solve(document: &Document, answers: &mut Answers) {
    if document.partial.is_some() {
        return answers.say(verdict_word(&Verdict::Unknown));
    }
    let position = &document.position;
    let puzzle = &position.puzzle;
    // Copying the puzzle would take a tenth of the time that solving it does.
    let struck = position.struck.iter().fold(0, |any, digits| any | digits.bits());
    let is_at_start = struck == 0 && position.values == *puzzle.givens();
    let verdict = if is_at_start {
        crate::engine::solve::solve(puzzle)
    } else {
        crate::engine::solve::solve(&position.as_puzzle())
    };
    answers.text += verdict_word(&verdict);
    if let Verdict::Unique(solution) | Verdict::Multiple(solution) = verdict {
        answers.text.push(' ');
        format::write_line(&solution.0, puzzle.symbols(), &mut answers.text);
    }
    answers.text.push('\n');
}

pub fn convert(document: &Document, format: Format, answers: &mut Answers) {
    match format::export_item(document, format) {
        Ok(text) => answers.say(text),
        // A line is the way to ask for the givens of anything.
        Err(cause) if format == Format::Line => {
            answers.warn(msg::command_only_givens(cause));
            answers.say(&document.position.puzzle);
        }
        Err(cause) => return answers.fail(cause),
    }
    for loss in format::left_out(document, format) {
        answers.note_loss(loss);
    }
}
