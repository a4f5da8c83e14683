//! A digit that a rule must hold is gone from the cells that see its places there. And a digit that a house can get
//! only from a rule's cells is one that the rule must hold.

use super::fillings::Listing;
use super::kinds::renban;
use super::prelude::*;

pub fn pointing(grid: &Survey, found: &mut Vec<Finding>) {
    for clue in grid.changed_clues().filter(|clue| !clue.spans_a_line()) {
        let Some(fit) = clue.fit(grid) else { continue };
        for digit in fit.needed.iter() {
            let holds = |(&cell, used): (&Cell, &DigitSet)| used.contains(digit).then_some(cell);
            let places = clue.cell_list().iter().zip(&fit.used).filter_map(holds).collect::<CellSet>() & grid.empty();
            let mut tried = Vec::new();
            for outsider in (grid.holders(digit) - clue.cells).iter() {
                let seen = places & grid.geometry.peers(outsider);
                if seen.len() < 2 || tried.contains(&seen) {
                    continue;
                }
                tried.push(seen);
                if seen == places || clue.needs(&fit.used, digit, seen) {
                    let victims = grid.among(grid.seeing(digit, seen) - clue.cells, DigitSet::only(digit));
                    let tell = move |say: Words, clue: &Clue, story| tell_pointing(say, clue, story, digit, seen);
                    found.extend(
                        clue.finding(grid, Technique::RulePointing, victims, tell)
                            .map(|it| it.straining(places.len() / 2)),
                    );
                }
            }
        }
    }
}

fn tell_pointing(say: Words, clue: &Clue, story: Story, digit: Digit, places: CellSet) -> Story {
    let (drawn, name, cells) = (|| clue.drawn(say), say.digit(digit), say.any_cell(places));
    let marked = || drawn().marking(Role::Pattern, &say.places(digit, places));
    let has_all = (clue.cells & say.grid.holders(digit)) == places;
    let in_order = || Listing::of(&clue.filler, say.grid).map(|it| it.told(say));
    let story = match (
        clue.rule.kind.id,
        Listing::told_in_any_order(&clue.filler, say).filter(|_| has_all).or_else(in_order),
    ) {
        ("quadruple", _) if has_all => story.line(msg::reason_quadruple_holds(clue.name(say), name, cells), marked()),
        ("renban", _) if has_all && renban::is_in_every_run(say.grid, clue, digit) => {
            renban::tell_runs(say, clue, story).line(msg::reason_each_holds(name, cells), marked())
        }
        (_, Some(listing)) => story
            .line(clue.meaning(say), drawn())
            .line(listing, drawn())
            .line(msg::reason_each_holds(name, cells), marked()),
        _ => story.line(clue.meaning(say), drawn()).line(msg::reason_needs(clue.name(say), name, cells), marked()),
    };
    story.line(say.used_up(places), marked())
}

pub fn claiming(grid: &Survey, found: &mut Vec<Finding>) {
    for clue in grid.clues().all.iter().filter(|clue| !clue.spans_a_line()) {
        let open = clue.cells & grid.empty();
        for house in grid.geometry.houses().iter().filter(|house| (house.set & open).len() > 1) {
            let offsets = (0..).zip(&house.cells).map(|(at, &cell)| u32::from(open.contains(cell)) << at).sum::<u32>();
            let has_changed = || grid.has_changed(house.id) || grid.changed_clues().any(|it| Rc::ptr_eq(it, clue));
            // A rule that covers the house knows this already.
            if house.set.is_subset(clue.cells) {
                continue;
            }
            for digit in grid.digits_with(house, |places| places != 0 && places & !offsets == 0).iter() {
                found.extend(has_changed().then(|| claim(grid, clue, digit, house)).flatten());
            }
        }
    }
}

fn claim(grid: &Candidates, clue: &Rc<Clue>, digit: Digit, house: &House) -> Option<Finding> {
    let (places, id, fit) = (grid.places(digit, house), house.id, clue.fit(grid)?);
    let filler = clue.filler.clone().holding(grid.geometry, digit, places);
    let left = filler.used(fit.used.clone())?;
    // What the rule alone takes away is not this argument's to claim.
    let left: Vec<DigitSet> =
        left.iter().zip(&fit.used).map(|(&left, &used)| grid.geometry.digits() - (used - left)).collect();
    let victims = lost(grid, &filler.cells, &left);
    let finding = clue.finding(grid, Technique::RuleClaiming, victims, move |say, clue, story| {
        let confined = msg::reason_claimed(say.shaded(&[id]), say.digit(digit), say.any_cell(places));
        let left = Listing::of(&filler, say.grid)
            .map_or_else(|| msg::reason_left_with(clue.name(say), say.digit(digit)), |it| it.told(say));
        story
            .line(confined, say.scan(digit, id).marking(Role::Pattern, &say.places(digit, places)))
            .line(clue.meaning(say), clue.drawn(say))
            .line(left, clue.drawn(say))
    })?;
    Some(
        finding
            .because([Premise::InHouse(digit, id)])
            .reading(clue.cells | house.set)
            .straining((clue.cells & grid.empty()).len() / 2),
    )
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn a_renban_of_five_holds_a_five() {
        let line = Sketch::ruled("renban r1c1,r1c2,r1c3,r1c4,r1c5");
        assert!(line.told(RulePointing, "-5@r1c9").contains("Each of those has its 5"));
        assert!(!line.concludes(RulePointing, "-4@r1c9"));
    }

    #[test]
    fn a_dot_points_with_the_digit_that_all_its_pairs_share() {
        Sketch::ruled("difference r1c1,r1c2 1").and("r1c1=456 r1c2=456").check(
            RulePointing,
            "-5@r1c9",
            "r1c1=34567 r1c2=34567",
        );
    }

    #[test]
    fn a_digit_that_must_go_on_a_dot_brings_its_partner() {
        Sketch::ruled("sum r1c1,r1c2 10").and("3@r1=r1c1,r1c2").check(RuleClaiming, "-1@r1c1", "3@r1=r1c1,r1c2,r1c5");
    }
}
