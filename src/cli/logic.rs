//! The commands that reason as a person does: `explain`, `steps` and `rate`.

use super::answer::verdict_word;
use super::arguments::Explanation;
use super::output::Answers;
use super::step_json::to_json;
use crate::model::grid::Candidate;
use crate::model::message::msg;
use crate::{Check, Explainer, Position, Step, Verdict};

fn explainer(options: &Explanation) -> Explainer {
    if options.no_uniqueness { Explainer::new().without_uniqueness() } else { Explainer::new() }
}

pub fn explain(position: &Position, options: &Explanation, is_short: bool, answers: &mut Answers) {
    let path = if is_short { explainer(options).short_path(position) } else { explainer(options).path(position) };
    if options.json {
        return answers.say(to_json(Some(&path.verdict), &path.steps));
    }
    if position.is_partial() {
        return answers.conclude(msg::command_no_sure_step());
    }
    for_people(&path.steps, position, answers);
    let mut reached = position.clone();
    for step in &path.steps {
        reached.apply(step);
    }
    let line = reached.to_string();
    answers.conclude(match path.verdict {
        Verdict::None => msg::command_no_solution(),
        Verdict::Unique(_) if reached.check() == Check::Solved => msg::command_solved(line),
        Verdict::Unique(_) => msg::command_stops_short(line),
        Verdict::Multiple(_) => msg::command_stops_at_choice(line),
        Verdict::Unknown => msg::command_stops_unsure(line),
    });
}

pub fn steps(position: &Position, options: &Explanation, answers: &mut Answers) {
    let steps = explainer(options).open_steps(position);
    if options.json {
        return answers.say(to_json(None, &steps));
    }
    if position.is_partial() {
        return answers.conclude(msg::command_no_sure_step());
    }
    for_people(&steps, position, answers);
    if !steps.is_empty() {
        answers.say("");
    } else if position.solve() == Verdict::None {
        answers.conclude(msg::command_no_solution());
    } else if position.check() == Check::Solved {
        answers.conclude(msg::command_already_solved());
    } else {
        answers.conclude(msg::command_only_forcing());
    }
}

pub fn rate(position: &Position, answers: &mut Answers) {
    if position.is_partial() {
        return answers.say(verdict_word(&Verdict::Unknown));
    }
    match crate::rate(position.puzzle()) {
        Some(it) => answers.say(format_args!("{} {:.1} {} {}", it.grade, it.rating, it.effort, it.hardest)),
        None => match crate::solve(position.puzzle()) {
            Verdict::Unique(_) => answers.say(verdict_word(&Verdict::Unknown)),
            verdict => answers.say(verdict_word(&verdict)),
        },
    }
}

fn for_people(steps: &[Step], position: &Position, answers: &mut Answers) {
    let (geometry, symbols) = (position.puzzle().geometry(), position.puzzle().symbols());
    answers.say(position);
    for (number, Step { inner: step, .. }) in (1..).zip(steps) {
        let show = |sign, it: &Candidate| format!("{}{sign}{}", geometry.cell_name(it.cell), symbols.show(it.digit));
        let placed = step.place.iter().map(|placed| show('=', placed));
        let conclusions: Vec<_> = placed.chain(step.eliminate.iter().map(|struck| show('≠', struck))).collect();
        answers.say(format_args!("{number:3}. {} ({}): {}", step.technique.name(), step.rating, conclusions.join(" ")));
        answers.text += "     ";
        step.text().write(&mut answers.text);
        answers.text.push('\n');
    }
}
