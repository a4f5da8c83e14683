//! Unique rectangles. Four open cells that held two digits between them could swap them for a second solution, so in
//! a puzzle with one solution some corner takes a third digit.

use super::prelude::*;

#[derive(Clone, Copy)]
pub struct Rectangle {
    /// In order around it.
    pub corners: [Cell; 4],
    pub pair: DigitSet,
}

impl Rectangle {
    /// The rectangle with these opposite corners, if it meets each house twice or not at all, as a swap needs.
    pub fn across(
        grid: &Candidates,
        [row, column]: [usize; 2],
        [far_row, far_column]: [usize; 2],
        pair: DigitSet,
    ) -> Option<Self> {
        let places = [(row, column), (row, far_column), (far_row, far_column), (far_row, column)];
        let corners = places.map(|(row, column)| grid.geometry.cell_at(row, column));
        let odd = corners.iter().fold(0, |odd, corner| odd ^ grid.geometry.overlaps().houses_at[corner.index()]);
        (odd == 0).then_some(Self { corners, pair })
    }

    pub fn cells(&self) -> CellSet {
        self.corners.into_iter().collect()
    }

    fn pairs(&self) -> Vec<(Cell, DigitSet)> {
        self.cells().iter().map(|cell| (cell, self.pair)).collect()
    }

    /// The candidates that are not of the pair. One of them is true.
    pub fn ways_out(&self, grid: &Candidates) -> Vec<Candidate> {
        grid.among(self.cells(), grid.geometry.digits() - self.pair)
    }

    /// `argue` goes on from the fact that a way out is true.
    pub fn finding(
        self,
        grid: &Candidates,
        technique: Technique,
        rating: u8,
        victims: Vec<Candidate>,
        argue: impl Fn(Words, Story) -> Story + 'static,
    ) -> Option<Finding> {
        let finding = || Finding::new(technique, rating, move |say| argue(say, self.tell(say))).straining(2);
        (!victims.is_empty() && is_swappable(grid, &self.pairs()))
            .then(|| finding().because([Premise::Unique(self.pairs())]).eliminating(victims))
    }

    #[inline(never)]
    fn tell(&self, say: Words) -> Story {
        let (cells, grid) = (self.cells(), say.grid);
        let corners = draw().cells(cells & grid.empty()).witnesses(cells - grid.empty());
        let swapping = corners.clone().marking(Role::Pattern, &grid.among(cells, self.pair));
        let names = Message::pointing(say.cells(cells), msg::phrase_four_corners());
        Story::new(say.look_around(cells))
            .line(msg::step_rectangle_swap(names, say.digits(self.pair)), swapping)
            .line(msg::step_rectangle_way_out(), corners.marking(Role::Contrast, &self.ways_out(grid)))
            .so_far()
    }
}

/// Whether each house and cage would keep its digits if every one of these cells took the other digit of its pair.
pub fn is_swappable(grid: &Candidates, pairs: &[(Cell, DigitSet)]) -> bool {
    let geometry = grid.geometry;
    // A swap is known to keep only these. A listed rule may lower to anything, so none is trusted.
    if geometry.listed_rules().next().is_some() {
        return false;
    }
    pairs.iter().all(|&(cell, pair)| {
        let is_even = |together: &dyn Fn(Cell) -> bool| {
            pair.iter().all(|digit| pairs.iter().filter(|it| it.1.contains(digit) && together(it.0)).count() == 2)
        };
        geometry.houses_of(cell).rev().all(|house| is_even(&|other| house.set.contains(other)))
            && geometry.cage_of(cell).is_none_or(|cage| is_even(&|other| geometry.cage_of(other) == Some(cage)))
            && grid.puzzle.givens()[cell].is_none()
            && pair.is_subset(grid.puzzle.allowed(cell))
    })
}

/// All six types, and the hidden rectangle. A corner may already have lost one digit of the pair.
pub fn unique(grid: &Survey, found: &mut Vec<Finding>) {
    let (geometry, size) = (grid.geometry, grid.geometry.size());
    for &(corner, pair) in grid.pair_list() {
        let usable =
            |line: usize| pair.iter().fold(0, |offsets, digit| offsets | grid.offsets(digit, &geometry.houses()[line]));
        let (row, column) = (geometry.row(corner), geometry.column(corner));
        let beside = usable(row) & !(1 << column);
        for far_row in bits(usable(size + column) & !(1 << row)) {
            for far_column in bits(beside & usable(far_row)) {
                let Some(rectangle) = Rectangle::across(grid, [row, column], [far_row, far_column], pair) else {
                    continue;
                };
                found.extend(hidden(grid, rectangle));
                if rectangle.corners.iter().all(|&other| other >= corner || grid.of(other) != pair) {
                    by_ways_out(grid, rectangle, found);
                }
            }
        }
    }
}

