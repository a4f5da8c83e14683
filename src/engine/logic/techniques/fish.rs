//! Fish: a digit's places in N rows lie in N columns, or the other way round, perhaps but for fins in one box.

use super::prelude::*;

/// Each base line needs the digit once, and takes it from a different cover line, so the covers have no more.
/// With fins, either that holds or a fin is true, and what falls is what both rule out.
#[derive(Clone, Copy)]
struct Fish {
    digit: Digit,
    base_kind: HouseKind,
    /// A bit for each line.
    bases: u32,
    covers: u32,
}

pub fn basic<const N: usize>(grid: &Survey, found: &mut Vec<Finding>) {
    each_base(grid, N, N, &mut |fish, _| found.extend(fish.finding(grid)));
}

/// Finds the finned and the sashimi fish alike.
pub fn finned<const N: usize>(grid: &Survey, found: &mut Vec<Finding>) {
    finned_of(grid, N, found);
}

fn finned_of(grid: &Survey, size: usize, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    let boxes = geometry.houses_of_kind(HouseKind::Box);
    each_base(grid, size, size + geometry.size().isqrt(), &mut |whole, masks| {
        let lines = geometry.houses_of_kind(whole.base_kind);
        let in_box = |at: usize, block: &House| geometry.overlaps().shared(lines[at].id, block.id);
        let reached = |block: &&House| bits(whole.bases).any(|at| masks[at] & in_box(at, block) != 0);
        for block in boxes.iter().filter(|_| whole.covers.count_ones() as usize > size).filter(reached) {
            let outside = bits(whole.bases).fold(0, |all, at| all | masks[at] & !in_box(at, block));
            let Some(spare) = size.checked_sub(outside.count_ones() as usize) else { continue };
            let optional = self::masks((0..geometry.size()).map(|at| whole.covers & !outside & 1 << at));
            choices(&optional, spare..=spare, spare, &mut |chosen, _| {
                let covers = outside | chosen;
                if bits(whole.bases).all(|at| masks[at] & covers != 0) {
                    found.extend(Fish { covers, ..whole }.finding(grid));
                }
            });
        }
    });
}

/// Visits each choice of base lines, with every cover line that they reach, and the offsets of each line.
fn each_base(grid: &Survey, size: usize, widest: usize, visit: &mut dyn FnMut(Fish, &[u32])) {
    for digit in grid.doubtful_digits() {
        for base_kind in [HouseKind::Row, HouseKind::Column] {
            let offsets = grid.geometry.houses_of_kind(base_kind).iter().map(|line| grid.offsets(digit, line));
            let masks = masks(offsets.map(|offsets| if offsets.count_ones() > 1 { offsets } else { 0 }));
            // With no line to spare there is nothing to remove.
            if masks.iter().filter(|&&mask| mask != 0).count() <= size {
                continue;
            }
            choices(&masks, size..=size, widest, &mut |bases, covers| {
                visit(Fish { digit, base_kind, bases, covers }, &masks);
            });
        }
    }
}

