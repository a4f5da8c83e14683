//! A listed rule as the finders see it, and how a finding about one begins.

use std::cell::RefCell;

use super::filler::Filler;
use super::prelude::*;
use crate::engine::equations::{self, Equation};
use crate::model::grid::Geometry;
use crate::model::rule::{CellCount, Rule, RuleId};

/// With more removals than this, a step is told by what it leaves, if that is less.
const MOST_TOLD_REMOVALS: usize = 3;
/// The most neighbouring rows or columns whose sums are taken together.
const MOST_LINES: usize = 4;

/// What is worked out once for a puzzle.
pub struct Clues {
    /// One for each of the geometry's relations.
    pub all: Vec<Rc<Clue>>,
    pub sums: Vec<(RuleId, Equation)>,
    pub areas: Vec<Vec<HouseId>>,
}

/// A rule that lists cells, or one pair of cells under a rule that holds all over the grid.
pub struct Clue {
    pub id: RuleId,
    pub rule: Rc<Rule>,
    pub cells: CellSet,
    pub(super) filler: Filler,
    fit: RefCell<Option<Rc<Fit>>>,
}

/// What all the fillings of a clue have in common.
pub struct Fit {
    given: Vec<DigitSet>,
    pub used: Vec<DigitSet>,
    /// The digits that must go in an empty cell of it.
    pub needed: DigitSet,
}

impl Clues {
    pub fn new(geometry: &Geometry) -> Self {
        let mut all = Vec::new();
        for (id, rule) in geometry.listed_rules() {
            let rule = Rc::new(rule.clone());
            for relation in geometry.relations_of(id) {
                let (cells, filler) = (set_of(&relation.cells), Filler::default().with_relation(geometry, relation));
                all.push(Rc::new(Clue { id, rule: rule.clone(), cells, filler, fit: RefCell::default() }));
            }
        }
        let sums = if all.is_empty() { Vec::new() } else { equations::stated(geometry) };
        let areas = if sums.is_empty() { Vec::new() } else { equations::areas(geometry, MOST_LINES) };
        Self { all, sums, areas }
    }
}

impl Survey<'_> {
    /// Those with an empty cell that may have changed since the finder at work last came back with nothing.
    pub fn changed_clues(&self) -> impl Iterator<Item = &Rc<Clue>> {
        let has_changed = |cell: Cell| self.geometry.houses_of(cell).all(|house| self.has_changed(house.id));
        let is_news = move |clue: &&Rc<Clue>| clue.cells.intersects(self.empty()) && clue.cells.iter().any(has_changed);
        self.clues().all.iter().filter(is_news)
    }
}

impl Clue {
    pub(super) fn digits(&self, grid: &Candidates) -> Vec<DigitSet> {
        self.filler.cells.iter().map(|&cell| grid.possible(cell)).collect()
    }

    /// What is left to each cell, by one test at a time.
    pub fn narrowed(&self, digits: Vec<DigitSet>) -> Option<Vec<DigitSet>> {
        self.filler.narrowed(digits)
    }

    /// In the order in which `narrowed` takes their digits.
    pub fn cell_list(&self) -> &[Cell] {
        &self.filler.cells
    }

    /// Such a clue has too many fillings to go through often, and as a rule covers a house, which says as much.
    pub(super) fn spans_a_line(&self) -> bool {
        matches!(self.rule.kind.cells, CellCount::Line | CellCount::OneAndHouse)
    }

    /// There is none if it has no filling.
    pub(super) fn fit(&self, grid: &Candidates) -> Option<Rc<Fit>> {
        let given = self.digits(grid);
        if let Some(fit) = self.fit.borrow().as_ref().filter(|fit| fit.given == given) {
            return Some(fit.clone());
        }
        let used = self.filler.used(given.clone())?;
        let open = self.cells & grid.empty();
        let needed = grid.digits_in(open).iter().filter(|&digit| self.needs(&used, digit, open)).collect();
        self.fit.replace(Some(Rc::new(Fit { given, used, needed })));
        self.fit.borrow().clone()
    }

    /// Whether every filling has the digit in one of these cells.
    pub(super) fn needs(&self, used: &[DigitSet], digit: Digit, cells: CellSet) -> bool {
        let without = |(&cell, &it): (&Cell, &DigitSet)| if cells.contains(cell) { it.without(digit) } else { it };
        self.filler.is_impossible(self.filler.cells.iter().zip(used).map(without).collect())
    }

    pub(super) fn name(&self, say: Words) -> Message {
        say.grid.geometry.rule_name(self.id)
    }

    pub(super) fn meaning(&self, say: Words) -> Message {
        (self.rule.kind.meaning)(&self.rule, say.grid.geometry.size())
    }

