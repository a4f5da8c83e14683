//! Two cells that a rule ties together: across a dot, a sign or an edge, or at matching places.

use crate::engine::logic::rules::prelude::*;

const MOST_LISTED_PAIRS: usize = 5;

/// From one cell of a pair to the other.
#[derive(Clone)]
pub struct Tie {
    pub from: Cell,
    pub to: Cell,
    /// For each digit of `from`, those that `to` may hold.
    partners: Vec<DigitSet>,
}

impl Tie {
    /// Each of the clue's pairs, both ways.
    pub fn all(clue: &Clue) -> Vec<Self> {
        let mut ties = Vec::new();
        for ([from, to], partners) in clue.filler.pairs() {
            let digits = DigitSet::all(partners.len()).iter();
            let back =
                digits.clone().map(|it| digits.clone().filter(|own| partners[own.index()].contains(it)).collect());
            ties.extend([
                Self { from, to, partners: partners.into() },
                Self { from: to, to: from, partners: back.collect() },
            ]);
        }
        ties
    }

    pub fn giving(&self, digits: DigitSet) -> DigitSet {
        digits.iter().fold(DigitSet::EMPTY, |all, digit| all | self.partners[digit.index()])
    }

    /// The digits of `from` that would allow one of these in `to`.
    pub fn needing(&self, digits: DigitSet) -> DigitSet {
        DigitSet::all(self.partners.len())
            .iter()
            .filter(|it| !(self.partners[it.index()] & digits).is_empty())
            .collect()
    }

    pub fn victims(&self, grid: &Candidates) -> Vec<Candidate> {
        all_but(grid, self.to, self.giving(grid.possible(self.from)))
    }

    fn cells(&self) -> CellSet {
        set_of(&[self.from, self.to])
    }
}

pub fn find(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let ties = Tie::all(clue);
    if let [tie, back] = &ties[..]
        && let Some(finding) = lonely(grid, clue, tie, back)
    {
        found.push(finding);
    }
    for tie in ties {
        found.extend(across(grid, clue, tie, Technique::RulePair));
    }
}

/// The digits that have no partner at all, where the pairs are few enough to list.
fn lonely(grid: &Candidates, clue: &Rc<Clue>, tie: &Tie, back: &Tie) -> Option<Finding> {
    let partnered = tie.giving(grid.geometry.digits());
    let pairs = grid.digits().flat_map(|one| tie.partners[one.index()].iter().map(move |other| [one, other]));
    let pairs: Vec<[Digit; 2]> = pairs.filter(|pair| pair[0] <= pair[1]).take(MOST_LISTED_PAIRS + 1).collect();
    (tie.partners == back.partners && (1..=MOST_LISTED_PAIRS).contains(&pairs.len())).then_some(())?;
    let (victims, tie) = (grid.among(tie.cells(), grid.geometry.digits() - partnered), tie.clone());
    clue.finding(grid, Technique::RulePair, victims, move |say, clue, story| {
        let listed = Message::or(pairs.iter().map(|&pair| say.slashed(pair)));
        story.line(link(say, clue, &tie), clue.drawn(say)).line(msg::reason_only_pairs(listed), clue.drawn(say))
    })
}

/// What one cell leaves to the other.
pub fn across(grid: &Candidates, clue: &Rc<Clue>, tie: Tie, technique: Technique) -> Option<Finding> {
    let cells = tie.cells();
    clue.finding_at(grid, cells, technique, tie.victims(grid), move |say, clue, story| {
        let (from, to, held) = (say.cell(tie.from), say.cell(tie.to), say.grid.possible(tie.from));
        let (given, lost) = (tie.giving(held), say.lost_in(tie.to));
        let needed = tie.needing(lost);
        let text = match clue.rule.kind.id {
            "greater" | "less" if held.len() > 1 => {
                let is_cap = is_larger(clue, tie.from);
                let bound = |digits: DigitSet| if is_cap { digits.most() } else { digits.least() };
                msg::reason_side_bound(from, is_cap, bound(held), to, bound(given))
            }
            "clone" | "palindrome" if held.len() > lost.len() && !needed.is_empty() => {
                msg::reason_neither(from, say.any_digit(lost), to)
            }
            _ if needed.is_empty() => msg::reason_no_partner(from, say.any_digit(lost), to),
            _ if held.len() + given.len() <= lost.len() + needed.len() || held.len() == 1 => {
                msg::reason_pair_gives(from, say.any_digit(held), to, say.any_digit(given))
            }
            _ => msg::reason_pair_needs(to, say.any_digit(lost), from, say.any_digit(needed)),
        };
        let story = story.line(link(say, clue, &tie), clue.drawn_at(say, cells)).line(text, clue.drawn_at(say, cells));
        if held.len() == 1 && given.len() == 1 { story.naming_digit() } else { story }
    })
}

