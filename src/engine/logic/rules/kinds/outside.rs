//! Clues outside a row or column: sandwiches, X-sums and skyscrapers.

use crate::engine::logic::rules::prelude::*;
use crate::engine::logic::techniques::total::{MOST_LISTED, listed};
use crate::model::grid::combinations;

const MOST_CASES: usize = 4;
/// Past this, as on a large grid, the ways to make a sum are not gone through.
const MOST_TRIED: usize = 60;

/// One way to lay a clue out: the cells that make the sum, and what that leaves in the whole line.
#[derive(Clone)]
struct Case {
    summed: std::ops::Range<usize>,
    left: Vec<DigitSet>,
    /// The digits that the summed cells choose from.
    pool: DigitSet,
}

impl Case {
    fn new(clue: &Clue, digits: Vec<DigitSet>, summed: std::ops::Range<usize>, pool: DigitSet) -> Option<Self> {
        Some(Self { left: clue.filler.narrowed(digits)?, summed, pool })
    }

    /// The sets of digits that make the sum. None are given if they are too many.
    fn ways(&self, clue: &Clue, sum: usize) -> Vec<DigitSet> {
        let count = self.summed.len();
        let mut ways = if count < 2 { Vec::new() } else { combinations(self.pool, count, sum, MOST_TRIED) };
        let is_whole = ways.len() < MOST_TRIED;
        ways.retain(|&way| {
            let own = |(at, &it): (usize, &DigitSet)| if self.summed.contains(&at) { it & way } else { it - way };
            is_whole && clue.filler.narrowed(self.left.iter().enumerate().map(own).collect()).is_some()
        });
        if ways.len() <= MOST_LISTED { ways } else { Vec::new() }
    }

    /// What the summed cells hold, as a clause.
    fn filling(&self, say: Words, clue: &Clue, sum: usize) -> Message {
        let (cells, ways) = (say.cells(set_of(&clue.rule.cells[self.summed.clone()])), self.ways(clue, sum));
        match ways.is_empty() {
            true => msg::reason_cells_make(self.summed.len(), cells, sum),
            false => msg::reason_cells_are(cells, listed(&ways)),
        }
    }

    fn drawn(&self, say: Words, clue: &Clue) -> Drawing {
        let open = clue.rule.cells.iter().zip(&self.left).filter(|it| say.grid.value(*it.0).is_none());
        open.fold(draw().with(Shape::Rule(clue.id)), |drawing, (&cell, &left)| drawing.with(Shape::Left(cell, left)))
    }
}

/// What no case leaves.
fn victims(grid: &Candidates, clue: &Clue, cases: &[Case]) -> Vec<Candidate> {
    let left = |at: usize| cases.iter().fold(DigitSet::EMPTY, |all, case| all | case.left[at]);
    if cases.is_empty() {
        Vec::new()
    } else {
        lost(grid, &clue.rule.cells, &(0..clue.rule.cells.len()).map(left).collect::<Vec<_>>())
    }
}

/// Numbers the cases only if there are several.
fn tell_cases(say: Words, clue: &Clue, story: Story, cases: &[Case], text: &dyn Fn(&Case) -> Message) -> Story {
    let story = (1..).zip(cases).fold(story, |story, (number, case)| {
        story.case(if cases.len() > 1 { number } else { 0 }, text(case), case.drawn(say, clue))
    });
    story.line(msg::reason_outside_left(cases.len()), clue.drawn(say))
}

pub fn sandwich(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let (size, sum, digits) = (grid.geometry.size(), clue.rule.value(), clue.digits(grid));
    let (pool, mut cases) = (DigitSet::within(2..size), Vec::new());
    let crusts = grid.geometry.digits() - pool;
    if clue.filler.narrowed(digits.clone()).is_none_or(|left| left == digits) {
        return;
    }
    let homes = || (0..size).filter(|&at| !digits[at].is_subset(pool));
    for (start, end) in homes().flat_map(|start| homes().filter(move |&end| end > start).map(move |end| (start, end))) {
        let own = |(at, &it): (usize, &DigitSet)| if at == start || at == end { it & crusts } else { it & pool };
        cases.extend(Case::new(clue, digits.iter().enumerate().map(own).collect(), start + 1..end, pool));
    }
    let is_crust = |cell: Cell| cases.iter().all(|case| crust_cells(clue, case).contains(cell));
    let (of_crusts, rest): (Vec<_>, Vec<_>) =
        victims(grid, clue, &cases).into_iter().partition(|it| crusts.contains(it.digit) || is_crust(it.cell));
    let (victims, is_placing) = if of_crusts.is_empty() { (rest, false) } else { (of_crusts, true) };
    if !is_placing && cases.len() > MOST_CASES {
        return;
    }
    let strain = cases.len().min(MOST_CASES);
    let finding = clue.finding(grid, Technique::OutsideClue, victims, move |say, clue, story| {
        let (both, drawn) = (say.digits(crusts), || clue.drawn(say));
        let ways: Vec<DigitSet> =
            (1..=pool.len()).flat_map(|length| combinations(pool, length, sum, MOST_LISTED + 1)).collect();
        let opening = match (ways.first(), ways.last()) {
            (Some(only), _) if ways.len() == 1 && only.len() == 1 => msg::reason_sandwich_lone(&both, sum),
            (Some(_), _) if ways.len() <= MOST_LISTED => msg::reason_sandwich_ways(&both, sum, listed(&ways)),
            (Some(fewest), Some(most)) => msg::reason_sandwich_lengths(&both, sum, fewest.len(), most.len()),
            _ => msg::reason_sandwich_empty(&both),
        };
        let places = cases.iter().fold(CellSet::EMPTY, |all, case| all | crust_cells(clue, case));
        let marked = drawn().marking(
            Role::Pattern,
            &say.left_in(places).into_iter().filter(|it| crusts.contains(it.digit)).collect::<Vec<_>>(),
        );
        let story = story.line(opening, drawn());
        if cases.len() > MOST_CASES {
            return story.line(msg::reason_sandwich_places(both, say.cells(places)), marked);
        }
        let layouts = cases.iter().map(|case| say.cells(crust_cells(clue, case)).into()).collect();
        let story = story.line(
            msg::reason_sandwich_layouts(both, Message::list(layouts, msg::reason_or_else(), msg::reason_or_else())),
            marked,
        );
        match is_placing || sum == 0 {
            true => story,
            false => tell_cases(say, clue, story, &cases, &|case| {
                msg::reason_sandwich_case(cases.len(), case.filling(say, clue, sum))
            }),
        }
    });
    found.extend(finding.map(|it| it.straining(strain)));
}

