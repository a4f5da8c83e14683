//! The commands that answer a puzzle in a line.

use super::output::{Answers, ExitStatus};
use crate::engine::format;
use crate::model::exchange::Format;
use crate::model::message::msg;
use crate::{Check, Position, Verdict};

pub fn check(position: &Position, answers: &mut Answers) {
    match position.check() {
        Check::Solved => answers.say("solved"),
        Check::Incomplete => answers.say("incomplete"),
        Check::Conflict(broken) => {
            answers.say(format_args!("conflict {}", broken.join(" ")));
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

pub fn solve(position: &Position, answers: &mut Answers) {
    let verdict = position.solve();
    answers.text += verdict_word(&verdict);
    if let Verdict::Unique(solution) | Verdict::Multiple(solution) = verdict {
        answers.text.push(' ');
        format::write_line(&solution.0, position.puzzle().symbols(), &mut answers.text);
    }
    answers.text.push('\n');
}

pub fn convert(Position(document): &Position, format: Format, answers: &mut Answers) {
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
