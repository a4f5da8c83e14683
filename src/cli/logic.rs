//! The commands that reason as a person does: `explain`, `steps` and `rate`.

use super::answer::verdict_word;
use super::arguments::{Explanation, allowed};
use super::output::Answers;
use super::step_json::to_json;
use crate::engine::format;
use crate::engine::logic::{self, Detail, Path};
use crate::engine::solve::{Verdict, solve};
use crate::model::exchange::Document;
use crate::model::grid::{Candidate, Position};
use crate::model::message::msg;
use crate::model::step::{Step, TechniqueSet};

pub fn explain(Document { position, partial, .. }: &Document, options: &Explanation, answers: &mut Answers) {
    // A step could be false under rules that Ninefold does not know.
    let path = match partial {
        Some(_) if !options.json => return answers.conclude(msg::command_no_sure_step()),
        Some(_) => Path { verdict: Verdict::Unknown, steps: Vec::new() },
        None => logic::explain(position, allowed(TechniqueSet::ALL, options.no_uniqueness), Detail::Text),
    };
    if options.json {
        return answers.say(to_json(Some(&path.verdict), &path.steps, position.puzzle.geometry()));
    }
    for_people(&path.steps, position, answers);
    let mut reached = position.values.clone();
    for placed in path.steps.iter().flat_map(|step| &step.place) {
        reached[placed.cell] = Some(placed.digit);
    }
    let mut line = String::new();
    format::write_line(&reached, position.puzzle.symbols(), &mut line);
    answers.conclude(match path.verdict {
        Verdict::None => msg::command_no_solution(),
        Verdict::Unique(_) if reached.is_full() => msg::command_solved(line),
        Verdict::Unique(_) => msg::command_stops_short(line),
        Verdict::Multiple(_) => msg::command_stops_at_choice(line),
        Verdict::Unknown => msg::command_stops_unsure(line),
    });
}

pub fn steps(Document { position, partial, .. }: &Document, options: &Explanation, answers: &mut Answers) {
    let steps = match partial {
        Some(_) if !options.json => return answers.conclude(msg::command_no_sure_step()),
        Some(_) => Vec::new(),
        None => logic::open_steps(position, allowed(TechniqueSet::ALL, options.no_uniqueness)),
    };
    if options.json {
        return answers.say(to_json(None, &steps, position.puzzle.geometry()));
    }
    for_people(&steps, position, answers);
    if !steps.is_empty() {
        answers.say("");
    } else if matches!(solve(&position.as_puzzle()), Verdict::None) {
        answers.conclude(msg::command_no_solution());
    } else if position.values.is_full() {
        answers.conclude(msg::command_already_solved());
    } else {
        answers.conclude(msg::command_only_forcing());
    }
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
        answers.text += "     ";
        step.proof.text.write(&mut answers.text);
        answers.text.push('\n');
    }
}
