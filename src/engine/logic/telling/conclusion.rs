//! What a step concludes and what it opens, in words.

use super::drawing::draw;
use super::words::count;
use crate::engine::logic::{Finding, Words};
use crate::model::grid::{Candidate, CellSet, DigitSet};
use crate::model::message::{Message, msg};
use crate::model::step::{Drawing, Scene, Shape, Tier};

/// Beside the drawing, a conclusion names no more cells than this, in no more groups.
const MOST_NAMED_CELLS: usize = 3;
const MOST_NAMED_GROUPS: usize = 2;

type Group = (CellSet, DigitSet);

/// Cells that have the same digits among these candidates go together.
fn groups(candidates: &[Candidate]) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for cell in cells_of(candidates).iter() {
        let digits = candidates.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
        match groups.iter_mut().find(|group| group.1 == digits) {
            Some(group) => group.0.insert(cell),
            None => groups.push((CellSet::only(cell), digits)),
        }
    }
    groups
}

#[inline(never)]
pub fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

#[inline(never)]
pub fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

fn is_brief(candidates: &[Candidate]) -> bool {
    cells_of(candidates).len() <= MOST_NAMED_CELLS && groups(candidates).len() <= MOST_NAMED_GROUPS
}

impl Words<'_> {
    #[inline(never)]
    fn clauses(self, candidates: &[Candidate], clause: fn(Message, Message) -> Message) -> Message {
        let mut clauses = Vec::new();
        for (cells, digits) in groups(candidates) {
            clauses.push(clause(self.cells(cells), self.any_digit(digits)).into());
        }
        let joint = if clauses.len() == 2 { msg::list_comma_and() } else { msg::list_semicolon() };
        Message::list(clauses, joint.clone(), joint)
    }

    /// "r4c4 and r9c8 are not 7", "r1c1 is not 1 or 2, and r1c5 is not 2".
    pub fn denial(self, removed: &[Candidate]) -> Message {
        self.clauses(removed, msg::phrase_are_not)
    }

    /// "r1c1 and r1c2 can only be 1 or 3".
    pub fn choice(self, left: &[Candidate]) -> Message {
        self.clauses(left, msg::phrase_can_only_be)
    }

    /// "r1c1 is 1 or 3".
    pub fn holding(self, left: &[Candidate]) -> Message {
        self.clauses(left, msg::phrase_are)
    }

    /// The last line of a split into two cases.
    #[inline(never)]
    pub fn either_way(self) -> Message {
        msg::step_either_way(self.denial(self.victims))
    }

    /// The last line where some cells use up some digits.
    #[inline(never)]
    pub fn used_up(self, cells: CellSet) -> Message {
        let digits = digits_of(self.victims);
        match self.victims.iter().all(|victim| cells.is_subset(self.grid.geometry.peers(victim.cell))) {
            true => msg::step_sees_them(self.any_digit(digits)),
            false => msg::step_sees_places(digits.len(), self.digits(digits)),
        }
    }

    /// The candidates that the step leaves in these cells.
    #[inline(never)]
    pub fn left_in(self, cells: CellSet) -> Vec<Candidate> {
        let mut left = self.grid.within(cells);
        left.retain(|candidate| !self.victims.contains(candidate));
        left
    }

    pub(super) fn placement(self, placed: Candidate, tier: Tier) -> Message {
        match tier <= Tier::Subsets {
            true => msg::step_goes_in(self.digit(placed.digit), self.this_cell(placed.cell)),
            false => msg::step_claim(self.is(placed)),
        }
    }

    pub(super) fn what_goes(self) -> Message {
        let (named, cells) = (msg::step_claim(self.denial(self.victims)), cells_of(self.victims));
        if is_brief(self.victims) {
            return named;
        }
        let (digits, number) = (self.digits(digits_of(self.victims)), count(cells.len()));
        let is_any_kept = !(digits_of(&self.left_in(cells)) & digits_of(self.victims)).is_empty();
        let shown = match self.shared(cells) {
            _ if is_any_kept => msg::step_remove_marked(number),
            Some(house) => msg::step_remove_in_house(digits, number, house),
            None => msg::step_remove(digits, number),
        };
        Message::pointing(named, shown)
    }

    pub(super) fn what_is_left(self) -> Message {
        let cells = cells_of(self.victims);
        let left = self.left_in(cells);
        let named = msg::step_claim(self.choice(&left));
        if is_brief(&left) { named } else { Message::pointing(named, msg::step_left_as_shown(count(cells.len()))) }
    }

    pub(super) fn drawn_left(self) -> Drawing {
        self.drawn_left_in(cells_of(self.victims))
    }

    #[inline(never)]
    pub fn drawn_left_in(self, cells: CellSet) -> Drawing {
        let left = |cell| Shape::Left(cell, digits_of(&self.left_in(CellSet::only(cell))));
        cells.iter().fold(draw(), |drawing, cell| drawing.with(left(cell)))
    }

    /// The single that the finding leaves, if any. After a digit, the next is only placed by its box.
    pub fn opening(self, finding: &Finding) -> Scene {
        let mut after = self.grid.clone();
        finding.apply(&mut after);
        let ousted = finding.place.iter().flat_map(|&placed| self.grid.rivals(placed));
        for Candidate { cell, digit } in ousted.chain(finding.eliminate.iter().copied()) {
            let mut houses = after.geometry.houses_of(cell).rev();
            let hidden = houses.find_map(|house| {
                let places = after.places(digit, house);
                Some((places.first().filter(|_| places.len() == 1)?, house.id))
            });
            let (goal, text) = match hidden {
                _ if after.of(cell).len() == 1 => (cell, msg::step_opens_cell(self.place(cell))),
                Some((only, house)) => {
                    (only, msg::step_opens_place(self.digit(digit), self.house(house), self.place(only)))
                }
                None => continue,
            };
            return match finding.place.is_empty() {
                true => Scene { text, drawing: draw().with(Shape::Goal(goal)).with(Shape::Left(goal, after.of(goal))) },
                false => {
                    Scene { text: msg::step_opens_more(self.house(after.geometry.box_of(goal).id)), drawing: draw() }
                }
            };
        }
        Scene::default()
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;
    use crate::model::message::Reference;

    #[test]
    fn a_removal_leads_with_its_conclusion_and_ends_with_what_it_opens() {
        let step = Sketch::new("r1c1=12 r1c5=13 r5c1=23 r5c5=34").step(XyWing);
        assert_eq!(step.proof.text, "r5c5 is not 3.");
        assert_eq!(step.outlook, "That leaves one digit for row 5, column 5.");
        assert!(!Sketch::new("r1c1=12 r1c5=13 r5c1=23").step(XyWing).gives_digit());
    }

    #[test]
    fn a_long_removal_names_its_digits_only_if_none_of_them_stays() {
        let shown = |sketch: Sketch, technique| sketch.step(technique).proof.text.spanned().spans.remove(0).reference;
        let pair = shown(Sketch::new("r1c1=12 r1c5=12"), NakedPair);
        assert_eq!(pair, Reference::Drawn("Remove 1 and 2 from seven cells of row 1.".into()));
        let sandwich = Sketch::ruled("sandwich r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7,r1c8,r1c9 33").and("r1c1!=1");
        let Reference::Drawn(words) = shown(sandwich, OutsideClue) else { panic!("it is told by cells") };
        assert!(words.starts_with("Remove the crossed-out candidates"), "{words}");
    }
}
