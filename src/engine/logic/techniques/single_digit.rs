//! Two strong links on one digit, joined by a weak one.

use super::prelude::*;

/// Two houses have two places each for a digit, and two of those places see each other. One of the others is true.
pub fn two_links(grid: &Survey, found: &mut Vec<Finding>) {
    for digit in grid.doubtful_digits() {
        let pairs = conjugate_pairs(grid, digit);
        let both_ways = |&([a, b], house): &([Cell; 2], HouseId)| [([a, b], house), ([b, a], house)];
        for (at, first) in pairs.iter().enumerate() {
            for (([tip, base], one), ([other_base, other_tip], other)) in
                pairs[..at].iter().flat_map(both_ways).flat_map(|second| both_ways(first).map(|first| (first, second)))
            {
                let is_apart = tip != other_tip && tip != other_base && base != other_tip;
                let tips = CellSet::from_iter([tip, other_tip]);
                if is_apart && grid.geometry.sees(base, other_base) && !grid.seeing(digit, tips).is_empty() {
                    let (technique, rating) = name_of(grid, [one, other], [base, other_base]);
                    let links = [([tip, base], one), ([other_base, other_tip], other)];
                    let chain = Chain(links.map(|(cells, house)| Strong::in_house(digit, cells, house)).to_vec());
                    found.extend(chain.finding(grid, technique, rating, tell_links));
                }
            }
        }
    }
}

fn name_of(grid: &Candidates, houses: [HouseId; 2], [base, other]: [Cell; 2]) -> (Technique, u8) {
    let geometry = grid.geometry;
    let in_line = geometry.row(base) == geometry.row(other) || geometry.column(base) == geometry.column(other);
    match houses.map(|house| geometry.house(house).kind) {
        [HouseKind::Row, HouseKind::Row] | [HouseKind::Column, HouseKind::Column] if in_line => {
            (Technique::Skyscraper, 40)
        }
        [HouseKind::Row, HouseKind::Column] | [HouseKind::Column, HouseKind::Row] => (Technique::TwoStringKite, 41),
        _ => (Technique::TurbotFish, 42),
    }
}

fn tell_links(chain: &Chain, _: Ending, say: Words) -> Story {
    let (links, houses) = ([chain.0[0].reversed(), chain.0[1]], houses_of(chain));
    let (digit, joined) = (say.digit(chain.start().digit), links[0].from.cells | links[1].from.cells);
    let bases = links.map(|link| link.from.cells.first().unwrap_or_default());
    let (near, far) = match name_of(say.grid, [houses[0], houses[1]], bases).0 {
        Technique::Skyscraper => (Key("base"), Key("roof")),
        Technique::TwoStringKite => (Key("knot"), Key("tip")),
        _ => (Key("base"), Key("tip")),
    };
    let mut story = Story::new(chain.look(say));
    for (Strong { from, to, .. }, house) in links.into_iter().zip(houses) {
        let (base, tip) = (from.candidates(), to.candidates());
        let drawing = say.blocked(from.digit, &[house]).marking(Role::Pattern, &base).marking(Role::Contrast, &tip);
        let drawing = drawing.labelling(from.cells, msg::tag_end(near)).labelling(to.cells, msg::tag_end(far));
        let [near, far] =
            [(near, from), (far, to)].map(|(key, end)| msg::phrase_end(msg::tag_end(key), say.cells(end.cells)));
        story = story.line(msg::step_two_ends(say.house(house), &digit, near, far), drawing.strong(&base, &tip));
    }
    let [one, other] = links.map(|link| link.from.candidates());
    let meeting = draw().marking(Role::Pattern, &one).marking(Role::Pattern, &other).weak(&one, &other);
    let tips =
        draw().marking(Role::Contrast, &say.places(chain.start().digit, chain.start().cells | chain.end().cells));
    story
        .so_far()
        .line(msg::step_bases_meet(near, say.shared(joined).unwrap_or_default(), &digit), meeting)
        .line(msg::step_one_tip(far, digit), tips.clone())
        .line(say.either_way(), chain.closing(say).under(&tips))
}

fn houses_of(chain: &Chain) -> Vec<HouseId> {
    chain.0.iter().filter_map(|link| if let Basis::House(house) = link.basis { Some(house) } else { None }).collect()
}

