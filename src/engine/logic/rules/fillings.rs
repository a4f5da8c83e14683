//! Candidates that are in no filling of a rule. The fillings are listed where they are few.

use super::clue::ruling_out;
use super::filler::Filler;
use super::prelude::*;

const MOST_LISTED: usize = 6;
/// About how many orders the digits of a filling may come in.
const MOST_ORDERS: usize = 8;
/// A longer filling is no easier to check for being listed.
const MOST_LISTED_CELLS: usize = 5;
/// Two rules with more empty cells than this are too much to hold in mind.
const MOST_PAIRED_CELLS: usize = 8;

/// The fillings of a few empty cells.
pub(super) struct Listing {
    cells: Vec<Cell>,
    fillings: Vec<Vec<Digit>>,
}

impl Listing {
    pub fn of(filler: &Filler, grid: &Candidates) -> Option<Self> {
        Self::up_to(MOST_LISTED, filler, grid)
    }

    /// Fillings that differ only in order count as one.
    pub fn told_in_any_order(filler: &Filler, say: Words) -> Option<Message> {
        let Self { cells, mut fillings } = Self::up_to(MOST_LISTED * MOST_ORDERS, filler, say.grid)?;
        for filling in fillings.iter_mut() {
            filling.sort_unstable();
        }
        fillings.sort_unstable();
        fillings.dedup();
        let ways = Message::or(fillings.iter().map(|filling| say.slashed(filling.iter().copied())));
        (fillings.len() <= MOST_LISTED).then(|| msg::reason_fillings_in_any_order(say.cells(set_of(&cells)), ways))
    }

    fn up_to(most: usize, filler: &Filler, grid: &Candidates) -> Option<Self> {
        let is_open = |at: &usize| grid.value(filler.cells[*at]).is_none();
        let open: Vec<usize> = (0..filler.cells.len()).filter(is_open).collect();
        (open.len() <= MOST_LISTED_CELLS).then_some(())?;
        let all = filler.few(filler.cells.iter().map(|&cell| grid.possible(cell)).collect(), most)?;
        let fillings = all.iter().map(|all| open.iter().filter_map(|&at| all[at].first()).collect()).collect();
        Some(Self { cells: open.iter().map(|&at| filler.cells[at]).collect(), fillings })
    }

    pub fn told(&self, say: Words) -> Message {
        let ways = Message::or(self.fillings.iter().map(|filling| say.slashed(filling.iter().copied())));
        msg::reason_fillings(self.cells.len(), say.cells_in_order(&self.cells), ways)
    }
}

pub fn few(grid: &Survey, found: &mut Vec<Finding>) {
    for clue in grid.changed_clues().filter(|clue| (clue.cells & grid.empty()).len() <= MOST_LISTED_CELLS) {
        let Some(fit) = clue.fit(grid) else { continue };
        let victims = lost(grid, clue.cell_list(), &fit.used);
        if let Some(listing) = victims.first().and_then(|_| Listing::of(&clue.filler, grid)) {
            let strain = listing.fillings.len() * listing.cells.len() / 4;
            let finding = clue.finding(grid, Technique::RuleFillings, victims, move |say, clue, story| {
                story.line(clue.meaning(say), clue.drawn(say)).line(listing.told(say), clue.drawn(say)).naming_digit()
            });
            found.extend(finding.map(|it| it.straining(strain)));
        }
    }
}

pub fn any(grid: &Survey, found: &mut Vec<Finding>) {
    for clue in grid.changed_clues() {
        let Some(fit) = clue.fit(grid) else { continue };
        let finding = clue.finding(
            grid,
            Technique::RuleCandidates,
            lost(grid, clue.cell_list(), &fit.used),
            |say, clue, story| {
                story
                    .line(clue.meaning(say), clue.drawn(say))
                    .line(msg::reason_no_filling(1u8, clue.name(say)), clue.drawn(say))
            },
        );
        found.extend(finding.map(|it| it.straining((clue.cells & grid.empty()).len())));
    }
}

