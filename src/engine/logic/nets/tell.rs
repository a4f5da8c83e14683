//! A refutation in words and arrows.

use super::{Line, Reason, Refutation};
use crate::engine::logic::telling::conclusion::{cells_of, digits_of};
use crate::engine::logic::telling::drawing::draw;
use crate::engine::logic::{Story, Words};
use crate::model::grid::{Candidate, CellSet};
use crate::model::message::{Message, msg};
use crate::model::step::{Drawing, Inference, Premise, Role, Scene, Shape};

pub fn tell(say: Words, refutation: &Refutation) -> Story {
    let supposed = refutation.supposed();
    let (cell, mut lines) = (CellSet::only(supposed.cell), Vec::new());
    walk_through(say, refutation, 0, &mut Vec::new(), &mut lines);
    let start = draw().cells(cell).marking(Role::On, &[supposed]);
    let story =
        Story::new(say.look_around(cell)).numbered().pattern_with(msg::step_net_pattern(say.is(supposed)), start);
    lines.into_iter().fold(story, Story::inferring).line(msg::step_net_false(say.denial(&[supposed])), draw())
}

/// `earlier` holds the lines in force, the outer ones too.
fn walk_through<'a>(
    say: Words,
    refutation: &'a Refutation,
    depth: u8,
    earlier: &mut Vec<&'a Line>,
    walk: &mut Vec<Inference>,
) {
    let outer = earlier.len();
    let inference = |text, drawing| Inference { depth, case: 0, scene: Scene { text, drawing } };
    for (at, line) in refutation.lines.iter().enumerate() {
        match &line.reason {
            Reason::Supposed => {
                let claim = say.is(line.left[0]);
                let text = if depth == 0 { msg::step_net_suppose(claim) } else { msg::step_net_suppose_too(claim) };
                let cell = cells_of(&line.left);
                let drawing = draw().cells(cell).labelling(cell, msg::tag_start()).marking(Role::On, &line.left);
                walk.push(inference(text, drawing));
            }
            Reason::Refuted(inner) => {
                let Candidate { cell, digit } = inner.supposed();
                let (name, digit) = (say.cell(cell), say.digit(digit));
                let text = msg::step_net_refuted(name, digit);
                walk.push(inference(text, draw().cells(CellSet::only(cell)).marking(Role::Off, &[inner.supposed()])));
                walk_through(say, inner, depth + 1, earlier, walk);
            }
            Reason::Premise(premise) => {
                let is_last = at + 1 == refutation.lines.len();
                let clause = if is_last { contradiction(say, premise, line) } else { consequence(say, premise, line) };
                let rests_on =
                    |&number: &usize| refutation.lines[number - 1].removes.iter().any(|it| line.gone.contains(it));
                let text = match (1..=at).filter(rests_on).collect::<Vec<_>>() {
                    sources if sources.is_empty() || sources == [at] => msg::step_net_then(clause),
                    sources => msg::step_net_from(Message::and(sources), clause),
                };
                walk.push(inference(text, say.staging(|| drawn(say, premise, line, earlier))));
            }
        }
        earlier.push(line);
    }
    earlier.truncate(outer);
}

fn consequence(say: Words, premise: &Premise, line: &Line) -> Message {
    match *premise {
        Premise::InHouse(digit, house) => {
            let (digit, house) = (say.digit(digit), say.house(house));
            let (gone, left) = (say.any_cell(cells_of(&line.gone)), say.any_cell(cells_of(&line.left)));
            msg::step_net_house(digit, gone, house, left)
        }
        Premise::Cage(at) => msg::step_net_cage(say.cage(at), say.denial(&line.removes)),
        Premise::Rule(rule) => msg::rule_forces(say.grid.geometry.rule_name(rule), say.denial(&line.removes)),
        _ => {
            let (name, gone) = (say.cells(cells_of(&line.left)), say.any_digit(digits_of(&line.gone)));
            msg::step_net_cell(name, gone, say.any_digit(digits_of(&line.left)))
        }
    }
}

fn contradiction(say: Words, premise: &Premise, line: &Line) -> Message {
    match *premise {
        Premise::InHouse(digit, house) => {
            let (digit, house, gone) = (say.digit(digit), say.house(house), say.any_cell(cells_of(&line.gone)));
            msg::step_net_no_place(digit, gone, house)
        }
        Premise::Cage(at) => msg::step_net_no_sum(say.cage(at)),
        Premise::Rule(rule) => msg::rule_cannot_be_met(say.grid.geometry.rule_name(rule)),
        _ => {
            let (name, gone) = (say.cells(cells_of(&line.gone)), say.any_digit(digits_of(&line.gone)));
            msg::step_net_no_digit(name, gone)
        }
    }
}

fn drawn(say: Words, premise: &Premise, line: &Line, earlier: &[&Line]) -> Drawing {
    let mut drawing = match *premise {
        Premise::InHouse(digit, house) => say.blocked(digit, &[house]),
        Premise::Cage(at) => {
            let cells = say.grid.geometry.cages()[at].cells.iter().copied().collect::<CellSet>() & say.grid.empty();
            return draw()
                .with(Shape::Cage(at))
                .cells(cells)
                .marking(Role::Off, &line.gone)
                .marking(Role::Off, &line.removes);
        }
        Premise::Rule(rule) => {
            let cells = say.grid.geometry.cells_of_rule(rule) & say.grid.empty();
            return draw().cells(cells).marking(Role::Off, &line.gone).marking(Role::Off, &line.removes);
        }
        _ => draw().cells(cells_of(&line.gone)),
    };
    for gone in &line.gone {
        let is_claim = |source: &&&Line| {
            !source.left.is_empty() && !matches!(source.reason, Reason::Premise(Premise::Cage(_) | Premise::Rule(_)))
        };
        if let Some(source) = earlier.iter().find(|source| source.removes.contains(gone)).filter(is_claim) {
            drawing = drawing.weak(&source.left, &[*gone]);
        }
    }
    if !line.left.is_empty() {
        drawing = drawing.strong(&line.gone, &line.left);
    }
    drawing.marking(Role::Off, &line.gone).marking(Role::On, &line.left)
}
