//! A refutation in words and arrows.

use super::{Line, Reason, Refutation};
use crate::engine::logic::telling::story::{draw, told_in_one};
use crate::engine::logic::{Story, Words};
use crate::model::grid::{Candidate, CellSet, DigitSet};
use crate::model::message::{Message, msg};
use crate::model::step::{Drawing, Inference, Premise, Role};

/// A longer argument is summed up, and left to its walk.
const MOST_TOLD_AT_ONCE: usize = 12;

pub fn tell(say: Words, refutation: &Refutation) -> Story {
    let supposed = refutation.supposed();
    let (claim, cell) = (say.is(supposed), CellSet::only(supposed.cell));
    let mut walk = Vec::new();
    walk_through(say, refutation, 0, &mut Vec::new(), &mut walk);
    let outer = || walk.iter().filter(|inference| inference.depth == 0).map(|inference| &inference.scene);
    let drawing = outer().fold(draw(), |all, scene| all.under(&Drawing { cells: Vec::new(), ..scene.drawing.clone() }));
    let last = &walk[walk.len() - 1].scene;
    let argument = if walk.len() <= MOST_TOLD_AT_ONCE && refutation.depth() == 0 {
        told_in_one(&walk)
    } else {
        msg::step_net_summary(&claim, walk.len() - 2).then(last.text.clone())
    };
    let revealed = drawing.houses(&last.drawing.houses).cells(last.drawing.cells.iter().copied().collect());
    let pattern = msg::step_net_pattern(claim);
    let start = draw().cells(cell).marks(Role::On, &[supposed]);
    Story::new(say.look_around(cell), pattern, argument, start).revealing(revealed.cells(cell)).walking(walk)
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
    for (at, line) in refutation.lines.iter().enumerate() {
        match &line.reason {
            Reason::Supposed => {
                let claim = say.is(line.left[0]);
                let text = if depth == 0 { msg::step_net_suppose(claim) } else { msg::step_net_suppose_too(claim) };
                let drawing = draw().cells(CellSet::only(line.left[0].cell)).marks(Role::On, &line.left);
                walk.push(Inference::new(depth, text, drawing));
            }
            Reason::Refuted(inner) => {
                let Candidate { cell, digit } = inner.supposed();
                let (name, digit) = (say.cell(cell), say.digit(digit));
                let text = msg::step_net_refuted(name, digit);
                walk.push(Inference::new(
                    depth,
                    text,
                    draw().cells(CellSet::only(cell)).marks(Role::Off, &[inner.supposed()]),
                ));
                walk_through(say, inner, depth + 1, earlier, walk);
            }
            Reason::Premise(premise) => {
                let is_last = at + 1 == refutation.lines.len();
                let text = if is_last { contradiction(say, premise, line) } else { consequence(say, premise, line) };
                walk.push(Inference::new(depth, text, say.staging(|| drawn(say, premise, line, earlier))));
            }
        }
        earlier.push(line);
    }
    earlier.truncate(outer);
}

fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

fn consequence(say: Words, premise: &Premise, line: &Line) -> Message {
    match *premise {
        Premise::InHouse(digit, house) => {
            let (digit, house) = (say.digit(digit), say.house(house));
            let (gone, left) = (say.any_cell(cells_of(&line.gone)), say.any_cell(cells_of(&line.left)));
            msg::step_net_house(digit, house, gone, left)
        }
        Premise::Cage(at) => {
            let (cage, removals) = (say.cage(at), say.removals(&line.removes));
            msg::step_net_cage(cage, removals)
        }
        Premise::Rule(rule) => msg::rule_forces(say.grid.geometry.rule_name(rule), say.removals(&line.removes)),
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
        Premise::InHouse(_, house) => draw().houses(&[house]),
        Premise::Cage(at) => {
            let cells = say.grid.geometry.cages()[at].cells.iter().copied().collect::<CellSet>() & say.grid.empty();
            return draw().cells(cells).marks(Role::Off, &line.gone).marks(Role::Off, &line.removes);
        }
        Premise::Rule(rule) => {
            let cells = say.grid.geometry.cells_of_rule(rule) & say.grid.empty();
            return draw().cells(cells).marks(Role::Off, &line.gone).marks(Role::Off, &line.removes);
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
    drawing.marks(Role::Off, &line.gone).marks(Role::On, &line.left)
}