/// Two rules that share a cell, or crowd one house.
pub fn paired(grid: &Survey, found: &mut Vec<Finding>) {
    let (geometry, all) = (grid.geometry, &grid.clues().all);
    let is_news: Vec<*const Clue> = grid.changed_clues().map(Rc::as_ptr).collect();
    for (at, one) in all.iter().enumerate() {
        for (other_at, other) in all.iter().enumerate().skip(at + 1) {
            let [own, others] = [one, other].map(|clue| clue.cells & grid.empty());
            let sights = || own.iter().map(|cell| (geometry.peers(cell) & others).len()).sum::<usize>();
            if own.is_empty()
                || others.is_empty()
                || (own | others).len() > MOST_PAIRED_CELLS
                || !own.intersects(others) && (one.rule.cells.is_empty() || other.rule.cells.is_empty() || sights() < 3)
                || ![one, other].iter().any(|clue| is_news.contains(&Rc::as_ptr(clue)))
            {
                continue;
            }
            debug_assert_eq!(geometry.relations()[at].rule, one.id);
            let filler = one.filler.clone().with_relation(geometry, &geometry.relations()[other_at]);
            found.extend(of_pair(grid, filler, [one.clone(), other.clone()]));
        }
    }
}

fn of_pair(grid: &Candidates, filler: Filler, clues: [Rc<Clue>; 2]) -> Option<Finding> {
    let used = filler.used(filler.cells.iter().map(|&cell| grid.possible(cell)).collect())?;
    let (victims, cells) = (lost(grid, &filler.cells, &used), set_of(&filler.cells));
    victims.first()?;
    let premises = clues.each_ref().map(|clue| clue.premises(grid)).concat();
    let tell = move |say: Words| {
        let (mut names, mut meanings) =
            (clues.each_ref().map(|it| it.name(say)).to_vec(), clues.each_ref().map(|it| it.meaning(say)).to_vec());
        names.dedup();
        meanings.dedup();
        let (lit, names) = (clues.iter().fold(draw(), |lit, clue| lit.with(Shape::Rule(clue.id))), Message::and(names));
        let drawing = say.showing(cells).under(&lit);
        let story = Story::new(Scene { text: msg::step_look_at(&names), drawing: lit })
            .line(Message::sentences(meanings), drawing.clone())
            .so_far();
        match Listing::of(&filler, say.grid) {
            Some(listing) => story.line(msg::reason_both(names).then(listing.told(say)), drawing),
            None => story.line(msg::reason_no_filling(2u8, names), drawing),
        }
    };
    let finding = ruling_out(grid, Technique::TwoRules, 78, victims, Rc::new(tell));
    Some(finding.because(premises).reading(cells).straining((cells & grid.empty()).len() + 2))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn few_fillings_are_listed() {
        let line = Sketch::ruled("whisper r1c1,r1c2,r1c3 5").and("r1c1=89 r1c2=34 r1c3=89");
        assert!(
            line.told(RuleFillings, "+3@r1c2")
                .ends_with("r1c1, r1c2 and r1c3, in that order, can only be 8/3/9 or 9/3/8.")
        );
    }

    #[test]
    fn many_are_not() {
        let line = Sketch::ruled("whisper r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7 5");
        assert!(line.concludes(RuleCandidates, "-4@r1c2") && line.finds(RuleFillings).is_empty());
    }

    #[test]
    fn two_dots_in_a_row_leave_no_room_for_three_and_six() {
        let dots = Sketch::ruled("ratio r1c1,r1c2 2; ratio r1c2,r1c3 2");
        assert!(dots.told(TwoRules, "-3@r1c2").ends_with("can only be 1/2/4, 2/4/8, 4/2/1 or 8/4/2."));
        assert!(!dots.concludes(RuleCandidates, "-3@r1c2"));
    }
}
