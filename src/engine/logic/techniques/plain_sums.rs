//! What the sums of cages allow at a glance, told as what remains.

use super::cages::{OpenCage, open_cages};
use super::prelude::*;
use super::total::{MOST_LISTED, listed};
use crate::engine::logic::ladder::Reach;
use crate::model::grid::{Remainder, combinations};

impl OpenCage {
    fn unblocked(&self, grid: &Candidates) -> Remainder {
        self.rest.unblocked(grid.geometry, grid.values())
    }

    /// The candidates that are in no combination of its sum. A cage with none is a mistake, and no step.
    fn plain_victims(&self, grid: &Candidates) -> Vec<Candidate> {
        let allowed = self.unblocked(grid).digits();
        let is_open = self.rest.cells.len() > 1 && !allowed.is_empty();
        grid.among(self.rest.cells, if is_open { grid.geometry.digits() - allowed } else { DigitSet::EMPTY })
    }
}

/// It is one step for all cages, unless each is wanted on its own.
pub fn plain(grid: &Survey, found: &mut Vec<Finding>) {
    match grid.reach {
        Reach::Best => found.extend(plainly(grid, &|_, _| true)),
        Reach::Every => found.extend(open_cages(grid).filter_map(|cage| plain_finding(grid, vec![cage]))),
    }
}

/// The same, for the cages that are chosen by their index and by what they would lose.
pub fn plainly(grid: &Candidates, chosen: &dyn Fn(usize, &[Candidate]) -> bool) -> Option<Finding> {
    let is_chosen =
        |cage: &OpenCage| Some(cage.plain_victims(grid)).is_some_and(|it| !it.is_empty() && chosen(cage.at, &it));
    plain_finding(grid, open_cages(grid).filter(is_chosen).collect())
}

/// Whether the finding is of what sums plainly allow, which rests on no candidate.
pub fn is_plain(finding: &Finding) -> bool {
    finding.reads.as_ref().is_some_and(|cells| cells.is_empty())
}

fn plain_finding(grid: &Candidates, cages: Vec<OpenCage>) -> Option<Finding> {
    let victims: Vec<Candidate> = cages.iter().flat_map(|cage| cage.plain_victims(grid)).collect();
    victims.first()?;
    let premises: Vec<Premise> = cages.iter().map(|cage| Premise::Cage(cage.at)).collect();
    let finding = Finding::new(Technique::CageCombination, 20, move |say| tell_plain(say, &cages));
    Some(finding.eliminating(victims).because(premises).reading(CellSet::EMPTY))
}

fn tell_plain(say: Words, cages: &[OpenCage]) -> Story {
    let lit = cages.iter().fold(draw(), |lit, cage| lit.under(&cage.drawn()));
    let names = Message::and(cages.iter().map(|cage| say.cage(cage.at)));
    let names = Message::pointing(names, msg::phrase_these_cages(cages.len()));
    let mut story = Story::new(Scene { text: msg::step_look_at(&names), drawing: lit.clone() })
        .pattern_with(msg::step_plain_pattern(cages.len()), lit.clone())
        .leaving();
    let mut has_gaps = false;
    for cage in cages {
        let (cells, allowed) = (cage.rest.cells, cage.unblocked(say.grid).digits());
        story = tell_ways(say, story, cage, cages.len() > 1);
        if cages.len() == 1 {
            story = story.concluding(msg::step_plain_holds(say.digits(allowed), &names));
        }
        // A cell that is left with one digit gets its reason.
        match cells.iter().find_map(|cell| Some((cell, (say.grid.of(cell) & allowed).single()?))) {
            Some((cell, digit)) => {
                let gone = allowed.without(digit);
                let blockers = gone.iter().filter_map(|it| say.grid.blocker(cell.holding(it))).collect();
                let text = msg::step_plain_cell(say.cell(cell), say.any_digit(gone), say.digit(digit));
                story = story.line(text, cage.drawn().under(&say.drawn_left_in(cells)).witnesses(blockers));
            }
            None => has_gaps |= cells.iter().any(|cell| !allowed.is_subset(say.grid.of(cell))),
        }
    }
    if has_gaps { story.line(msg::step_plain_each(), lit) } else { story }
}

/// The combinations of the cage's sum, and then those that the digits around it leave.
fn tell_ways(say: Words, story: Story, cage: &OpenCage, is_among_others: bool) -> Story {
    let (Remainder { cells, sum, available }, unblocked) = (cage.rest, cage.unblocked(say.grid));
    let (made, number, allowed) = (cage.sum(say), count(cells.len()), cage.rest.digits());
    let (blocked, others) = (allowed - unblocked.available, say.grid.geometry.digits() - allowed);
    let ways = match combinations(available, cells.len(), sum, MOST_LISTED + 1)[..] {
        [only] => msg::step_plain_is(made, number, say.digits(only)),
        ref few if few.len() <= MOST_LISTED => msg::step_plain_is(made, number, listed(few)),
        _ if others.is_empty() => msg::step_plain_make(made, number),
        _ => msg::step_plain_never(made, number, say.any_digit(others)),
    };
    let text = match is_among_others {
        true => msg::step_plain_at(say.cell(cells.first().unwrap_or_default()), ways),
        false => msg::step_claim(ways),
    };
    let drawing = cage.drawn().under(&say.drawn_left_in(cells));
    let story = story.line(text, drawing.clone());
    if blocked.is_empty() {
        return story;
    }
    let blockers = blocked.iter().fold(CellSet::EMPTY, |all, digit| all | say.blockers(digit, cells).0);
    let text = match combinations(unblocked.available, cells.len(), sum, MOST_LISTED + 1) {
        few if few.len() <= MOST_LISTED => msg::step_plain_blocked(say.digits(blocked), listed(&few)),
        _ => msg::step_plain_blocked_digits(say.digits(blocked), say.digits(unblocked.digits())),
    };
    story.line(text, drawing.witnesses(blockers))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn what_a_sum_plainly_allows_is_told_as_what_remains() {
        let step = Sketch::caged("4=r1c1,r1c2").step(CageCombination);
        assert_eq!(step.text(), "Only 1 and 3 can still go in the 4 cage at r1c1. 4 in two cells is 1 and 3.");
        assert_eq!(step.proof.drawing.marks().count(), 0);
    }

    #[test]
    fn a_combination_goes_with_a_digit_that_the_whole_cage_sees() {
        let step = Sketch::caged("6=r1c1,r1c2").and("r1c9!=2").step(CageCombination);
        assert_eq!(step.proof.text, "Only 1 and 5 can still go in the 6 cage at r1c1.");
        assert_eq!(step.lines[1].scene.text, "Each empty cell of that cage sees 2, which leaves 1+5.");
    }
}
