//! An equation over empty cells, and what the least and the most of its two sides allow.

use super::bounds::{highest, lowest};
use super::clue::ruling_out;
use super::filler::{Filler, by_weight};
use super::prelude::*;
use crate::engine::equations::Equation;
use crate::engine::logic::ladder::Reach;
use crate::engine::logic::techniques::total::Total;

/// In more cells than this, a sum that lies within the bounds and cannot be made is too hard to see.
const MOST_CELLS_TRIED: usize = 4;

/// Where more lines than this would each bound a cell, one line says how little there is to spare.
const MOST_LINES: usize = 2;

/// The lines that lead to the equation.
pub type Opening = Rc<dyn Fn(Words) -> Story>;

/// The lines that follow from it.
type Sequel = Rc<dyn Fn(Words, &Balance, Story) -> Story>;

/// Both sides are equal. The first has a cell, if either does.
#[derive(Clone)]
pub struct Balance([Side; 2]);

/// Cells, each times a weight above 0, and a number.
#[derive(Clone, Default)]
struct Side {
    terms: Vec<(Cell, i32)>,
    extra: i32,
}

/// The digits that make the least or the most, each with its weight.
struct Extreme(Vec<(i32, Digit)>);

impl Extreme {
    fn of(grid: &Candidates, terms: &[(Cell, i32)], is_most: bool) -> Option<Self> {
        let mut all = Vec::new();
        for (weight, cells) in by_weight(grid.geometry, terms) {
            let cells = cells.iter().map(|cell| grid.of(cell));
            all.extend(if is_most { highest(cells) } else { lowest(cells) }?.iter().map(|digit| (weight, digit)));
        }
        Some(Self(all))
    }

    fn sum(&self) -> i32 {
        self.0.iter().map(|(weight, digit)| weight * digit.value() as i32).sum()
    }

    /// “1 + 2 + 4 = 7”.
    fn worked(&self) -> Message {
        let terms = self.0.iter().map(|&(weight, digit)| times(weight, Message::verbatim(digit.value())));
        match self.0[..] {
            [(1, only)] => Message::verbatim(only.value()),
            _ => msg::phrase_equals(Message::joined(terms, msg::phrase_added()), self.sum() as usize),
        }
    }
}

fn times(weight: i32, term: Message) -> Message {
    if weight == 1 { term } else { msg::reason_times(weight as usize, term) }
}

/// “r1c2 + 4 + r1c4”. A cell stands for its digit, if `digit_in` gives one.
fn written(say: Words, terms: &[(Cell, i32)], extra: i32, digit_in: &dyn Fn(Cell) -> Option<Digit>) -> Message {
    let term =
        |cell| digit_in(cell).map_or_else(|| Message::verbatim(say.cell(cell)), |it| Message::verbatim(it.value()));
    let extra = (extra != 0 || terms.is_empty()).then(|| Message::verbatim(extra as usize));
    Message::joined(terms.iter().map(|&(cell, weight)| times(weight, term(cell))).chain(extra), msg::phrase_added())
}

impl Side {
    fn without(&self, cell: Cell) -> Vec<(Cell, i32)> {
        self.terms.iter().copied().filter(|term| term.0 != cell).collect()
    }

    fn cells(&self) -> CellSet {
        self.terms.iter().map(|term| term.0).collect()
    }
}

impl Balance {
    /// With filled cells as they stand.
    pub fn whole(Equation { terms, total }: &Equation) -> Self {
        let side = |sign: i32| Side {
            terms: terms.iter().map(|&(cell, weight)| (cell, sign * weight)).filter(|term| term.1 > 0).collect(),
            extra: (-sign * total).max(0),
        };
        let (first, second) = (side(1), side(-1));
        Self(if first.terms.is_empty() { [second, first] } else { [first, second] })
    }

    pub fn new(equation: &Equation, grid: &Candidates) -> Self {
        let value = |&(cell, weight): &(Cell, i32)| Some(weight * grid.value(cell)?.value() as i32);
        let total = equation.total - equation.terms.iter().filter_map(value).sum::<i32>();
        Self::whole(&Equation {
            terms: equation.terms.iter().copied().filter(|it| value(it).is_none()).collect(),
            total,
        })
    }

    pub fn cells(&self) -> CellSet {
        self.0[0].cells() | self.0[1].cells()
    }