/// A digit's places in a box lie in one row and one column, so the box turns a link around a corner.
pub fn empty_rectangle(grid: &Survey, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    for digit in grid.doubtful_digits() {
        let pairs = conjugate_pairs(grid, digit);
        let lines = pairs.iter().filter(|pair| geometry.house(pair.1).kind < HouseKind::Box);
        for ([far, near], line) in lines.flat_map(|&([a, b], line)| [([a, b], line), ([b, a], line)]) {
            let Some(arm) = geometry.houses_of(near).take(2).find(|house| house.id != line) else { continue };
            for block in geometry.houses_of_kind(HouseKind::Box).iter().filter(|block| !block.set.contains(near)) {
                let places = grid.places(digit, block);
                let [from, to] = [places & arm.set, places - arm.set].map(|cells| Node { digit, cells });
                let Some(corner) = to.cells.first().filter(|_| !from.cells.is_empty()) else { continue };
                let mut across = geometry.houses_of(corner).take(2).filter(|house| house.kind != arm.kind);
                if across.any(|house| to.cells.is_subset(house.set)) && !block.set.contains(far) {
                    let turn = Strong { from, to, basis: Basis::House(block.id) };
                    let chain = Chain(vec![Strong::in_house(digit, [far, near], line), turn]);
                    found.extend(chain.finding(grid, Technique::EmptyRectangle, 43, tell_corner));
                }
            }
        }
    }
}

fn tell_corner(chain: &Chain, _: Ending, say: Words) -> Story {
    let ([line, turn], houses, digit) = ([chain.0[0], chain.0[1]], houses_of(chain), say.digit(chain.start().digit));
    let (far, near) = (line.from.candidates(), line.to.candidates());
    let choice = msg::step_fits_only(say.house(houses[0]), &digit, say.any_cell(line.from.cells | line.to.cells));
    let [arm, across] = [(line.to, turn.from), (turn.to, turn.to)].map(|(one, other)| one.cells | other.cells);
    // Cells of one box that share a line are named by the line, which comes first among their houses.
    let arm = say.grid.geometry.houses().iter().find(|house| arm.is_subset(house.set));
    let is_across = |house: &&House| across.is_subset(house.set) && arm.is_some_and(|arm| arm.kind != house.kind);
    let across = say.grid.geometry.houses().iter().find(is_across);
    let [arm, across] = [arm, across].map(|house| house.map(|it| say.house(it.id)).unwrap_or_default());
    let in_box = msg::step_empty_rectangle(say.house(houses[1]), &digit, arm, &across);
    let turned = msg::step_empty_rectangle_turn(line.to.is(say), digit, say.house(houses[1]), across);
    Story::new(chain.look(say))
        .line(choice, line.as_choice(say, 0).strong(&far, &near))
        .line(in_box, turn.as_choice(say, 0))
        .so_far()
        .case(1, turned, turn.followed(say, 0, Some(line.to)))
        .case(
            2,
            msg::step_chain_first(line.reversed().falsehood(say, 0), line.from.is(say)),
            draw().marking(Role::On, &far),
        )
        .line(say.either_way(), chain.closing(say))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn skyscraper() {
        Sketch::new("5@r1=r1c1,r1c4 5@r5=r5c1,r5c5").check(Skyscraper, "-5@r2c5", "5@r5=r5c1,r5c5,r5c9");
    }

    #[test]
    fn two_string_kite() {
        Sketch::new("5@r1=r1c2,r1c7 5@c1=r3c1,r8c1").check(TwoStringKite, "-5@r8c7", "5@c1=r4c1,r8c1");
    }

    #[test]
    fn turbot_fish() {
        Sketch::new("5@b1=r1c1,r3c3 5@r7=r7c3,r7c8").check(TurbotFish, "-5@r1c8", "5@r7=r7c2,r7c8");
    }

    #[test]
    fn empty_rectangle() {
        let sketch = Sketch::new("5@b1=r1c2,r1c3,r2c1,r3c1 5@c7=r1c7,r8c7");
        sketch.check(EmptyRectangle, "-5@r8c1", "5@b1=r1c2,r1c3,r2c1,r3c1,r2c2");
    }
}