fn by_ways_out(grid: &Candidates, rectangle: Rectangle, found: &mut Vec<Finding>) {
    let extras = rectangle.corners.map(|corner| grid.of(corner) - rectangle.pair);
    let extra = extras.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    if extra.len() > 1 && extras.iter().filter(|digits| !digits.is_empty()).count() > 2 {
        return;
    }
    let roof: CellSet =
        rectangle.corners.into_iter().filter(|&corner| grid.of(corner) - rectangle.pair != DigitSet::EMPTY).collect();
    let sides = roof.first().filter(|_| roof.len() == 2).into_iter().flat_map(|corner| grid.geometry.houses_of(corner));
    let shared: Vec<&House> = sides.filter(|house| roof.is_subset(house.set)).collect();
    if roof.len() == 1 {
        let argue = move |say: Words, story: Story| only(say, story, roof);
        found.extend(rectangle.finding(grid, Technique::UniqueRectangle1, 45, grid.among(roof, rectangle.pair), argue));
    } else if let Some(digit) = extra.single() {
        let technique = if shared.is_empty() { Technique::UniqueRectangle5 } else { Technique::UniqueRectangle2 };
        found.extend(rectangle.finding(grid, technique, 45, grid.victims(digit, roof), move |say, story| {
            one_digit(say, story, digit, roof)
        }));
    }
    for house in &shared {
        with_subset(grid, rectangle, roof, extra, house, found);
        found.extend(rectangle.pair.iter().filter_map(|digit| with_locked_digit(grid, rectangle, roof, digit, house)));
    }
    if roof.len() == 2 && shared.is_empty() {
        found.extend(rectangle.pair.iter().filter_map(|digit| with_x_wing(grid, rectangle, roof, digit)));
    }
}

fn only(say: Words, story: Story, roof: CellSet) -> Story {
    story.line(msg::step_rectangle_only(say.any_cell(roof)), draw().cells(roof))
}

pub fn one_digit(say: Words, story: Story, digit: Digit, roof: CellSet) -> Story {
    let ways = say.places(digit, roof);
    let marked = || draw().marking(Role::Contrast, &ways);
    let linked = ways.iter().fold(marked(), |all, &way| all.striking(&[way], say.victims));
    story
        .line(msg::step_rectangle_one_digit(say.digit(digit), say.any_cell(roof)), marked())
        .line(msg::step_whichever(say.denial(say.victims)), linked)
}

/// Type 3: the two corners with ways out act as one cell of a naked subset.
fn with_subset(
    grid: &Candidates,
    rectangle: Rectangle,
    roof: CellSet,
    extra: DigitSet,
    house: &House,
    found: &mut Vec<Finding>,
) {
    let usable = |cell: Cell| !roof.contains(cell) && !grid.of(cell).is_empty() && extra.len() > 1;
    let others = masks(house.cells.iter().map(|&cell| if usable(cell) { (grid.of(cell) | extra).bits() } else { 0 }));
    // A subset of all the rest of the house leaves nothing to remove.
    let most = (grid.empty_offsets(house).count_ones() as usize).saturating_sub(3).min(4);
    choices(&others[..house.cells.len()], 1..=most, most + 1, &mut |offsets, digits| {
        let (digits, size, id) = (DigitSet::from(digits), offsets.count_ones() as usize, house.id);
        if digits.len() != size + 1 {
            return;
        }
        let partners = cells_at(house, offsets);
        let holders = |digit| (if extra.contains(digit) { partners | roof } else { partners }) & grid.holders(digit);
        let victims = digits.iter().flat_map(|digit| grid.victims(digit, holders(digit)));
        let argue = move |say: Words, story: Story| {
            let subset = draw().shading(&[id]).cells(partners).marking(Role::Contrast, &say.grid.within(partners));
            let used = msg::step_rectangle_subset(say.cells(partners), say.digits(digits), say.house(id));
            let ways = draw().marking(Role::Contrast, &say.grid.among(roof, extra));
            story
                .line(msg::step_rectangle_one_digit(say.any_digit(extra), say.any_cell(roof)), ways)
                .line(used, subset.clone())
                .line(say.used_up(roof | partners), subset)
        };
        let victims = victims.filter(|victim| !roof.contains(victim.cell)).collect();
        let finding = rectangle.finding(grid, Technique::UniqueRectangle3, 44 + size as u8, victims, argue);
        found.extend(finding.map(|finding| finding.filling(partners)));
    });
}

fn is_confined(grid: &Candidates, digit: Digit, house: &House, cells: CellSet) -> bool {
    grid.offsets(digit, house) != 0 && grid.places(digit, house).is_subset(cells)
}

/// Type 4: one of the two corners takes a digit of the pair, so the other must be the way out.
fn with_locked_digit(
    grid: &Candidates,
    rectangle: Rectangle,
    roof: CellSet,
    digit: Digit,
    house: &House,
) -> Option<Finding> {
    let (other, id) = (rectangle.pair.without(digit), house.id);
    let argue = move |say: Words, story: Story| {
        let confined = msg::step_rectangle_locked(say.digit(digit), say.house(id));
        only(say, story, roof)
            .line(confined, say.blocked(digit, &[id]).marking(Role::Pattern, &say.places(digit, roof)))
            .line(msg::step_rectangle_other(say.digits(other)), draw().cells(roof))
    };
    let victims = is_confined(grid, digit, house, roof).then(|| grid.among(roof, other))?;
    Some(
        rectangle
            .finding(grid, Technique::UniqueRectangle4, 45, victims, argue)?
            .because([Premise::InHouse(digit, id)]),
    )
}

