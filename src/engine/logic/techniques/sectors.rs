//! Sets that are locked across several houses: the SK loop, and the multi-sector locked set.
//!
//! A digit appears in a set at most once for each house that it takes to cover its places there. If those houses
//! come to as many as the cells, over all digits, each gives the set its digit and has none left for its other cells.

use super::covers::fewest_houses;
use super::prelude::*;

/// A larger grid has too many choices of lines to try, and its sets would be too large to follow.
const SEARCHED_UP_TO: usize = 9;
/// The fewest and the most rows in a multi-sector locked set, and columns likewise.
const LINES: std::ops::RangeInclusive<usize> = 4..=5;
/// The most houses that boxes are hoped to save, over covering each digit by rows alone or by columns alone.
const SAVED_BY_BOXES: u32 = 2;
const LOOP_CELLS: usize = 16;

/// A house, and the digits that it may give the set.
type Sector = (HouseId, DigitSet);

/// Four filled cells make a rectangle. The set is the other cells of their boxes that lie on its sides.
pub fn sk_loop(grid: &Survey, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    if geometry.size() != SEARCHED_UP_TO {
        return;
    }
    let [rows, columns] = [HouseKind::Row, HouseKind::Column].map(|kind| geometry.houses_of_kind(kind));
    let arms = |cell: Cell| {
        (rows[geometry.row(cell)].set | columns[geometry.column(cell)].set).without(cell) & geometry.box_of(cell).set
    };
    let pivots: CellSet =
        geometry.cells().filter(|&it| grid.value(it).is_some() && arms(it).is_subset(grid.empty())).collect();
    for first in pivots.iter() {
        for last in pivots.iter().filter(|&it| it > first && geometry.column(it) > geometry.column(first)) {
            let [top, bottom] = [first, last].map(|cell| geometry.row(cell));
            let [left, right] = [first, last].map(|cell| geometry.column(cell));
            let corners = [first, geometry.cell_at(top, right), last, geometry.cell_at(bottom, left)];
            let (mut cells, mut ring) = (CellSet::EMPTY, Vec::new());
            for (corner, side) in corners.into_iter().zip([&rows[top], &columns[right], &rows[bottom], &columns[left]])
            {
                if pivots.contains(corner) {
                    cells |= arms(corner);
                    ring.extend([geometry.box_of(corner).id, side.id]);
                }
            }
            if cells.len() == LOOP_CELLS {
                found.extend(finding(grid, Technique::SkLoop, cells, &ring));
            }
        }
    }
}

/// The set is the empty cells where some rows cross some columns. At most one of the crossings is filled.
pub fn multi_sector(grid: &Survey, found: &mut Vec<Finding>) {
    let geometry = grid.geometry;
    if geometry.size() > SEARCHED_UP_TO {
        return;
    }
    let rows = geometry.houses_of_kind(HouseKind::Row);
    let houses: Vec<HouseId> = geometry.houses().iter().map(|house| house.id).collect();
    let open = masks(rows.iter().map(|row| grid.empty_offsets(row)));
    choices(&open, LINES, geometry.size(), &mut |chosen, reached| {
        let (mut once, mut twice) = (0, 0);
        for filled in bits(chosen).map(|at| reached & !open[at]) {
            (once, twice) = (once | filled, twice | once & filled);
        }
        let (usable, mut columns) = (reached & !twice, reached & !twice);
        while columns != 0 {
            let (width, filled) = (columns.count_ones(), (columns & once).count_ones());
            if LINES.contains(&(width as usize))
                && filled <= 1
                && lines_to_cover(grid, rows, chosen, columns) + filled <= width * chosen.count_ones() + SAVED_BY_BOXES
            {
                let cells = bits(chosen).fold(CellSet::EMPTY, |all, at| all | cells_at(&rows[at], columns & open[at]));
                found.extend(finding(grid, Technique::MultiSectorLockedSet, cells, &houses));
            }
            columns = (columns - 1) & usable;
        }
    });
}

/// Over all digits, the chosen rows that have it in these columns, or the columns if they are fewer.
fn lines_to_cover(grid: &Candidates, rows: &[House], chosen: u32, columns: u32) -> u32 {
    let of_digit = |digit| {
        let places = bits(chosen).map(|at| grid.offsets(digit, &rows[at]) & columns);
        let (count, reached) = places.fold((0, 0), |(count, all), own| (count + u32::from(own != 0), all | own));
        count.min(reached.count_ones())
    };
    grid.digits().map(of_digit).sum()
}

