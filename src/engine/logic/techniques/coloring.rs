//! Colouring: along pairs that are a digit's only places in a house, true and false alternate.

use super::prelude::*;

/// A tree of such pairs. Every cell of one colour takes the digit, and none of the other.
#[derive(Clone)]
struct Painting {
    digit: Digit,
    pairs: Vec<([Cell; 2], HouseId)>,
    colours: [CellSet; 2],
}

/// A colour that sees itself is false, and a cell that sees both colours is too.
pub fn simple(grid: &Survey, found: &mut Vec<Finding>) {
    for painting in grid.doubtful_digits().flat_map(|digit| paintings(grid, digit)) {
        for colour in painting.colours {
            let Some(clash) = contact(grid, colour, colour) else { continue };
            found.push(finding(Technique::SimpleColoring, vec![painting.clone()], colour, Upshot::Clash(clash)));
        }
        let outside = grid.holders(painting.digit) - painting.cells();
        for (ends, victims) in traps(grid, painting.colours, outside) {
            found.push(finding(Technique::SimpleColoring, vec![painting.trimmed(ends)], victims, Upshot::Trap(ends)));
        }
    }
}

/// Where colours of two paintings see each other, one of their opposites is true.
pub fn multi(grid: &Survey, found: &mut Vec<Finding>) {
    for digit in grid.doubtful_digits() {
        let paintings = paintings(grid, digit);
        for (at, one) in paintings.iter().enumerate() {
            for (other_at, other) in paintings.iter().enumerate().filter(|other| other.0 != at) {
                for side in 0..2 {
                    let contacts = other.colours.map(|colour| contact(grid, one.colours[side], colour));
                    if let [Some(first), Some(second)] = contacts {
                        found.push(caught_between(one, other, side, first | second));
                    }
                    for (other_side, met) in contacts.into_iter().enumerate().filter(|_| at < other_at) {
                        let opposites = [one.colours[1 - side], other.colours[1 - other_side]];
                        found.extend(met.into_iter().flat_map(|met| bridged(grid, [one, other], met, opposites)));
                    }
                }
            }
        }
    }
}

fn caught_between(one: &Painting, other: &Painting, side: usize, met: CellSet) -> Finding {
    let (own, theirs) = (met & one.cells(), met & other.cells());
    let paintings = vec![one.clone(), other.trimmed(theirs)];
    finding(Technique::MultiColoring, paintings, one.colours[side], Upshot::Caught { own, theirs })
}

fn bridged(grid: &Candidates, paintings: [&Painting; 2], met: CellSet, opposites: [CellSet; 2]) -> Vec<Finding> {
    let outside = grid.holders(paintings[0].digit) - opposites[0] - opposites[1];
    let found = traps(grid, opposites, outside).into_iter().map(|(ends, victims)| {
        let paintings = paintings.map(|it| it.trimmed(met | ends)).to_vec();
        finding(Technique::MultiColoring, paintings, victims, Upshot::Bridge { met, ends })
    });
    found.collect()
}

/// How a colouring ends. The cells are among those that it has coloured.
#[derive(Clone, Copy)]
enum Upshot {
    /// Two of one colour see each other.
    Clash(CellSet),
    /// One of these two is true.
    Trap(CellSet),
    /// Some of one colour see both colours of another painting, in these cells.
    Caught { own: CellSet, theirs: CellSet },
    /// Two cells see each other, so one of two others is true.
    Bridge { met: CellSet, ends: CellSet },
}

/// A cell of each set, such that the two see each other.
fn contact(grid: &Candidates, one: CellSet, other: CellSet) -> Option<CellSet> {
    one.iter().find_map(|cell| Some(CellSet::from_iter([cell, (grid.geometry.peers(cell) & other).first()?])))
}

/// Pairs of a cell of each colour, with the cells among `prey` that see both.
fn traps(grid: &Candidates, colours: [CellSet; 2], prey: CellSet) -> Vec<(CellSet, CellSet)> {
    let pairs = colours[0].iter().flat_map(|one| colours[1].iter().map(move |other| [one, other]));
    let trap = |[one, other]: [Cell; 2]| {
        (CellSet::from_iter([one, other]), prey & grid.geometry.peers(one) & grid.geometry.peers(other))
    };
    pairs.map(trap).filter(|(_, victims)| !victims.is_empty()).collect()
}

fn paintings(grid: &Candidates, digit: Digit) -> Vec<Painting> {
    let pairs = conjugate_pairs(grid, digit);
    let mut paintings: Vec<Painting> = Vec::new();
    for &([root, _], _) in &pairs {
        if paintings.iter().any(|painting| painting.cells().contains(root)) {
            continue;
        }
        let mut painting = Painting { digit, pairs: Vec::new(), colours: [CellSet::only(root), CellSet::EMPTY] };
        let mut pending = std::collections::VecDeque::from([(root, 0)]);
        while let Some((cell, side)) = pending.pop_front() {
            for &([a, b], house) in pairs.iter().filter(|pair| pair.0.contains(&cell)) {
                let next = if a == cell { b } else { a };
                if !painting.cells().contains(next) {
                    painting.pairs.push(([cell, next], house));
                    painting.colours[1 - side].insert(next);
                    pending.push_back((next, 1 - side));
                }
            }
        }
        paintings.push(painting);
    }
    paintings
}

impl Painting {
    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    /// Only the pairs that connect these cells.
    fn trimmed(&self, kept: CellSet) -> Self {
        let mut pairs = self.pairs.clone();
        let is_twig = |pairs: &[([Cell; 2], HouseId)], cell: &Cell| {
            !kept.contains(*cell) && pairs.iter().filter(|pair| pair.0.contains(cell)).count() == 1
        };
        while let Some(at) = pairs.iter().position(|pair| pair.0.iter().any(|cell| is_twig(&pairs, cell))) {
            pairs.remove(at);
        }
        let cells: CellSet = pairs.iter().flat_map(|pair| pair.0).collect();
        Self { digit: self.digit, pairs, colours: self.colours.map(|colour| colour & cells) }
    }
}

