//! Sums: those that rules state, and those that follow when they are added up or taken from whole houses.

use super::balance::{Balance, Opening};
use super::prelude::*;
use crate::engine::equations::{Equation, Leftover, leftovers};
use crate::model::grid::Geometry;
use crate::model::rule::RuleId;

/// The most empty cells that what is left of some houses may have.
const MOST_LEFT: usize = 8;
/// The most empty cells of sums that are taken together.
const MOST_JOINED: usize = 12;

/// What the sums of one rule allow.
pub(super) fn own(grid: &Survey, clue: &Rc<Clue>, found: &mut Vec<Finding>) {
    for (_, equation) in grid.clues().sums.iter().filter(|sum| sum.0 == clue.id) {
        let opening = || -> Opening {
            let (clue, equation) = (clue.clone(), equation.clone());
            Rc::new(move |say| {
                let cells = equation.terms.iter().map(|term| term.0).collect();
                clue.story(say, cells).line(stated(say, clue.id, &equation), clue.drawn_at(say, cells))
            })
        };
        let dress = |finding: Finding| finding.because([Premise::Rule(clue.id)]);
        Balance::new(equation, grid).add_findings(grid, (Technique::RuleSum, 22), &opening, &dress, found);
    }
}

/// The equation in the rule's own words, and again without its digits if it has any.
fn stated(say: Words, id: RuleId, equation: &Equation) -> Message {
    let (geometry, whole, open) = (say.grid.geometry, Balance::whole(equation), Balance::new(equation, say.grid));
    let written = match whole.cells() == open.cells() {
        true => whole.written(say),
        false => msg::reason_equation_so(whole.written(say), open.written(say)),
    };
    match cage_of(geometry, id) {
        Some(at) => msg::reason_sum_stated(Key("cage"), say.cage(at), written),
        None => {
            let kind = geometry.listed_rule(id).map_or("", |rule| rule.kind.id);
            msg::reason_sum_stated(Key(kind), geometry.rule_name(id), written)
        }
    }
}

fn cage_of(geometry: &Geometry, id: RuleId) -> Option<usize> {
    (0..geometry.cages().len()).find(|&at| geometry.rule_of_cage(at) == id)
}

/// Whole houses have a known total, so the sums within them fix what is left.
pub fn of_houses(grid: &Survey, found: &mut Vec<Finding>) {
    let clues = grid.clues();
    let is_open: Vec<bool> = grid.geometry.cells().map(|cell| grid.value(cell).is_none()).collect();
    for houses in &clues.areas {
        leftovers(grid.geometry, houses, &clues.sums, &is_open, |make, left| {
            if (1..=MOST_LEFT).contains(&left) {
                add_findings(grid, make(), found);
            }
        });
    }
}

/// Sums whose cells crowd one house push each other up, and those that share a cell can do without it.
pub fn joined(grid: &Survey, found: &mut Vec<Finding>) {
    let sums = &grid.clues().sums;
    let side = |at: usize, sign: i32| -> CellSet {
        sums[at].1.terms.iter().filter(|term| term.1 * sign > 0).map(|term| term.0).collect::<CellSet>() & grid.empty()
    };
    let sides: Vec<(usize, i32, CellSet)> =
        (0..sums.len()).flat_map(|at| [1, -1].map(|sign| (at, sign, side(at, sign)))).collect();
    let mut choices: Vec<Vec<(usize, i32)>> = Vec::new();
    let mut choose = |mut taken: Vec<(usize, i32)>| {
        let turn = taken[0].1;
        for it in taken.iter_mut() {
            it.1 *= turn;
        }
        if !choices.contains(&taken) {
            choices.push(taken);
        }
    };
    for (at, &(one, sign, cells)) in sides.iter().enumerate() {
        for other in sides[at + 1..].iter().filter(|other| other.0 != one && other.2.intersects(cells)) {
            choose(vec![(one, sign), (other.0, -other.1)]);
        }
    }
    for house in grid.geometry.houses() {
        let inside = |side: &&(usize, i32, CellSet)| (side.2 & house.set).len() > 1;
        let crowd: Vec<_> = sides.iter().filter(inside).collect();
        let (mut all, mut covered) = (Vec::new(), CellSet::EMPTY);
        for (at, one) in crowd.iter().enumerate() {
            for other in crowd[at + 1..].iter().filter(|other| other.0 != one.0 && !other.2.intersects(one.2)) {
                choose(vec![(one.0, one.1), (other.0, other.1)]);
            }
            if !one.2.intersects(covered) && all.iter().all(|it: &(usize, i32)| it.0 != one.0) {
                covered |= one.2;
                all.push((one.0, one.1));
            }
        }
        if all.len() > 2 {
            choose(all);
        }
    }
    for taken in choices {
        let equation = taken.iter().fold(Equation::default(), |sum, &(at, times)| sum.plus(times, &sums[at].1));
        if equation.terms.iter().filter(|term| grid.value(term.0).is_none()).count() <= MOST_JOINED {
            add_findings(grid, Leftover { equation, houses: Vec::new(), taken }, found);
        }
    }
}

