//! The junior Exocet: whichever two digits its base cells take, its two targets take the same.
//!
//! Three lines cross the base's band. A base digit has room for just two of their three outside the band, and the
//! third can only be in a target.

use super::covers::fewest_houses;
use super::prelude::*;
use crate::engine::logic::sorting::sort_few;

/// With two it is a naked pair, and with more no one would see it.
const BASE_DIGITS: std::ops::RangeInclusive<usize> = 3..=4;

#[derive(Clone, Copy)]
struct Exocet {
    base: CellSet,
    targets: CellSet,
    /// The lines through the cell beside the base, and through each target.
    crossing: [HouseId; 3],
}

/// Why a digit of the base is in a target too.
struct Squeeze {
    digit: Digit,
    /// The crossing lines that lack it.
    lines: Vec<HouseId>,
    /// Its places in them, but for the targets and those that see the base.
    outside: CellSet,
    /// Fewer than the lines.
    covers: Vec<HouseId>,
}

pub fn exocet(grid: &Survey, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    for block in geometry.houses_of_kind(HouseKind::Box) {
        for meeting in geometry.overlaps().crossings(block.id).iter().filter(|it| it.other < block.id) {
            for beside in bits(meeting.offsets) {
                let offsets = meeting.offsets & !(1 << beside);
                let is_base = offsets.count_ones() == 2 && offsets & !grid.empty_offsets(block) == 0;
                if is_base && BASE_DIGITS.contains(&grid.digits_at(block, offsets).len()) {
                    from_base(
                        grid,
                        cells_at(block, offsets),
                        block.cells[beside],
                        geometry.house(meeting.other),
                        found,
                    );
                }
            }
        }
    }
}

fn from_base(grid: &Candidates, base: CellSet, beside: Cell, line: &House, found: &mut Vec<Finding>) {
    let (geometry, digits) = (grid.geometry, grid.digits_in(base));
    // A cell's first two houses are its row and its column.
    let across = |cell| geometry.house(geometry.memberships(cell)[usize::from(line.kind == HouseKind::Row)].0);
    let mut targets: Vec<Cell> = Vec::new();
    for (cell, crossing) in (line.set - geometry.box_of(beside).set).iter().map(|cell| (cell, across(cell))) {
        let band = geometry.overlaps().shared(crossing.id, geometry.box_of(cell).id);
        let others = bits(band).map(|offset| crossing.cells[offset]).filter(|&other| other != cell);
        let mut holders = others.filter(|&other| !(grid.of(other) & digits).is_empty());
        let (Some(target), None) = (holders.next(), holders.next()) else { continue };
        for &other in targets.iter().filter(|&&other| !geometry.box_of(target).set.contains(other)) {
            let (targets, mut crossing) =
                ([other, target].into_iter().collect(), [beside, other, target].map(|it| across(it).id));
            sort_few(&mut crossing, |&id| id);
            found.extend(Exocet { base, targets, crossing }.finding(grid));
        }
        targets.push(target);
    }
}

impl Exocet {
    fn squeeze(&self, grid: &Candidates, digit: Digit) -> Option<Squeeze> {
        let (mut lines, mut places) = (Vec::new(), CellSet::EMPTY);
        for line in self.crossing.map(|id| grid.geometry.house(id)) {
            lines.extend((grid.offsets(digit, line) != 0).then_some(line.id));
            places |= grid.places(digit, line);
        }
        let outside = places - self.targets - grid.seeing(digit, self.base);
        let covers = fewest_houses(grid.geometry, outside, lines.len().checked_sub(1)?, &|it| !lines.contains(&it.id))?;
        Some(Squeeze { digit, lines, outside, covers })
    }

    fn finding(self, grid: &Candidates) -> Option<Finding> {
        let digits = grid.digits_in(self.base);
        let (mut squeezes, mut premises) = (Vec::new(), Vec::new());
        for digit in digits.iter() {
            let squeeze = self.squeeze(grid, digit)?;
            premises.extend(squeeze.lines.iter().map(|&line| Premise::InHouse(digit, line)));
            squeezes.push(squeeze);
        }
        let victims = Some(grid.among(self.targets, grid.geometry.digits() - digits)).filter(|it| !it.is_empty())?;
        let finding = Finding::new(Technique::Exocet, 102, move |say| self.tell(say, &squeezes));
        Some(finding.eliminating(victims).filling(self.base).because(premises).straining(2 * digits.len()))
    }

    fn tell(&self, say: Words, squeezes: &[Squeeze]) -> Story {
        let Self { base, targets, crossing } = *self;
        let digits = say.grid.digits_in(base);
        let whole = || {
            draw()
                .cells(base | targets)
                .labelling(base, msg::tag_end(Key("base")))
                .labelling(targets, msg::tag_target())
        };
        let marked = |cells| whole().marking(Role::Pattern, &say.grid.among(cells, digits));
        let mut story = Story::new(say.look_around(base | targets))
            .line(msg::pattern_exocet_base(say.cells(base), say.digits(digits)), marked(base))
            .line(
                msg::pattern_exocet_lines(say.houses(&crossing), say.cells(targets)),
                marked(targets).shading(&crossing),
            )
            .so_far();
        for (case, Squeeze { digit, lines, outside, covers }) in (1..).zip(squeezes) {
            let marking = |drawing: Drawing, role, cells| drawing.marking(role, &say.places(*digit, cells));
            let drawing = whole().under(&say.absences(*digit, lines)).framing(covers);
            let drawing = marking(marking(drawing, Role::On, base | targets), Role::Contrast, *outside);
            let room = match covers.len() {
                0 => msg::pattern_exocet_no_room(),
                _ => msg::pattern_exocet_room(say.framed(covers), count(covers.len())),
            };
            let text = msg::pattern_exocet_digit(say.digit(*digit), say.shaded(lines), count(lines.len()), room);
            story = story.case(case, text, drawing);
        }
        story.line(msg::pattern_exocet_targets(say.any_digit(digits)), marked(base | targets))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    fn sketch() -> Sketch {
        let lines = |(digit, one, other)| {
            [(3, 2), (4, 2), (7, 3)]
                .map(|(column, row)| format!("{digit}@c{column}=r{row}c{column},r{one}c{column},r{other}c{column}"))
        };
        Sketch::new("r1c1=123 r1c2=123").and(&[(1, 4, 7), (2, 5, 8), (3, 6, 9)].map(lines).concat().join(" "))
    }

    #[test]
    fn the_targets_keep_only_the_digits_of_the_base() {
        sketch().check(Exocet, "-9@r2c4 -4@r3c7", "2@c4=r2c4,r5c4,r8c4,r9c4");
    }

    #[test]
    fn a_base_digit_beside_a_target_spoils_it() {
        sketch().check(Exocet, "-9@r2c4", "2@c4=r2c4,r3c4,r5c4,r8c4");
    }
}
