//! The commands that reason as a person does: `explain`, `steps` and `rate`.

use std::fmt::Write;

use super::answer::verdict_word;
use super::arguments::{Explanation, allowed};
use super::output::Answers;
use crate::format::{self, quote};
use crate::grid::{Candidate, Cell, DigitSet, Geometry, Position, numeral};
use crate::logic::{self, Detail};
use crate::protocol::Document;
use crate::solve::{Verdict, solve};
use crate::step::{Premise, Step, TechniqueSet};

pub fn explain(Document { position, .. }: &Document, options: &Explanation, answers: &mut Answers) {
    let path = logic::explain(position, allowed(TechniqueSet::ALL, options.no_uniqueness), Detail::Text);
    if options.json {
        answers.text.extend([r#"{"verdict":""#, verdict_word(&path.verdict), r#"","steps":"#]);
        write_json(&path.steps, position.puzzle.geometry(), &mut answers.text);
        return answers.say('}');
    }
    for_people(&path.steps, position, answers);
    let mut reached = position.values.clone();
    path.steps.iter().flat_map(|step| &step.place).for_each(|placed| reached[placed.cell] = Some(placed.digit));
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

pub fn steps(Document { position, .. }: &Document, options: &Explanation, answers: &mut Answers) {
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

pub fn rate(Document { position, .. }: &Document, answers: &mut Answers) {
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

/// Written straight into the answer: a path has thousands of small parts.
fn write_json(steps: &[Step], geometry: &Geometry, text: &mut String) {
    let candidate = |it: &Candidate, text: &mut String| {
        text.extend(["\"", numeral(it.digit.value()), "@"]);
        geometry.write_cell_name(it.cell, text);
        text.push('"');
    };
    write_list(steps, text, |step, text| {
        text.extend([r#"{"technique":""#, step.technique.id(), r#"","family":""#, step.technique.family().id()]);
        _ = write!(text, r#"","rating":{},"premises":"#, step.rating);
        write_list(&step.premises, text, |premise, text| text.extend(["\"", &notation(premise, geometry), "\""]));
        *text += r#","place":"#;
        write_list(&step.place, text, candidate);
        *text += r#","eliminate":"#;
        write_list(&step.eliminate, text, candidate);
        text.extend([r#","text":"#, &quote(&step.proof.text), "}"]);
    });
}

fn write_list<T>(items: &[T], text: &mut String, write: impl Fn(&T, &mut String)) {
    text.push('[');
    for (at, item) in items.iter().enumerate() {
        text.extend((at > 0).then_some(','));
        write(item, text);
    }
    text.push(']');
}

fn notation(premise: &Premise, geometry: &Geometry) -> String {
    match *premise {
        Premise::Cell(cell) => geometry.cell_name(cell),
        Premise::InHouse(digit, house) => format!("{}@{}", numeral(digit.value()), geometry.house(house)),
        Premise::House(house) => geometry.house(house).to_string(),
        Premise::Cage(index) => format!("k{}", index + 1),
        Premise::Unique(ref pairs) => {
            let pair = |&(cell, digits): &(Cell, DigitSet)| {
                let digits: Vec<_> = digits.iter().map(|digit| digit.value().to_string()).collect();
                format!("{}={}", geometry.cell_name(cell), digits.join("/"))
            };
            format!("unique:{}", pairs.iter().map(pair).collect::<Vec<_>>().join(","))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Digit;

    #[test]
    fn premises_have_their_notation_with_digits_as_numbers() {
        let geometry = Geometry::classic(12).unwrap();
        let (last_box, twelve) = (geometry.box_of(Cell::new(143)).id, Digit::from_index(11));
        let pairs = [0, 3].map(|at| (Cell::new(at), DigitSet::from(0b110))).to_vec();
        let premises = [
            Premise::Cell(Cell::new(14)),
            Premise::InHouse(twelve, last_box),
            Premise::House(last_box),
            Premise::Cage(2),
            Premise::Unique(pairs),
        ];
        let written = premises.map(|premise| notation(&premise, &geometry));
        assert_eq!(written, ["r2c3", "12@b12", "b12", "k3", "unique:r1c1=2/3,r1c4=2/3"]);
    }
}
