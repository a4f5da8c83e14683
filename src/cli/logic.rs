//! The commands that reason as a person does: `explain`, `steps` and `rate`.

use super::answer::verdict_word;
use super::arguments::{Explanation, allowed};
use super::output::Answers;
use super::step_json::write_json;
use crate::engine::format;
use crate::engine::logic::{self, Detail};
use crate::engine::solve::{Verdict, solve};
use crate::model::exchange::Document;
use crate::model::grid::{Candidate, Position};
use crate::model::step::{Step, TechniqueSet};

/// A step could be false under rules that Ninefold does not know.
const NO_STEPS: &str = "Some rules may be missing, so no step is sure.\n";

pub fn explain(Document { position, partial, .. }: &Document, options: &Explanation, answers: &mut Answers) {
    if partial.is_some() {
        return answers.say(if options.json { r#"{"verdict":"unknown","steps":[]}"# } else { NO_STEPS });
    }
    let path = logic::explain(position, allowed(TechniqueSet::ALL, options.no_uniqueness), Detail::Text);
    if options.json {
        answers.text.extend([r#"{"verdict":""#, verdict_word(&path.verdict), r#"","steps":"#]);
        write_json(&path.steps, position.puzzle.geometry(), &mut answers.text);
        return answers.say('}');
    }
    for_people(&path.steps, position, answers);
    let mut reached = position.values.clone();
    for placed in path.steps.iter().flat_map(|step| &step.place) {
        reached[placed.cell] = Some(placed.digit);
    }
    answers.text += match path.verdict {
        Verdict::None => return answers.say("There is no solution.\n"),
        Verdict::Unique(_) if reached.is_full() => "Solved: ",
        Verdict::Unique(_) => "There is one solution, and these techniques stop at: ",
        Verdict::Multiple(_) => "There is more than one solution, so the steps stop at: ",
        Verdict::Unknown => "The search for solutions gave up, and the steps stop at: ",
    };
    format::write_line(&reached, position.puzzle.symbols(), &mut answers.text);
    answers.text += "\n\n";
}

pub fn steps(Document { position, partial, .. }: &Document, options: &Explanation, answers: &mut Answers) {
    if partial.is_some() {
        return answers.say(if options.json { r#"{"steps":[]}"# } else { NO_STEPS });
    }
    let steps = logic::open_steps(position, allowed(TechniqueSet::ALL, options.no_uniqueness));
    if options.json {
        answers.text += r#"{"steps":"#;
        write_json(&steps, position.puzzle.geometry(), &mut answers.text);
        return answers.say('}');
    }
    for_people(&steps, position, answers);
    answers.say(match () {
        _ if !steps.is_empty() => "",
        _ if matches!(solve(&position.as_puzzle()), Verdict::None) => "There is no solution.\n",
        _ if position.values.is_full() => "It is solved.\n",
        _ => "No step is open, short of forcing.\n",
    });
}

pub fn rate(Document { position, partial, .. }: &Document, answers: &mut Answers) {
    if partial.is_some() {
        return answers.say(verdict_word(&Verdict::Unknown));
    }
    match logic::rate(&position.puzzle) {
        Some(it) => answers.say(format_args!("{} {} {} {}", it.grade.id(), it.rating, it.effort, it.hardest.id())),
        None => match solve(&position.puzzle) {
            Verdict::Unique(_) => answers.say(verdict_word(&Verdict::Unknown)),
            verdict => answers.say(verdict_word(&verdict)),
        },
    }
}

fn for_people(steps: &[Step], position: &Position, answers: &mut Answers) {
    let (geometry, symbols) = (position.puzzle.geometry(), position.puzzle.symbols());
    format::write_line(&position.values, symbols, &mut answers.text);
    answers.text.push('\n');
    for (number, step) in (1..).zip(steps) {
        let show = |sign, it: &Candidate| format!("{}{sign}{}", geometry.cell_name(it.cell), symbols.show(it.digit));
        let placed = step.place.iter().map(|placed| show('=', placed));
        let conclusions: Vec<_> = placed.chain(step.eliminate.iter().map(|struck| show('≠', struck))).collect();
        answers.say(format_args!("{number:3}. {} ({}): {}", step.technique.name(), step.rating, conclusions.join(" ")));
        answers.say(format_args!("     {}", step.proof.text));
    }
}