impl Fish {
    fn lines<'a>(self, grid: &Candidates<'a>) -> [impl Iterator<Item = &'a House> + Clone + use<'a>; 2] {
        let cover_kind = if self.base_kind == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
        [(self.base_kind, self.bases), (cover_kind, self.covers)].map(|(kind, chosen)| {
            let lines = grid.geometry.houses_of_kind(kind);
            bits(chosen).map(move |at| &lines[at])
        })
    }

    fn finding(self, grid: &Candidates) -> Option<Finding> {
        let digit = self.digit;
        let [in_bases, in_covers] =
            self.lines(grid).map(|lines| lines.fold(CellSet::EMPTY, |all, line| all | line.set) & grid.holders(digit));
        let fins = in_bases - in_covers;
        let victims = grid.seeing(digit, fins) & (in_covers - in_bases);
        victims.first()?;

        let [bases, _] = self.lines(grid);
        let sashimi = bases.clone().any(|line| (grid.offsets(digit, line) & self.covers).count_ones() < 2);
        let kinds = match (fins.is_empty(), sashimi) {
            (true, _) => [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)],
            (_, false) => {
                [(Technique::FinnedXWing, 41), (Technique::FinnedSwordfish, 56), (Technique::FinnedJellyfish, 68)]
            }
            (_, true) => {
                [(Technique::SashimiXWing, 41), (Technique::SashimiSwordfish, 56), (Technique::SashimiJellyfish, 68)]
            }
        };
        let (technique, rating) = kinds[self.bases.count_ones() as usize - 2];
        let finding = Finding::new(technique, rating, move |say| self.tell(say, in_bases - fins, fins));
        let premises = bases.map(|line| Premise::InHouse(digit, line.id));
        Some(finding.eliminating(grid.among(victims, DigitSet::only(digit))).because(premises))
    }

    fn tell(self, say: Words, body: CellSet, fins: CellSet) -> Story {
        let [bases, covers] = self.lines(say.grid).map(|lines| lines.map(|line| line.id).collect::<Vec<_>>());
        let (digit, number, shaded) = (say.digit(self.digit), count(bases.len()), say.shaded(&bases));
        let base = Key(if self.base_kind == HouseKind::Row { "rows" } else { "columns" });
        let (body, fin) = (say.places(self.digit, body), say.places(self.digit, fins));
        let covered = draw().shading(&bases).framing(&covers).marking(Role::Pattern, &body);
        let evidence = say.blocked(self.digit, &bases).under(&covered);
        let story = Story::new(say.look_for(self.digit, &bases));
        if fins.is_empty() {
            return story
                .line(msg::step_fits_only(shaded, &digit, say.framed(&covers)), evidence)
                .so_far()
                .line(msg::step_fish_needs(base, &number, &digit), covered.clone())
                .line(msg::step_fish_supplies(base, digit), covered);
        }
        let finned = |drawing: Drawing, role| drawing.marking(role, &fin).labelling(fins, msg::tag_fin());
        let pattern = msg::step_finned_fish(shaded, &digit, say.framed(&covers), say.any_cell(fins));
        let in_fin = finned(draw(), Role::Contrast).striking(&fin, say.victims).marking(Role::Eliminated, say.victims);
        story
            .line(pattern, finned(evidence, Role::Contrast))
            .so_far()
            .case(
                1,
                msg::step_without_fin(&digit, say.houses(&bases), &number, say.houses(&covers)),
                finned(covered.clone(), Role::Off),
            )
            .case(
                1,
                msg::step_covers_used(number, base, &digit, say.cells(cells_of(say.victims))),
                finned(covered, Role::Off).marking(Role::Eliminated, say.victims),
            )
            .case(2, msg::step_with_fin(digit, say.cells(cells_of(say.victims))), in_fin)
            .line(say.either_way(), draw())
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    const TWO: &str = "7@r1=r1c1,r1c5 7@r5=r5c1,r5c5";
    const THREE: &str = "7@r1=r1c1,r1c5 7@r9=r9c1,r9c9 7@r5=r5c5,r5c9";
    const FOUR: &str = "7@r1=r1c1,r1c5 7@r9=r9c1,r9c7 7@r2=r2c7,r2c9 7@r5=r5c5,r5c9";

    #[test]
    fn basic_fish() {
        Sketch::new(TWO).check(XWing, "-7@r9c5", "7@r5=r5c1,r5c6");
        Sketch::new(THREE).check(Swordfish, "-7@r2c9", "7@r5=r5c5,r5c8");
        Sketch::new(FOUR).check(Jellyfish, "-7@r4c7", "7@r5=r5c5,r5c8");
        Sketch::new("7@c1=r1c1,r5c1 7@c5=r1c5,r5c5").check(XWing, "-7@r5c9", "7@c5=r1c5,r6c5");
    }

    #[test]
    fn finned_fish() {
        Sketch::new(TWO).and("7@r5=r5c1,r5c5,r5c6").check(FinnedXWing, "-7@r4c5", "7@r5=r5c1,r5c5,r5c7");
        Sketch::new(THREE).and("7@r5=r5c5,r5c6,r5c9").check(FinnedSwordfish, "-7@r4c5", "7@r5=r5c2,r5c5,r5c6,r5c9");
        Sketch::new(FOUR).and("7@r5=r5c5,r5c6,r5c9").check(FinnedJellyfish, "-7@r4c5", "7@r5=r5c2,r5c5,r5c6,r5c9");
    }

    #[test]
    fn sashimi_fish() {
        Sketch::new(TWO).and("7@r5=r5c1,r5c4,r5c6").check(SashimiXWing, "-7@r4c5", "7@r5=r5c1,r5c4,r5c7");
        Sketch::new(THREE).and("7@r5=r5c4,r5c6,r5c9").check(SashimiSwordfish, "-7@r4c5", "7@r5=r5c2,r5c6,r5c9");
        Sketch::new(FOUR).and("7@r5=r5c4,r5c6,r5c9").check(SashimiJellyfish, "-7@r4c5", "7@r5=r5c2,r5c6,r5c9");
    }
}