    pub fn written(&self, say: Words) -> Message {
        self.written_with(say, &|cell| say.grid.value(cell))
    }

    fn written_with(&self, say: Words, digit_in: &dyn Fn(Cell) -> Option<Digit>) -> Message {
        let [first, second] = self.0.each_ref().map(|side| written(say, &side.terms, side.extra, digit_in));
        msg::phrase_equals(first, second)
    }

    /// Adds what follows from it, as findings that `dress` gives their premises. It looks past the bounds only once
    /// they have nothing to say.
    pub fn add_findings(
        &self,
        grid: &Survey,
        (technique, rating): (Technique, u8),
        opening: &dyn Fn() -> Opening,
        dress: &dyn Fn(Finding) -> Finding,
        found: &mut Vec<Finding>,
    ) {
        let (cells, before) = (self.cells(), found.len());
        if cells.is_empty() {
            return;
        }
        let mut add = |victims: Vec<Candidate>, tell: Sequel| {
            if !victims.is_empty() {
                let (balance, opening) = (self.clone(), opening());
                let tell = Rc::new(move |say: Words| tell(say, &balance, opening(say)));
                let finding = ruling_out(grid, technique, rating, victims, tell);
                found.push(dress(finding).reading(cells).straining(cells.len() / 2));
            }
        };
        if cells.len() == 1 {
            let victims = self.unused(grid).unwrap_or_default();
            return add(victims, Rc::new(|_, _, story| story.naming_digit()));
        }
        let mut is_bound = false;
        for (side, is_cap) in [(1, false), (0, true), (1, true), (0, false)] {
            let victims = self.beyond(grid, side, is_cap).unwrap_or_default();
            is_bound |= !victims.is_empty();
            add(victims, Rc::new(move |say, balance, story| balance.tell_bound(say, story, side, is_cap)));
        }
        if let Some(total) = self.as_total(grid) {
            // A short list of combinations says more than a bound, and sooner.
            if is_bound && !total.is_listable(grid) {
                return;
            }
            let start = || {
                let opening = opening();
                dress(Finding::new(technique, rating, move |say| total.tell(say, opening(say))))
            };
            let bounds = found.split_off(before);
            total.narrow(grid, &start, found);
            if found.len() == before || grid.reach == Reach::Every {
                found.extend(bounds);
            }
        } else if !is_bound && cells.len() <= MOST_CELLS_TRIED {
            let unused = self.unused(grid).unwrap_or_default();
            for victims in unused.chunk_by(|one, other| one.cell == other.cell) {
                add(victims.into(), Rc::new(|say, balance, story| balance.tell_gaps(say, story)));
            }
        }
    }

    fn as_total(&self, grid: &Candidates) -> Option<Total> {
        let [first, second] = &self.0;
        let total = Total { cells: first.cells(), sum: usize::try_from(second.extra - first.extra).ok()? };
        let is_plain = second.terms.is_empty() && first.terms.iter().all(|term| term.1 == 1);
        (is_plain && (first.terms.len() <= MOST_CELLS_TRIED + usize::from(total.is_listable(grid)))).then_some(total)
    }

    fn unused(&self, grid: &Candidates) -> Option<Vec<Candidate>> {
        let [first, second] = &self.0;
        let terms: Vec<_> = first.terms.iter().copied().chain(second.terms.iter().map(|it| (it.0, -it.1))).collect();
        let filler = Filler::default().with_sum(grid.geometry, &terms, second.extra - first.extra);
        let used = filler.used(filler.cells.iter().map(|&cell| grid.of(cell)).collect())?;
        Some(lost(grid, &filler.cells, &used))
    }

    /// The other side at its most or its least, and what that gives the cells of this one.
    fn reach(&self, grid: &Candidates, side: usize, is_cap: bool) -> Option<(Extreme, i32)> {
        let other = Extreme::of(grid, &self.0[1 - side].terms, is_cap)?;
        let reach = other.sum() + self.0[1 - side].extra - self.0[side].extra;
        Some((other, reach))
    }

    /// The rest of a cell's side at its opposite extreme, and the cell's own cap or floor.
    fn limit(
        &self,
        grid: &Candidates,
        side: usize,
        term: (Cell, i32),
        reach: i32,
        is_cap: bool,
    ) -> Option<(Extreme, i32)> {
        let rest = Extreme::of(grid, &self.0[side].without(term.0), !is_cap)?;
        let limit = (reach - rest.sum() + if is_cap { 0 } else { term.1 - 1 }).div_euclid(term.1);
        Some((rest, limit))
    }