fn finding(technique: Technique, paintings: Vec<Painting>, victims: CellSet, upshot: Upshot) -> Finding {
    let digit = paintings[0].digit;
    let houses: Vec<HouseId> = paintings.iter().flat_map(|it| &it.pairs).map(|pair| pair.1).collect();
    let rating = if houses.len() <= 3 { 54 } else { 66 };
    let strain = 2 * paintings.len();
    let finding = Finding::new(technique, rating, move |say| tell(say, &paintings, upshot));
    let premises = houses.into_iter().map(|house| Premise::InHouse(digit, house));
    finding.eliminating(victims.iter().map(|cell| cell.holding(digit)).collect()).because(premises).straining(strain)
}

fn tell(say: Words, paintings: &[Painting], upshot: Upshot) -> Story {
    let digit = paintings[0].digit;
    let houses: Vec<HouseId> = paintings.iter().flat_map(|it| &it.pairs).map(|pair| pair.1).collect();
    let mut links = say.absences(digit, &houses);
    for &([one, other], _) in paintings.iter().flat_map(|it| &it.pairs) {
        let (one, other) = ([one.holding(digit)], [other.holding(digit)]);
        links = links.strong(&one, &other).marking(Role::Pattern, &one).marking(Role::Pattern, &other);
    }
    let linked = msg::step_coloring_links(
        say.digit(digit),
        Message::pointing(Message::or(houses.iter().map(|&it| say.house(it))), msg::phrase_one_house()),
    );
    let mut story = Story::new(say.look_for(digit, &houses)).line(linked, links).so_far();
    let colours: Vec<CellSet> = paintings.iter().flat_map(|painting| painting.colours).collect();
    let painted = |cells: CellSet| {
        let roles = [Role::Pattern, Role::Contrast, Role::On, Role::Off];
        let paint = |all: Drawing, (at, &colour): (usize, &CellSet)| {
            all.marking(roles[at], &say.places(digit, colour & cells)).labelling(colour & cells, letter(at))
        };
        colours.iter().enumerate().fold(draw(), paint)
    };
    let letters =
        |cells: CellSet| Message::or((0..colours.len()).filter(|&at| colours[at].intersects(cells)).map(letter));
    // A dashed line joins each two of the cells that see each other.
    let meeting = |one: CellSet, other: CellSet| {
        let seen = |cell: Cell| say.places(digit, say.grid.geometry.peers(cell) & other);
        one.iter().fold(painted(one | other), |all, cell| {
            seen(cell).iter().fold(all, |all, &it| all.weak(&[cell.holding(digit)], &[it]))
        })
    };
    let first_and_rest = |cells: CellSet| meeting(cells.iter().take(1).collect(), cells);
    for (at, painting) in paintings.iter().enumerate() {
        let [one, other] = [0, 1].map(|side| say.set(2 * at + side, painting.colours[side]));
        story = story.line(msg::step_coloring_choice(one, say.digit(digit), other), painted(painting.cells()));
    }
    let trap = |story: Story, ends: CellSet| {
        let linked = ends.iter().fold(painted(ends), |all, end| all.striking(&[end.holding(digit)], say.victims));
        story
            .line(msg::step_coloring_one_true(letters(ends), say.any_cell(ends), say.digit(digit)), painted(ends))
            .line(msg::step_wing_seen(2u8, say.cells(cells_of(say.victims)), say.digit(digit)), linked)
    };
    match upshot {
        Upshot::Clash(cells) => story
            .line(msg::step_coloring_meet(say.cells(cells), letters(cells)), first_and_rest(cells))
            .line(msg::step_coloring_false(letters(cells), say.digit(digit)), draw()),
        Upshot::Trap(ends) => trap(story, ends),
        Upshot::Caught { own, theirs } => story
            .line(msg::step_coloring_one_true(letters(theirs), say.any_cell(theirs), say.digit(digit)), painted(theirs))
            .line(msg::step_coloring_caught(say.any_cell(own), letters(own)), meeting(theirs, own))
            .line(msg::step_coloring_false(letters(own), say.digit(digit)), draw()),
        Upshot::Bridge { met, ends } => {
            trap(story.line(msg::step_coloring_meet(say.cells(met), letters(met)), first_and_rest(met)), ends)
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    const RUN: &str = "5@r1=r1c1,r1c5 5@c5=r1c5,r5c5 5@r5=r5c5,r5c9";

    #[test]
    fn a_cell_that_sees_both_colours_falls() {
        Sketch::new(&format!("{RUN} 5@c9=r5c9,r9c9 5@r9=r9c9,r9c2")).check(
            SimpleColoring,
            "-5@r2c2",
            "5@r9=r9c9,r9c2,r9c7",
        );
    }

    #[test]
    fn a_colour_that_sees_itself_falls() {
        let sketch = Sketch::new("5@r1=r1c1,r1c5 5@c5=r1c5,r5c5 5@r5=r5c5,r5c2 5@c2=r5c2,r2c2");
        sketch.check(SimpleColoring, "-5@r1c1 -5@r2c2 -5@r5c5", "5@c2=r5c2,r8c2");
    }

    #[test]
    fn multi_coloring() {
        Sketch::new(&format!("{RUN} 5@r9=r9c9,r9c2")).check(MultiColoring, "-5@r2c2", "5@r9=r9c8,r9c2");
    }
}
