//! Wings: a few cells with few candidates, one of which must take a digit.

use super::prelude::*;

/// A pivot of X or Y sees pincers of XZ and YZ, so one pincer is Z.
pub fn xy_wing(grid: &Survey, found: &mut Vec<Finding>) {
    if grid.has_new_pair() {
        pivoting(grid, grid.pairs(), (Technique::XyWing, 42), found);
    }
}

/// The pivot may be Z too, so what falls must see all three.
pub fn xyz_wing(grid: &Survey, found: &mut Vec<Finding>) {
    pivoting(grid, grid.cells_with(3), (Technique::XyzWing, 44), found);
}

fn pivoting(grid: &Survey, pivots: CellSet, (technique, rating): (Technique, u8), found: &mut Vec<Finding>) {
    let mut near = Vec::new();
    for pivot in pivots.iter() {
        let own = grid.of(pivot);
        near.clear();
        near.extend(
            grid.pair_list()
                .iter()
                .filter(|it| ((it.1 & own).len() + 1 == own.len()) & grid.geometry.sees(pivot, it.0)),
        );
        for (&(one, first), &(other, second)) in two_of(&near) {
            let Some(digit) = (first & second).single() else { continue };
            if (first | second).without(digit) != own.without(digit) {
                continue;
            }
            let cells = CellSet::from_iter([pivot, one, other]);
            let victims = grid.victims(digit, cells & grid.holders(digit));
            if !victims.is_empty() {
                let tell = move |say: Words| tell_pivot(say, pivot, [one, other], digit);
                found.push(Finding::new(technique, rating, tell).eliminating(victims).filling(cells));
            }
        }
    }
}

fn two_of<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    (1..).zip(items).flat_map(|(next, one)| items[next..].iter().map(move |other| (one, other)))
}

