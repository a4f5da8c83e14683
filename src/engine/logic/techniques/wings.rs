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
    let grid = say.grid;
    let cells = CellSet::from_iter(pincers) | CellSet::only(pivot);
    let holders = cells & grid.holders(digit);
    let (name, shown, options) = (say.cell(pivot), say.digit(digit), say.any_digit(grid.of(pivot)));
    let [one, other] = pincers.map(|cell| say.with_candidates(CellSet::only(cell)));
    let pattern = msg::step_pivot_pattern(name, options, one, other);
    let mut drawing = draw().cells(cells).marks(Role::Pattern, &grid.within(cells));
    let mut cases = Vec::new();
    for pincer in pincers {
        for hinge in grid.of(pincer).without(digit).iter() {
            cases.push(msg::step_pivot_case(say.digit(hinge), say.is(pincer.holding(digit))));
            drawing = drawing.weak(&[pivot.holding(hinge)], &[pincer.holding(hinge)]);
            drawing = drawing.strong(&[pincer.holding(hinge)], &[pincer.holding(digit)]);
        }
    }
    let argument = Message::sentences(cases).then(msg::step_pivot(shown, say.any_cell(holders)));
    let drawing = drawing.marks(Role::Contrast, &grid.among(holders, DigitSet::only(digit)));
    Story::continuing(say.look_around(cells), pattern, argument, drawing)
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

fn tell_w(chain: &Chain, say: Words) -> Message {
    let (twins, bridge) = (chain.start().cells | chain.end().cells, chain.0[1]);
    let (cells, options) = (say.cells(twins), say.any_digit(say.grid.digits_in(twins)));
    let (ends, hinge) = (say.cells(bridge.from.cells | bridge.to.cells), say.digit(bridge.from.digit));
    msg::step_w_wing_pattern(cells, options, ends, hinge)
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
    let (names, options) = (Message::and(run.iter().map(|&cell| say.cell(cell))), say.any_digit(digits));
    let pattern = msg::step_remote_pair_pattern(names, options);
    let argument = msg::step_remote_pair(say.cell(first), say.cell(last));
    let cells = run.iter().copied().collect();
    let mut drawing = draw().cells(cells);
    let alternating: Vec<Digit> = digits.iter().cycle().take(run.len() + 1).collect();
    for (at, &cell) in run.iter().enumerate() {
        let (on, off) = ([cell.holding(alternating[at])], [cell.holding(alternating[at + 1])]);
        drawing = drawing.marks(Role::Pattern, &on).marks(Role::Contrast, &off);
        if let Some(next) = run.get(at + 1) {
            drawing = drawing.weak(&on, &[next.holding(alternating[at])]);
        }
    }
    Story::continuing(say.look_around(cells), pattern, argument, drawing)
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
                    found.extend(chain.finding(grid, Technique::WxyzWing, 55, super::als::tell_sets));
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