fn add_findings(grid: &Survey, leftover: Leftover, found: &mut Vec<Finding>) {
    let (balance, leftover) = (Balance::new(&leftover.equation, grid), Rc::new(leftover));
    let ids = || leftover.taken.iter().map(|taken| grid.clues().sums[taken.0].0);
    let technique = match ids().any(|id| grid.geometry.listed_rule(id).is_some()) {
        true if leftover.houses.is_empty() => Technique::JoinedSums,
        true => Technique::HouseSum,
        false => Technique::InnieOutie,
    };
    let opening = || -> Opening {
        let leftover = leftover.clone();
        Rc::new(move |say| tell(say, &leftover))
    };
    let dress = |finding: Finding| {
        let cited = ids().map(|id| cage_of(grid.geometry, id).map_or(Premise::Rule(id), Premise::Cage));
        finding.because(leftover.houses.iter().map(|&house| Premise::House(house)).chain(cited))
    };
    let rating = 34 + 2 * balance.cells().len().min(6) as u8;
    balance.add_findings(grid, (technique, rating), &opening, &dress, found);
}

fn tell(say: Words, Leftover { equation, houses, taken }: &Leftover) -> Story {
    let (grid, shaded) = (say.grid, || draw().shading(houses));
    let sums = || taken.iter().map(|taken| &grid.clues().sums[taken.0]);
    let shape = |id| cage_of(grid.geometry, id).map_or(Shape::Rule(id), Shape::Cage);
    let lit = sums().fold(shaded(), |drawing, sum| drawing.with(shape(sum.0)));
    let mut story = match houses.is_empty() {
        true => {
            let name = |id| cage_of(grid.geometry, id).map_or_else(|| grid.geometry.rule_name(id), |at| say.cage(at));
            let mut names: Vec<Message> = sums().map(|sum| name(sum.0)).collect();
            names.dedup();
            let look = Scene { text: msg::step_look_at(Message::and(names)), drawing: lit.clone() };
            Story::new(look).pattern_with(msg::reason_joined_pattern(), lit)
        }
        false => {
            let (name, each) = (say.shaded(houses), grid.geometry.digits().sum());
            let filled =
                houses.iter().fold(CellSet::EMPTY, |all, &it| all | grid.geometry.house(it).set) - grid.empty();
            let placed: usize = filled.iter().filter_map(|cell| grid.value(cell)).map(Digit::value).sum();
            let (whole, story) = (each * houses.len(), Story::new(say.look_at(houses)));
            let total = msg::step_houses_total(name, houses.len(), each, whole);
            let story = story.pattern_with(total.clone().then(msg::reason_houses_pattern()), lit).line(total, shaded());
            match placed {
                0 => story,
                _ => story.line(
                    msg::reason_houses_rest(whole, placed, whole.saturating_sub(placed)),
                    shaded().witnesses(filled),
                ),
            }
        }
    };
    for (id, sum) in sums() {
        story = story.line(stated(say, *id, sum), shaded().with(shape(*id)));
    }
    let balance = Balance::new(equation, grid);
    story.line(msg::reason_leftover(houses.is_empty(), balance.written(say)), shaded().cells(balance.cells()))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn an_arrow_has_a_least_and_a_most() {
        let arrow = Sketch::ruled("arrow r1c1,r1c2,r1c3,r1c4 1");
        assert_eq!(
            arrow.told(RuleSum, "-5@r1c1"),
            "The digits on the arrow from r1c1 to r1c4 add up to its circle: r1c2 + r1c3 + r1c4 = r1c1. \
             r1c2 + r1c3 + r1c4 is at least 1 + 2 + 3 = 6, so r1c1 is at least 6."
        );
        assert!(arrow.told(RuleSum, "-7@r1c2").ends_with("the other two make at least 1 + 2 = 3, so it is at most 6."));
        assert!(!Sketch::ruled("arrow r1c1,r3c3,r4c4,r5c7 1").concludes(RuleSum, "-3@r1c1"));
    }

    #[test]
    fn a_sum_within_the_bounds_may_yet_be_out_of_reach() {
        let arrow = Sketch::ruled("arrow r1c1,r1c2,r1c3 1").and("r1c1=3456789 r1c2=15 r1c3=24");
        arrow.check(RuleSum, "-4@r1c1", "r1c3=234");
        assert!(arrow.and("r1c1!=7 r1c2!=5").concludes(RuleSum, "+2@r1c3"));
    }

    #[test]
    fn a_row_less_its_sums_leaves_a_circle() {
        let row = Sketch::ruled("sum r1c1,r1c2,r1c3,r1c4 20; arrow r2c5,r1c5,r1c6 1; sum r1c7,r1c8,r1c9 18");
        assert!(row.told(HouseSum, "+7@r2c5").ends_with("That leaves r2c5 = 7."));
    }

    #[test]
    fn arrows_in_one_box_push_each_other_up() {
        let arrows = Sketch::ruled("arrow r1c4,r1c3,r1c2,r1c1 1; arrow r2c4,r2c3,r2c2 1");
        assert!(arrows.concludes(JoinedSums, "-5@r2c4") && !arrows.concludes(RuleSum, "-5@r2c4"));
    }
}
