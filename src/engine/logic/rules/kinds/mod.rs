//! What a person sees in one rule, in that kind's own words. A kind that has no file here is still reasoned about, by
//! its pairs, its sums and its fillings.

mod ends;
mod entropic;
mod index;
mod outside;
mod pairs;
mod quadruple;
pub(super) mod renban;
mod thermo;
mod whisper;

use super::prelude::*;
use super::totals;

pub const TECHNIQUES: [Technique; 11] = [
    Technique::ListedDigits,
    Technique::RulePair,
    Technique::ThermoRoom,
    Technique::RuleSum,
    Technique::WhisperGap,
    Technique::RenbanRun,
    Technique::QuadrupleDigits,
    Technique::LineEnds,
    Technique::LineGroups,
    Technique::IndexPlace,
    Technique::OutsideClue,
];

pub fn own_reasons(grid: &Survey, found: &mut Vec<Finding>) {
    let mut bans = Vec::new();
    for clue in grid.changed_clues() {
        match clue.rule.kind.id {
            "between" | "lockout" => ends::find(grid, clue, found),
            "digits" => listed_digits(grid, clue, found),
            "entropic" => entropic::find(grid, clue, found),
            "index" => index::find(grid, clue, found),
            "negative" => bans.push(clue),
            "quadruple" => quadruple::find(grid, clue, found),
            "renban" => renban::find(grid, clue, found),
            "sandwich" => outside::sandwich(grid, clue, found),
            "skyscraper" => outside::skyscraper(grid, clue, found),
            "sum" if clue.cells.len() == 2 && clue.rule.cells.len() == 2 => pairs::find(grid, clue, found),
            "thermo" => thermo::find(grid, clue, found),
            "whisper" => whisper::find(grid, clue, found),
            "x-sum" => outside::x_sum(grid, clue, found),
            _ if grid.clues().sums.iter().any(|sum| sum.0 == clue.id) => totals::own(grid, clue, found),
            _ => pairs::find(grid, clue, found),
        }
    }
    for same_rule in bans.chunk_by(|one, other| one.id == other.id) {
        pairs::banned(grid, same_rule, found);
    }
}

fn listed_digits(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let allowed = clue.rule.values.iter().fold(DigitSet::EMPTY, |all, &value| all | DigitSet::valued(value.into()));
    let victims = grid.among(clue.cells, grid.geometry.digits() - allowed);
    let tell = |say: Words, clue: &Clue, story: Story| story.line(clue.meaning(say), clue.drawn(say));
    found.extend(clue.finding(grid, Technique::ListedDigits, victims, tell));
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn an_even_square_loses_the_odd_digits() {
        let square = Sketch::ruled("digits r1c1 2,4,6,8");
        assert_eq!(
            square.step(ListedDigits).text(),
            "r1c1 can only be 2, 4, 6 or 8. A grey square holds an even digit."
        );
        assert!(square.and("r1c1=345").concludes(ListedDigits, "+4@r1c1"));
    }
}