    pub(super) fn drawn(&self, say: Words) -> Drawing {
        self.drawn_at(say, self.cells)
    }

    /// The rule lit, with what these cells hold.
    pub(super) fn drawn_at(&self, say: Words, cells: CellSet) -> Drawing {
        say.showing(cells).with(Shape::Rule(self.id))
    }

    /// A rule that holds everywhere does not say that its cells are filled.
    pub(super) fn premises(&self, grid: &Candidates) -> Vec<Premise> {
        let open = if self.rule.cells.is_empty() { self.cells & grid.empty() } else { CellSet::EMPTY };
        [Premise::Rule(self.id)].into_iter().chain(open.iter().map(Premise::Cell)).collect()
    }

    /// The first two stages: where the rule is, and what it means.
    pub(super) fn story(&self, say: Words, cells: CellSet) -> Story {
        let look = match self.rule.cells.is_empty() {
            true => say.look_around(cells),
            false => Scene { text: msg::step_look_at(self.name(say)), drawing: draw().with(Shape::Rule(self.id)) },
        };
        Story::new(look).pattern_with(self.meaning(say), self.drawn_at(say, cells))
    }

    /// A finding that rests on all of its cells, if there are victims.
    pub(super) fn finding(
        self: &Rc<Self>,
        grid: &Candidates,
        technique: Technique,
        victims: Vec<Candidate>,
        tell: impl Fn(Words, &Clue, Story) -> Story + 'static,
    ) -> Option<Finding> {
        self.finding_at(grid, self.cells, technique, victims, tell)
    }

    /// The same, resting on these cells alone.
    pub(super) fn finding_at(
        self: &Rc<Self>,
        grid: &Candidates,
        cells: CellSet,
        technique: Technique,
        victims: Vec<Candidate>,
        tell: impl Fn(Words, &Clue, Story) -> Story + 'static,
    ) -> Option<Finding> {
        victims.first()?;
        let clue = self.clone();
        let tell = Rc::new(move |say: Words| tell(say, &clue, clue.story(say, cells)));
        let finding = ruling_out(grid, technique, rating(technique), victims, tell).because(self.premises(grid));
        // A digit that is placed outside the rule rests on what else its cell had.
        let outside = cells_of(&finding.place) - self.cells;
        Some(finding.filling(outside).reading(cells | outside))
    }
}

fn rating(technique: Technique) -> u8 {
    match technique {
        Technique::RuleFillings => 26,
        Technique::RulePointing => 28,
        Technique::RuleClaiming => 32,
        Technique::RuleCandidates => 75,
        _ => 20,
    }
}

/// If the victims are all but one digit of a cell, it places that digit. The teller hears of them either way.
pub(super) fn ruling_out(
    grid: &Candidates,
    technique: Technique,
    rating: u8,
    victims: Vec<Candidate>,
    tell: Rc<dyn Fn(Words) -> Story>,
) -> Finding {
    let cell = victims[0].cell;
    match (grid.of(cell) - digits_of(&victims)).single().filter(|_| cells_of(&victims).len() == 1) {
        Some(digit) => {
            let tell = move |say: Words| {
                let story = tell(Words { victims: &all_but(say.grid, cell, DigitSet::only(digit)), ..say });
                story.ending_with_digit(msg::reason_only_left(say.cell(cell), say.digit(digit)))
            };
            Finding::new(technique, rating, tell).placing(cell.holding(digit))
        }
        None => {
            let tell = move |say: Words| {
                let (gone, left) = (say.victims.len(), say.left_in(cells_of(say.victims)).len());
                if gone > MOST_TOLD_REMOVALS && left <= gone { tell(say).leaving() } else { tell(say) }
            };
            Finding::new(technique, rating, tell).eliminating(victims)
        }
    }
}

impl Words<'_> {
    /// The empty ones among these cells outlined, and the digits of the rest ringed.
    pub(super) fn showing(self, cells: CellSet) -> Drawing {
        draw().cells(cells & self.grid.empty()).witnesses(cells - self.grid.empty())
    }

    /// The digits that the step takes from this cell.
    pub(super) fn lost_in(self, cell: Cell) -> DigitSet {
        self.victims.iter().filter(|victim| victim.cell == cell).map(|victim| victim.digit).collect()
    }

    /// “3/6”, for the digits of a filling. A dash would make it a range.
    pub(super) fn slashed(self, digits: impl IntoIterator<Item = Digit>) -> Message {
        Message::joined(digits.into_iter().map(|digit| self.digit(digit)), Message::verbatim('/'))
    }

    pub(super) fn cells_in_order(self, cells: &[Cell]) -> Message {
        Message::and(cells.iter().map(|&cell| self.cell(cell)))
    }
}