/// `houses` are those that may serve as sectors, in the order in which to tell them.
fn finding(grid: &Candidates, technique: Technique, cells: CellSet, houses: &[HouseId]) -> Option<Finding> {
    let mut sectors: Vec<Sector> = houses.iter().map(|&house| (house, DigitSet::EMPTY)).collect();
    let (mut spare, mut victims) = (cells.len(), Vec::new());
    for digit in grid.digits() {
        let most = spare.min(*LINES.end());
        let covers = fewest_houses(grid.geometry, cells & grid.holders(digit), most, &|it| houses.contains(&it.id))?;
        spare -= covers.len();
        for (house, digits) in sectors.iter_mut().filter(|sector| covers.contains(&sector.0)) {
            digits.insert(digit);
            victims.extend(grid.among(grid.geometry.house(*house).set - cells, DigitSet::only(digit)));
        }
    }
    victims.first()?;
    sectors.retain(|sector| !sector.1.is_empty());
    let (is_loop, strain) = (technique == Technique::SkLoop, sectors.len());
    let finding =
        Finding::new(technique, if is_loop { 100 } else { 104 }, move |say| tell(say, is_loop, cells, &sectors));
    Some(finding.eliminating(victims).filling(cells).straining(strain))
}

fn tell(say: Words, is_loop: bool, cells: CellSet, sectors: &[Sector]) -> Story {
    let (grid, size, whole) = (say.grid, count(cells.len()), || draw().cells(cells));
    let all = Message::pointing(say.cells(cells), msg::phrase_outlined_cells(&size));
    let opening = if is_loop { msg::pattern_sk_loop(all) } else { msg::pattern_sectors(all) };
    let kind = if is_loop { HouseKind::Box } else { HouseKind::Row };
    let holding = grid.geometry.houses_of_kind(kind).iter().filter(|house| house.set.intersects(cells));
    let look = say.look_at(&holding.map(|house| house.id).collect::<Vec<_>>());
    let (mut story, mut total) = (Story::new(look).line(opening, whole()).so_far(), 0);
    for &(house, digits) in sectors {
        total += digits.len();
        let role = [Role::Pattern, Role::Contrast, Role::On][(grid.geometry.house(house).kind as usize).min(2)];
        let drawing =
            whole().shading(&[house]).marking(role, &grid.among(cells & grid.geometry.house(house).set, digits));
        story = story.line(msg::pattern_sector(say.house(house), say.digits(digits), total), drawing);
    }
    story.line(msg::pattern_sectors_counted(cells.len()), whole()).line(msg::pattern_sectors_locked(), whole())
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn a_loop_of_pairs_clears_its_boxes_and_its_sides() {
        let corner = |(row, column, digits): (u8, u8, u16)| {
            let arms = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
            arms.map(|(row, column)| format!("r{row}c{column}={digits}")).join(" ")
        };
        let corners = [(2, 2, 1234), (2, 8, 1256), (8, 8, 1234), (8, 2, 1256)].map(corner).join(" ");
        let sketch = Sketch::new("r2c2!=7 r2c8!=8 r8c8!=7 r8c2!=8").and(&corners);
        sketch.check(SkLoop, "-3@r1c1 -4@r1c1", "r9c8=12349");
        sketch.check(SkLoop, "-1@r2c5 -2@r2c5", "r2c1=12349");
    }

    #[test]
    fn rows_and_columns_share_out_the_digits_of_their_crossings() {
        let [rows, columns] = [[(1, 12), (2, 34), (4, 13), (7, 24)], [(1, 56), (4, 78), (5, 59), (7, 67)]];
        let crossing = |(row, own)| columns.map(|(column, other)| format!("r{row}c{column}={own}{other}")).join(" ");
        let sketch = Sketch::new(&rows.map(crossing).join(" "));
        sketch.check(MultiSectorLockedSet, "-1@r1c9 -2@r1c9", "r7c7=24678");
        sketch.check(MultiSectorLockedSet, "-5@r9c1 -6@r9c1", "r4c4=12378");
    }
}