fn tell_pivot(say: Words, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Story {
    let (grid, own, wings) = (say.grid, CellSet::only(pivot), CellSet::from_iter(pincers));
    let named = draw().cells(own).labelling(own, msg::tag_pivot()).marking(Role::Pattern, &grid.within(own));
    let (name, options) = (say.cell(pivot), say.any_digit(grid.of(pivot)));
    let pattern = msg::step_pivot(&name, &options).then(msg::step_pincers(say.cells(wings)));
    let mut story = Story::new(say.look_around(own | wings))
        .pattern_with(pattern, named.clone().cells(wings).labelling(wings, msg::tag_pincer()))
        .line(msg::step_pivot(name, options), named);
    let mut closing = draw();
    for (case, hinge) in
        (1..).zip(grid.of(pivot).without(digit).iter().chain(grid.has(pivot.holding(digit)).then_some(digit)))
    {
        let cause = Node::at(pivot, hinge);
        let pincer = pincers.into_iter().find(|&it| hinge != digit && grid.of(it).contains(hinge));
        let (text, drawing) = match pincer {
            Some(pincer) => {
                let drawing = Strong::in_cell(pincer, hinge, digit).followed(say, 0, Some(cause));
                let text = msg::step_pincer_case(say.digit(hinge), say.is(pincer.holding(digit)));
                (text, drawing.labelling(CellSet::only(pincer), msg::tag_pincer()))
            }
            None => (msg::step_pivot_itself(say.digit(digit)), draw().marking(Role::On, &cause.candidates())),
        };
        let end = [pincer.unwrap_or(pivot).holding(digit)];
        closing = closing.marking(Role::On, &end).striking(&end, say.victims);
        story = story.case(case, text, drawing);
    }
    story.line(msg::step_wing_seen(grid.of(pivot).len(), say.cells(cells_of(say.victims)), say.digit(digit)), closing)
}

/// Two cells of the same two digits cannot both be X without leaving a house no place for it, so one is Z.
pub fn w_wing(grid: &Survey, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    for (&(one, digits), &(other, _)) in
        two_of(grid.pair_list()).filter(|(a, b)| a.1 == b.1 && !geometry.sees(a.0, b.0))
    {
        for (hinge, digit) in digits.iter().filter_map(|hinge| Some((hinge, digits.without(hinge).first()?))) {
            let bridges =
                conjugate_pairs(grid, hinge).into_iter().flat_map(|([a, b], it)| [([a, b], it), ([b, a], it)]);
            for ([left, right], house) in
                bridges.filter(|&([a, b], _)| geometry.sees(one, a) && geometry.sees(other, b))
            {
                let bridge = Strong::in_house(hinge, [left, right], house);
                let chain =
                    Chain(vec![Strong::in_cell(one, digit, hinge), bridge, Strong::in_cell(other, hinge, digit)]);
                found.extend(chain.finding(grid, Technique::WWing, 55, tell_w));
            }
        }
    }
}

fn tell_w(chain: &Chain, _: Ending, say: Words) -> Story {
    let (twins, bridge) = (chain.start().cells | chain.end().cells, chain.0[1]);
    let house = if let Basis::House(house) = bridge.basis { say.house(house) } else { Message::EMPTY };
    let ends = say.any_cell(bridge.from.cells | bridge.to.cells);
    let wings = draw().cells(twins).labelling(twins, msg::tag_wing()).marking(Role::Pattern, &say.grid.within(twins));
    let choice = bridge.as_choice(say, 0).strong(&bridge.from.candidates(), &bridge.to.candidates());
    let mut story = Story::new(chain.look(say))
        .line(msg::step_wings(say.cells(twins), say.any_digit(say.grid.digits_in(twins))), wings)
        .line(msg::step_fits_only(house, say.digit(bridge.from.digit), ends), choice)
        .so_far();
    for (case, cause, wing) in [(1, bridge.from, chain.0[0].reversed()), (2, bridge.to, chain.0[2])] {
        let text = msg::step_wing_case(cause.is(say), wing.to.is(say));
        story = story.case(case, text, wing.followed(say, 0, Some(cause)));
    }
    story.line(
        msg::step_wing_seen(2u8, say.cells(cells_of(say.victims)), say.digit(chain.end().digit)),
        chain.closing(say),
    )
}

/// Along a run of cells with the same two digits, the digits alternate. Ends an odd way apart hold one each.
pub fn remote_pair(grid: &Survey, found: &mut Vec<Finding>) {
    let pairs = grid.pairs();
    let has_run = |digits| grid.pair_list().iter().filter(|twin| twin.1 == digits).count() >= 4;
    for &(start, digits) in grid.pair_list().iter().filter(|it| has_run(it.1)) {
        let mut unvisited = digits.iter().fold(pairs, |twins, digit| twins & grid.holders(digit)).without(start);
        let mut runs = std::collections::VecDeque::from([vec![start]]);
        while let Some(run) = runs.pop_front() {
            let end = run[run.len() - 1];
            for next in (unvisited & grid.geometry.peers(end)).iter() {
                unvisited.remove(next);
                runs.push_back([&run[..], &[next]].concat());
            }
            if run.len() < 4 || run.len() % 2 == 1 || end < start {
                continue;
            }
            let (victims, cells) = (grid.locked_victims(CellSet::from_iter([start, end]), digits), run.clone());
            if !victims.is_empty() {
                let finding = Finding::new(Technique::RemotePair, 54, move |say| tell_remote(say, &cells));
                found.push(finding.eliminating(victims).because(run.into_iter().map(Premise::Cell)));
            }
        }
    }
}

fn tell_remote(say: Words, run: &[Cell]) -> Story {
    let (first, last, digits) = (run[0], run[run.len() - 1], say.grid.of(run[0]));
    let (names, cells) = (Message::and(run.iter().map(|&cell| say.cell(cell))), run.iter().copied().collect());
    let mut alternating = draw();
    let order: Vec<Digit> = digits.iter().cycle().take(run.len() + 1).collect();
    for (at, &cell) in run.iter().enumerate() {
        let (on, off) = ([cell.holding(order[at])], [cell.holding(order[at + 1])]);
        alternating = alternating.marking(Role::Pattern, &on).marking(Role::Contrast, &off);
        if let Some(next) = run.get(at + 1) {
            alternating = alternating.weak(&on, &[next.holding(order[at])]);
        }
    }
    let ends = CellSet::from_iter([first, last]);
    let both = || draw().cells(ends).labelling(ends, msg::tag_run_end());
    Story::new(say.look_around(cells))
        .line(msg::step_remote_pair_cells(names, say.any_digit(digits)), draw().cells(cells))
        .so_far()
        .line(msg::step_remote_pair_alternates(), alternating)
        .line(msg::step_remote_pair_ends(say.cells(ends), say.digits(digits)), both())
        .line(msg::step_sees_both(say.cells(cells_of(say.victims))), both())
}

/// A cell of two digits and three cells of four, with four digits between them: the smallest ALS-XZ with no other name.
pub fn wxyz_wing(grid: &Survey, found: &mut Vec<Finding>) {
    let is_open = |house: &&House| {
        grid.empty_offsets(house).count_ones() > 3 && (grid.has_new_pair() || grid.has_changed(house.id))
    };
    for body in almost_locked_sets(grid, &mut grid.geometry.houses().iter().filter(is_open), 3..=3) {
        let house = grid.geometry.house(body.house);
        for &(wing, digits) in
            grid.pair_list().iter().filter(|it| it.1.is_subset(body.digits) & !house.set.contains(it.0))
        {
            let is_hinge = |digit| {
                bits(body.offsets & grid.offsets(digit, house)).all(|it| grid.geometry.sees(wing, house.cells[it]))
            };
            if digits.iter().any(is_hinge) && !body.is_repeat(grid) {
                for chain in super::als::joining(grid, [CellSet::only(wing), body.cells(grid)]) {
                    found.extend(chain.finding(grid, Technique::WxyzWing, 55, super::als::tell_xz));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn xy_wing() {
        Sketch::new("r1c1=12 r1c5=13 r5c1=23").check(XyWing, "-3@r5c5", "r5c1=24");
    }

    #[test]
    fn xyz_wing() {
        Sketch::new("r1c1=123 r1c5=13 r2c2=23").check(XyzWing, "-3@r1c2 -3@r1c3", "r1c1=1234");
    }

    #[test]
    fn w_wing() {
        Sketch::new("r1c1=12 r5c9=12 1@c5=r1c5,r5c5").check(WWing, "-2@r1c9 -2@r5c1", "1@c5=r1c5,r6c5");
    }

    #[test]
    fn remote_pair() {
        Sketch::new("r1c1=12 r1c5=12 r5c5=12 r5c9=12").check(RemotePair, "-1@r5c1 -2@r5c1", "r5c5=123");
    }

    #[test]
    fn wxyz_wing() {
        Sketch::new("r2c2=14 r1c1=123 r1c5=234 r1c6=23").check(WxyzWing, "-4@r2c4", "r1c6=123");
    }
}