fn is_larger(clue: &Clue, cell: Cell) -> bool {
    (clue.rule.cells[0] == cell) == (clue.rule.kind.id == "greater")
}

/// What ties the two cells.
fn link(say: Words, clue: &Clue, tie: &Tie) -> Message {
    let (both, value) = (say.cells(tie.cells()), clue.rule.values.first().copied().unwrap_or(0));
    match clue.rule.kind.id {
        "clone" => msg::reason_clones(both),
        "difference" => msg::reason_white_dot(both, value),
        "greater" | "less" if is_larger(clue, tie.from) => msg::reason_sign(say.cell(tie.from), say.cell(tie.to)),
        "greater" | "less" => msg::reason_sign(say.cell(tie.to), say.cell(tie.from)),
        "palindrome" => msg::reason_mirrored(both),
        "ratio" => msg::reason_black_dot(both, value),
        "sum" => msg::reason_pair_sum(both, value),
        "whisper" => msg::reason_whisper_pair(both, value),
        _ => clue.meaning(say),
    }
}

/// What one cell keeps out of all its neighbours, under a rule that holds across every edge.
pub fn banned(grid: &Survey, edges: &[&Rc<Clue>], found: &mut Vec<Finding>) {
    let mut sources: Vec<(Cell, Vec<Candidate>, &Rc<Clue>)> = Vec::new();
    for &clue in edges {
        for ([first, second], partners) in clue.filler.pairs() {
            // A ban reads the same from either cell.
            for (from, to) in [(first, second), (second, first)] {
                let given = grid.possible(from).iter().fold(DigitSet::EMPTY, |all, it| all | partners[it.index()]);
                let victims = all_but(grid, to, given);
                match sources.iter_mut().find(|source| source.0 == from) {
                    _ if victims.is_empty() => {}
                    Some(source) => source.1.extend(victims),
                    None => sources.push((from, victims, clue)),
                }
            }
        }
    }
    for (from, victims, clue) in sources {
        let cells = cells_of(&victims) | CellSet::only(from);
        let finding = clue.finding_at(grid, cells, Technique::RulePair, victims, move |say, clue, story| {
            let (held, cells) = (say.grid.possible(from), cells_of(say.victims) | CellSet::only(from));
            let text = msg::reason_banned(say.cell(from), say.any_digit(held), say.any_digit(digits_of(say.victims)));
            story.line(clue.meaning(say), say.showing(cells)).line(text, say.showing(cells))
        });
        found.extend(finding.map(|mut finding| {
            finding.premises.truncate(1);
            let filled = cells_of(&finding.place) | CellSet::only(from);
            finding.filling(filled & grid.empty())
        }));
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn a_black_dot_allows_four_pairs() {
        assert_eq!(
            Sketch::ruled("ratio r1c1,r1c2 2").told(RulePair, "-5@r1c1 -7@r1c1 -9@r1c1 -5@r1c2"),
            "The black dot makes one of r1c1 and r1c2 double the other. They can only be 1/2, 2/4, 3/6 or 4/8, either way round."
        );
    }

    #[test]
    fn one_cell_of_a_pair_limits_the_other() {
        let dot = Sketch::ruled("difference r1c1,r1c2 1");
        assert!(
            dot.clone().and("r1c1=46").told(RulePair, "-9@r1c2").ends_with("r1c1 is 4 or 6, so r1c2 is 3, 5 or 7.")
        );
        assert!(
            dot.and("r1c1=1345679 r1c2=12")
                .told(RulePair, "+2@r1c2")
                .contains("r1c1 would have to be 2, which it cannot.")
        );
        let sign = Sketch::ruled("less r1c1,r1c2").and("r1c1=458");
        assert!(sign.told(RulePair, "-4@r1c2").ends_with("r1c1 is at least 4, so r1c2 is at least 5."));
    }

    #[test]
    fn a_ban_clears_all_the_neighbours_at_once() {
        let banned = Sketch::ruled("negative - 0,1");
        assert_eq!(banned.clone().and("r1c1!=5").finds(RulePair), ["-4@r1c2 -6@r1c2 -4@r2c1 -6@r2c1"]);
        banned.and("r1c1=46").check(RulePair, "-5@r1c2", "r1c1=468");
    }
}