    /// The candidates of a side that lie above their caps, or below their floors.
    fn beyond(&self, grid: &Candidates, side: usize, is_cap: bool) -> Option<Vec<Candidate>> {
        let (own, reach, mut victims) = (&self.0[side], self.reach(grid, side, is_cap)?.1, Vec::new());
        let slack = (reach - Extreme::of(grid, &own.terms, !is_cap)?.sum()).abs();
        for &term in own.terms.iter().filter(|term| term.1 * grid.geometry.size() as i32 > slack) {
            let limit = self.limit(grid, side, term, reach, is_cap)?.1;
            let fits =
                |digit: &Digit| if is_cap { digit.value() as i32 <= limit } else { digit.value() as i32 >= limit };
            let kept: DigitSet = grid.of(term.0).iter().filter(fits).collect();
            kept.first()?;
            victims.extend(all_but(grid, term.0, kept));
        }
        Some(victims)
    }

    fn tell_bound(&self, say: Words, mut story: Story, side: usize, is_cap: bool) -> Story {
        let (grid, own, other) = (say.grid, &self.0[side], &self.0[1 - side]);
        let name = |terms: &[(Cell, i32)]| written(say, terms, 0, &|_| None);
        let Some((extreme, reach)) = self.reach(grid, side, is_cap) else { return story };
        if !other.terms.is_empty() {
            let text = msg::reason_side_bound(
                name(&other.terms),
                is_cap,
                extreme.worked(),
                name(&own.terms),
                reach.max(0) as usize,
            );
            story = story.line(text, draw().cells(self.cells()));
        }
        // Cells whose arguments read alike share a line.
        let mut alike: Vec<(CellSet, Extreme, i32)> = Vec::new();
        for &term in own.terms.iter().filter(|term| !say.lost_in(term.0).is_empty()) {
            let Some((rest, limit)) = self.limit(grid, side, term, reach, is_cap) else { continue };
            match alike.iter_mut().find(|it| it.1.0 == rest.0 && it.2 == limit) {
                Some(it) => it.0.insert(term.0),
                None => alike.push((CellSet::only(term.0), rest, limit)),
            }
        }
        if alike.len() > MOST_LINES
            && let Some(whole) = Extreme::of(grid, &own.terms, !is_cap)
        {
            let spare = reach.abs_diff(whole.sum());
            return story
                .line(msg::reason_spare(name(&own.terms), is_cap, whole.worked(), spare), draw().cells(own.cells()));
        }
        for (cells, rest, limit) in alike.into_iter().filter(|it| !it.1.0.is_empty()) {
            let text = match cells.first().filter(|_| cells.len() == 1) {
                Some(cell) => msg::reason_rest_bound(
                    name(&own.without(cell)),
                    is_cap,
                    rest.worked(),
                    say.cell(cell),
                    limit as usize,
                ),
                None => {
                    msg::reason_each_bound(say.any_cell(cells), rest.0.len(), is_cap, rest.worked(), limit as usize)
                }
            };
            story = story.line(text, draw().cells(own.cells()));
        }
        story
    }

    fn tell_gaps(&self, say: Words, mut story: Story) -> Story {
        let (cell, drawing) = (say.victims[0].cell, || draw().cells(self.cells()));
        let others = self.cells().without(cell);
        let is_alone = |side: &Side| side.terms == [(cell, 1)];
        if others.len() == 1 || self.0.iter().any(is_alone) && say.victims.len() > 1 {
            let left = say.any_digit(say.grid.of(cell) - say.lost_in(cell));
            let text = match others.len() {
                1 => msg::reason_pair_gives(
                    say.cells(others),
                    say.any_digit(say.grid.digits_in(others)),
                    say.cell(cell),
                    left,
                ),
                _ => msg::reason_others_give(say.cells(others), say.cell(cell), left),
            };
            return story.line(text, drawing()).naming_digit();
        }
        for &victim in say.victims {
            let equation = self.written_with(say, &|it| (it == cell).then_some(victim.digit));
            let text = msg::reason_gap(say.cell(cell), say.digit(victim.digit), equation);
            story = story.line(text, drawing().marking(Role::Eliminated, &[victim]));
        }
        story
    }
}
