//! What a setter wants to know of a puzzle: its clues, their symmetry, its grade, and which clues it can spare.

use crate::model::advice::Difficulty;
use crate::model::grid::{Cell, DigitSet, Geometry, Position, Puzzle};
use crate::model::message::{Argument, Key, Message, msg};
use crate::model::outcome::Outcome;
use crate::model::protocol::{Reply, Request};
use crate::model::rule::RuleId;
use crate::page::game::picture::Picture;
use crate::page::game::speech::{dotted, series};

/// Rating a larger grid can take minutes, so it waits to be asked for.
const RATED_UNASKED_UP_TO: usize = 10;

/// Where a cell goes, given its row, its column and the last of either.
type Motion = fn(usize, usize, usize) -> (usize, usize);

/// The strongest first.
const SYMMETRIES: [(&str, Motion); 6] = [
    ("quarter", |row, column, last| (column, last - row)),
    ("half", |row, column, last| (last - row, last - column)),
    ("mirror", |row, column, last| (row, last - column)),
    ("mirror", |row, column, last| (last - row, column)),
    ("diagonal", |row, column, _| (column, row)),
    ("diagonal", |row, column, last| (last - column, last - row)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Query {
    Grade,
    /// Whether one solution is left without this clue.
    Without(Cell),
    WithoutRule(RuleId),
    Candidates,
}

pub struct Appraisal {
    puzzle: Puzzle,
    /// Only such a puzzle has a grade, or clues to spare.
    pub is_unique: bool,
    pub difficulty: Option<Difficulty>,
    /// The clues that could each go, once they have been asked for.
    pub spare: Option<Vec<Cell>>,
    /// The same of its cages and listed rules.
    pub spare_rules: Vec<RuleId>,
    /// The digits that each cell takes in some solution, and whether that is exact.
    pub candidates: Option<(Vec<DigitSet>, bool)>,
    is_unsure: bool,
    /// The last is the one that the engine has.
    queries: Vec<Query>,
}

impl Appraisal {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            is_unique: false,
            difficulty: None,
            spare: None,
            spare_rules: Vec::new(),
            candidates: None,
            is_unsure: false,
            queries: Vec::new(),
        }
    }

    pub fn note_unique(&mut self) {
        self.is_unique = true;
        if self.puzzle.size() <= RATED_UNASKED_UP_TO {
            self.ask_for_grade();
        }
    }

    pub fn ask_for_grade(&mut self) {
        self.queries.insert(0, Query::Grade);
    }

    pub fn ask_for_spare_clues(&mut self) {
        self.spare = Some(Vec::new());
        for clue in self.puzzle.givens().filled() {
            self.queries.insert(0, Query::Without(clue.cell));
        }
        let geometry = self.puzzle.geometry();
        let cages = (0..geometry.cages().len()).map(|at| geometry.rule_of_cage(at));
        for id in cages.chain(geometry.listed_rules().map(|(id, _)| id)) {
            self.queries.insert(0, Query::WithoutRule(id));
        }
    }

    pub fn ask_for_candidates(&mut self) {
        if self.candidates.is_none() && !self.queries.contains(&Query::Candidates) {
            self.queries.insert(0, Query::Candidates);
        }
    }

    fn without(&self, id: RuleId) -> Puzzle {
        let (geometry, mut layout) = (self.puzzle.geometry(), self.puzzle.geometry().layout().clone());
        let at = geometry.label(id).number - 1;
        if geometry.listed_rule(id).is_some() {
            _ = layout.rules.remove(at)
        } else {
            _ = layout.cages.remove(at)
        }
        let fewer =
            Puzzle::new(Geometry::new(layout).unwrap_or_else(|_| geometry.clone()), self.puzzle.givens().clone());
        fewer.with_limits(self.puzzle.limits().unwrap_or_default().to_vec())
    }

    /// Shows the true candidates if they are wanted, and lights the rules and cages that can go.
    pub fn draw_on(&self, picture: &mut Picture, with_candidates: bool) {
        if let Some((candidates, _)) = self.candidates.as_ref().filter(|_| with_candidates) {
            for (face, &digits) in picture.faces.iter_mut().zip(candidates) {
                face.corner = digits;
            }
        }
        let geometry = self.puzzle.geometry();
        for &id in &self.spare_rules {
            match geometry.listed_rule(id) {
                Some(_) => picture.light_rule(id, false),
                None => picture.light_cells(&geometry.cages()[geometry.label(id).number - 1].cells),
            }
        }
    }

    fn name_of(&self, id: RuleId) -> Message {
        let geometry = self.puzzle.geometry();
        match geometry.listed_rule(id) {
            Some(_) => geometry.rule_name(id),
            None => {
                msg::phrase_cage(Argument::cell(geometry, geometry.cages()[geometry.label(id).number - 1].cells[0]))
            }
        }
    }

    pub fn is_working(&self) -> bool {
        !self.queries.is_empty()
    }

    /// What to ask the engine next.
    pub fn request(&self) -> Option<Request> {
        Some(match *self.queries.last()? {
            Query::Grade => Request::Rate(Position::start(self.puzzle.clone())),
            Query::Candidates => Request::TrueCandidates(Position::start(self.puzzle.clone())),
            Query::WithoutRule(id) => Request::Solve(Position::start(self.without(id))),
            Query::Without(cell) => {
                let mut givens = self.puzzle.givens().clone();
                givens[cell] = None;
                Request::Solve(Position::start(self.puzzle.with_givens(givens)))
            }
        })
    }

    /// No reply means that the worker failed.
    pub fn take(&mut self, reply: Option<Reply>) {
        match (self.queries.pop(), reply) {
            (_, Some(Reply::Rated(difficulty))) => self.difficulty = difficulty,
            (Some(Query::Without(cell)), Some(Reply::Solved(Outcome::Unique(_)))) => {
                self.spare.get_or_insert_default().push(cell)
            }
            (Some(Query::WithoutRule(id)), Some(Reply::Solved(Outcome::Unique(_)))) => self.spare_rules.push(id),
            (_, Some(Reply::TrueCandidates(digits, is_exact))) => {
                self.candidates = Some((digits.into_iter().map(DigitSet::from).collect(), is_exact))
            }
            (_, Some(Reply::Solved(Outcome::Multiple(_)))) => {}
            _ => self.is_unsure = true,
        }
    }

    /// Such as "24 clues · half-turn symmetry · Hard 3.2".
    pub fn facts(&self) -> Message {
        let (geometry, givens) = (self.puzzle.geometry(), self.puzzle.givens());
        let holds = |motion: Motion| {
            givens.filled().all(|clue| {
                let (row, column) = motion(geometry.row(clue.cell), geometry.column(clue.cell), geometry.size() - 1);
                givens[geometry.cell_at(row, column)].is_some()
            })
        };
        let symmetry = SYMMETRIES.into_iter().find(|symmetry| holds(symmetry.1)).map_or("none", |symmetry| symmetry.0);
        let count = givens.filled().count();
        let symmetry = if count > 0 { msg::appraisal_symmetry(Key(symmetry)) } else { Message::EMPTY };
        let grade = self.difficulty.as_ref().map(|it| msg::appraisal_grade(it.grade.name(), it.rating.to_string()));
        dotted(vec![msg::appraisal_clues(count).into(), symmetry.into(), grade.unwrap_or_default().into()])
    }

    pub fn techniques(&self) -> Message {
        let Some(difficulty) = &self.difficulty else { return Message::EMPTY };
        let uses =
            difficulty.uses.iter().rev().map(|&(technique, times)| msg::appraisal_use(technique.name(), times).into());
        msg::appraisal_techniques(series(uses.collect()))
    }

    /// Their names, for those who cannot see them lit.
    pub fn spare_cells(&self) -> Message {
        let cells = self.spare.iter().flatten().map(|&cell| Argument::cell(self.puzzle.geometry(), cell));
        series(cells.collect())
    }

    pub fn spare_clues(&self) -> Message {
        let said = match &self.spare {
            None => return Message::EMPTY,
            Some(_) if self.is_working() => return msg::editor_checking(),
            Some(spare) if spare.is_empty() && (self.is_unsure || !self.spare_rules.is_empty()) => Message::EMPTY,
            Some(spare) if spare.is_empty() => msg::appraisal_minimal(),
            Some(spare) => msg::appraisal_spare(spare.len()),
        };
        let rules = series(self.spare_rules.iter().map(|&id| self.name_of(id).into()).collect());
        let said = said.then(if rules.is_empty() { rules } else { msg::appraisal_spare_rules(rules) });
        said.then(if self.is_unsure { msg::appraisal_unsure() } else { Message::EMPTY })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::service::answer;

    fn appraised(line: &str) -> Appraisal {
        let mut appraisal = Appraisal::new(line.parse().unwrap());
        appraisal.note_unique();
        appraisal.ask_for_spare_clues();
        while let Some(request) = appraisal.request() {
            appraisal.take(Some(answer(request)));
        }
        appraisal
    }

    #[test]
    fn the_strongest_symmetry_is_named() {
        let facts = |line: &str| Appraisal::new(line.parse().unwrap()).facts().text();
        assert_eq!(facts("1..2........3..4"), "4 clues · quarter-turn symmetry");
        assert_eq!(facts(".1............2."), "2 clues · half-turn symmetry");
        assert_eq!(facts(".12............."), "2 clues · mirror symmetry");
        assert_eq!(facts(".1.............."), "1 clue · no symmetry");
    }

    #[test]
    fn taking_spare_clues_away_one_by_one_ends_at_a_minimal_puzzle() {
        let mut line = String::from("1.3..4..2..3.3.1");
        assert!(appraised(&line).facts().text().contains("Beginner"));
        while let Some(spare) = appraised(&line).spare.unwrap().first() {
            line.replace_range(spare.index()..=spare.index(), ".");
        }
        let minimal = appraised(&line);
        assert!(minimal.difficulty.is_some() && line.matches('.').count() > 9);
        assert_eq!(minimal.spare_clues(), msg::appraisal_minimal());
    }
}