/// Type 6: the digit lies on one diagonal of the rectangle or the other, and must not fill both ways out.
fn with_x_wing(grid: &Candidates, rectangle: Rectangle, roof: CellSet, digit: Digit) -> Option<Finding> {
    let sides = |line: usize| roof.iter().map(|cell| grid.geometry.memberships(cell)[line].0).collect::<Vec<_>>();
    let holds = |&id: &HouseId| is_confined(grid, digit, grid.geometry.house(id), rectangle.cells());
    let lines = [sides(0), sides(1)].into_iter().find(|lines| lines.iter().all(holds))?;
    let premises: Vec<_> = lines.iter().map(|&line| Premise::InHouse(digit, line)).collect();
    let argue = move |say: Words, story: Story| {
        confining(say, only(say, story, roof), digit, &lines)
            .line(msg::step_rectangle_x_wing(say.digit(digit)), draw().cells(roof))
    };
    Some(
        rectangle
            .finding(grid, Technique::UniqueRectangle6, 48, grid.among(roof, DigitSet::only(digit)), argue)?
            .because(premises),
    )
}

fn confining(say: Words, story: Story, digit: Digit, lines: &[HouseId]) -> Story {
    story.line(msg::step_rectangle_confines(say.houses(lines), say.digit(digit)), say.blocked(digit, lines))
}

/// The corner opposite one without a way out: taking one digit there would force the other into both of its neighbours.
fn hidden(grid: &Candidates, rectangle: Rectangle) -> Option<Finding> {
    let corner = rectangle.corners[2];
    let lines = [0, 1].map(|line| grid.geometry.memberships(corner)[line].0);
    let is_held = |&digit: &Digit| {
        lines.iter().all(|&id| grid.offsets(digit, grid.geometry.house(id)).count_ones() == 2)
            && rectangle.corners[1..].iter().all(|&cell| grid.of(cell).contains(digit))
    };
    let digit = rectangle.pair.iter().find(is_held)?;
    let (other, cells) = (rectangle.pair.without(digit), rectangle.cells());
    let argue = move |say: Words, story: Story| {
        let opposite = rectangle.corners[0];
        let sides = cells.without(corner).without(opposite);
        let forced =
            msg::step_hidden_rectangle(say.cell(corner), say.digits(other), say.cells(sides), say.digit(digit));
        confining(say, story, digit, &lines)
            .line(forced, draw().marking(Role::On, &say.places(digit, sides)).marking(Role::On, say.victims))
            .line(
                msg::step_hidden_rectangle_last(say.cell(opposite), say.digits(other)),
                draw().marking(Role::On, &say.grid.among(CellSet::only(opposite), other)),
            )
    };
    let finding =
        rectangle.finding(grid, Technique::HiddenRectangle, 57, grid.among(CellSet::only(corner), other), argue)?;
    Some(finding.because(lines.map(|line| Premise::InHouse(digit, line))))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    const FLOOR: &str = "r1c1=12 r2c1=12";

    #[test]
    fn type_1_needs_two_boxes_and_no_more() {
        Sketch::new(FLOOR).and("r1c4=12").check(UniqueRectangle1, "-1@r2c4 -2@r2c4", "r1c4=123");
        assert!(Sketch::new("r1c1=12 r4c1=12 r1c4=12").finds(UniqueRectangle1).is_empty());
    }

    #[test]
    fn type_2() {
        Sketch::new(FLOOR).and("r1c4=123 r2c4=123").check(UniqueRectangle2, "-3@r9c4", "r2c4=124");
    }

    #[test]
    fn type_3() {
        Sketch::new(FLOOR).and("r1c4=123 r2c4=124 r7c4=34").check(UniqueRectangle3, "-3@r9c4 -4@r9c4", "r7c4=35");
    }

    #[test]
    fn type_4() {
        Sketch::new(FLOOR).and("1@c4=r1c4,r2c4").check(UniqueRectangle4, "-2@r1c4 -2@r2c4", "1@c4=r1c4,r2c4,r9c4");
    }

    #[test]
    fn type_5() {
        Sketch::new("r1c1=12 r2c4=12 r1c4=123 r2c1=123").check(UniqueRectangle5, "-3@r1c2", "r2c1=1234");
    }

    #[test]
    fn type_6() {
        let sketch = Sketch::new("r1c1=12 r2c4=12 1@r1=r1c1,r1c4 1@r2=r2c1,r2c4");
        sketch.check(UniqueRectangle6, "-1@r1c4 -1@r2c1", "1@r2=r2c1,r2c4,r2c9");
    }

    #[test]
    fn hidden_rectangle() {
        Sketch::new("r1c1=12 1@r2=r2c1,r2c4 1@c4=r1c4,r2c4").check(HiddenRectangle, "-2@r2c4", "r1c1=123");
    }
}