fn crust_cells(clue: &Clue, case: &Case) -> CellSet {
    set_of(&[clue.rule.cells[case.summed.start - 1], clue.rule.cells[case.summed.end]])
}

pub fn x_sum(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let (first, sum, digits) = (clue.rule.cells[0], clue.rule.value(), clue.digits(grid));
    let case = |x: Digit| {
        let digits = [&[DigitSet::only(x)], &digits[1..]].concat();
        Case::new(clue, digits, 1..x.value(), grid.geometry.digits().without(x)).filter(|_| x.value() <= sum)
    };
    let cases: Vec<Case> = digits[0].iter().filter_map(case).collect();
    let (of_first, rest): (Vec<_>, Vec<_>) = victims(grid, clue, &cases).into_iter().partition(|it| it.cell == first);
    let opening = move |say: Words, clue: &Clue, story: Story| {
        story.line(msg::reason_x_sum(say.cell(first), sum), clue.drawn(say))
    };
    if !of_first.is_empty() {
        return found.extend(clue.finding(grid, Technique::OutsideClue, of_first, move |say, clue, story| {
            opening(say, clue, story)
                .line(msg::reason_x_sum_counts(say.any_digit(say.lost_in(first)), sum), clue.drawn(say))
        }));
    }
    let (rest, strain) = (if cases.len() <= MOST_CASES { rest } else { Vec::new() }, cases.len());
    let finding = clue.finding(grid, Technique::OutsideClue, rest, move |say, clue, story| {
        tell_cases(say, clue, opening(say, clue, story), &cases, &|case| {
            let x = case.summed.end;
            msg::reason_x_sum_case(cases.len(), x, case.filling(say, clue, sum - x))
        })
    });
    found.extend(finding.map(|it| it.straining(strain)));
}

pub fn skyscraper(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    let (size, seen, cells) = (grid.geometry.size(), clue.rule.value(), &clue.rule.cells);
    let caps = (0..size).map(|at| DigitSet::within(1..(size + at + 2).saturating_sub(seen).min(size + 1)));
    let left: Vec<DigitSet> = if seen == 1 { vec![DigitSet::valued(size)] } else { caps.collect() };
    found.extend(clue.finding(grid, Technique::OutsideClue, lost(grid, cells, &left), move |say, clue, story| {
        story
            .line(clue.meaning(say), clue.drawn(say))
            .line(msg::reason_skyscraper(seen, (size + 1).saturating_sub(seen)), clue.drawn(say))
    }));
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    fn row(kind: &str, value: usize) -> Sketch {
        Sketch::ruled(&format!("{kind} r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7,r1c8,r1c9 {value}"))
    }

    #[test]
    fn a_large_sandwich_pushes_its_crusts_to_the_ends() {
        assert_eq!(
            row("sandwich", 33).told(OutsideClue, "-1@r1c3"),
            "The digits between the 1 and 9 add up to 33, which can only be 3+4+5+6+7+8. \
             With what the cells can hold, the 1 and 9 can only be at r1c1 and r1c8, or at r1c2 and r1c9."
        );
    }

    #[test]
    fn a_sandwich_lists_its_fillings() {
        let told = row("sandwich", 7).and("r1c1!=1 r1c4!=9").told(OutsideClue, "-6@r1c2");
        assert!(told.contains("So r1c2 and r1c3 are 2+5 or 3+4."), "{told}");
    }

    #[test]
    fn an_x_sum_limits_its_first_digit_and_then_the_rest() {
        assert_eq!(row("x-sum", 8).finds(OutsideClue), ["-1@r1c1 -4@r1c1 -5@r1c1 -6@r1c1 -7@r1c1 -8@r1c1 -9@r1c1"]);
        assert!(
            row("x-sum", 8).and("r1c1=23").told(OutsideClue, "-2@r1c2").contains("If it is 3, r1c2 and r1c3 are 1+4.")
        );
    }

    #[test]
    fn a_high_skyscraper_clue_keeps_the_tall_digits_back() {
        assert_eq!(row("skyscraper", 3).finds(OutsideClue), ["-8@r1c1 -9@r1c1 -9@r1c2"]);
        assert_eq!(row("skyscraper", 1).finds(OutsideClue), ["+9@r1c1"]);
    }
}
