//! A refutation in words and arrows.

use super::{Line, Reason, Refutation};
use crate::engine::logic::telling::story::draw;
use crate::engine::logic::{Story, Words};
use crate::model::grid::{Candidate, CellSet, DigitSet};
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
        outer().map(|scene| scene.text.as_str()).collect::<Vec<_>>().join(" ")
    } else {
        let count = walk.len() - 2;
        format!(
            "Suppose that {claim}. A walk of {count} inferences follows from that, each shown in turn. {}",
            last.text
        )
    };
    let revealed = drawing.houses(&last.drawing.houses).cells(last.drawing.cells.iter().copied().collect());
    let pattern = format!("No simpler pattern is open here. Suppose that {claim}, and follow what that forces.");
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
                let text = if depth == 0 {
                    format!("Suppose that {claim}.")
                } else {
                    format!("Suppose as well that {claim}.")
                };
                let drawing = draw().cells(CellSet::only(line.left[0].cell)).marks(Role::On, &line.left);
                walk.push(Inference::new(depth, text, drawing));
            }
            Reason::Refuted(inner) => {
                let Candidate { cell, digit } = inner.supposed();
                let (name, digit) = (say.cell(cell), say.digit(digit));
                let text =
                    format!("Then {name} is not {digit}, since supposing that as well leads to a contradiction.");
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

fn consequence(say: Words, premise: &Premise, line: &Line) -> String {
    match *premise {
        Premise::InHouse(digit, house) => {
            let (digit, house) = (say.digit(digit), say.house(house));
            let (gone, left) = (say.any_cell(cells_of(&line.gone)), say.any_cell(cells_of(&line.left)));
            format!("Then the {digit} of {house} is not in {gone}, so it is in {left}.")
        }
        Premise::Cage(at) => {
            let (cage, removals) = (say.cage(at), say.removals(&line.removes));
            format!("Then {cage} can only make its sum by dropping {removals}.")
        }
        _ => {
            let (name, gone) = (say.cells(cells_of(&line.left)), say.any_digit(digits_of(&line.gone)));
            format!("Then {name} is not {gone}, so it is {left}.", left = say.any_digit(digits_of(&line.left)))
        }
    }
}

fn contradiction(say: Words, premise: &Premise, line: &Line) -> String {
    match *premise {
        Premise::InHouse(digit, house) => {
            let (digit, house, gone) = (say.digit(digit), say.house(house), say.any_cell(cells_of(&line.gone)));
            format!("Now {digit} cannot go in {gone}, which leaves it no place in {house}.")
        }
        Premise::Cage(at) => format!("Now {cage} cannot make its sum.", cage = say.cage(at)),
        _ => {
            let (name, gone) = (say.cells(cells_of(&line.gone)), say.any_digit(digits_of(&line.gone)));
            format!("Now {name} cannot be {gone}, which leaves it no digit at all.")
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
        _ => draw().cells(cells_of(&line.gone)),
    };
    for gone in &line.gone {
        let is_claim =
            |source: &&&Line| !source.left.is_empty() && !matches!(source.reason, Reason::Premise(Premise::Cage(_)));
        if let Some(source) = earlier.iter().find(|source| source.removes.contains(gone)).filter(is_claim) {
            drawing = drawing.weak(&source.left, &[*gone]);
        }
    }
    if !line.left.is_empty() {
        drawing = drawing.strong(&line.gone, &line.left);
    }
    drawing.marks(Role::Off, &line.gone).marks(Role::On, &line.left)
}
