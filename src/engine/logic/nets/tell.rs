//! A refutation in words and arrows.

use super::{Line, Reason, Refutation};
use crate::engine::logic::telling::conclusion::{cells_of, digits_of};
use crate::engine::logic::telling::drawing::draw;
use crate::engine::logic::{Story, Words};
use crate::model::grid::{Candidate, CellSet};
use crate::model::message::{Message, msg};
use crate::model::rule::kinds::ARE_BUILT_IN;
use crate::model::step::{Drawing, Inference, Premise, Role, Scene, Shape};

/// The drawing shows what a rule has lost in more cells than this.
const MOST_NAMED_CAUSES: usize = 3;

pub fn tell(say: Words, refutation: &Refutation) -> Story {
    let supposed = refutation.supposed();
    let (cell, mut lines) = (CellSet::only(supposed.cell), Vec::new());
    walk_through(say, refutation, 0, &mut Vec::new(), &mut lines);
    let start = draw().cells(cell).marking(Role::On, &[supposed]);
    let story =
        Story::new(say.look_around(cell)).numbered().pattern_with(msg::step_net_pattern(say.is(supposed)), start);
    lines.into_iter().fold(story, Story::inferring).line(msg::step_net_false(say.denial(&[supposed])), draw())
}

/// A refutation without branches. Unless it ends in a need that is broken, its last line makes its start false.
pub fn tell_as_chain(say: Words, refutation: &Refutation, is_broken: bool) -> Story {
    let (supposed, lines) = (refutation.supposed(), &refutation.lines);
    let (cell, claim) = (CellSet::only(supposed.cell), say.is(supposed));
    let start = draw().cells(cell).labelling(cell, msg::tag_start()).marking(Role::On, &[supposed]);
    let mut story =
        Story::new(say.look_around(cell)).numbered().pattern_with(msg::reason_chain_pattern(&claim), start.clone());
    for (at, line) in lines.iter().enumerate() {
        let Reason::Premise(premise) = &line.reason else { continue };
        // A rule that leaves a cell one digit has said so.
        if matches!((premise, &lines[at - 1].reason), (Premise::Cell(_), Reason::Premise(Premise::Rule(_))))
            && line.takes_one()
        {
            continue;
        }
        let clause = match is_broken && at + 1 == lines.len() {
            true => contradiction(say, premise, line, Some(&lines[at - 1])),
            false => consequence(say, premise, line, Some(&lines[at - 1])),
        };
        let drawing = say.staging(|| drawn(say, premise, line, &[&lines[at - 1]]));
        story = match at {
            1 => story.line(msg::reason_chain_first(&claim, clause), start.clone().under(&drawing)),
            _ => story.line(msg::step_net_then(clause), drawing),
        };
    }
    let denial = say.denial(&[supposed]);
    match lines.last().filter(|_| !is_broken) {
        Some(last) if last.takes_one() => {
            story.line(msg::reason_chain_back(denial), draw().weak(&last.left, &[supposed]))
        }
        Some(_) => story.line(msg::reason_chain_back(denial), draw()),
        None => story.line(msg::step_net_false(denial), draw()),
    }
}

impl Line {
    /// Whether just one of what it leaves is true.
    fn takes_one(&self) -> bool {
        !self.left.is_empty() && !matches!(self.reason, Reason::Premise(Premise::Cage(_) | Premise::Rule(_)))
    }
}

/// These candidates being false, told by what that leaves in their cells if that is less.
fn without(say: Words, gone: &[Candidate], also_gone: &[Candidate]) -> Message {
    let mut left = say.grid.within(cells_of(gone));
    left.retain(|it| !gone.contains(it) && !also_gone.contains(it));
    match left.len() <= gone.len() && cells_of(&left) == cells_of(gone) {
        true => say.holding(&left),
        false => say.denial(gone),
    }
}

/// What a rule has been told, but for what the line before has just said.
fn cause(say: Words, line: &Line, before: Option<&Line>) -> Message {
    let is_told = |gone: &Candidate, before: &Line| match before.takes_one() {
        true => cells_of(&before.left) == CellSet::only(gone.cell),
        false => before.removes.contains(gone) && !before.gone.contains(gone),
    };
    let mut untold = line.gone.clone();
    untold.retain(|gone| !before.is_some_and(|before| is_told(gone, before)));
    match cells_of(&untold).len() {
        1..=MOST_NAMED_CAUSES => msg::reason_cause(without(say, &untold, &line.gone)),
        _ => Message::EMPTY,
    }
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
                let clause = if is_last { contradiction } else { consequence }(
                    say,
                    premise,
                    line,
                    refutation.lines[..at].last(),
                );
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

fn consequence(say: Words, premise: &Premise, line: &Line, before: Option<&Line>) -> Message {
    match *premise {
        Premise::InHouse(digit, house) => {
            let (digit, house) = (say.digit(digit), say.house(house));
            let (gone, left) = (say.any_cell(cells_of(&line.gone)), say.any_cell(cells_of(&line.left)));
            msg::step_net_house(digit, gone, house, left)
        }
        Premise::Cage(at) => msg::step_net_cage(say.cage(at), say.denial(&line.removes)),
        Premise::Rule(rule) if ARE_BUILT_IN => {
            // In a chain it passes on what it was told, too.
            let own: Vec<Candidate> = line.removes.iter().copied().filter(|it| !line.gone.contains(it)).collect();
            msg::rule_forces(
                cause(say, line, before),
                say.grid.geometry.rule_name(rule),
                without(say, &own, &line.gone),
            )
        }
        _ => {
            let (name, gone) = (say.cells(cells_of(&line.left)), say.any_digit(digits_of(&line.gone)));
            msg::step_net_cell(name, gone, say.any_digit(digits_of(&line.left)))
        }
    }
}

fn contradiction(say: Words, premise: &Premise, line: &Line, before: Option<&Line>) -> Message {
    match *premise {
        Premise::InHouse(digit, house) => {
            let (digit, house, gone) = (say.digit(digit), say.house(house), say.any_cell(cells_of(&line.gone)));
            msg::step_net_no_place(digit, gone, house)
        }
        Premise::Cage(at) => msg::step_net_no_sum(say.cage(at)),
        Premise::Rule(rule) if ARE_BUILT_IN => {
            msg::rule_cannot_be_met(cause(say, line, before), say.grid.geometry.rule_name(rule))
        }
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
        Premise::Rule(rule) if ARE_BUILT_IN => {
            let drawing = draw().with(Shape::Rule(rule)).cells(cells_of(&line.gone) | cells_of(&line.removes));
            return drawing.marking(Role::Off, &line.gone).marking(Role::Off, &line.removes);
        }
        _ => draw().cells(cells_of(&line.gone)),
    };
    for gone in &line.gone {
        if let Some(source) = earlier.iter().find(|source| source.removes.contains(gone)).filter(|it| it.takes_one()) {
            drawing = drawing.weak(&source.left, &[*gone]);
        }
    }
    if !line.left.is_empty() {
        drawing = drawing.strong(&line.gone, &line.left);
    }
    drawing.marking(Role::Off, &line.gone).marking(Role::On, &line.left)
}
